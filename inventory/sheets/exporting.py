"""Writes the catalogue in the form in which it is imported."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

import xlsxwriter

from inventory.models import Part
from inventory.sheets.columns import COLUMNS, FIELDS, STATED, guard, stated_cells, write_cell

_NUMBERS = {"price", "quantity", "cost", "reorder_level", "incoming_quantity"}


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def _rows() -> Iterator[dict[str, Any]]:
    for part in Part.objects.defer("terms").order_by("id").iterator():
        stated = stated_cells(part)
        yield {name: getattr(part, name) for name in FIELDS} | {name: stated.get(name, "") for name in STATED}


def write_csv(file: Writable) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows([value and guard(value) for value in map(write_cell, row.values())] for row in _rows())


def write_xlsx(path: Path) -> None:
    with path.open("wb") as file, xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Parts")
        sheet.write_row(0, 0, COLUMNS, workbook.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for line, row in enumerate(_rows(), 1):
            for column, (name, value) in enumerate(row.items()):
                if name in _NUMBERS and value is not None:
                    sheet.write_number(line, column, value)
                elif cell := write_cell(value):
                    sheet.write_string(line, column, cell)  # as text, so it is never a formula and 0042 stays 0042
