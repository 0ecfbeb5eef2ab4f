"""Tables of hardware facts."""
