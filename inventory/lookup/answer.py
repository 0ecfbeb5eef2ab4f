from dataclasses import replace
from typing import Any, Literal, NamedTuple

from django.utils import timezone

from inventory import index
from inventory.feeds.staleness import stale_since
from inventory.hardware.codes import code_term
from inventory.hardware.lexer import as_text
from inventory.hardware.question.wish import read_question
from inventory.hardware.replacement import Verdict
from inventory.index import Hit, Search
from inventory.lookup.alternatives import Offer, find_alternatives
from inventory.lookup.asking import ask
from inventory.lookup.codes import holders_of
from inventory.lookup.matches import Matcher, Matches, first_match
from inventory.lookup.quantities import Cap, capped, quantity_cap
from inventory.lookup.shapes import Status, StockAnswer, public_fields, translated
from inventory.lookup.similar import MOST_SHOWN, find_similar

MAX_QUESTION = 2000  # characters: several times the longest title that a shop writes


class _NearMiss(NamedTuple):
    emptied_by: Literal["budget", "exclusions", "fit"] | None
    similar: list[Hit]
    to_replace: Matches  # a part that a limit ruled out still says what an alternative has to be


@index.reading()
def look_up(
    text: str, *, quantity: int | None = None, limit: int = 5, language: str = "en", exact_quantities: bool = False
) -> StockAnswer:
    """The stock answer for free text. A `quantity` given here beats one in the text.

    `exact_quantities` is for staff and callers with a key, from whom the shop hides nothing.
    """
    matcher = Matcher(ask(text), quantity, limit, cap=quantity_cap(exact=exact_quantities))
    found = matcher.find()
    missed = None if found.hits or not found.wish.is_clear else _near_miss(matcher, found)
    return _answer(text, found, quantity, language, matcher.cap, missed)


@index.reading()
def look_up_part(
    part: Hit, text: str, *, quantity: int | None = None, language: str = "en", exact_quantities: bool = False
) -> StockAnswer:
    """The stock answer for a part that is already known. The limits in the text bind its alternatives."""
    found = Matches(ask(text).question.wishes[0], [part], 1, particular=True)
    return _answer(text, found, quantity, language, quantity_cap(exact=exact_quantities))


@index.reading()
def look_up_code(
    code: str, *, quantity: int | None = None, limit: int = 5, language: str = "en", exact_quantities: bool = False
) -> StockAnswer:
    """The stock answer for a SKU, a part number or a barcode. Nothing is guessed."""
    cap = quantity_cap(exact=exact_quantities)
    hits = holders_of(code.strip(), index.backend().find(Search([(code_term(code),)]), 1000))
    hits.sort(key=lambda hit: hit.quantity < capped(quantity or 1, cap))
    found = Matches(read_question([]).wishes[0], hits[:limit], len(hits), bool(hits))
    return _answer(code, found, quantity, language, cap, None if hits else _NearMiss(None, [], found))


def _near_miss(matcher: Matcher, found: Matches) -> _NearMiss:
    """No limit of the customer's is relaxed silently: what it ruled out is named as that, among the look-alikes."""
    limits = found.wish.limits
    matcher = replace(matcher, limit=MOST_SHOWN)
    priced = limits.max_price is not None or limits.min_price is not None
    if priced and (dearer := replace(matcher, with_budget=False).find()).hits:
        return _NearMiss("budget", dearer.hits, dearer if dearer.particular else found)
    if found.wish.filters.refused and (refused := replace(matcher, with_refusals=False).find()).hits:
        return _NearMiss("exclusions", [], refused if refused.particular else found)
    if found.wish.hosts and found.wish.description.is_named and first_match(as_text(found.wish.tokens)):
        return _NearMiss("fit", [], found)
    return _NearMiss(None, find_similar(found.wish), found)


def _answer(
    query: str, found: Matches, quantity: int | None, language: str, cap: Cap, missed: _NearMiss | None = None
) -> StockAnswer:
    emptied_by, similar, to_replace = missed or (None, [], found)
    limits = found.wish.limits
    asked = quantity or limits.quantity or 1
    wanted = capped(asked, cap)
    most = max((hit.quantity for hit in found.hits), default=None)
    if most is None:
        status = Status.NOT_CARRIED if missed else Status.UNCLEAR
    else:
        status = Status.IN_STOCK if most >= wanted else Status.TOO_FEW if most else Status.OUT_OF_STOCK
    wants = "cheaper" if limits.cheaper else "others" if limits.others else None
    offers = find_alternatives(to_replace, wanted) if status is not Status.IN_STOCK or wants else []
    offered = {offer.hit.id for offer in offers}
    # Plain fields, so that the whole answer is validated in one pass.
    fields: dict[str, Any] = {
        "query": query,
        "status": status,
        "quantity": asked,
        "needs_confirming": status is Status.IN_STOCK and wanted < asked,
        "max_price": limits.max_price,
        "wants": wants,
        "total": found.total,
        "matches": [public_fields(hit, language, cap) for hit in found.hits],
        "alternatives": [_offer_fields(offer, language, cap) for offer in offers],
        "similar": [public_fields(hit, language, cap) for hit in similar if hit.id not in offered],
        "emptied_by": emptied_by,
        "unchecked": _unchecked(found) if found.hits else [],
        "as_of": timezone.now().replace(microsecond=0),
        "stale_since": stale_since(),
    }
    return StockAnswer.model_validate(fields)


def _unchecked(found: Matches) -> list[str]:
    refusals = found.wish.refusals_unchecked_in([hit.specs for hit in found.hits])
    return [*found.wish.unchecked, *found.let_go, *refusals]


def _offer_fields(offer: Offer, language: str, cap: Cap) -> dict[str, Any]:
    return public_fields(offer.hit, language, cap) | {
        "verdict": "equivalent" if offer.judgement.verdict is Verdict.EQUIVALENT else "check",
        "notes": [translated(note, language) for note in offer.notes],
    }
