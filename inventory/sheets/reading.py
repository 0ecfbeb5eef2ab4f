"""Reads a shop's file into rows under the catalogue's column names, one for each part."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from django.utils.translation import gettext as _

from inventory.sheets import warehouses
from inventory.sheets.columns import REQUIRED
from inventory.sheets.headings import guess_roles, plain, says_gross, says_net
from inventory.sheets.layout import Layout, UnmappedError, choose, layouts_of
from inventory.sheets.rows import Row, RowError
from inventory.sheets.tables import SheetError, open_tables
from inventory.sheets.values import Values
from inventory.sheets.webshops import export_with

__all__ = ["Row", "Sheet", "SheetError", "open_sheet", "read_sheet"]

MAX_ROWS = 2_000_000
_FIGURES = ("price", "net_price", "quantity")
_AMOUNTS = re.compile(r"\b(?:pret|price|cost|valoare|value|amount|total|sold|stoc|intrari|iesiri)\b")
_OF_PRICES = re.compile(r"\b(?:pret|price)")
_TOTAL = re.compile(r"(?:sub ?|grand )?total(?:s|uri)?\b")
_BARE_TOTALS = {"total", "subtotal", "total general", "grand total"}
_SERVICE_UNITS = {"ora", "ore", "h", "hour", "hours", "serv", "serviciu", "service", "luna", "zi"}
_SERVICE_KINDS = {"serviciu", "servicii", "servicii vandute"}
_TEXT_FORMULA = re.compile(r'="(.*)"')  # how some programs keep a code's zeros from a spreadsheet


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    fields: frozenset[str]  # the catalogue's columns that it writes, apart from the SKU
    ignored_columns: list[str]
    passed_over: list[int]  # the rows that are no part: sections, totals, services, pictures
    warehouses: dict[str, bool]  # whether the stock of each was counted
    notes: list[str]  # what a person should know about how it was read

    @property
    def length(self) -> int:
        return len(self.rows)


def open_sheet(path: Path) -> Sheet:
    """Reads it with the mapping that is remembered for its header, or else by its headings. Raises SheetError."""
    return read_sheet(choose(layouts_of(open_tables(path))))


def read_sheet(layout: Layout) -> Sheet:
    mapping, found = layout.mapping, _Records(layout)
    if doubt := _says_otherwise_of_vat(layout, found.remarks):
        if layout.is_chosen:
            raise UnmappedError(_("The file says %r, but its price is mapped as one with VAT.") % doubt[:100])
        roles = guess_roles(layout.header, [*layout.titles, doubt])
        return read_sheet(replace(layout, mapping=replace(mapping, roles=roles)))
    values = Values(layout, found.rows, found.other_amounts.values())
    for row in found.rows:
        try:
            if not row.fault and not row.is_draft:
                values.rewrite(row)
        except RowError as error:
            row.fault = error.column, error.cause
    names = dict.fromkeys(name for row in found.rows if (name := row.cells.get("warehouse")))
    for_sale = {name: mapping.warehouses.get(name, warehouses.is_for_sale(name)) for name in names}

    notes = []
    if mapping.code != "sku":
        notes.append(_("There is no SKU column, so %s serves as the SKU.") % values.headings[mapping.code])
    if values.price == "net_price":
        notes.append(_("VAT of %(rate)s%% is added to the prices.") % {"rate": f"{float(values.vat_rate or 0):g}"})
    if unsold := [name for name, counted in for_sale.items() if not counted]:
        notes.append(_("Stock in these warehouses is not for sale, and is not counted: %s.") % ", ".join(unsold))
    if found.passed_over:
        numbers = ", ".join(map(str, found.passed_over[:20])) + ("…" if len(found.passed_over) > 20 else "")
        notes.append(
            _("These rows are no parts (sections, totals, services, pictures), and are left out: %s") % numbers
        )
    return Sheet(
        rows=sorted(warehouses.one_per_sku(found.rows, for_sale), key=lambda row: row.number),
        fields=mapping.written | ({"archived"} if found.export.tells_drafts else set()),
        ignored_columns=[name for name, role in zip(layout.header, mapping.roles, strict=True) if name and not role],
        passed_over=found.passed_over,
        warehouses=for_sale,
        notes=notes,
    )


def _says_otherwise_of_vat(layout: Layout, remarks: Sequence[str]) -> str:
    """A line above or below the table may call net what is about to be read as the price with VAT."""
    headings = dict(zip(layout.mapping.roles, layout.header, strict=True))
    if "price" not in headings or "vat_included" in headings or says_gross(headings["price"]):
        return ""
    return next((line for line in (*layout.titles, *remarks) if says_net([line])), "")


class _Records:
    """One pass over a table, which keeps the mapped cells of the rows that are parts."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.export = layout, export_with(layout.header)
        self.places = {role: place for place, role in enumerate(layout.mapping.roles) if role}
        self.places["sku"] = self.places[layout.mapping.code]
        self.headings = {role: _label(layout.header[place], role) for role, place in self.places.items()}
        if "net_price" in self.headings:
            self.headings["price"] = self.headings["net_price"]
        self.always = dict.fromkeys((role for role in self.places if role in (*REQUIRED, "net_price")), "")
        self.rows: list[Row] = []
        self.passed_over: list[int] = []
        self.remarks: list[str] = []  # those of them that speak of the prices
        self.other_amounts: defaultdict[int, set[str]] = defaultdict(set)  # further evidence of the decimal mark
        self._collect()

    def _collect(self) -> None:
        header, roles = self.layout.header, self.layout.mapping.roles
        amounts = [place for place, name in enumerate(header) if not roles[place] and _AMOUNTS.search(plain(name))]
        warehouse = next(filter(None, map(warehouses.named_in, reversed(self.layout.titles))), "")
        for number, record in self.layout.records():
            if number > MAX_ROWS:
                raise SheetError(_("The file has more than %s rows, which is the limit.") % MAX_ROWS)
            row = self._row(number, record)
            if record == header or not self._is_part(row, record):
                line = " ".join(filter(None, record))
                warehouse = warehouses.named_in(line) or warehouse
                if record != header and _OF_PRICES.search(plain(line)) and not _TOTAL.match(plain(line)):
                    self.remarks.append(line)
                self.passed_over.append(number)
                continue
            if warehouse and not row.cells.get("warehouse"):
                row.cells["warehouse"] = warehouse
            if row.is_draft:
                row.cells = {"sku": row.cells["sku"], "archived": "yes"}
            elif self.export.tells_drafts:
                row.cells.setdefault("archived", "no")
            self.rows.append(row)
            for place in amounts:
                self.other_amounts[place].update(record[place : place + 1])
        if len(self.rows) > 1 and not any(map(self.rows[-1].cells.get, ("sku", "name", "mpn", "gtin"))):
            self.passed_over.append(self.rows.pop().number)  # a total without a label

    def _row(self, number: int, record: Sequence[str]) -> Row:
        # A row that stops short says nothing of its last columns, and so clears none of them.
        cells = self.always | {role: record[place] for role, place in self.places.items() if place < len(record)}
        for code in ("sku", "mpn", "gtin"):
            if text := _TEXT_FORMULA.fullmatch(cells.get(code, "")):
                cells[code] = text[1]
        return Row(number, cells, self._misalignment(record, cells), self.headings, REQUIRED)

    def _is_part(self, row: Row, record: Sequence[str]) -> bool:
        try:
            if not self.export.adapt(row, record):
                return False
        except RowError as error:
            row.fault = row.fault or (error.column, error.cause)
        cells = row.cells
        sku, name = cells["sku"], cells.get("name", "")
        if not cells.get("quantity") and (
            plain(cells.get("unit", "")) in _SERVICE_UNITS or _SERVICE_KINDS.intersection(map(str.lower, record))
        ):
            return False
        if sku and name:
            return bool(cells.get("price")) or plain(sku) not in _BARE_TOTALS
        if self.places.keys().isdisjoint(_FIGURES):
            return bool(sku)
        if not any(cells.get(role) for role in _FIGURES):
            return bool(sku) and "name" not in cells and " " not in sku  # else a section's title, or a signature
        label = plain(sku or name or next(cell for cell in record if cell))
        could_be_part = bool(cells.get("price") or cells.get("net_price")) if not sku else " " not in sku
        return not (_TOTAL.match(label) and (label in _BARE_TOTALS or not could_be_part))

    def _misalignment(self, record: Sequence[str], cells: dict[str, str]) -> tuple[str, str] | None:
        """An unquoted 24,90 is two cells, which pushes every later one into the wrong column."""
        separator, surplus = self.layout.table.separator, record[len(self.layout.header) :]
        is_cut = cells.get("price", cells.get("net_price", "")).isdigit()
        if not (any(surplus) or (surplus and separator == "," and is_cut)):
            return None
        cause = _("the row has more cells than the header; a cell that holds %(separator)r needs quotation marks")
        return "price" if is_cut else "name", cause % {"separator": separator}


def _label(heading: str, role: str) -> str:
    return heading if plain(heading) == plain(role) else f"{heading} ({role})".strip()
