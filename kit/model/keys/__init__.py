"""How keys and their values are declared and read."""
