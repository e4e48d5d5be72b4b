"""Bytes to a tree of text, each value with its place in its file."""
