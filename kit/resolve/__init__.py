"""From a file to one edition of it: packs, `like`, variants and the head count, applied."""
