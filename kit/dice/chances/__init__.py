"""The exact chance of each total, row and try."""
