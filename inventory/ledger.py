"""The one way in which a quantity changes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from inventory.batches import batched
from inventory.models import MAX_QUANTITY, Movement, Part


@dataclass(frozen=True)
class Change:
    """Either `by` some units, or `to` a counted total."""

    part_id: int
    reason: Movement.Reason
    by: int = 0
    to: int | None = None


class StockError(Exception):
    """The movement cannot be made. The message says why, to the person who tried."""


@transaction.atomic
def record(
    changes: Sequence[Change], *, source: Movement.Source, user: User | None = None, note: str = ""
) -> list[Movement]:
    """Applies all of the changes or none. One that leaves the quantity as it was writes no movement."""
    before: dict[int, int] = {}
    for ids in batched(sorted({change.part_id for change in changes})):  # locked in one order, so never in deadlock
        before.update(Part.objects.select_for_update().filter(id__in=ids).order_by("id").values_list("id", "quantity"))

    balances, movements = dict(before), []
    for change in changes:
        held = balances[change.part_id]
        balance = balances[change.part_id] = held + change.by if change.to is None else change.to
        if not 0 <= balance <= MAX_QUANTITY:
            raise StockError(_refusal(change.part_id, held, balance))
        if balance != held:
            line = {"change": balance - held, "balance": balance, "reason": change.reason}
            movements.append(Movement(part_id=change.part_id, source=source, user=user, note=note, **line))

    by_difference = defaultdict(list)
    for part_id, balance in balances.items():
        if balance != before[part_id]:
            by_difference[balance - before[part_id]].append(part_id)
    for difference, part_ids in by_difference.items():
        for ids in batched(part_ids):
            Part.objects.filter(id__in=ids).update(quantity=F("quantity") + difference, updated_at=timezone.now())
    return Movement.objects.bulk_create(movements)


def _refusal(part_id: int, held: int, balance: int) -> str:
    facts = {"sku": Part.objects.get(id=part_id).sku, "held": held, "taken": held - balance, "most": MAX_QUANTITY}
    if balance < 0:
        return _("%(sku)s has %(held)s in stock, so %(taken)s cannot be taken.") % facts
    return _("%(sku)s cannot have more than %(most)s in stock.") % facts
