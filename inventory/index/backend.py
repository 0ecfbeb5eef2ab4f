from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

from inventory.index.search import Hit, Order, Search

Parameters = list[Any]
MOST_COUNTED = 1000


class Backend(ABC):
    """Builds the one statement of a search. Every filter and the order apply in SQL, before the limit."""

    cents: str  # an expression for a part's price
    shelf_order: str
    JSON_TEXTS: str  # a table whose `value`s are the texts of one JSON array: one statement, however many they are

    def __init__(self, connection: BaseDatabaseWrapper) -> None:
        self.connection = connection

    @abstractmethod
    def install(self) -> None:
        """Creates the index, where it is missing."""

    @abstractmethod
    def _source(self, search: Search, *, with_rows: bool) -> tuple[str, Parameters]:
        """A FROM and a WHERE for the parts that have the terms. With rows, the parts' table is `p`."""

    @abstractmethod
    def _spec(self, name: str) -> str:
        """An expression for a numeric spec."""

    @abstractmethod
    def rows(self, statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    @contextmanager
    def bulk_writes(self) -> Iterator[None]:
        """Wraps writes to much of the catalogue, inside their transaction."""
        yield

    @contextmanager
    def reads(self) -> Iterator[None]:
        """Wraps statements that only read."""
        yield

    def find(self, search: Search, limit: int) -> list[Hit]:
        source, parameters = self._ordered(search)
        return [Hit(*row) for row in self.rows(f"SELECT {Hit.COLUMNS} {source} LIMIT %s", [*parameters, limit])]

    def count(self, search: Search) -> int:
        source, parameters = self._filtered(search, *self._source(search, with_rows=search.needs_rows))
        return int(
            self.rows(f"SELECT count(*) FROM (SELECT 1 {source} LIMIT {MOST_COUNTED}) AS found", parameters)[0][0]
        )

    def _ordered(self, search: Search) -> tuple[str, Parameters]:
        source, parameters = self._filtered(search, *self._source(search, with_rows=True))
        order, values = self._order(search)
        return f"{source} ORDER BY {order}", parameters + values

    def _order(self, search: Search) -> tuple[str, Parameters]:
        if search.order is Order.NEAREST_PRICE:
            return f"abs({self.cents} - %s), {self.shelf_order}", [int(search.near_price * 100)]
        if search.order is Order.SHORTEST_NAME:
            return f"length(p.model_name), {self.shelf_order}", []
        return self.shelf_order, []

    def _filtered(self, search: Search, source: str, parameters: Parameters) -> tuple[str, Parameters]:
        """The source, with the tests that terms cannot make."""
        tests: list[tuple[str, Any]] = []
        if search.min_price is not None:
            tests.append((f"{self.cents} >= %s", int(search.min_price * 100)))
        if search.max_price is not None:
            tests.append((f"{self.cents} <= %s", int(search.max_price * 100)))
        if search.min_quantity > 1:
            tests.append(("p.quantity >= %s", search.min_quantity))
        for bound in search.bounds:
            value, unknown = self._spec(bound.spec), "true" if bound.or_unknown else "false"
            limits = ((">=", bound.low), ("<=", bound.high))
            tests += [(f"coalesce({value} {sign} %s, {unknown})", limit) for sign, limit in limits if limit is not None]
        for test, value in tests:
            source, parameters = f"{source} AND {test}", [*parameters, value]
        return source, parameters
