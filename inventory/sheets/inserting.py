"""Stores an import's new parts. It is most of the time for which the write lock is held."""

from collections.abc import Sequence
from operator import attrgetter

from django.db import models, transaction
from django.utils import timezone

from inventory.batches import batched
from inventory.index import vocabulary
from inventory.models import Part

_AS_THEY_ARE = (models.CharField, models.TextField, models.IntegerField, models.BooleanField)


def insert(parts: Sequence[Part]) -> None:
    """As `catalogue.create`, without the work that Django's bulk_create spends on every plain value."""
    database = transaction.get_connection()
    fields = [field for field in Part._meta.concrete_fields if not field.primary_key and field.name != "updated_at"]
    plain = [field for field in fields if isinstance(field, _AS_THEY_ARE)]
    adapted = [field for field in fields if field not in plain]
    columns = ["updated_at", *(database.ops.quote_name(field.attname) for field in (*plain, *adapted))]
    statement = f"INSERT INTO inventory_part ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    plain_values = attrgetter(*(field.attname for field in plain))
    for some in batched(parts):
        now = database.ops.adapt_datetimefield_value(timezone.now())
        rows = [
            (now, *plain_values(part), *[one.get_db_prep_save(getattr(part, one.attname), database) for one in adapted])
            for part in some
        ]
        with database.cursor() as cursor:
            cursor.executemany(statement, rows)
        ids = dict(Part.objects.filter(sku__in=[part.sku for part in some]).values_list("sku", "id"))
        for part in some:
            part.pk, part._state.adding = ids[part.sku], False
    vocabulary.learn(part.terms for part in parts)
