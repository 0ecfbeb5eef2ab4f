"""Taking movements back, by movements the other way."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from inventory import ledger
from inventory.models import Movement


@dataclass(frozen=True)
class Step:
    movement: Movement
    obstacle: str  # why it is left as it is, if it is

    @property
    def stock_after(self) -> int:
        return self.movement.part.quantity - self.movement.change


def plan(movements: QuerySet[Movement]) -> list[Step]:
    later_counts = Movement.objects.filter(
        part=OuterRef("part"), id__gt=OuterRef("id"), reason=Movement.Reason.COUNT, reversal=None
    )
    rows = movements.select_related("part", "reversal").annotate(counted=Exists(later_counts)).order_by("id")
    return [Step(movement, _obstacle(movement, movement.counted)) for movement in rows]


def _obstacle(movement: Movement, counted_since: bool) -> str:
    if hasattr(movement, "reversal"):
        return _("It has already been undone.")
    if movement.reverses_id:
        return _("It undoes another movement. Record that one again instead.")
    if counted_since:  # the count has put the mistake right, and undoing it as well would make a new one
        return _("The part has been counted since, and that count stands.")
    return ""


@transaction.atomic
def undo(movements: QuerySet[Movement], *, user: User, note: str = "") -> int:
    """Reverses those that have no obstacle: all of them, or none if the stock is no longer there."""
    ledger.lock(movements.values_list("part", flat=True))
    changes = [
        ledger.Change(movement.part_id, Movement.Reason.CORRECTION, by=-movement.change, reverses=movement)
        for movement in (step.movement for step in plan(movements) if not step.obstacle)
    ]
    if not changes:
        raise ledger.StockError(_("There is nothing left to undo."))
    return ledger.record(changes, source=Movement.Source.ADMIN, user=user, note=note)
