"""The author's own pictures."""
