"""The files that one printer or program takes."""
