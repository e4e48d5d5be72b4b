"""Dice notation, roll ranges and exact odds. Knows nothing of scenarios."""
