"""Writing parts, so that what is derived from them is never out of step."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from inventory import hardware, index
from inventory.batches import batched, insert
from inventory.hardware.categories import category_of
from inventory.hardware.title import read_title
from inventory.index import vocabulary
from inventory.models import Alias, Part
from shop.models import Memo

DERIVED = ("category", "brand", "specs", "lacks_specs", "model_name", "terms")
sku_changed = Signal()  # for what refers to a part by its SKU


def read(part: Part, aliases: Iterable[str] = ()) -> bool:
    """Fills the derived fields, and says whether any changed."""
    before = [getattr(part, name) for name in DERIVED]
    entry = read_title(
        part.name, part.stated | part.corrected, mpn=part.mpn, codes=(part.sku, part.gtin), aliases=aliases
    )
    part.category, part.brand, part.specs = entry.category, entry.brand, entry.specs
    part.lacks_specs = any(name not in entry.specs for name in category_of(entry.category).required)
    part.model_name, part.terms = " ".join(entry.name), " ".join(sorted(entry.terms))
    return before != [getattr(part, name) for name in DERIVED]


def aliases_of(parts: Sequence[Part]) -> defaultdict[int, list[str]]:
    aliases = defaultdict(list)
    for some in batched(parts):
        for part_id, text in Alias.objects.filter(part__in=some).values_list("part", "text"):
            aliases[part_id].append(text)
    return aliases


def save(part: Part, fields: Collection[str] = ()) -> None:
    """Reads one part, and stores it: all of a new one, or these fields of one that exists."""
    if part.pk is None:
        read(part)
        create([part])
    else:
        read(part, aliases_of([part])[part.pk])
        if "sku" in fields:
            sku_changed.send(Part, old=Part.objects.get(pk=part.pk).sku, new=part.sku)
        update([part], fields)


def create(parts: Sequence[Part]) -> None:
    """The parts have been read, and have no stock yet."""
    insert(Part, parts, dated="updated_at")
    for some in batched(parts):
        ids = dict(Part.objects.filter(sku__in=[part.sku for part in some]).values_list("sku", "id"))
        for part in some:
            part.pk, part._state.adding = ids[part.sku], False
    vocabulary.learn(part.terms for part in parts)


def update(parts: Sequence[Part], fields: Collection[str] = ()) -> None:
    """Writes these fields and the derived ones, and so never a quantity that has gone stale in memory."""
    columns = [
        field for field in Part._meta.concrete_fields if field.name in {*fields, *DERIVED, "updated_at"} - {"quantity"}
    ]
    assignments = ", ".join(f"{connection.ops.quote_name(field.name)} = %s" for field in columns)
    now, database = timezone.now(), transaction.get_connection()
    for part in parts:
        part.updated_at = now
    # Django's bulk_update builds a CASE for every field, which is many times slower than this.
    with database.cursor() as cursor:
        cursor.executemany(
            f"UPDATE inventory_part SET {assignments} WHERE id = %s",
            [
                [*(field.get_db_prep_save(getattr(part, field.name), database) for field in columns), part.pk]
                for part in parts
            ],
        )
    vocabulary.learn(part.terms for part in parts)


def reader_version() -> str:
    sources = sorted(Path(hardware.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()


def reread_if_reader_changed() -> None:
    """After an upgrade, every part is read again from its name, its columns and the staff's corrections."""
    if Memo.recall("reader") == (version := reader_version()):
        return
    with transaction.atomic(), index.backend().bulk_writes():
        vocabulary.forget()
        last = 0
        while parts := list(Part.objects.select_for_update().filter(id__gt=last).order_by("id")[:2000]):
            aliases = aliases_of(parts)
            changed = {part.pk: part for part in parts if read(part, aliases[part.pk])}
            update(list(changed.values()))
            vocabulary.learn(part.terms for part in parts if part.pk not in changed)
            last = parts[-1].pk
        Memo.note("reader", version)
