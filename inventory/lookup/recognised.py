"""Finds the parts whose own names a question spells out."""

from inventory import index
from inventory.hardware.categories import category_of
from inventory.hardware.question.mention import Mention
from inventory.hardware.question.recognition import Listing, recognise
from inventory.hardware.text import fold
from inventory.index import Hit, Order, Search, vocabulary

_CANDIDATES = 200


def find_recognised(mention: Mention, *, with_archived: bool, in_chatter: bool) -> tuple[list[Hit], list[str]]:
    """Those that explain most of the question, and what of it they leave unexplained.

    No limit applies here, since a part that one rules out must not make way for a worse candidate. `in_chatter` asks
    only for names that have a word which the question's reader passed over.
    """
    for clauses in mention.searches(vocabulary.known):
        search = Search(clauses, with_archived=with_archived, order=Order.SHORTEST_NAME)
        candidates = index.backend().find(search, _CANDIDATES)
        kin = {word for hit in candidates for word in hit.model_name.split()}
        outcomes = ((hit, recognise(mention, _listing(hit), kin)) for hit in candidates)
        if recognised := [(hit, found) for hit, found in outcomes if found and (found.has_chatter or not in_chatter)]:
            best = max((found for _, found in recognised), key=lambda found: found.rank)
            return [hit for hit, found in recognised if found.rank == best.rank], best.let_go
    return [], []


def _listing(hit: Hit) -> Listing:
    terms = frozenset(hit.terms.split())
    return Listing(category_of(hit.category), fold(hit.brand), hit.model_name.split(), fold(hit.mpn), terms)
