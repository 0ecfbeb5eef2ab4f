"""Finds parts by their terms. The index lives in the database, so stock and prices are never stale."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import DEFAULT_DB_ALIAS, connections

from inventory.index.backend import MOST_COUNTED, Backend
from inventory.index.postgresql import PostgreSQL
from inventory.index.search import Hit, Order, Search
from inventory.index.sqlite import SQLite

__all__ = ["MOST_COUNTED", "Hit", "Order", "Search", "backend", "reading"]

_held: ContextVar[Backend | None] = ContextVar("backend", default=None)


def backend() -> Backend:
    if held := _held.get():
        return held
    connection = connections[DEFAULT_DB_ALIAS]
    return SQLite(connection) if connection.vendor == "sqlite" else PostgreSQL(connection)


@contextmanager
def reading() -> Iterator[None]:
    """Wraps the statements of one lookup, which are so short that reaching the database is much of their time."""
    database = backend()
    before = _held.set(database)
    try:
        with database.reads():
            yield
    finally:
        _held.reset(before)
