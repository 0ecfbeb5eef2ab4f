"""Finds parts by their terms. The index lives in the database, so stock and prices are never stale."""

from django.db import DEFAULT_DB_ALIAS, connections

from inventory.index.backend import MOST_COUNTED, Backend
from inventory.index.postgresql import PostgreSQL
from inventory.index.search import Hit, Order, Search
from inventory.index.sqlite import SQLite

__all__ = ["MOST_COUNTED", "Hit", "Order", "Search", "backend"]


def backend() -> Backend:
    connection = connections[DEFAULT_DB_ALIAS]
    return SQLite(connection) if connection.vendor == "sqlite" else PostgreSQL(connection)
