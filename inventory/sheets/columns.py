"""The catalogue's columns, and how a cell of each is read and written."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

from inventory.hardware.categories import CATEGORIES, category_of
from inventory.hardware.title import read_yes_or_no
from inventory.models import MAX_QUANTITY, Part

REQUIRED = ("sku", "name", "price", "quantity")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def _text(name: str, *, required: bool = False) -> Callable[[str], str]:
    longest = getattr(Part._meta.get_field(name), "max_length", 0)

    def read(cell: str) -> str:
        if required and not cell:
            raise ValueError(_("it is empty"))
        if len(cell) > longest:
            raise ValueError(_("it is longer than %s characters") % longest)
        return cell

    return read


def is_rounded(cell: str) -> bool:
    """A long code that a spreadsheet took for a number, such as 7.30143E+11. Its last digits are gone for good."""
    return bool(re.fullmatch(r"\d(?:[.,]\d+)?E\+\d+", cell, re.IGNORECASE))


def _sku(cell: str) -> str:
    if is_rounded(cell):
        raise ValueError(
            _("%(cell)r is a code that a spreadsheet has rounded; format the column as text and export again")
            % {"cell": cell}
        )
    return _text("sku", required=True)(cell)


def _url(cell: str) -> str:
    try:
        if cell:
            URLValidator(["http", "https"])(cell)
    except ValidationError:
        raise ValueError(_("%(cell)r is not a link that starts with http:// or https://") % {"cell": cell}) from None
    return _text("url")(cell)


def _money(cell: str) -> Decimal:
    """Two decimals cannot be mistaken for thousands, whichever mark stands before them. Three can."""
    if not re.fullmatch(r"\d{1,7}(?:[.,]\d\d?)?", cell):
        raise ValueError(_("%(cell)r is not an amount like 1299.90") % {"cell": cell} if cell else _("it is empty"))
    return Decimal(cell.replace(",", ".")).quantize(Decimal("0.01"))


def _count(cell: str) -> int:
    if not (whole := re.fullmatch(r"(\d{1,10})(?:[.,]00?)?", cell)) or int(whole[1]) > MAX_QUANTITY:
        facts = {"cell": cell, "most": MAX_QUANTITY}
        raise ValueError(_("%(cell)r is not a whole number from 0 to %(most)s") % facts if cell else _("it is empty"))
    return int(whole[1])


def _date(cell: str) -> date:
    try:
        return date.fromisoformat(cell)
    except ValueError:
        raise ValueError(_("%(cell)r is not a date like 2027-03-31") % {"cell": cell}) from None


def read_flag(cell: str) -> bool:
    try:
        return read_yes_or_no(cell)
    except ValueError:
        raise ValueError(_("%(cell)r is not yes or no") % {"cell": cell}) from None


def _or(empty: Any, read: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda cell: read(cell) if cell else empty


# Columns that are fields of a part. Each reader raises ValueError, with the cause, for a cell that it refuses.
FIELDS: dict[str, Callable[[str], Any]] = {
    "sku": _sku,
    "name": _text("name", required=True),
    "price": _money,
    "quantity": _count,
    "mpn": _text("mpn"),
    "gtin": _text("gtin"),
    "url": _url,
    "bin": _text("bin"),
    "cost": _or(None, _money),
    "supplier": _text("supplier"),
    "reorder_level": _or(0, _count),
    "incoming_quantity": _or(0, _count),
    "incoming_date": _or(None, _date),
    "archived": _or(False, read_flag),
}

# Columns that say what the part is. They are kept as text, for the reader.
_SPECS = dict.fromkeys(name for category in CATEGORIES.values() for name in category.spec if name in category.public)
STATED = {"category": _text("category"), "brand": _text("brand")} | dict.fromkeys(_SPECS, _text("name"))
COLUMNS = (*FIELDS, *STATED)


def write_cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "|".join(value) if isinstance(value, list) else "" if value is None else str(value)


def stated_cells(part: Part) -> dict[str, str]:
    """What the part is, as an export shows it: in the shop's own words where it gave any, else as it was read."""
    public = category_of(part.category).public
    read = {name: write_cell(value) for name, value in part.specs.items() if name in public}
    return {"category": part.category, "brand": part.brand, **read, **part.stated, **part.corrected}


def guard(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
