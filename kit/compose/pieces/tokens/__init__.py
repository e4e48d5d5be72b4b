"""The tokens."""
