"""Finding every column that looks like rolls. Whether it is one is decided later."""
