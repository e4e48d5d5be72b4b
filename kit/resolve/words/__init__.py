"""The fixed words that are printed, in the kit's language or in the author's own wording."""
