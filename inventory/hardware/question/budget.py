"""Budgets, and the sums in them as people write and say them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import MULTIPLES, NUMBERS, Mark, words_of
from inventory.hardware.lexer import AMOUNT, CURRENCY, Gap, Kind, Token, adjacent
from inventory.hardware.question.limits import Limits, Taken
from inventory.hardware.question.ranges import bounded_at, closing_mark, points_upwards

_AMOUNT = re.compile(AMOUNT)
_OF, _ARTICLES, _OTHER_UNITS = words_of("of"), words_of("articles"), words_of("other_units")
_LEAST_BARE_PRICE = 20
_ROUGHLY = Decimal("0.7"), Decimal("1.15")


class _Price(NamedTuple):
    amount: Decimal
    end: int
    is_money: bool  # it has a currency, or is said as only sums are

    @property
    def is_likely(self) -> bool:
        """Budgets are round, and model numbers such as 3060 are not."""
        return self.is_money or self.amount % 50 == 0


def budget_at(tokens: Sequence[Token], at: int) -> Taken | None:
    match tokens[at].mark:
        case Mark.AT_MOST | Mark.AT_LEAST | Mark.ABOVE:
            return _bound(tokens, at)
        case Mark.BETWEEN:
            return _between(tokens, at)
        case Mark.ABOUT:
            return _about(tokens, at)
        case Mark.CHEAPER:
            return _cheaper_than(tokens, at)
        case Mark.OWN:
            return _to_spend(tokens, at)
    return _hyphenated(tokens, at) or _leading(tokens, at)


def _bound(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "under 300", "over €100". A bare "over 3200" may be a speed, so it is left for the category to place."""
    if (price := _price_after(tokens, at)) is None:
        return None
    if points_upwards(tokens, at):
        return Taken(Limits(min_price=price.amount), price.end) if price.is_money else None
    end = price.end + (closing_mark(tokens, price.end) is Mark.OR_LESS)  # "spend 1400 max"
    return Taken(Limits(max_price=price.amount), end) if price.is_money or bounded_at(tokens, at) else None


def _between(tokens: Sequence[Token], at: int) -> Taken | None:
    lower = _price_after(tokens, at)
    joint = adjacent(tokens, lower.end) if lower else None
    if not (lower and joint and joint.mark in (Mark.AND, Mark.TO, Mark.AT_MOST)):
        return None
    upper = _price(tokens, lower.end + 1)
    if upper and (upper.is_money or joint.mark is Mark.AND or (lower.is_likely and upper.is_likely)):
        return Taken(Limits(min_price=lower.amount, max_price=upper.amount), upper.end)
    return None  # "from 3060 to 4070" is an upgrade


def _about(tokens: Sequence[Token], at: int) -> Taken | None:
    price = _price_after(tokens, at)
    if not (price and price.is_likely and _stands_alone(tokens, price)):
        return None
    lowest, highest = ((price.amount * share).quantize(Decimal(1)) for share in _ROUGHLY)
    return Taken(Limits(min_price=lowest, max_price=highest), price.end)


def _cheaper_than(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "cheaper than 300", but not "cheaper than 990 Pro"."""
    price = _price(tokens, at + 1) if adjacent(tokens, at + 1) else None
    return Taken(Limits(max_price=price.amount), price.end) if price and _stands_alone(tokens, price) else None


def _to_spend(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "I have 500 for a card"."""
    price = _price(tokens, at + 1)
    purpose = adjacent(tokens, price.end) if price else None
    if price and price.is_likely and purpose and purpose.mark is Mark.FOR:
        return Taken(Limits(max_price=price.amount), price.end + 1)
    return None


def _hyphenated(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "200-300 euro", "gpu 200-300"."""
    if tokens[at].gap is Gap.TIGHT or not adjacent(tokens, at + 1, Gap.TIGHT):
        return None
    lower, upper = _price(tokens, at), _price(tokens, at + 1)
    if not (lower and upper and lower.amount < upper.amount):
        return None
    is_no_code = at > 0 and lower.is_likely and upper.is_likely and not adjacent(tokens, upper.end, Gap.TIGHT)
    if lower.is_money or upper.is_money or is_no_code:
        return Taken(Limits(min_price=lower.amount, max_price=upper.amount), upper.end)
    return None


def _leading(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "300 max", "300 euro or less", or a sum of money alone."""
    if (price := _price(tokens, at)) is None:
        return None
    if closing_mark(tokens, price.end) is Mark.OR_LESS and (price.is_money or at > 0):
        return Taken(Limits(max_price=price.amount), price.end + 1)
    return Taken(Limits(quoted_price=price.amount), price.end) if price.is_money else None


def _stands_alone(tokens: Sequence[Token], price: _Price) -> bool:
    return price.is_money or not adjacent(tokens, price.end)


def _price_after(tokens: Sequence[Token], mark: int) -> _Price | None:
    """The sum that a mark leads to, over a few small words: "budget is around 300"."""
    for at in range(mark + 1, mark + 5):
        if (token := adjacent(tokens, at)) is None:
            break
        if (price := _price(tokens, at)) or not token.is_filler:
            return price
    return None


def _price(tokens: Sequence[Token], at: int) -> _Price | None:
    """ "1.500", "€300", "1,5k", "2 mii de lei", "a hundred"; but not the start of "2 days" or "5070 Ti"."""
    if at >= len(tokens):
        return None
    token, following = tokens[at], adjacent(tokens, at + 1)
    amount = written_amount(token)
    if following and following.text in MULTIPLES:
        factor = amount or NUMBERS.get(token.text, int(token.text in _ARTICLES))
        end = at + 2
        while (unit := adjacent(tokens, end)) and (unit.text in _OF or re.fullmatch(CURRENCY, unit.text)):
            end += 1
        return _Price(Decimal(factor) * MULTIPLES[following.text], end, is_money=True) if factor else None
    if amount is None or token.kind is Kind.MONEY:
        return None if amount is None else _Price(amount, at + 1, is_money=True)
    unit = adjacent(tokens, at + 2) if following and following.text in _OF else following
    counts_something_else = unit and unit.mark is None and (unit.text in _OTHER_UNITS or unit.text in VARIANTS)
    return None if amount < _LEAST_BARE_PRICE or counts_something_else else _Price(amount, at + 1, is_money=False)


def written_amount(token: Token) -> Decimal | None:
    found = _AMOUNT.search(token.text) if token.kind is Kind.MONEY else _AMOUNT.fullmatch(token.text)
    if not found:
        return None
    digits = re.sub(r"[., ](?=\d{3})", "", found[0]).replace(",", ".")
    return Decimal(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)
