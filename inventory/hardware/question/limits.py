"""What limits an answer without naming the part."""

from dataclasses import dataclass, field, fields
from decimal import Decimal
from typing import NamedTuple

from inventory.hardware.lexer import Token


@dataclass(frozen=True)
class Range:
    token: Token  # a fact; or a bare word or number, which only the category can place
    upwards: bool
    strictly: bool = False  # "more than", and not "at least"

    def as_text(self) -> str:
        return f"{'more than' if self.strictly else 'at least' if self.upwards else 'at most'} {self.token.text}"


@dataclass
class Limits:
    max_price: Decimal | None = None
    min_price: Decimal | None = None
    quoted_price: Decimal | None = None  # a sum with no "under": a budget, or just what some part is said to cost
    quantity: int | None = None
    ranges: list[Range] = field(default_factory=list)
    refused: list[Token] = field(default_factory=list)
    cheapest: bool = False
    best: bool = False  # taken as the dearest within the budget
    cheaper: bool = False
    others: bool = False

    def as_text(self) -> list[str]:
        """Phrases that read back as these limits. The quantity is left to the caller."""
        flags = {"cheapest": self.cheapest, "best": self.best, "cheaper": self.cheaper, "similar to": self.others}
        prices = {"over": self.min_price, "under": self.max_price}
        return [
            *(limit.as_text() for limit in self.ranges),
            *(f"not {token.text}" for token in self.refused),
            *(phrase for phrase, given in flags.items() if given),
            *(f"{word} {price} {ANY_CURRENCY}" for word, price in prices.items() if price is not None),
        ]

    def add(self, later: "Limits") -> None:
        for name in _NAMES:
            if (value := getattr(later, name)) is not None and value is not False:
                setattr(self, name, getattr(self, name) + value if isinstance(value, list) else value)


ANY_CURRENCY = "¤"  # the sign for one, by which a number is surely a sum
_NAMES = [limit.name for limit in fields(Limits)]


class Taken(NamedTuple):
    limits: Limits
    end: int  # where the text goes on
