"""What a delivery or a count would do to the stock, and doing exactly that."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Value
from django.db.models.functions import Upper
from django.utils.translation import gettext as _

from inventory import ledger
from inventory.batches import batched
from inventory.hardware.text import fold, squeeze
from inventory.models import Movement, Part
from inventory.models.movements import Tally
from inventory.tallies.scanning import Problem

BEFORE, AFTER = "before", "after"


@dataclass(frozen=True)
class Draft:
    key: UUID
    kind: Tally.Kind
    reference: str
    units: Mapping[int, int]  # by part
    problems: list[Problem]
    since: int  # the ledger's newest movement when the work began
    answers: Mapping[str, str]  # to each line's `question`: was it counted BEFORE or AFTER the stock moved?


@dataclass(frozen=True)
class Line:
    part: Part
    units: int
    draft: Draft
    moved: list[Movement]  # while it was being counted

    @property
    def question(self) -> str:
        """Named after the last movement, so that an answer lapses when the stock moves again."""
        return f"counted-{self.moved[-1].pk}" if self.moved else ""

    @property
    def answer(self) -> str:
        return self.draft.answers.get(self.question, "") if self.moved else AFTER

    @property
    def if_counted_before(self) -> int:
        if any(movement.reason == Movement.Reason.COUNT for movement in self.moved):
            return self.part.quantity  # the later count stands
        return max(0, self.units + sum(movement.change for movement in self.moved))

    @property
    def stock_after(self) -> int:
        if self.draft.kind == Tally.Kind.DELIVERY:
            return self.part.quantity + self.units
        return self.if_counted_before if self.answer == BEFORE else self.units

    @property
    def difference(self) -> int:
        return self.stock_after - self.part.quantity


@dataclass(frozen=True)
class Review:
    draft: Draft
    lines: list[Line]
    same_invoice: Tally | None

    @property
    def units(self) -> int:
        return sum(line.units for line in self.lines)

    @property
    def fingerprint(self) -> str:
        """Of all that a person confirms. A sale meanwhile changes it for a count, but not for a delivery."""
        lines = [(line.part.pk, line.units, line.question) for line in self.lines]
        left_out = [problem.line for problem in self.draft.problems]
        shown = (self.draft.kind.value, self.draft.reference, lines, left_out, bool(self.same_invoice))
        return hashlib.sha256(repr(shown).encode()).hexdigest()


def newest_movement() -> int:
    return Movement.objects.values_list("id", flat=True).first() or 0


def parts_in_bin(name: str) -> QuerySet[Part]:
    parts = Part.objects.alias(place=Upper("bin")).filter(place=Upper(Value(name)))
    return parts.exclude(archived=True, quantity=0).only("sku", "name").order_by("sku")


def review(draft: Draft) -> Review:
    parts = Part.objects.only("sku", "name", "quantity", "bin", "archived").in_bulk(list(draft.units))
    moved = defaultdict(list)
    if draft.kind == Tally.Kind.COUNT:
        for ids in batched(parts):
            for movement in Movement.objects.filter(part__in=ids, id__gt=draft.since).order_by("id"):
                moved[movement.part_id].append(movement)
    lines = [Line(parts[pk], units, draft, moved[pk]) for pk, units in draft.units.items() if pk in parts]
    return Review(draft, lines, _same_invoice(draft))


def _same_invoice(draft: Draft) -> Tally | None:
    """An earlier delivery with this number, unless all of it was undone."""
    if draft.kind != Tally.Kind.DELIVERY or not (number := _invoice_number(draft.reference)):
        return None
    deliveries = Tally.objects.filter(kind=Tally.Kind.DELIVERY)
    same = [pk for pk, text in deliveries.values_list("pk", "reference") if _invoice_number(text) == number]
    return deliveries.filter(Exists(Movement.objects.filter(tally=OuterRef("pk"), reversal=None)), pk__in=same).first()


def _invoice_number(reference: str) -> str:
    return squeeze(fold(reference))


@transaction.atomic
def confirm(draft: Draft, *, fingerprint: str, user: User) -> Tally:
    """Records what the review with this fingerprint showed. Confirming it again gives the same tally."""
    ledger.lock(draft.units)  # a second click waits here, and then finds the first one's tally
    if earlier := Tally.objects.filter(key=draft.key).first():
        if earlier.fingerprint != fingerprint:
            raise ledger.StockError(_("Nothing more was recorded."))
        return earlier
    checked = review(draft)
    if not checked.lines:
        raise ledger.StockError(_("There is nothing to record."))
    if checked.fingerprint != fingerprint:
        raise ledger.StockError(_("The list or the stock has changed since you checked. Look again, and confirm."))
    if any(line.answer not in (BEFORE, AFTER) for line in checked.lines):
        raise ledger.StockError(_("For each marked part, say whether you counted it before or after its stock moved."))
    tally = Tally.objects.create(
        key=draft.key,
        fingerprint=fingerprint,
        kind=draft.kind,
        reference=draft.reference,
        parts=len(checked.lines),
        left_out="\n".join(problem.line for problem in draft.problems),
        user=user,
    )
    reason = Movement.Reason.RECEIPT if draft.kind == Tally.Kind.DELIVERY else Movement.Reason.COUNT
    changes = [ledger.Change(line.part.pk, reason, by=line.difference) for line in checked.lines]
    ledger.record(changes, source=Movement.Source.ADMIN, user=user, note=draft.reference, tally=tally)
    return tally
