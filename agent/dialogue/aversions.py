"""There are endless ways to turn a brand down. What they share is a negative word, with a bare brand beside it."""

import re

from agent.dialogue.words import grammar
from inventory.hardware.description import is_distinctive
from inventory.hardware.languages import commonness
from inventory.hardware.lexer import Kind, Token, adjacent, lex

_POSTPONED, _ASKS = grammar("late_aversions"), grammar("negative_questions")
_NEGATIVE = re.compile(f"{grammar('aversions').pattern}|{_POSTPONED.pattern}")


def with_plain_refusals(clause: str, *, lacks: str = "") -> str:
    """With each such brand as "not BRAND". So too the noun of the category that the customer `lacks`."""
    if not (negative := _NEGATIVE.search(clause)) or _ASKS.search(clause):
        return clause
    before, after = lex(clause[: negative.start()]), lex(clause[negative.end() :])
    if lacks and any(token.facts.get("noun") == lacks for token in (*before, *after)):
        return f"no {lacks}"
    head, tail = clause[: negative.start()], clause[negative.end() :]
    if brands := _leading_brands(after):
        return f"{head} , {_refusing(brands)} , {_without(brands, tail)}"
    last = next((at for at in reversed(range(len(before))) if before[at].facts), len(before))
    is_postponed = _POSTPONED.match(clause, negative.start()) and not any(token.facts for token in after)
    if is_postponed and (brands := _leading_brands(before[last:])):  # "keep AMD away"
        return f"{_without(brands, head)} , {_refusing(brands)}"
    return clause


def _leading_brands(tokens: list[Token]) -> list[Token]:
    """The brands before any other hardware, unless they begin a product's name."""
    brands = []
    for at, token in enumerate(tokens):
        following = adjacent(tokens, at + 1)
        if token.kind is Kind.BRAND and not (following and _is_of_a_name(following)):
            brands.append(token)
        elif token.facts:
            break
    return brands


def _is_of_a_name(token: Token) -> bool:
    if token.kind is Kind.WORD:
        return not token.is_filler and (is_distinctive(token.text) or not commonness(token.text))
    return token.kind is Kind.FACT


def _refusing(brands: list[Token]) -> str:
    return " , ".join(f"not {brand.text}" for brand in brands)


def _without(brands: list[Token], text: str) -> str:
    spellings = "|".join(r"\W*".join(map(re.escape, brand.text.split())) for brand in brands)
    return re.sub(rf"\b(?:{spellings})\b(?:-\w+| fan\b)?", " ", text)
