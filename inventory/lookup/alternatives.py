"""Finds parts in stock that can stand in for the one that was asked for."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from statistics import median_low
from typing import NamedTuple

from inventory import index
from inventory.hardware.categories import category_of
from inventory.hardware.codes import code_term
from inventory.hardware.question.wish import Wish
from inventory.hardware.replacement import Judgement, Need, Verdict
from inventory.hardware.rules import Note
from inventory.hardware.text import gettext_noop as _
from inventory.index import Hit, Order, Search
from inventory.lookup.matches import Matches
from inventory.models import Substitute

MOST_OFFERED = 3
_PER_RING = 8
_IN_THE_WIDEST_RING = 40
_CENT, _DEARER, _TOO_DEAR = Decimal("0.01"), Decimal("1.3"), 2

_PINNED = Note("chosen_by_staff", _("The shop suggests it in its place: ask if you need to be sure that it fits"))


class Offer(NamedTuple):
    hit: Hit
    judgement: Judgement
    pinned: bool = False
    notes: Sequence[Note] = ()


def find_alternatives(found: Matches, wanted: int) -> list[Offer]:
    limits, filters = found.wish.limits, found.wish.filters
    original = found.hits[0] if found.particular else None
    need = Need(category_of(original.category), original.specs) if original else found.wish.need
    price = found.hits[0].price if found.hits else None
    if need.open_specs and found.hits:
        need, price = _typical(need, found)
    budget = limits.max_price
    if limits.cheaper and found.hits:
        below = found.hits[0].price - _CENT
        budget = below if budget is None else min(budget, below)
    within_limits = Search(filters.clauses, filters.refused, filters.bounds, limits.min_price, budget, min_quantity=1)

    rulings = _rulings(found.hits[:1] if original else found.hits)
    passed = {hit.id for hit in found.hits} | {offer for offer, (ruling, _sku) in rulings.items() if ruling == "block"}
    offers = _pinned(need, [sku for offer, (_ruling, sku) in rulings.items() if offer not in passed], within_limits)
    if need.is_known:
        search = within_limits._replace(order=Order.NEAREST_PRICE, near_price=price) if price else within_limits
        if price and budget is None:
            search = search._replace(max_price=price * _TOO_DEAR)
        offers += _by_rules(need, search, passed | {offer.hit.id for offer in offers}, wanted)

    if found.wish.features:
        offers = [_held_against(found.wish, offer) for offer in offers]
    cents = int((price or 0) * 100)
    offers.sort(
        key=lambda offer: (
            not offer.pinned,
            offer.judgement.verdict is not Verdict.EQUIVALENT,
            offer.hit.quantity < wanted,
            offer.judgement.downgrades,
            need.distance(offer.hit.specs),
            abs(offer.hit.cents - cents),
            original is None or offer.hit.brand != original.brand,
            offer.hit.id,
        )
    )
    if need.open_specs:
        offers, price = _varied(offers, need.open_specs[0]), None
    return [_explained(offer, need, price) for offer in offers[:MOST_OFFERED]]


def _held_against(wish: Wish, offer: Offer) -> Offer:
    """A flat monitor may replace a curved one, but it is not equivalent."""
    if not (missing := wish.features_missing_from(offer.hit.terms.split())):
        return offer
    note = Note("feature_not_listed", _("Its listing does not say: %(features)s"), {"features": ", ".join(missing)})
    return Offer(offer.hit, offer.judgement._replace(verdict=Verdict.CHECK), offer.pinned, [note, *offer.notes])


def _typical(need: Need, found: Matches) -> tuple[Need, Decimal]:
    """What all the matches share is not open after all. And the cheapest of "DDR3L 1600" is too small to be meant."""
    hits = (index.backend().find(found.search, 100) if found.search else None) or found.hits
    values = {
        name: {hit.specs.get(name) for hit in hits} for name in need.open_specs if name in need.category.left_open
    }
    shared = {name: held.pop() for name, held in values.items() if len(held) == 1 and None not in held}
    return replace(need, specs=need.specs | shared), median_low(hit.price for hit in hits)


def _varied(offers: list[Offer], spec: str) -> list[Offer]:
    """One for a laptop and one for a desktop, before a second of either."""
    firsts = {str(offer.hit.specs.get(spec)): offer.hit.id for offer in reversed(offers)}.values()
    return sorted(offers, key=lambda offer: not offer.pinned and offer.hit.id not in firsts)


def _rulings(originals: list[Hit]) -> dict[int, tuple[str, str]]:
    """A block sorts first and is written last, so it wins where two of the matches disagree."""
    if not originals:
        return {}
    statement = f"""SELECT s.offer_id, s.ruling, p.sku FROM {Substitute._meta.db_table} s
        JOIN inventory_part p ON p.id = s.offer_id WHERE s.part_id IN ({", ".join(["%s"] * len(originals))})
        ORDER BY s.ruling DESC"""
    return {
        part_id: (ruling, sku)
        for part_id, ruling, sku in index.backend().rows(statement, [hit.id for hit in originals])
    }


def _pinned(need: Need, skus: list[str], search: Search) -> list[Offer]:
    """A pin beats the ranking, and fills in for specs that are missing. It never beats a rule."""
    if not skus:
        return []
    offers = []
    for hit in index.backend().find(search._replace(clauses=(tuple(map(code_term, skus)), *search.clauses)), 50):
        judgement = need.judge(hit.specs) if hit.category == need.category.slug else Judgement(Verdict.UNKNOWN)
        if hit.sku in skus and judgement.verdict is not Verdict.NEVER:
            known = judgement.verdict is not Verdict.UNKNOWN
            offers.append(
                Offer(hit, judgement, True) if known else Offer(hit, Judgement(Verdict.CHECK), True, [_PINNED])
            )
    return offers


def _by_rules(need: Need, search: Search, passed: set[int], wanted: int) -> list[Offer]:
    clauses, bounds = need.hard_filters()
    search = search._replace(clauses=(*clauses, *search.clauses), bounds=(*bounds, *search.bounds))
    offers: list[Offer] = []
    backend, seen = index.backend(), set(passed)
    for ring in need.rings():
        for at_least in dict.fromkeys((wanted, 1)):
            narrowed = search._replace(clauses=(*search.clauses, *ring), min_quantity=at_least)
            for hit in backend.find(narrowed, (_PER_RING if ring else _IN_THE_WIDEST_RING) + len(passed)):
                if hit.id not in seen:
                    seen.add(hit.id)
                    if (judgement := need.judge(hit.specs)).verdict in (Verdict.EQUIVALENT, Verdict.CHECK):
                        offers.append(Offer(hit, judgement))
        if len(offers) >= MOST_OFFERED:
            break
    return offers


def _explained(offer: Offer, need: Need, price: Decimal | None) -> Offer:
    notes = [*offer.notes, *need.notes(offer.judgement, offer.hit.specs)]
    if price and offer.hit.price > price * _DEARER:
        more = {"percent": round((offer.hit.price / price - 1) * 100)}
        notes.append(Note("dearer", _("It costs %(percent)s%% more"), more))
    return Offer(offer.hit, offer.judgement, offer.pinned, notes)
