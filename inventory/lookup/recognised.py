"""Picks the parts whose own names a question spells out."""

from collections.abc import Sequence

from inventory.hardware.categories import category_of
from inventory.hardware.question.recognition import Listing, Mention
from inventory.hardware.text import fold
from inventory.index import Hit


def best_recognised(mention: Mention, candidates: Sequence[Hit], *, with_chatter: bool) -> tuple[list[Hit], list[str]]:
    """Those that explain most of the question, and what of it they leave unexplained.

    `with_chatter` keeps only names that have a word which the question's reader passed over.
    """
    kin = {word for hit in candidates for word in hit.model_name.split()}
    recognised = [(hit, found) for hit in candidates if (found := mention.recognise(_listing(hit), kin))]
    if with_chatter:
        recognised = [
            (hit, found) for hit, found in recognised if not all(id(one) in mention.meant for one in found.name)
        ]
    if not recognised:
        return [], []
    best = max((found for _, found in recognised), key=lambda found: found.rank)
    return [hit for hit, found in recognised if found.rank == best.rank], best.let_go


def _listing(hit: Hit) -> Listing:
    terms = frozenset(hit.terms.split())
    return Listing(category_of(hit.category), fold(hit.brand), hit.model_name.split(), fold(hit.mpn), terms)
