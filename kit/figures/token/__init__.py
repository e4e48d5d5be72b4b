"""Token faces. Each is drawn once; only its number and its table's mark differ from copy to copy."""
