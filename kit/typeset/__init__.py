"""Fonts, paragraphs and tables, and flowing them into frames."""
