"""What a file says, as frozen, typed values."""
