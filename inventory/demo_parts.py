"""The demo's parts in the database, and their removal."""

from django.db import connection, models

from inventory.index import vocabulary
from inventory.models import Part
from shop.models import Memo

OFFERED = "demo_offered"


def exist() -> bool:
    return Part.objects.filter(is_demo=True).exists()


def delete() -> int:
    """With all that refers to them, within the caller's transaction and bulk writes."""
    Memo.note(OFFERED)
    for link in Part._meta.get_fields(include_hidden=True):
        if isinstance(link, models.ManyToOneRel):
            rows = link.field.model._base_manager.filter(**{f"{link.field.name}__is_demo": True})
            if link.on_delete is models.SET_NULL:
                rows.update(**{link.field.name: None})
            else:
                rows.delete()
    with connection.cursor() as cursor:  # Django's delete would first load every part
        cursor.execute("DELETE FROM inventory_part WHERE is_demo")
        removed = int(cursor.rowcount)
    vocabulary.forget()
    vocabulary.learn(Part.objects.values_list("terms", flat=True).iterator())
    return removed
