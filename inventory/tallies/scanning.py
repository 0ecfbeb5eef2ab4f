"""Lines from a scanner or the clipboard, as parts and units. A code is never guessed at."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from inventory import index
from inventory.hardware.codes import code_term
from inventory.hardware.text import fold
from inventory.index import Hit, Search
from inventory.lookup.codes import holders_of

MOST_LINES = 2000
MOST_UNITS = 99_999  # on one line: anything longer is a barcode in the wrong place

_LONGEST_LINE = 200
_MOST_HOLDERS = 200
_MOST_SHOWN = 5
_CELLS = re.compile(r"[\t;]")
_CODE_AND_UNITS = re.compile(r"(.+?)(?:\s+[x×*]\s*|\s*,\s*|\s+)([0-9]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Problem:
    number: int
    line: str
    cause: str
    candidates: tuple[Hit, ...] = ()


class _UnclearError(Exception):
    def __init__(self, cause: str, candidates: list[Hit] | None = None) -> None:
        self.cause, self.candidates = cause, tuple(candidates or ())[:_MOST_SHOWN]


def read_lines(text: str) -> tuple[Counter[int], list[Problem]]:
    """The units of each part, by its id and in the order of the lines, and the lines that could not be read."""
    units: Counter[int] = Counter()
    problems, read = [], cache(_read_line)  # a scanner repeats a line for every unit
    with index.reading():
        for number, line in enumerate(text.splitlines(), 1):
            if not _CELLS.sub("", line).strip():
                continue
            try:
                part, count = read(line.strip(" "))
            except _UnclearError as unclear:
                problems.append(Problem(number, line[:_LONGEST_LINE], unclear.cause, unclear.candidates))
            else:
                units[part.id] += count
    return units, problems


def _read_line(line: str) -> tuple[Hit, int]:
    if len(line) > _LONGEST_LINE:
        raise _UnclearError(_("Write one code, and then its quantity."))
    readings = _readings(line)
    if not readings:
        raise _UnclearError(_("No part has this code."))
    if len(readings) > 1:
        cause = _("The number may be a quantity or part of the code. Put a semicolon before the quantity.")
        raise _UnclearError(cause, [part for part, _units in readings])
    part, units = readings[0]
    if not re.fullmatch(r"[0-9]+", units) or int(units) > MOST_UNITS:
        raise _UnclearError(_("The quantity has to be a whole number from 0 to %(most)s.") % {"most": MOST_UNITS})
    return part, int(units)


def _readings(line: str) -> list[tuple[Hit, str]]:
    """Each way of taking the line as a part and its units. "RM 750" may be one RM 750, or 750 of RM."""
    code, *cells = (cell.strip() for cell in _CELLS.split(line))
    if any(cells[1:]):
        raise _UnclearError(_("Write one code, and then its quantity."))
    if cells:  # an empty cell is a quantity left out, which is not one unit
        ways = [(_part_with(code), cells[0])]
    else:
        # Codes match whatever their spacing, but "R1 6" must not become R16.
        ways = [(_part_with(code, as_written=bool(re.search(r"[\s,]", code))), "1")]
        if split := _CODE_AND_UNITS.fullmatch(code):
            ways.append((_part_with(split[1], as_written=bool(re.search(r"[\s,]", split[1]))), split[2]))
    return [(part, units) for part, units in ways if part]


def _part_with(code: str, *, as_written: bool = False) -> Hit | None:
    hits = index.backend().find(Search([(code_term(code),)], with_archived=True), _MOST_HOLDERS)
    holders = holders_of(code, hits) if len(hits) < _MOST_HOLDERS else hits
    if as_written:
        holders = [hit for hit in holders if fold(code) in (fold(hit.sku), fold(hit.mpn), hit.gtin)]
    if len(holders) > 1:
        raise _UnclearError(_("Several parts have this code. Write the SKU of the right one."), holders)
    return holders[0] if holders else None
