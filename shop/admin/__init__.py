from shop.admin import keys, shop, work  # noqa: F401 - importing them registers their pages
