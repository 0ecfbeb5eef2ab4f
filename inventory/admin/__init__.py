from inventory.admin import demand, feeds, movements, parts, uploads  # noqa: F401 - importing them registers their pages
