"""A demo catalogue, generated from tables of PC hardware.

The tables are model-written from general knowledge. Prices, stock, barcodes and many part numbers are invented, and
dimensions are typical of a product line, so none of it is a reference for a real purchase.
"""

from inventory.demo.rows import demo_rows

__all__ = ["demo_rows"]
