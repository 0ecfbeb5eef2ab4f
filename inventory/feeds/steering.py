"""What staff do to a feed. Each makes it due, which ends the lease of a read under way, so that read writes nothing."""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone

from inventory.models.feeds import Feed, HeldFile


@transaction.atomic
def configure(feed: Feed, fields: Collection[str], source: str) -> None:
    """Stores these fields only, since a worker writes the others. An empty source stays as it is."""
    feed.due_at, changed = timezone.now(), {*fields, "due_at"}
    if source and source != feed.source:
        feed.source, feed.seen, feed.error = source, "", ""
        changed |= {"source", "seen", "error"}
    feed.save(update_fields=changed if feed.pk else None)
    if "source" in changed:
        HeldFile.objects.filter(feed=feed).delete()


def read_now(feed: Feed) -> None:
    """Even a file that has not changed, since its mapping or the VAT rate may have."""
    Feed.objects.filter(pk=feed.pk).update(due_at=timezone.now(), seen="")


@transaction.atomic
def decide(feed: Feed, held_id: int, *, accept: bool) -> bool:
    """Only on the very file that the person saw. A newer one may have taken its place."""
    Feed.objects.filter(pk=feed.pk).update(due_at=timezone.now())
    held = HeldFile.objects.filter(feed=feed, pk=held_id, is_accepted=False)
    return bool(held.filter(outcome__usable__gt=0).update(is_accepted=True) if accept else held.delete()[0])
