"""The files that authors write, and the typed model that they read into."""
