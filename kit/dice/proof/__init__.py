"""What can be wrong with dice and their rows."""
