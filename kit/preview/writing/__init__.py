"""Help with the text: what may be typed, and edits that change only what they must."""
