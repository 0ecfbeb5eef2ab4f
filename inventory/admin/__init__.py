# Importing them registers their pages.
from inventory.admin import demand, feeds, movements, parts, tallies, uploads  # noqa: F401
