"""The map of a board, with its distances, compass and legend."""
