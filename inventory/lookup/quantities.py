"""How much of a quantity the public may know.

A shop that hides its quantities shows none above the cap. What a customer wants is capped too before it is held
against the shelf, or asking for 10, 20 and 30 would count it.
"""

from inventory import index
from shop.models import Shop

CAP = 5
Cap = int | None  # None where quantities are exact

_SETTING = f"SELECT shows_quantities FROM {Shop._meta.db_table} WHERE id = 1"


def quantity_cap(*, exact: bool = False) -> Cap:
    """Read for every lookup, so that a change holds at once in all processes. The ORM would double the time."""
    if exact:
        return None
    return CAP if any(not shows for (shows,) in index.backend().rows(_SETTING)) else None


def capped(quantity: int, cap: Cap) -> int:
    return quantity if cap is None else min(quantity, cap)
