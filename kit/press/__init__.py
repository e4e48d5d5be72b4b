"""Placing things on paper: grids, packing, tiling, imposition and marks."""
