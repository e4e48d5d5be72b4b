"""A creature's behaviour as a flowchart."""
