"""From a spot on a page to its line, and back."""
