"""The index on PostgreSQL: GIN over each part's terms."""

from collections.abc import Sequence
from typing import Any

from inventory.index.backend import Backend, Parameters
from inventory.index.search import Search

_TERMS = "array_to_tsvector(string_to_array(terms, ' '))"


class PostgreSQL(Backend):
    JSON_TEXTS = "json_array_elements_text(%s::json)"
    cents = "(p.price * 100)"
    shelf_order = "p.archived, p.quantity = 0, p.price, p.id"

    def install(self) -> None:
        self.rows(f"CREATE INDEX IF NOT EXISTS part_index ON inventory_part USING gin (({_TERMS}))")

    def rows(self, statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.connection.cursor() as cursor:
            cursor.execute(statement, parameters)
            return list(cursor.fetchall()) if cursor.description else []

    def _source(self, search: Search, *, with_rows: bool) -> tuple[str, Parameters]:
        query = " & ".join(f"({' | '.join(map(_quoted, clause))})" for clause in search.deciding_clauses)
        query += "".join(f" & !{_quoted(term)}" for term in search.refused)
        source = f"FROM inventory_part p WHERE {_TERMS} @@ %s::tsquery"
        source += "" if search.with_archived else " AND NOT p.archived"
        return source + (" AND p.quantity > 0" if search.min_quantity else ""), [query]

    def _spec(self, name: str) -> str:
        return f"CAST(p.specs ->> '{name}' AS float)"


def _quoted(term: str) -> str:
    return "'" + term.replace("\\", "\\\\").replace("'", "''") + "'"
