"""Reads a CSV file into rows of text under the catalogue's column names."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from inventory.sheets.columns import COLUMNS, REQUIRED, unguard

MAX_BYTES = 300_000_000  # a million parts with every spec column
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # rows
Records = Iterator[tuple[int, list[str]]]


class SheetError(Exception):
    """The file as a whole cannot be imported. The message names the cause."""


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts them
    cells: dict[str, str]
    fault: tuple[str, str] | None = None  # a column, and why its cells cannot be trusted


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
    separator, header, records = _find_header(text)
    if twice := sorted({name for name in header if name in COLUMNS and header.count(name) > 1}):
        raise SheetError(f"The header has more than one column named {', '.join(twice)}.")
    return Sheet(
        _rows(records, header, separator), text.count("\n"), [name for name in header if name and name not in COLUMNS]
    )


def _column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().lower())


def _find_header(text: str) -> tuple[str, list[str], Records]:
    """The separator and the row in which the required columns appear, so a title above them does no harm."""
    missing = list(REQUIRED)
    for separator in _SEPARATORS:
        with suppress(SheetError):  # quotation marks make no sense under the wrong separator
            for number, record in islice(_records(text[:100_000], separator), _HEADER_WITHIN):
                header = [_column_name(cell) for cell in record]
                missing = min(missing, [name for name in REQUIRED if name not in header], key=len)
                if not missing:
                    return separator, header, islice(_records(text, separator), number, None)
    raise SheetError(f"The header needs the columns {', '.join(REQUIRED)}, and has no {', '.join(missing)}.")


def _records(text: str, separator: str) -> Records:
    number = 0
    try:
        for number, record in enumerate(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True, skipinitialspace=True), 1
        ):
            yield number, record
    except csv.Error as error:
        raise SheetError(f"Row {number + 1} is not valid CSV ({error}). Check its quotation marks.") from None


def _rows(records: Records, header: list[str], separator: str) -> Iterator[Row]:
    for number, record in records:
        cells = [unguard(" ".join(cell.replace("\x00", "").split())) for cell in record]
        if any(cells):
            # A row that stops short says nothing of its last columns, and so clears none of them.
            named = dict.fromkeys(REQUIRED, "") | {
                n: cell for n, cell in zip(header, cells, strict=False) if n in COLUMNS
            }
            yield Row(number, named, _misalignment(cells[len(header) :], named["price"], separator))


def _misalignment(surplus: list[str], price: str, separator: str) -> tuple[str, str] | None:
    """An unquoted 24,90 is two cells, which pushes every later one into the wrong column."""
    if not (any(surplus) or (surplus and separator == "," and price.isdigit())):
        return None
    return (
        "price" if price.isdigit() else "name",
        f"the row has more cells than the header; a cell that holds {separator!r} needs quotation marks",
    )
