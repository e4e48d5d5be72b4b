"""SVG art, printed as a browser draws it."""
