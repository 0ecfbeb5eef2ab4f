"""What a language model is told of a result: a few public fields, within a fixed size however large the catalogue."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any

from django.utils.timezone import localtime
from pydantic_core import to_json

from inventory.lookup import Alternative, PublicPart, StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer

MAX_BYTES = 2000
_LONGEST_NAME = 90
_UNCONFIRMED = "only_staff_can_confirm_that_many"


@singledispatch
def digest(result: object, room: int = MAX_BYTES) -> str:
    """`room` is what it should take, where several share a request. A result with no digest of its own is cut short."""
    return to_json(result, exclude_none=True)[:MAX_BYTES].decode(errors="ignore")


@digest.register
def _stock(answer: StockAnswer, room: int = MAX_BYTES) -> str:
    def of_the_first(most: int) -> dict[str, Any]:
        lists = {
            name: [_brief(part, with_specs=most > 1) for part in getattr(answer, name)[:most]]
            for name in ("matches", "alternatives", "similar")
        }
        counts = {
            "total_matches": answer.total,
            "budget": answer.max_price,
            "ruled_out_by": answer.emptied_by,
            "not_checked": ", ".join(answer.unchecked)[:200],
            "figures_not_updated_since": answer.stale_since and f"{localtime(answer.stale_since):%-d %B %Y, %H:%M}",
        }
        status = _UNCONFIRMED if answer.needs_confirming else answer.status  # a model would read "in_stock" as a yes
        return {"status": status} | {name: value for name, value in (counts | lists).items() if value}

    return _within(room, of_the_first, 3)


@digest.register
def _fit(answer: FitAnswer, room: int = MAX_BYTES) -> str:
    def of_the_first(most: int) -> dict[str, Any]:
        worst_first = sorted(answer.checked, key=lambda note: note.verdict != answer.verdict)
        notes = {"checked": worst_first, "not_checked": answer.not_checked}
        return {"verdict": answer.verdict} | {
            name: [note.text for note in listed[:most]] for name, listed in notes.items()
        }

    return _within(room, of_the_first, 8)


@digest.register
def _total(answer: TotalAnswer, room: int = MAX_BYTES) -> str:
    sums: dict[str, Any] = {"total": f"{answer.total} {answer.currency}"}
    if any(line.part.needs_confirming(line.quantity) for line in answer.lines):
        sums["status"] = _UNCONFIRMED
    else:
        sums["of_what_is_in_stock"] = answer.total_in_stock

    def of_the_first(most: int) -> dict[str, Any]:
        short_first = sorted(answer.lines, key=lambda line: line.part.quantity >= line.quantity)
        lines = [_brief(line.part) | {"wanted": line.quantity, "amount": line.amount} for line in short_first[:most]]
        return sums | {"lines": lines} | ({"unknown_skus": answer.unknown[:most]} if answer.unknown else {})

    return _within(room, of_the_first, 8)


def _brief(part: PublicPart, *, with_specs: bool = False) -> dict[str, Any]:
    brief = {
        "sku": part.sku,
        "name": part.name[:_LONGEST_NAME],
        "price": f"{part.price} {part.currency}",
        "in_stock": f"{part.quantity} or more" if part.quantity_is_capped else part.quantity,
    }
    if part.incoming_date and not part.quantity:
        brief["more_expected"] = part.incoming_date.isoformat()
    if isinstance(part, Alternative):
        return brief | ({"notes": [note.text for note in part.notes[:2]]} if part.notes else {})
    return brief | ({"specs": ", ".join(part.highlights)} if with_specs and part.highlights else {})


def _within(room: int, of_the_first: Callable[[int], dict[str, Any]], most: int) -> str:
    for kept in range(most, 0, -1):
        if len(text := to_json(of_the_first(kept))) <= (room if kept > 1 else MAX_BYTES):
            return text.decode()
    return to_json(of_the_first(0)).decode()
