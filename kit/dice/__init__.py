"""Dice notation, the rolls that head a table's rows, and exact odds. It knows nothing of scenarios."""
