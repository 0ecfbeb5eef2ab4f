"""The one way in which a quantity changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from inventory.batches import batched, insert
from inventory.models import MAX_QUANTITY, Movement, Part
from inventory.models.movements import Tally


@dataclass(frozen=True)
class Change:
    """Either `by` some units, or `to` a counted total."""

    part_id: int
    reason: Movement.Reason
    by: int = 0
    to: int | None = None
    reverses: Movement | None = None


class Stock(NamedTuple):
    quantity: int
    incoming: int


class StockError(Exception):
    """The movement cannot be made. The message says why, to the person who tried."""


@transaction.atomic
def record(
    changes: Sequence[Change],
    *,
    source: Movement.Source,
    user: User | None = None,
    note: str = "",
    tally: Tally | None = None,
) -> int:
    """Applies all of the changes or none, and counts the movements. One that leaves the quantity as it was is none."""
    before = lock(change.part_id for change in changes)
    after, movements = dict(before), []
    for change in changes:
        held, incoming = after[change.part_id]
        balance = held + change.by if change.to is None else change.to
        if not 0 <= balance <= MAX_QUANTITY:
            raise StockError(_refusal(change.part_id, held, balance))
        if balance != held:
            movement = Movement(
                part_id=change.part_id,
                change=balance - held,
                balance=balance,
                reason=change.reason,
                source=source,
                user=user,
                note=note,
                tally=tally,
                reverses=change.reverses,
                incoming_change=_incoming_change(change, balance - held, incoming),
            )
            movements.append(movement)
            after[change.part_id] = Stock(balance, incoming + movement.incoming_change)
    _store(before, after)
    insert(Movement, movements, dated="created_at")
    return len(movements)


def lock(part_ids: Iterable[int]) -> dict[int, Stock]:
    """The stock of these parts, which nobody else can change until the transaction ends."""
    stock = {}
    for ids in batched(sorted(set(part_ids))):  # locked in one order, so never in deadlock
        rows = Part.objects.select_for_update().filter(id__in=ids).order_by("id")
        for part_id, quantity, incoming in rows.values_list("id", "quantity", "incoming_quantity"):
            stock[part_id] = Stock(quantity, incoming)
    return stock


def _incoming_change(change: Change, added: int, incoming: int) -> int:
    """What has been received is no longer on order."""
    if change.reverses:
        return min(-change.reverses.incoming_change, MAX_QUANTITY - incoming)
    return -min(added, incoming) if change.reason == Movement.Reason.RECEIPT and added > 0 else 0


def _store(before: dict[int, Stock], after: dict[int, Stock]) -> None:
    by_difference = defaultdict(list)
    for part_id, stock in after.items():
        if stock != (old := before[part_id]):
            by_difference[stock.quantity - old.quantity, stock.incoming - old.incoming].append(part_id)
    for (quantity, incoming), part_ids in by_difference.items():
        for ids in batched(part_ids):
            parts = Part.objects.filter(id__in=ids)
            parts.update(
                quantity=F("quantity") + quantity,
                incoming_quantity=F("incoming_quantity") + incoming,
                updated_at=timezone.now(),
            )
            if incoming:
                parts.filter(incoming_quantity=0).update(incoming_date=None)


def _refusal(part_id: int, held: int, balance: int) -> str:
    facts = {"sku": Part.objects.get(id=part_id).sku, "held": held, "taken": held - balance, "most": MAX_QUANTITY}
    if balance < 0:
        return _("%(sku)s has %(held)s in stock, so %(taken)s cannot be taken.") % facts
    return _("%(sku)s cannot have more than %(most)s in stock.") % facts
