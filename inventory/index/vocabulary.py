"""The catalogue's own words and codes."""

from collections.abc import Collection, Iterable

from django.db import connection
from pydantic_core import to_json

from inventory.hardware.codes import WHOLE_NAMES
from inventory.index import backend
from inventory.models import Word


def learn(terms_of_parts: Iterable[str]) -> None:
    terms = {term for terms in terms_of_parts for term in terms.split()}
    rows = [
        (term, *((f"{term[0]}{len(term)}", f"{term[-1]}{len(term)}") if term.isalpha() else (None, None)))
        for term in sorted(terms)
        if "=" not in term or term.startswith(WHOLE_NAMES)
    ]
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO inventory_word (text, front, back) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING", rows
        )


def forget() -> None:
    Word.objects.all().delete()


def known(terms: Collection[str]) -> set[str]:
    if not terms:
        return set()
    database = backend()
    statement = f"SELECT text FROM {database.JSON_TEXTS} CROSS JOIN inventory_word WHERE text = value"
    return {text for (text,) in database.rows(statement, [to_json([*terms]).decode()])}


def neighbours(word: str) -> list[str]:
    """Words that a slip or two could have turned into this one. Some come twice."""
    lengths = range(len(word) - 1, len(word) + 2)
    ends = [f"{letter}{length}" for letter in (word[0], word[-1]) for length in lengths]
    return _texts("front IN (%s, %s, %s) UNION ALL SELECT text FROM inventory_word WHERE back IN (%s, %s, %s)", ends)


def beginning_with(prefix: str, limit: int = 10) -> list[str]:
    following = _texts(f"text >= %s ORDER BY text LIMIT {limit}", [prefix])
    return [text for text in following if text.startswith(prefix)]


def _texts(condition: str, parameters: list[str]) -> list[str]:
    return [text for (text,) in backend().rows(f"SELECT text FROM inventory_word WHERE {condition}", parameters)]
