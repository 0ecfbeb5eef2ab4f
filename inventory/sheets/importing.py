"""Creates and updates parts by SKU. All is prepared first, and then written in one transaction."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from inventory import catalogue, demo_parts, index, ledger
from inventory.batches import batched
from inventory.hardware.title import UnreadableSpecError
from inventory.models import Movement, Part
from inventory.sheets.columns import FIELDS, REQUIRED, STATED, is_rounded, stated_cells, write_cell
from inventory.sheets.rows import Refusal, Row, RowError

__all__ = ["Edit", "Import", "Refusal"]

_MANY = 500  # changes, from which the index may be quicker to build anew than to update


@dataclass(frozen=True, slots=True)
class Edit:
    """What one row does to a part that exists."""

    part: Part
    cells: dict[str, tuple[str, str]]  # for each column that changes, its text before and after


@dataclass
class Import:
    """What a file would do to the catalogue."""

    new: list[Part] = field(default_factory=list)
    edited: dict[frozenset[str], list[Part]] = field(default_factory=dict)  # by the fields that changed
    counts: list[tuple[Part, int]] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    unchanged: int = 0
    repriced: int = 0  # parts that exist, and get another price
    zeroed: int = 0  # parts that have stock, and are left with none
    drafts: int = 0  # a web shop's unpublished products that the catalogue does not have
    refusals: list[Refusal] = field(default_factory=list)
    rounded_codes: list[Refusal] = field(default_factory=list)  # cells left out of rows that are otherwise taken
    _first_rows: dict[str, int] = field(default_factory=dict)
    _began: datetime = field(default_factory=timezone.now)

    @property
    def changed(self) -> int:
        return len(self.edits)

    @property
    def accepted(self) -> int:
        return len(self.new) + self.changed + self.unchanged

    def prepare(self, rows: Iterable[Row]) -> None:
        """Only reads. The cells are in the catalogue's columns and notation, and a part that exists may give few."""
        for some in batched(rows):
            parts = Part.objects.in_bulk([row.cells.get("sku", "") for row in some], field_name="sku")
            aliases = catalogue.aliases_of(list(parts.values()))
            for row in some:
                part = parts.get(row.cells.get("sku", ""))
                if row.is_draft and part is None:
                    self.drafts += 1
                    continue
                try:
                    self._take(row, part, aliases[part.pk] if part else ())
                except RowError as error:
                    self._refuse(row, error.column, error.cause)
                except UnreadableSpecError as error:
                    self._refuse(row, error.spec.name, str(error))

    def _refuse(self, row: Row, column: str, cause: str) -> None:
        self.refusals.append(Refusal(row.number, row.headings.get(column, column), cause))

    def _take(self, row: Row, stored: Part | None, aliases: Sequence[str]) -> None:
        values, stated = _read_cells(row, stored)
        if (first := self._first_rows.setdefault(values["sku"], row.number)) != row.number:
            raise RowError("sku", _("%(sku)r is also on row %(row)s") % {"sku": values["sku"], "row": first})
        for code in ("mpn", "gtin"):
            if code in values and is_rounded(values[code]):
                cause = _("%(cell)r was rounded by a spreadsheet") % {"cell": values.pop(code)}
                self.rounded_codes.append(Refusal(row.number, row.headings.get(code, code), cause))
        if values.get("price") == 0 and (stored is None or stored.price):  # how a till says that it has none
            raise RowError("price", _("it is 0, and the part would be offered for nothing"))
        if stored:
            self._change(stored, values | {"stated": _merged(stored, stated)}, aliases)
        elif missing := [name for name in row.needed if name not in values]:
            facts = {"sku": values["sku"], "columns": ", ".join(missing)}
            raise RowError(missing[0], _("%(sku)r would be a new part, and has no %(columns)s") % facts)
        else:
            self._add(values | {"stated": stated})

    def _add(self, values: dict[str, Any]) -> None:
        quantity = values.pop("quantity", 0)
        catalogue.read(part := Part(**values))
        self.new.append(part)
        if quantity:
            self.counts.append((part, quantity))

    def _change(self, part: Part, values: dict[str, Any], aliases: Sequence[str]) -> None:
        quantity = values.pop("quantity", part.quantity)
        if part.is_demo and part.name != values.get("name", part.name):
            values["is_demo"] = False  # renamed, it is the shop's own
        before = {name: old for name, value in values.items() if _differ(old := getattr(part, name), value)}
        for name in before:
            setattr(part, name, values[name])
        if before.keys() & {"name", "mpn", "gtin", "stated"}:
            catalogue.read(part, aliases)
        if quantity != part.quantity:
            self.counts.append((part, quantity))
        if before or quantity != part.quantity:
            self._note_edit(part, before, quantity)
        else:
            self.unchanged += 1

    def _note_edit(self, part: Part, before: dict[str, Any], quantity: int) -> None:
        if before:
            self.edited.setdefault(frozenset(before), []).append(part)
        self.repriced += "price" in before
        self.zeroed += quantity == 0 < part.quantity
        pairs = {name: (old, getattr(part, name)) for name, old in before.items() if name in FIELDS}
        pairs["quantity"] = part.quantity, quantity
        was = before.get("stated", part.stated)
        pairs |= {name: (was.get(name), part.stated.get(name)) for name in was | part.stated}
        cells = {name: (write_cell(old), write_cell(new)) for name, (old, new) in pairs.items() if old != new}
        self.edits.append(Edit(part, cells))

    def replaces_demo(self) -> bool:
        """A file with no new part, such as the demo's own export, leaves the demo in place."""
        return bool(self.new) and demo_parts.exist()

    def fingerprint(self) -> str:
        """Equal for two imports that would do the same, from the same values."""
        digest = hashlib.sha256(repr((self.unchanged, self.replaces_demo(), [r.row for r in self.refusals])).encode())
        for part in self.new:
            digest.update(repr(([getattr(part, name) for name in FIELDS], part.stated)).encode())
        for edit in self.edits:
            digest.update(repr((edit.part.sku, sorted(edit.cells.items()))).encode())
        digest.update(repr([(part.sku, quantity) for part, quantity in self.counts]).encode())
        return digest.hexdigest()

    def is_stale(self) -> bool:
        """Whether one of its parts was written by somebody else since it began to be prepared."""
        written = Part.objects.filter(updated_at__gte=self._began).values_list("sku", flat=True)
        return any(sku in self._first_rows for sku in list(written))

    def apply(
        self, *, note: str = "", source: Movement.Source = Movement.Source.IMPORT, user: User | None = None
    ) -> bool:
        """All or nothing. Says whether it removed the demo."""
        writes = len(self.new) + self.changed
        most_of_it = writes > _MANY and writes * 10 > Part.objects.count()
        with transaction.atomic():
            replaces_demo = self.replaces_demo()
            with index.backend().bulk_writes() if most_of_it or replaces_demo else nullcontext():
                self.write(source, note, user)
                if replaces_demo:
                    demo_parts.delete()
        return replaces_demo

    def write(self, source: Movement.Source, note: str = "", user: User | None = None) -> None:
        """Within the caller's transaction."""
        catalogue.create(self.new)
        for fields, parts in self.edited.items():
            catalogue.update(parts, fields)
        counted = [ledger.Change(part.pk, Movement.Reason.COUNT, to=quantity) for part, quantity in self.counts]
        ledger.record(counted, source=source, user=user, note=note[:200])


def _differ(stored: object, given: object) -> bool:
    """A file's cells lose their doubled spaces, which is no reason to rewrite what staff typed."""
    return stored != given and not (isinstance(stored, str) and " ".join(stored.split()) == given)


def _read_cells(row: Row, stored: Part | None) -> tuple[dict[str, Any], dict[str, str]]:
    if row.fault:
        raise RowError(*row.fault)
    values: dict[str, Any] = {}
    stated: dict[str, str] = {}
    clearable = FIELDS.keys() | stored.stated.keys() if stored else REQUIRED
    for column, cell in ({"sku": ""} | row.cells).items():
        if not cell and column not in clearable:
            continue
        try:
            if column in FIELDS:
                values[column] = FIELDS[column](cell)
            elif column in STATED:
                stated[column] = STATED[column](cell)
            else:
                raise ValueError(_("the catalogue has no such column"))
        except ValueError as error:
            raise RowError(column, error) from None
    return values, stated


def _merged(part: Part, cells: dict[str, str]) -> dict[str, str]:
    """A cell that only repeats what the catalogue shows states nothing new, so an export imports with no change."""
    shown = stated_cells(part)
    stated = part.stated | {name: cell for name, cell in cells.items() if _differ(shown.get(name), cell)}
    return {name: cell for name, cell in stated.items() if cell}
