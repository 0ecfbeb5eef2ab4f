"""The index on SQLite: an FTS5 table that triggers keep in step with the parts.

FTS5 yields its matches in the order of their row ids. So a part's id in the index is made of its availability, its
price and its own id, and "in stock first, cheapest first" needs no sort however many parts match.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from inventory.hardware.specs import Clause
from inventory.index.backend import Backend, Parameters
from inventory.index.search import Order, Search

_PAGE_BYTES = 256  # FTS5 scans a page for a term or an id, so small ones are quicker than its usual 4 kB
_ID_BITS, _PRICE_BITS = 31, 30
_OUT_OF_STOCK, _ARCHIVED = (state << (_ID_BITS + _PRICE_BITS) for state in (1, 2))

# CROSS JOIN is how SQLite is told to begin with the index.
_WITH_ROWS = f"CROSS JOIN inventory_part p ON p.id = (i.rowid & {2**_ID_BITS - 1})"


def _key(row: str) -> str:
    state = f"CASE WHEN {row}.archived THEN {_ARCHIVED} WHEN {row}.quantity = 0 THEN {_OUT_OF_STOCK} ELSE 0 END"
    return f"({state} + (CAST(round({row}.price * 100) AS integer) << {_ID_BITS}) + {row}.id)"


_TABLE = """CREATE VIRTUAL TABLE IF NOT EXISTS part_index
    USING fts5(terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '=.+_'")"""
_ADD = f"INSERT INTO part_index (rowid, terms) VALUES ({_key('new')}, new.terms);"
_REMOVE = f"INSERT INTO part_index (part_index, rowid, terms) VALUES ('delete', {_key('old')}, old.terms);"
_TRIGGERS = {
    "part_added": f"AFTER INSERT ON inventory_part BEGIN {_ADD} END",
    "part_removed": f"AFTER DELETE ON inventory_part BEGIN {_REMOVE} END",
    "part_changed": f"""AFTER UPDATE ON inventory_part WHEN {_key("old")} != {_key("new")} OR old.terms != new.terms
        BEGIN {_REMOVE} {_ADD} END""",
}


class SQLite(Backend):
    JSON_TEXTS = "json_each(%s)"
    cents = f"((i.rowid >> {_ID_BITS}) & {2**_PRICE_BITS - 1})"
    shelf_order = "i.rowid"

    def install(self) -> None:
        # A migration that alters the parts' table makes it anew, and its triggers go with the old one.
        present = {name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'trigger'")}
        if not present >= _TRIGGERS.keys():
            self.rows(_TABLE)
            with self.bulk_writes():
                pass

    @contextmanager
    def bulk_writes(self) -> Iterator[None]:
        """Indexing row by row, out of order, is many times slower than building the index anew."""
        for name in _TRIGGERS:
            self.rows(f"DROP TRIGGER IF EXISTS {name}")
        yield
        self.rows("INSERT INTO part_index (part_index) VALUES ('delete-all')")
        self.rows(f"INSERT INTO part_index (part_index, rank) VALUES ('pgsz', {_PAGE_BYTES})")
        self.rows(f"INSERT INTO part_index (rowid, terms) SELECT {_key('p')}, p.terms FROM inventory_part p ORDER BY 1")
        self.rows("INSERT INTO part_index (part_index) VALUES ('optimize')")
        for name, body in _TRIGGERS.items():
            self.rows(f"CREATE TRIGGER {name} {body}")

    @contextmanager
    def reads(self) -> Iterator[None]:
        """On its own, each statement takes and drops a file lock. A savepoint keeps it, and blocks no writer."""
        self.rows("SAVEPOINT reads")
        try:
            yield
        finally:
            if self.connection.connection.in_transaction:  # some errors end it
                self.rows("RELEASE reads")

    def rows(self, statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        """Straight to the driver: Django's cursor takes as long as most of these statements do."""
        if self.connection.connection is None:
            self.connection.ensure_connection()
        database = self.connection.connection
        try:
            rows: list[tuple[Any, ...]] = database.execute(_with_placeholders(statement), parameters).fetchall()
        except sqlite3.Error:
            with self.connection.wrap_database_errors:
                raise
        return rows

    def _ordered(self, search: Search) -> tuple[str, Parameters]:
        if search.order is not Order.NEAREST_PRICE:
            return super()._ordered(search)
        # The ids hold the prices, so they are sorted alone, and rows are read only until enough of them pass.
        # A subquery with a LIMIT is never merged into the outer one, and so keeps its order.
        (source, parameters), (order, values) = self._source(search, with_rows=False), self._order(search)
        nearest = f"SELECT i.rowid AS rowid {source} ORDER BY {order} LIMIT -1"
        return self._filtered(search, f"FROM ({nearest}) i {_WITH_ROWS} WHERE true", parameters + values)

    def _source(self, search: Search, *, with_rows: bool) -> tuple[str, Parameters]:
        query = " AND ".join(map(_any_of, search.deciding_clauses))
        query += "".join(f" NOT {_quoted(term)}" for term in search.refused)
        last = (
            _OUT_OF_STOCK if search.min_quantity else _ARCHIVED + _OUT_OF_STOCK if search.with_archived else _ARCHIVED
        )
        if search.min_quantity and search.max_price is not None:
            last = min(last, (int(search.max_price * 100) + 1) << _ID_BITS)
        join = _WITH_ROWS if with_rows else ""
        return f"FROM part_index i {join} WHERE i.part_index MATCH %s AND i.rowid < %s", [query, last]

    def _spec(self, name: str) -> str:
        return f"json_extract(p.specs, '$.{name}')"


@lru_cache(maxsize=256)
def _with_placeholders(statement: str) -> str:
    return statement.replace("%s", "?")


@lru_cache(maxsize=4096)
def _any_of(clause: Clause) -> str:
    return f"({' OR '.join(map(_quoted, dict.fromkeys(clause)))})"


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'
