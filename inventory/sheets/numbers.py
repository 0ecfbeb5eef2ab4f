"""Amounts and quantities as shops write them. The decimal mark is settled by evidence, and never guessed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from django.conf import settings
from django.utils.translation import gettext as _

from inventory.hardware.text import fold, listed
from inventory.sheets.tables import Number

_CODES = "EUR USD GBP RON MDL HUF PLN BGN CHF CZK SEK NOK DKK CAD AUD NZD JPY CNY INR UAH RSD".split()
_CURRENCIES = {code.lower(): {code} for code in (*_CODES, settings.CURRENCY)} | {
    "€": {"EUR"},
    "euro": {"EUR"},
    "£": {"GBP"},
    "ł": {"GBP"},  # the same byte in Windows-1250, which a file with no other special letter is read as
    "$": {"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"},
    "us$": {"USD"},
    "lei": {"RON", "MDL"},
    "leu": {"RON", "MDL"},
    "zł": {"PLN"},
    "¥": {"JPY", "CNY"},
    "₹": {"INR"},
}
CURRENCY_MARK = re.compile(
    rf"us\$|[€£$¥₹]|(?<![^\W\d_])(?:{'|'.join(filter(str.isalpha, _CURRENCIES))})(?![^\W\d_])", re.IGNORECASE
)
_NONE_LEFT = frozenset(
    listed("""-, out of stock, sold out, not stocked, on order, backorder, la comanda, precomanda, stoc epuizat,
        epuizat, indisponibil, fara stoc, lipsa stoc, lipsa""")
)
_AROUND_A_COUNT = re.compile(r"^(?:>=?|≥|peste|over) ?|(?: ?\+)?(?: ?(?:buc|bucati|bucata|pcs?|units?)\.?)?$")
_NEGATIVE = re.compile(r"[-−–] ?(.+)|\((.+)\)|(.+)-")
_PLAIN = re.compile(r"\d{1,15}(?:[.,]\d\d?)?")  # most cells, which need none of the rest
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_BY_MARK = {
    ".": re.compile(r"(?:\d{0,15}|[1-9]\d{0,2}(?:[, '’]\d{3}){1,4})(?:\.\d+)?"),
    ",": re.compile(r"(?:\d{0,15}|[1-9]\d{0,2}(?:[. '’]\d{3}){1,4})(?:,\d+)?"),
}


@lru_cache(maxsize=4096)
def is_foreign(text: str, currency: str) -> bool:
    """Whether the text names currencies, and this one is not among them."""
    marks = CURRENCY_MARK.findall(text)
    return bool(marks) and not any(currency in _CURRENCIES.get(mark.lower(), ()) for mark in marks)


def _bare(cell: str) -> tuple[int, str]:
    """The sign, and the digits with their marks."""
    if cell.replace(".", "").replace(",", "").isdigit():
        return 1, cell
    text = _AROUND_A_COUNT.sub("", fold(CURRENCY_MARK.sub("", cell)).strip()).removeprefix("+")
    text = re.sub(r"[.,]-$", "", text)  # 1299,- is a round price
    negative = _NEGATIVE.fullmatch(text)
    return (-1, "".join(negative.groups("")).strip()) if negative else (1, text)


@dataclass(frozen=True)
class Notation:
    """How one column writes its numbers."""

    marks: frozenset[str] = frozenset()  # the decimal marks that its cells prove
    decimals: frozenset[int] = frozenset()  # how many digits they put after the mark

    @classmethod
    def of(cls, cells: Iterable[str]) -> "Notation":
        marks, decimals = set(), set()
        for cell in {cell for cell in cells if not isinstance(cell, Number)}:
            text = _bare(cell)[1]
            fitting = [mark for mark, form in _BY_MARK.items() if form.fullmatch(text)]
            if len(fitting) == 1:
                marks.add(fitting[0])
                decimals.add(len(text.partition(fitting[0])[2]))
        return cls(frozenset(marks), frozenset(decimals - {0}))

    def helped_by(self, others: Iterable["Notation"]) -> "Notation":
        return self if self.marks else Notation(frozenset().union(*(other.marks for other in others)))

    def amount(self, cell: str) -> Decimal:
        if isinstance(cell, Number):
            return Decimal(cell)
        if _PLAIN.fullmatch(cell):
            return Decimal(cell.replace(",", "."))
        sign, text = _bare(cell)
        marks = [mark for mark, form in _BY_MARK.items() if text and form.fullmatch(text)]
        if not marks:
            raise ValueError(_("%(cell)r is not a number") % {"cell": cell} if cell else _("it is empty"))
        if _EITHER.fullmatch(text):
            if len(self.marks) != 1:
                raise _ambiguous(cell)
            marks = list(self.marks)
        return sign * Decimal(re.sub(rf"[^\d{marks[0]}]", "", text).replace(",", "."))

    def price(self, cell: str) -> Decimal:
        """Among prices like 49.90, a 1.299 is likelier a slip than a price of one and a bit."""
        amount = self.amount(cell)
        if amount < 1000 and not isinstance(cell, Number) and _EITHER.fullmatch(text := _bare(cell)[1]):
            is_usual = max(self.decimals) > 2 if self.decimals else text.endswith("0")
            if not is_usual:
                raise _ambiguous(cell)
        return amount

    def count(self, cell: str) -> int:
        """It may be negative. `>50` counts as the 50 that are certain."""
        if fold(cell) in _NONE_LEFT:
            return 0
        amount = self.amount(cell)
        if amount != int(amount) or CURRENCY_MARK.search(cell):
            raise ValueError(_("%(cell)r is not a whole number") % {"cell": cell})
        return int(amount)


def _ambiguous(cell: str) -> ValueError:
    return ValueError(
        _("%(cell)r is ambiguous, as its mark may stand for decimals or for thousands; write it like 1299.00 or 1299")
        % {"cell": cell}
    )
