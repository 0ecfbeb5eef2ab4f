"""Parts, their stock, and the lookup that answers for them."""
