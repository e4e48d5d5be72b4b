"""A kit in the browser: written on one side, and drawn on the other."""
