"""A booklet's pages, covers and components."""
