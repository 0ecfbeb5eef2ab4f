"""Rewrites a file's cells in the catalogue's plain notation, with prices as the customer pays them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from typing import TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from inventory.sheets.columns import read_flag
from inventory.sheets.layout import Layout
from inventory.sheets.numbers import Notation, is_foreign
from inventory.sheets.rows import Row, RowError
from inventory.sheets.tables import SheetError
from shop.models import Shop

_COUNTS = ("quantity", "reorder_level", "incoming_quantity")
_NUMERIC = ("price", "net_price", "sale_price", "cost", *_COUNTS)
_ONLY_FOR_READING = ("net_price", "sale_price", "currency", "cost_currency", "vat_included", "unit")
_PRICES_IN = re.compile(r"(?i)\b(?:pre[tțţ]|price|moned|valut|currency).*?(?:\b[iî]n |[:(] ?)\S+")
_AS_A_NUMBER = re.compile(r"(\d{8,}|\d{1,3}(?:[ ,.]\d{3}){2,})(?:[.,]00?)?")
Value = TypeVar("Value")


class Values:
    def __init__(self, layout: Layout, rows: Sequence[Row], other_amounts: Iterable[Iterable[str]]) -> None:
        self.headings = dict(zip(layout.mapping.roles, layout.header, strict=True))
        own = {role: Notation.of(row.cells.get(role, "") for row in rows) for role in _NUMERIC if role in self.headings}
        everything = [*own.values(), *map(Notation.of, other_amounts)]
        self.notations = {role: notation.helped_by(everything) for role, notation in own.items()}
        self.vat_rate = Shop.load().vat_rate
        self.price = next((role for role in ("price", "net_price") if role in self.headings), "")
        self.is_cost_foreign = _is_foreign(self.headings.get("cost", ""))
        if self.price:
            self._check_prices([said[0] for title in layout.titles if (said := _PRICES_IN.search(title[:200]))])

    def _check_prices(self, titles: Sequence[str]) -> None:
        heading = self.headings[self.price]
        names_its_own = is_foreign(heading, "")
        for text in (heading, self.headings.get("sale_price", ""), *(() if names_its_own else titles)):
            if _is_foreign(text):
                raise SheetError(_("The prices cannot be used: %s.") % _foreign(text))
        if self.price == "net_price" and self.vat_rate is None:
            raise SheetError(_("Column %(column)s: %(cause)s.") % {"column": heading, "cause": _no_rate()})

    def rewrite(self, row: Row) -> None:
        cells = row.cells
        if self.price:
            cells["price"] = self._price(cells)
        if cost := cells.get("cost"):
            if self.is_cost_foreign or _is_foreign(f"{cost} {cells.get('cost_currency', cells.get('currency', ''))}"):
                del cells["cost"]
            else:
                cells["cost"] = "" if cost == "-" else _in_cents(self._read(cells, "cost", Notation.amount))
        for role in _COUNTS:
            if cells.get(role) or (role == "quantity" and role in cells):
                cells[role] = str(self._read(cells, role, Notation.count))
        if barcode := _AS_A_NUMBER.fullmatch(cells.get("gtin", "")):
            cells["gtin"] = re.sub(r"\D", "", barcode[1])
        if day := re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", cells.get("incoming_date", "")):
            cells["incoming_date"] = f"{day[3]}-{day[2]:0>2}-{day[1]:0>2}"
        for role in _ONLY_FOR_READING:
            cells.pop(role, None)

    def _read(self, cells: Mapping[str, str], role: str, read: Callable[[Notation, str], Value]) -> Value:
        try:
            return read(self.notations[role], cells[role])
        except ValueError as error:
            raise RowError(role, error) from None

    def _price(self, cells: Mapping[str, str]) -> str:
        on_sale = cells.get("sale_price", "") not in ("", "-") and self._read(cells, "sale_price", Notation.price)
        role = "sale_price" if on_sale else self.price
        if not cells.get(role):
            return ""  # another warehouse's row may have it
        for column in (role, "currency"):
            if _is_foreign(cells.get(column, "")):
                raise RowError(column, _foreign(cells[column]))
        if re.fullmatch("[A-Z]{3}", code := cells.get("currency", "")) and code not in (settings.CURRENCY, "LEI"):
            raise RowError("currency", _foreign(code))
        amount = self._read(cells, role, Notation.price)
        if on_sale and cells.get(self.price) and 0 < self._read(cells, self.price, Notation.price) < amount:
            raise RowError(role, _("it is above the regular price, %s") % cells[self.price])
        if self._is_net(cells):
            if self.vat_rate is None:
                raise RowError(role, _no_rate())
            amount *= 1 + self.vat_rate / 100
        return _in_cents(amount)

    def _is_net(self, cells: Mapping[str, str]) -> bool:
        if self.price == "net_price" or "vat_included" not in cells:
            return self.price == "net_price"
        try:
            return not read_flag(cells["vat_included"])
        except ValueError as error:
            raise RowError("vat_included", error) from None


def _in_cents(amount: Decimal) -> str:
    with suppress(ArithmeticError):  # one too large to round is refused later, as it is
        amount = amount.quantize(Decimal("0.01"), ROUND_HALF_UP)
    return str(amount)


def _is_foreign(text: str) -> bool:
    return is_foreign(text, settings.CURRENCY)


def _foreign(text: str) -> str:
    facts = {"cell": text, "currency": settings.CURRENCY}
    return _("%(cell)r names another currency than the shop's %(currency)s, which PARTSDESK_CURRENCY sets") % facts


def _no_rate() -> str:
    return _("the price is without VAT, so set the VAT rate under Shop details in the admin first")
