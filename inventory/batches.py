from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import TypeVar

from django.db import models, transaction
from django.utils import timezone

Item = TypeVar("Item")
_AS_THEY_ARE = (models.CharField, models.TextField, models.IntegerField, models.BooleanField, models.ForeignKey)


def batched(items: Iterable[Item], size: int = 900) -> Iterator[list[Item]]:
    """The default size keeps one statement under SQLite's limit on parameters."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def insert(model: type[models.Model], rows: Sequence[models.Model], *, dated: str) -> None:
    """As bulk_create, without its work on every plain value. It sets no ids, and `dated` to now."""
    database = transaction.get_connection()
    fields = [field for field in model._meta.concrete_fields if not field.primary_key and field.name != dated]
    plain = [field for field in fields if isinstance(field, _AS_THEY_ARE)]
    adapted = [field for field in fields if field not in plain]
    columns = [dated, *(database.ops.quote_name(field.attname) for field in (*plain, *adapted))]
    statement = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    plain_values = attrgetter(*(field.attname for field in plain))

    def adapted_values(row: models.Model) -> Iterator[object]:
        for field in adapted:
            value = getattr(row, field.attname)
            yield None if value is None else field.get_db_prep_save(value, database)

    for some in batched(rows):
        now = database.ops.adapt_datetimefield_value(timezone.now())
        with database.cursor() as cursor:
            cursor.executemany(statement, [(now, *plain_values(row), *adapted_values(row)) for row in some])
