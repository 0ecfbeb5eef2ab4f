"""Makes one row of the rows that share a SKU: their sum where they are in different warehouses, or else a refusal."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from inventory.hardware.text import fold
from inventory.sheets.columns import is_rounded
from inventory.sheets.rows import Row

_NOT_FOR_SALE = re.compile(
    r"\b(?:service|rma|defect|garanti|warranty|rebut|casar|casat|deteriorat|damaged|faulty|repair|reparat|retur"
    r"|quarantine|carantin|custodie|tran[sz]it|rezerva[tr]|reserved)"
)
_FOR_SALE = re.compile(r"\b(?:magazin|shop|store|showroom)\b.*(?:\bsi\b|\band\b|[&+/])")
_HEADING = re.compile(
    r"(?i)(?:gestiunea?|warehouse|depozit(?:ul)?|(?:magazin|store|loca[tțţ]i(?:e|on))(?= ?:))\b[\s:-]*(.+)"
)


def is_for_sale(warehouse: str) -> bool:
    name = fold(warehouse)
    return not _NOT_FOR_SALE.search(name) or bool(_FOR_SALE.search(name))


def named_in(title: str) -> str:
    """Some reports have no warehouse column, and put a line such as "Gestiune: Depozit" above each group."""
    return found[1] if (found := _HEADING.fullmatch(title)) else ""


def one_per_sku(rows: Iterable[Row], for_sale: Mapping[str, bool]) -> Iterator[Row]:
    groups: defaultdict[str | int, list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.cells["sku"] or row.number].append(row)
    for group in groups.values():
        group = [row for row in group if not row.is_draft] or group[:1]  # a copied product keeps its SKU as a draft
        if len(group) > 1:
            _find_conflicts(group, for_sale)
        if faulty := next((row for row in group if row.fault), None):
            for row in group:  # a part of the sum would be a wrong quantity
                row.fault = row.fault or ("sku", _("row %(row)s of the same part is refused") % {"row": faulty.number})
            yield from group
        else:
            yield _summed(group, for_sale)


def _sold(group: Sequence[Row], for_sale: Mapping[str, bool]) -> list[Row]:
    return [row for row in group if for_sale.get(row.cells.get("warehouse", ""), True)]


def _find_conflicts(group: Sequence[Row], for_sale: Mapping[str, bool]) -> None:
    places: dict[str, Row] = {}
    for row in group:
        place = row.cells.get("warehouse", "").casefold()
        if (other := places.setdefault(place, row)) is not row:
            for one, two in ((row, other), (other, row)):
                facts = {"sku": row.cells["sku"], "row": two.number}
                one.fault = one.fault or ("sku", _("%(sku)r is also on row %(row)s") % facts)
    if any(row.fault for row in group):
        return
    for column in ("name", "price"):
        given = [row for row in _sold(group, for_sale) or group if row.cells.get(column)]
        for row in given[1:]:
            if fold(row.cells[column]) != fold(given[0].cells[column]):
                facts = {"sku": row.cells["sku"], "cell": given[0].cells[column], "row": given[0].number}
                row.fault = column, _("it differs from %(cell)r, which %(sku)r has on row %(row)s") % facts


def _summed(group: Sequence[Row], for_sale: Mapping[str, bool]) -> Row:
    sold = _sold(group, for_sale)
    first, *others = sold or group
    if "quantity" in first.cells:
        # A till goes below zero where goods were sold before their transfer was entered, so only the sum is raised.
        first.cells["quantity"] = str(max(0, sum(int(row.cells["quantity"]) for row in sold)))
    for row in others:
        for column, cell in row.cells.items():
            if cell and (not first.cells.get(column) or is_rounded(first.cells[column])):
                first.cells[column] = cell
    first.cells.pop("warehouse", None)
    first.summed = tuple(row.number for row in group if row is not first)
    return first
