"""Recognises a title pasted from another shop: more than anyone would type, about one product.

Its clauses name other parts without asking for them ("..., 2x DisplayPort, 2.5GbE LAN"), and its "up to", "for" and
"no" are the seller's.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from inventory.hardware.description import KNOWN_LINES, MODEL_FACTS
from inventory.hardware.languages import commonness
from inventory.hardware.lexer import Gap, Kind, Token

_LEAST_WEIGHT = 8  # tokens about hardware, with side details counted twice
_LONGEST_TYPED_CLAUSE, _LONGEST_TYPED_LIST = 5, 20  # tokens


def pasted_title(tokens: Sequence[Token]) -> Sequence[Token]:
    """The text from where the title begins, or nothing."""
    start = next(
        (at for at, token in enumerate(tokens) if token.facts or token.text in KNOWN_LINES or _is_a_model(token)),
        len(tokens),
    )
    title = tokens[start + _label_length(tokens[start:]) :]
    details = sum(token.kind is Kind.DETAIL for token in title)
    if details + len(title) < _LEAST_WEIGHT:
        return ()
    weight = details + sum(token.kind is not Kind.WORD or not commonness(token.text) for token in title)
    head = next((at for at, token in enumerate(title) if at and token.gap > Gap.SPACE), len(title))
    # A Romanian shop's title begins with a noun and a few adjectives, and an English one's with the brand.
    opening = title[: min(head, 8 if title[0].kind is Kind.NOUN else 4)]
    opens_with_a_product = any(map(_is_a_product, opening)) or _is_a_model(title[0])
    is_chatty = 3 * sum(token.is_filler for token in title) > len(title)
    is_a_title = weight >= _LEAST_WEIGHT and opens_with_a_product and not is_chatty
    return tokens[start:] if is_a_title and not _is_a_list(title, head, has_details=details > 0) else ()


def _label_length(title: Sequence[Token]) -> int:
    """ "Refurbished:" or "Video Card:" stands before a title, and is not its first clause."""
    for at, token in enumerate(title[:5]):
        if token.kind is not Kind.NOUN and "used" not in token.facts and not token.is_filler:
            return at if token.gap is Gap.PAUSE else 0
        if token.kind is Kind.NOUN and token.gap is Gap.PAUSE and at:
            return at
    return 0


def _is_a_product(token: Token) -> bool:
    return token.kind is Kind.BRAND or not MODEL_FACTS.isdisjoint(token.facts)


def _is_a_model(token: Token) -> bool:
    return token.kind is Kind.WORD and bool(re.fullmatch(r"[a-z]{1,4}\d{2,}\w*", token.text))


def _is_a_list(title: Sequence[Token], head: int, *, has_details: bool) -> bool:
    if any(token.gap is Gap.LINE for token in title[1:]):
        return True
    if has_details or head > _LONGEST_TYPED_CLAUSE or len(title) > _LONGEST_TYPED_LIST:
        return False
    later = pairwise(title[head - 1 :])
    return any(_is_a_product(token) or (token.kind is Kind.NOUN and not before.is_filler) for before, token in later)
