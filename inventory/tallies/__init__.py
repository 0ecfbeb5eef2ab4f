"""Deliveries and shelf counts: reading what was scanned, checking it, and recording it once."""
