"""Tells the next item of a shopping list from a clause that goes on about the same part."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import MODEL_FACTS, Description, describe
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.languages import NUMBERS, Mark, words_of
from inventory.hardware.lexer import Gap, Kind, Token, adjacent

ARTICLES = words_of("opens_an_item")
_MODEL_NUMBER = re.compile(r"(?!v\d|\d{1,2}[a-z]?$|20[012]\d$)(?=.*\d)\w{2,8}")


class Joint(Enum):
    """What stands between two clauses, from the weakest sign of a list to the strongest."""

    COMMA = auto()
    COMMA_IN_A_LIST = auto()  # one of several, or one before an article or a count
    AND = auto()


def with_plus_as_and(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "A 990 Pro plus an RM750e" are two parts, and a "990 EVO Plus" is one."""
    for at, token in enumerate(tokens):
        if token.text == "plus" and token.gap is not Gap.TIGHT:
            opener, item = adjacent(tokens, at + 1), adjacent(tokens, at + 2)
            opens = opener is not None and (opener.text in ARTICLES or opener.text in NUMBERS)
            if opens and item and (item.kind in (Kind.BRAND, Kind.NOUN) or _has_a_model_number(describe([item]))):
                token = Token(Kind.WORD, "and", token.gap, mark=Mark.AND)
        yield token


def is_next_item(before: Sequence[Token], after: Sequence[Token], joint: Joint, *, introduced: bool) -> bool:
    """Each has to single out a product by itself: "a Noctua cooler, the NH-D15" and "black and mesh" are one part."""
    first, second = describe(before[:30]), describe(after[:30])
    if joint is Joint.AND and introduced and "noun" in second.facts:
        return _stands_alone(first)
    if not (_stands_alone(first) and _stands_alone(second)):
        return False
    numbered = _has_a_model_number(second)
    if joint is Joint.AND:
        return introduced or numbered or "brand" in second.facts or second.category is not UNKNOWN
    if _makers(first) and _makers(second):
        return _makers(first).isdisjoint(_makers(second))
    both_numbered = numbered and _has_a_model_number(first)
    if joint is Joint.COMMA_IN_A_LIST:
        return both_numbered
    return both_numbered and first.category is UNKNOWN and second.category is not UNKNOWN and bool(second.name)


def _makers(found: Description) -> set[str]:
    return set(found.facts.get("brand", ())) - CHIP_MAKERS


def _stands_alone(found: Description) -> bool:
    return found.is_named or (bool(_makers(found)) and bool(found.facts.keys() - {"brand", "color"}))


def _has_a_model_number(found: Description) -> bool:
    words = (*found.name, *(joined for word in found.name[:1] for joined in found.glued.get(word, ())))
    return not MODEL_FACTS.isdisjoint(found.facts) or any(map(_MODEL_NUMBER.fullmatch, words))
