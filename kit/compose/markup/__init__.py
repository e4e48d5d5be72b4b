"""The templates, what they are given, and the elements that they may write."""
