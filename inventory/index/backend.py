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

    @contextmanager
    def bulk_writes(self) -> Iterator[None]:
        """Wraps writes to much of the catalogue, inside their transaction."""
        yield

    def find(self, search: Search, limit: int) -> list[Hit]:
        source, parameters = self._filtered(search, with_rows=True)
        first = {
            Order.SHELF: "",
            Order.SHORTEST_NAME: "length(p.model_name), ",
            Order.NEAREST_PRICE: f"abs({self.cents} - {int(search.near_price * 100)}), ",
        }[search.order]
        statement = f"SELECT {Hit.COLUMNS} {source} ORDER BY {first}{self.shelf_order} LIMIT %s"
        return [Hit(*row) for row in self.rows(statement, [*parameters, limit])]

    def count(self, search: Search) -> int:
        source, parameters = self._filtered(search, with_rows=bool(search.bounds) or search.min_quantity > 1)
        return int(
            self.rows(f"SELECT count(*) FROM (SELECT 1 {source} LIMIT {MOST_COUNTED}) AS found", parameters)[0][0]
        )

    def rows(self, statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.connection.cursor() as cursor:
            cursor.execute(statement, parameters)
            return list(cursor.fetchall()) if cursor.description else []

    def _filtered(self, search: Search, *, with_rows: bool) -> tuple[str, Parameters]:
        source, parameters = self._source(search, with_rows=with_rows)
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
        return " AND ".join([source, *(test for test, _ in tests)]), [*parameters, *(value for _, value in tests)]
