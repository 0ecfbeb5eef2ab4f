"""What customers asked for and did not get."""
