"""Sums of money, as people write and say them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import LANGUAGES
from inventory.hardware.lexer import AMOUNT, CURRENCY, Kind, Token, adjacent

_AMOUNT = re.compile(AMOUNT)
NUMBER_WORDS = {word: value for language in LANGUAGES.values() for word, value in language.numbers.items()}
_MULTIPLES = {word: value for language in LANGUAGES.values() for word, value in language.multiples.items()}
_OTHER_UNITS = frozenset(word for language in LANGUAGES.values() for word in language.other_units.split())
_LEAST_BARE_PRICE = 20


class Sum(NamedTuple):
    amount: Decimal
    end: int  # where the text goes on
    is_money: bool  # it has a currency, or is said as only sums are


def sum_at(tokens: Sequence[Token], at: int) -> Sum | None:
    """ "1.500", "€300", "1,5k", "2 mii de lei", "a hundred"."""
    if at >= len(tokens):
        return None
    token, end = tokens[at], at + 1
    if found := _AMOUNT.search(token.text) if token.kind is Kind.MONEY else _AMOUNT.fullmatch(token.text):
        digits = re.sub(r"[., ](?=\d{3})", "", found[0]).replace(",", ".")
        amount = Decimal(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)
    else:
        amount = Decimal(NUMBER_WORDS.get(token.text, token.text in ("a", "o")))
    if amount and (multiple := adjacent(tokens, end)) and multiple.text in _MULTIPLES:
        amount, end = amount * _MULTIPLES[multiple.text], end + 1
        while (unit := adjacent(tokens, end)) and (unit.text == "de" or re.fullmatch(CURRENCY, unit.text)):
            end += 1
        return Sum(amount, end, is_money=True)
    return Sum(amount, end, token.kind is Kind.MONEY) if found else None


def price_at(tokens: Sequence[Token], at: int) -> Sum | None:
    """A sum that is a price, and not the start of "2 days" or the hour of "by 18"."""
    if (found := sum_at(tokens, at)) is None or found.is_money:
        return found
    unit = adjacent(tokens, found.end)
    unit = adjacent(tokens, found.end + 1) if unit and unit.text == "de" else unit
    is_something_else = unit and (unit.text in _OTHER_UNITS or unit.text in VARIANTS - {"max"})
    return found if found.amount >= _LEAST_BARE_PRICE and not is_something_else else None
