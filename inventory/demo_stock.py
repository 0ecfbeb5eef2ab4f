"""Puts the demo catalogue into the database, and takes it out."""

from collections.abc import Iterable, Mapping

from django.db import connection, transaction

from inventory import index
from inventory.batches import batched
from inventory.index import vocabulary
from inventory.models import Alias, Movement, Part, Substitute
from inventory.sheets.importing import Import
from inventory.sheets.reading import Row
from shop.models import Memo

_OFFERED = "demo_offered"


class OwnPartsError(Exception):
    """Demo parts are never mixed in with a shop's own."""


def is_loaded() -> bool:
    return Part.objects.filter(is_demo=True).exists()


def is_due() -> bool:
    """True once: on the first start of an empty shop."""
    return not Memo.recall(_OFFERED) and not Part.objects.exists()


def settle() -> None:
    """From now on the demo comes only when it is asked for."""
    Memo.note(_OFFERED)


@transaction.atomic
def load(rows: Iterable[Mapping[str, str]]) -> None:
    if Part.objects.filter(is_demo=False).exists():
        raise OwnPartsError
    with index.backend().bulk_writes():
        _delete()
        for some in batched(enumerate(rows), 10_000):
            batch = Import()
            batch.prepare(Row(number, dict(cells)) for number, cells in some)
            assert not batch.refusals, batch.refusals[0]
            for part in batch.new:
                part.is_demo = True
            batch.write(Movement.Source.DEMO)


@transaction.atomic
def remove() -> int:
    with index.backend().bulk_writes():
        return _delete()


@transaction.atomic
def replace_with(batch: Import, *, note: str) -> None:
    with index.backend().bulk_writes():
        batch.write(Movement.Source.IMPORT, note)
        _delete()


def _delete() -> int:
    settle()
    Movement.objects.filter(part__is_demo=True).delete()
    Alias.objects.filter(part__is_demo=True).delete()
    Substitute.objects.filter(part__is_demo=True).delete()
    Substitute.objects.filter(offer__is_demo=True).delete()
    with connection.cursor() as cursor:  # Django's delete would first load every part
        cursor.execute("DELETE FROM inventory_part WHERE is_demo")
        removed = int(cursor.rowcount)
    vocabulary.forget()
    vocabulary.learn(Part.objects.values_list("terms", flat=True).iterator())
    return removed
