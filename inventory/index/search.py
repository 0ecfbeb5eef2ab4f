from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import from_json

from inventory.hardware.rules import Bound
from inventory.hardware.specs import Clause, Specs


class Order(Enum):
    SHELF = auto()  # in stock first, then the cheapest
    SHORTEST_NAME = auto()  # a model before its variants
    NEAREST_PRICE = auto()


class Search(NamedTuple):
    clauses: Sequence[Clause]
    refused: Sequence[str] = ()
    bounds: Sequence[Bound] = ()
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    min_quantity: int = 0
    with_archived: bool = False
    order: Order = Order.SHELF
    near_price: Decimal = Decimal(0)

    @property
    def deciding_clauses(self) -> list[Clause]:
        """Beside "1440p", "1440p or 4K" rules nothing out, and would only make the index read more."""
        required = {clause[0] for clause in self.clauses if len(clause) == 1}
        return [clause for clause in dict.fromkeys(self.clauses) if len(clause) == 1 or required.isdisjoint(clause)]

    @property
    def needs_rows(self) -> bool:
        """Whether it tests more than the terms, the price and being in stock."""
        return bool(self.bounds) or self.min_quantity > 1


@lru_cache(maxsize=4096)
def parse_specs(text: str) -> Specs:
    """The result is shared, and must not be changed."""
    return dict(from_json(text))


@dataclass(slots=True)
class Hit:
    """A part as a search returns it. No private column is ever selected, so none can leak from here."""

    id: int
    sku: str
    name: str
    category: str
    brand: str
    mpn: str
    gtin: str
    url: str
    quantity: int
    incoming_quantity: int
    incoming_date: str | None
    is_demo: bool
    cents: int
    model_name: str
    terms: str
    specs_json: str

    COLUMNS = """p.id, p.sku, p.name, p.category, p.brand, p.mpn, p.gtin, p.url, p.quantity, p.incoming_quantity,
        CAST(p.incoming_date AS text), p.is_demo, CAST(round(p.price * 100) AS integer), p.model_name,
        p.terms, p.specs"""

    @property
    def price(self) -> Decimal:
        return Decimal(self.cents).scaleb(-2)

    @property
    def specs(self) -> Specs:
        return parse_specs(self.specs_json)
