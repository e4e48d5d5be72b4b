"""Where everything on the table is. Importing any module here loads shapely, which is slow."""
