"""Creates and updates parts by SKU. All is prepared first, and then written in one short transaction."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from inventory import catalogue, index, ledger
from inventory.batches import batched
from inventory.hardware.title import UnreadableSpecError
from inventory.models import Movement, Part
from inventory.sheets.columns import FIELDS, STATED, is_rounded, stated_cells
from inventory.sheets.reading import Row

_MANY = 500  # changes, from which the index may be quicker to build anew than to update


@dataclass(frozen=True)
class Refusal:
    row: int
    column: str
    cause: str

    def __str__(self) -> str:
        return f"Row {self.row}, column {self.column}: {self.cause}."


class RowError(Exception):
    def __init__(self, column: str, cause: object) -> None:
        self.column, self.cause = column, str(cause)


@dataclass
class Import:
    """What a file would do to the catalogue."""

    new: list[Part] = field(default_factory=list)
    edited: dict[frozenset[str], list[Part]] = field(default_factory=dict)  # by the fields that changed
    counts: list[tuple[Part, int]] = field(default_factory=list)
    changed: int = 0
    unchanged: int = 0
    refusals: list[Refusal] = field(default_factory=list)
    rounded_codes: list[Refusal] = field(default_factory=list)  # cells left out of rows that are otherwise taken
    _first_rows: dict[str, int] = field(default_factory=dict)

    @property
    def accepted(self) -> int:
        return len(self.new) + self.changed + self.unchanged

    def prepare(self, rows: Iterable[Row]) -> None:
        for some in batched(rows):
            parts = Part.objects.in_bulk([row.cells["sku"] for row in some], field_name="sku")
            aliases = catalogue.aliases_of(list(parts.values()))
            for row in some:
                part = parts.get(row.cells["sku"])
                try:
                    self._take(row, part, aliases[part.pk] if part else ())
                except RowError as error:
                    self.refusals.append(Refusal(row.number, error.column, error.cause))

    def _take(self, row: Row, stored: Part | None, aliases: Sequence[str]) -> None:
        values, stated = _read_cells(row)
        if (first := self._first_rows.setdefault(values["sku"], row.number)) != row.number:
            raise RowError("sku", f"{values['sku']!r} is also on row {first}")
        quantity = values.pop("quantity")
        for code in ("mpn", "gtin"):
            if is_rounded(values.get(code, "")):
                self.rounded_codes.append(
                    Refusal(row.number, code, f"{values.pop(code)!r} was rounded by a spreadsheet")
                )
        part = stored or Part()
        values["stated"] = _merged(part, stated)
        if part.is_demo and part.name != values["name"]:
            values["is_demo"] = False  # renamed, it is the shop's own
        fields = frozenset(name for name, value in values.items() if getattr(part, name) != value)
        for name in fields:
            setattr(part, name, values[name])
        try:
            if fields:
                catalogue.read(part, aliases)
        except UnreadableSpecError as error:
            raise RowError(error.spec.name, error) from None

        if quantity != part.quantity:
            self.counts.append((part, quantity))
        if stored is None:
            self.new.append(part)
        elif fields or quantity != part.quantity:
            self.changed += 1
            if fields:
                self.edited.setdefault(fields, []).append(part)
        else:
            self.unchanged += 1

    def apply(self, *, note: str = "") -> None:
        writes = len(self.new) + self.changed
        most_of_it = writes > _MANY and writes * 10 > Part.objects.count()
        with transaction.atomic(), index.backend().bulk_writes() if most_of_it else nullcontext():
            self.write(Movement.Source.IMPORT, note)

    def write(self, source: Movement.Source, note: str = "") -> None:
        """Within the caller's transaction."""
        catalogue.create(self.new)
        for fields, parts in self.edited.items():
            catalogue.update(parts, fields)
        counted = [ledger.Change(part.pk, Movement.Reason.COUNT, to=quantity) for part, quantity in self.counts]
        ledger.record(counted, source=source, note=note[:200])


def _read_cells(row: Row) -> tuple[dict[str, Any], dict[str, str]]:
    if row.fault:
        raise RowError(*row.fault)
    values: dict[str, Any] = {}
    stated: dict[str, str] = {}
    for column, cell in row.cells.items():
        try:
            if column in FIELDS:
                values[column] = FIELDS[column](cell)
            else:
                stated[column] = STATED[column](cell)
        except ValueError as error:
            raise RowError(column, error) from None
    return values, stated


def _merged(part: Part, cells: dict[str, str]) -> dict[str, str]:
    """A cell that only repeats what the catalogue shows states nothing new, so an export imports with no change."""
    shown = stated_cells(part)
    stated = part.stated | {name: cell for name, cell in cells.items() if cell != shown.get(name)}
    return {name: cell for name, cell in stated.items() if cell}
