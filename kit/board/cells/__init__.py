"""Boards on which play goes by cells.

They are laid out as if every cell were a square, so that edges, halves and the like need no code of their
own. Distances are counted on the real grid, and `finish` then gives each thing its true shape.
"""
