"""One file for each family of checks: a scenario in, findings out."""
