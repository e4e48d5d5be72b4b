"""Vector art drawn from a scenario's data."""
