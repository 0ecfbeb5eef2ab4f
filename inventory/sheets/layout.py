"""Finds a file's table and its header, and what each column holds: as staff once said, or as its heading suggests."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from django.utils.translation import gettext as _

from inventory.models.uploads import SavedMapping
from inventory.sheets.columns import COLUMNS
from inventory.sheets.headings import guess_roles, plain
from inventory.sheets.tables import Record, SheetError, Table

_HEADER_WITHIN = 50  # rows
_MOST_COLUMNS = 500
_CODES = ("sku", "mpn", "gtin")  # the first of these that a file has serves as the SKU


@dataclass(frozen=True)
class Mapping:
    roles: list[str]  # for each column, what it holds, or "" to ignore it
    sheet: str = ""
    warehouses: dict[str, bool] = field(default_factory=dict)  # whether the stock of each is for sale

    @property
    def code(self) -> str:
        return next((role for role in _CODES if role in self.roles), "")

    @property
    def written(self) -> frozenset[str]:
        """The catalogue's columns that it gives values to."""
        columns = {"price" if role == "net_price" else role for role in self.roles}
        return frozenset(columns.intersection(COLUMNS) - {"sku"})

    def fault(self, header: Sequence[str]) -> str:
        prices_as_one = Counter("price" if role == "net_price" else role for role in self.roles if role)
        if twice := [role for role, count in prices_as_one.items() if count > 1]:
            names = [name for name, role in zip(header, self.roles, strict=True) if role.removeprefix("net_") in twice]
            return _("The header has more than one column for the same thing: %s.") % ", ".join(names)
        if not self.code:
            return _("The header has no column that is known to hold the SKU.")
        if not self.written - {self.code}:
            return _("The header has no column that is known to hold a name, a price or a quantity.")
        if "sale_price" in self.roles and "price" not in self.written:
            return _("A sale price needs a column with the regular price.")
        return ""


@dataclass(frozen=True)
class Layout:
    table: Table
    row: int  # of the header
    header: list[str]
    titles: list[str]  # the text of the rows above it
    mapping: Mapping
    is_chosen: bool = False  # by staff

    def records(self) -> Iterator[Record]:
        return (record for record in islice(self.table.records(), self.row, None) if any(record[1]))

    @property
    def merit(self) -> tuple[bool, bool, int, int]:
        essentials = len(self.mapping.written & {"name", "price", "quantity"}) + bool(self.mapping.code)
        is_exact = self.is_chosen and self.mapping.sheet == self.table.name
        return is_exact, self.is_chosen, essentials if essentials > 1 else 0, sum(map(bool, self.header))


class UnmappedError(SheetError):
    """The file can be read, but somebody has to say which column or sheet is which."""


def key_of(header: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(header).strip("\n").casefold().encode()).hexdigest()


def remember(header: Sequence[str], mapping: Mapping) -> None:
    roles = [role for role, _heading in zip(mapping.roles, header, strict=False)][_indent(header) :]
    SavedMapping.objects.update_or_create(key=key_of(header), defaults={"mapping": vars(mapping) | {"roles": roles}})


def layouts_of(tables: Sequence[Table]) -> list[Layout]:
    """The likeliest header of each sheet, or the one of a text file. The best comes first."""
    found = [best for table in tables if (best := max(_candidates(table), key=lambda one: one.merit, default=None))]
    if not found:
        raise SheetError(_("The file has no header: a row of column names, such as SKU, Name, Price and Quantity."))
    found.sort(key=lambda layout: layout.merit, reverse=True)
    return found[:1] if found[0].table.separator else found


def choose(layouts: Sequence[Layout]) -> Layout:
    best = layouts[0]
    advice = _("Upload the file in the admin and map it there, once.")
    if fault := best.mapping.fault(best.header):
        raise UnmappedError(fault if best.is_chosen else f"{fault} {advice}")
    if len(rivals := [one.table.name for one in layouts if one.merit[:3] == best.merit[:3]]) > 1:
        fault = _("More than one sheet lists parts: %s.") % ", ".join(rivals)
        raise UnmappedError(f"{fault} {advice}")
    return best


def _indent(header: Sequence[str]) -> int:
    return next((place for place, heading in enumerate(header) if heading), 0)


def _candidates(table: Table) -> Iterator[Layout]:
    top: list[Record] = []
    with suppress(SheetError):  # quotation marks make no sense under the wrong separator
        for record in islice(table.records(), _HEADER_WITHIN):
            top.append(record)
    saved = SavedMapping.objects.in_bulk([key_of(cells) for _number, cells in top])
    has_data = False
    for number, cells in top:
        filled = [cell for cell in cells if cell]
        if not 2 <= len(filled) <= _MOST_COLUMNS:
            continue
        titles = [" ".join(filter(None, above)) for _number, above in top[: number - 1]]
        if known := saved.get(key_of(cells)):
            roles = ([""] * _indent(cells) + known.mapping["roles"] + [""] * len(cells))[: len(cells)]
            yield Layout(table, number, cells, titles, Mapping(**known.mapping | {"roles": roles}), is_chosen=True)
            continue
        roles = guess_roles(cells, titles)
        is_words = not any(re.fullmatch(r"[\d ]+", plain(cell)) for cell in filled)
        if sum(map(bool, roles)) > 1 or (is_words and not has_data):
            yield Layout(table, number, cells, titles, Mapping(roles, table.name))
        has_data |= not is_words and len(filled) > 3
