"""Missed demand, added up for each thing that was asked for."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from inventory.batches import batched
from inventory.models import Part
from inventory.models.demand import Miss
from inventory.sheets.columns import guard
from inventory.sheets.exporting import Writable

USUAL_DAYS = 30


@dataclass(frozen=True)
class Demand:
    subject: str
    part: Part | None
    words: str
    kinds: dict[Miss.Kind, int]  # conversations of each kind
    with_alternative: int
    most_wanted: int
    last_day: date

    @property
    def conversations(self) -> int:
        return sum(self.kinds.values())

    @property
    def name(self) -> str:
        return self.part.name if self.part else self.words or _("Words that expired with their conversations")


def misses_of_the_last(days: int) -> QuerySet[Miss]:
    """Those of parts that are gone, as the demo's will be, are left out."""
    has_its_part = Q(sku="") | Exists(Part.objects.filter(sku=OuterRef("sku")))
    return Miss.objects.filter(has_its_part, day__gt=timezone.localdate() - timedelta(days))


def totals(misses: QuerySet[Miss]) -> dict[Miss.Kind, int]:
    counts = dict(misses.values_list("kind").annotate(Count("id")))
    return {kind: counts.get(kind, 0) for kind in Miss.Kind}


def demands(misses: QuerySet[Miss], most: int | None = None) -> Iterator[Demand]:
    """The most asked for comes first."""
    groups: Any = misses.values("subject", "sku").annotate(
        count=Count("id"),
        spelling=Min("words"),
        with_alternative=Count("id", filter=Q(had_alternative=True)),
        most_wanted=Max("wanted"),
        last_day=Max("day"),
        **{kind.value: Count("id", filter=Q(kind=kind)) for kind in Miss.Kind},
    )
    for rows in batched(groups.order_by("-count", "-last_day", "subject")[:most]):
        parts = Part.objects.defer("terms").in_bulk([row["sku"] for row in rows if row["sku"]], field_name="sku")
        for row in rows:
            kinds = {kind: row[kind] for kind in Miss.Kind}
            figures = row["with_alternative"], row["most_wanted"], row["last_day"]
            yield Demand(row["subject"], parts.get(row["sku"]), row["spelling"], kinds, *figures)


def write_csv(file: Writable, misses: QuerySet[Miss]) -> None:
    # Every cell is quoted: a spreadsheet that splits at semicolons would else start a new cell inside "a;=1+1".
    writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
    figures = ["conversations", *Miss.Kind.values, "alternative_shown", "most_wanted", "last_asked"]
    writer.writerow(["asked_for", "sku", *figures, "in_stock", "on_order"])
    for demand in demands(misses):
        part = demand.part
        writer.writerow(
            [
                guard(demand.name),
                guard(part.sku) if part else "",
                demand.conversations,
                *demand.kinds.values(),
                demand.with_alternative,
                demand.most_wanted,
                demand.last_day,
                *((part.quantity, part.incoming_quantity) if part else ("", "")),
            ]
        )
