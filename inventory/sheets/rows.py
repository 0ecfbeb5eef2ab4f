"""A row on its way from a file to the catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _


@dataclass(slots=True)
class Row:
    number: int  # as a spreadsheet counts them
    cells: dict[str, str]
    fault: tuple[str, str] | None = None  # a column, and why its cells cannot be trusted
    headings: Mapping[str, str] = field(default_factory=dict)  # what the file calls each column
    needed: tuple[str, ...] = ("name", "price")  # to make a new part
    is_draft: bool = False  # it never makes a new part
    summed: tuple[int, ...] = ()  # the other rows whose stock it includes


@dataclass(frozen=True)
class Refusal:
    row: int
    column: str
    cause: str

    def __str__(self) -> str:
        return _("Row %(row)s, column %(column)s: %(cause)s.") % vars(self)


class RowError(Exception):
    def __init__(self, column: str, cause: object) -> None:
        self.column, self.cause = column, str(cause)
