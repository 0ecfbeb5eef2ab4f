"""Look-alikes of something that the shop does not carry."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from inventory import index
from inventory.hardware.categories import UNKNOWN
from inventory.hardware.codes import code_term
from inventory.hardware.description import MODEL_FACTS, is_distinctive
from inventory.hardware.facts.graphics import short_model
from inventory.hardware.question.wish import Wish
from inventory.hardware.specs import Clause, term
from inventory.hardware.text import fold, squeeze
from inventory.index import Hit, Search, vocabulary

MOST_SHOWN = 3
_CANDIDATES = 15


def find_similar(wish: Wish) -> list[Hit]:
    typed = " ".join(token.text for token in wish.tokens)
    backend = index.backend()
    for clauses in _looser(wish):
        if hits := backend.find(Search(clauses, wish.filters.refused), _CANDIDATES):
            likeness = {hit.id: fuzz.token_set_ratio(typed, fold(f"{hit.name} {hit.mpn}")) for hit in hits}
            return sorted(hits, key=lambda hit: (-likeness[hit.id], not hit.quantity))[:MOST_SHOWN]
    return []


def _looser(wish: Wish) -> Iterator[list[Clause]]:
    """Part numbers that begin alike; then what was asked, with less and less of it."""
    found = wish.description
    code = squeeze("".join(found.words))
    if len(code) >= 5 and not code.isalpha() and not code.isdigit():
        for length in dict.fromkeys((len(code), len(code) - 2, len(code) * 2 // 3)):
            if length >= 5 and (codes := vocabulary.beginning_with(code_term(code[:length]))):
                yield [tuple(codes)]

    models = [short_model(chip) for chip in found.facts.get("gpu", ())] + found.facts.get("model", [])
    numbers = [number[0] for model in models if (number := re.match(r"[a-z]?\d+", model))]
    stems = [*numbers, *sorted(found.name, key=lambda word: not is_distinctive(word))]
    alike = [tuple(vocabulary.beginning_with(stem)) if len(stem) > 3 else (stem,) for stem in stems[:4]]
    facts = [(term(kind, values[0]),) for kind, values in found.facts.items() if kind not in {"noun", *MODEL_FACTS}]
    category: list[Clause] = (
        [(term("category", found.category.slug),)] if found.certain and found.category is not UNKNOWN else []
    )
    clauses = [*filter(None, alike), *sorted(facts, key=lambda clause: not clause[0].startswith("brand="))][:5]
    for kept in range(len(clauses), 0, -1):
        yield [*category, *clauses[:kept]]
    if category and not stems:
        yield category
