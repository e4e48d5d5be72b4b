"""Places and placement rules: their typed values, and the grammar that reads an author's words into them."""
