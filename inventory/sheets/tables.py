"""Opens a text file or a workbook as tables of text, whatever its name says that it is."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from inventory.sheets.columns import unguard

MAX_BYTES = 300_000_000  # a million parts with every spec column; for a workbook, once unpacked
MAX_CELLS = 50_000_000  # a sheet is loaded as a rectangle, with its empty cells
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1250", "cp1252"]
_SEPARATORS = ",;\t|"

Record = tuple[int, list[str]]  # a row's number, as a spreadsheet counts them, and its cells


class SheetError(Exception):
    """The file as a whole cannot be imported. The message names the cause."""


class Number(str):
    """A cell that a workbook holds as a number, so that its point is surely a decimal point."""


@dataclass(frozen=True)
class Table:
    records: Callable[[], Iterator[Record]]
    name: str = ""  # of a workbook's sheet
    separator: str = ""  # of a text file


def open_tables(path: Path) -> list[Table]:
    """A workbook's visible sheets, or a text file as each of the separators would cut it."""
    try:
        check_size(path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise SheetError(_("Cannot read %(file)s: %(cause)s.") % {"file": path, "cause": error.strerror}) from None
    if content.startswith((_ZIP, _OLD_EXCEL)):
        return _sheets(content)
    text = _decoded(content)
    return [Table(partial(_text_records, text, separator), separator=separator) for separator in _SEPARATORS]


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        sizes = {"size": -(-size // 10**6), "limit": MAX_BYTES // 10**6}
        raise SheetError(_("The file holds %(size)s MB, and the limit is %(limit)s MB.") % sizes)


def _unreadable() -> SheetError:
    return SheetError(_("The file is damaged, locked by a password, or not CSV, TSV, XLSX, XLS or ODS."))


def _decoded(content: bytes) -> str:
    # Codes and model names look like noise to the detector, so no reading is dropped for being untidy.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=10)
    # It may rank a garbled sign above the right one, though bytes are never valid UTF-8 by chance.
    valid = (one for one in readings if "utf_8" in one.could_be_from_charset and b"\0" not in content[:10])
    if (best := next(valid, readings.best())) is None:
        raise _unreadable()
    return str(best).lstrip("\ufeff")


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("\x00", "").replace("\u200b", "").split())


def _text_records(text: str, separator: str) -> Iterator[Record]:
    lines = io.StringIO(text.rstrip("\x1a"), newline="")  # DOS programs end a file with that character
    number = 0
    try:
        for number, record in enumerate(csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True), 1):
            yield number, [cell and unguard(_tidy(cell)) for cell in record]
    except csv.Error as error:
        facts = {"row": number + 1, "cause": error}
        raise SheetError(_("Row %(row)s is not valid CSV (%(cause)s). Check its quotation marks.") % facts) from None


def _sheets(content: bytes) -> list[Table]:
    try:
        if content.startswith(_ZIP):
            _check_unpacked_size(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            Table(partial(_sheet_records, workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)), sheet.name)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, OSError, RuntimeError):
        raise _unreadable() from None


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            with archive.open(name) as member:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', member.read(4096))
            if corner:
                width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(corner[1])))
                if width * int(corner[2]) > MAX_CELLS:
                    facts = {"cell": (corner[1] + corner[2]).decode(), "limit": MAX_CELLS // 10**6}
                    raise SheetError(
                        _("A sheet reaches to cell %(cell)s, and the limit is %(limit)s million cells.") % facts
                    )


def _sheet_records(sheet: CalamineSheet) -> Iterator[Record]:
    if sheet.start is not None:
        for number, values in enumerate(sheet.iter_rows(), 1):
            yield number, [_as_text(value) for value in values]


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        # A spreadsheet keeps 15 digits, so a longer code is shown as the rounded number that it has become.
        return Number(f"{value:.5E}" if abs(value) >= 1e15 else f"{value:.15g}")
    return value.date().isoformat() if isinstance(value, datetime) else _tidy(str(value))
