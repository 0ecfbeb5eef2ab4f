"""Puts the demo catalogue into the database, and takes it out."""

from collections.abc import Iterable, Mapping

from django.db import transaction

from inventory import demo_parts, index
from inventory.batches import batched
from inventory.models import Movement, Part
from inventory.sheets.importing import Import
from inventory.sheets.rows import Row
from shop.models import Memo


class OwnPartsError(Exception):
    """Demo parts are never mixed in with a shop's own."""


def is_loaded() -> bool:
    return demo_parts.exist()


def is_due() -> bool:
    """True once: on the first start of an empty shop."""
    return not Memo.recall(demo_parts.OFFERED) and not Part.objects.exists()


def settle() -> None:
    """From now on the demo comes only when it is asked for."""
    Memo.note(demo_parts.OFFERED)


@transaction.atomic
def load(rows: Iterable[Mapping[str, str]]) -> None:
    if Part.objects.filter(is_demo=False).exists():
        raise OwnPartsError
    with index.backend().bulk_writes():
        demo_parts.delete()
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
        return demo_parts.delete()
