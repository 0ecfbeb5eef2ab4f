"""What a language model is told of a result: a few public fields, within a fixed size however large the catalogue."""

import json
from collections.abc import Callable
from typing import Any

from inventory.lookup import Alternative, PublicPart, StockAnswer
from inventory.lookup.fitting import FitAnswer

MAX_BYTES = 2000
_LONGEST_NAME = 90


def stock_digest(answer: StockAnswer) -> str:
    def digest(most: int) -> dict[str, Any]:
        lists = {
            name: [_brief(part) for part in getattr(answer, name)[:most]]
            for name in ("matches", "alternatives", "similar")
        }
        counts = {
            "total_matches": answer.total,
            "ruled_out_by": answer.emptied_by,
            "not_checked": ", ".join(answer.unchecked)[:200],
        }
        return {"status": answer.status} | {name: value for name, value in (counts | lists).items() if value}

    return _within_the_limit(digest, 3)


def fit_digest(answer: FitAnswer) -> str:
    def digest(most: int) -> dict[str, Any]:
        worst_first = sorted(answer.checked, key=lambda note: note.verdict != answer.verdict)
        notes = {"checked": worst_first, "not_checked": answer.not_checked}
        return {"verdict": answer.verdict} | {
            name: [note.text for note in listed[:most]] for name, listed in notes.items()
        }

    return _within_the_limit(digest, 8)


def _brief(part: PublicPart) -> dict[str, Any]:
    brief = {
        "sku": part.sku,
        "name": part.name[:_LONGEST_NAME],
        "price": f"{part.price} {part.currency}",
        "in_stock": part.quantity,
    }
    if isinstance(part, Alternative) and part.notes:
        return brief | {"notes": [note.text for note in part.notes[:2]]}
    return brief


def _within_the_limit(digest: Callable[[int], dict[str, Any]], most: int) -> str:
    texts = (json.dumps(digest(kept), ensure_ascii=False, separators=(",", ":")) for kept in range(most, -1, -1))
    return next(text for text in texts if len(text.encode()) <= MAX_BYTES)
