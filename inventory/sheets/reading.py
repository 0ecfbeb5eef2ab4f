"""Reads a CSV file into rows of text under the catalogue's column names."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from inventory.sheets.columns import COLUMNS, REQUIRED, unguard

MAX_BYTES = 300_000_000  # a million parts with every spec column
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # lines


class SheetError(Exception):
    """The file as a whole cannot be imported. The message names the cause."""


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts them
    cells: dict[str, str]
    overflow: str = ""  # a value beyond the last column


@dataclass(frozen=True)
class Sheet:
    rows: Iterator[Row]
    length: int  # roughly, for showing progress
    ignored_columns: list[str]


def open_sheet(path: Path) -> Sheet:
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise SheetError(f"The file has {size // 10**6} MB, and the limit is {MAX_BYTES // 10**6} MB.")
        text = path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise SheetError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SheetError('The file is not UTF-8 text. Save it from your spreadsheet as "CSV UTF-8".') from None
    separator, lines_before = _find_header(text)
    records = _records(text, separator)
    for _ in range(lines_before):
        next(records)
    header = [_column_name(cell) for cell in next(records)[1]]
    if twice := sorted({name for name in header if name in COLUMNS and header.count(name) > 1}):
        raise SheetError(f"The header has more than one column named {', '.join(twice)}.")
    return Sheet(_rows(records, header), text.count("\n"), [name for name in header if name and name not in COLUMNS])


def _column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().lower())


def _find_header(text: str) -> tuple[str, int]:
    """The separator and the line under which the required columns appear, so a title above them does no harm."""
    lines = text[:100_000].splitlines()[:_HEADER_WITHIN]
    missing = list(REQUIRED)
    for number, line in enumerate(lines):
        for separator in _SEPARATORS:
            names = {_column_name(cell.strip().strip('"')) for cell in line.split(separator)}
            missing = min(missing, [name for name in REQUIRED if name not in names], key=len)
            if not missing:
                return separator, number
    raise SheetError(f"The header needs the columns {', '.join(REQUIRED)}, and has no {', '.join(missing)}.")


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, record in enumerate(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True, skipinitialspace=True), 1
        ):
            yield number, record
    except csv.Error as error:
        raise SheetError(f"Row {number + 1} is not valid CSV ({error}). Check its quotation marks.") from None


def _rows(records: Iterator[tuple[int, list[str]]], header: list[str]) -> Iterator[Row]:
    for number, record in records:
        cells = [unguard(" ".join(cell.replace("\x00", "").split())) for cell in record]
        if any(cells):
            cells += [""] * (len(header) - len(cells))
            named = {name: cell for name, cell in zip(header, cells, strict=False) if name in COLUMNS}
            yield Row(number, named, next(filter(None, cells[len(header) :]), ""))
