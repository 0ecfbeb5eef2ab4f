"""A count of memory modules, where it says how a kit is made up rather than how many are wanted."""

from collections.abc import Sequence
from dataclasses import replace

from inventory.hardware.languages import NUMBERS, words_of
from inventory.hardware.lexer import Kind, Token

_MODULES, _MADE_OF, _IN_ALL, _OF = map(words_of, ("modules", "made_of", "in_all", "of"))
_COUNTS = {"2": 2, "3": 3, "4": 4, "8": 8} | {word: count for word, count in NUMBERS.items() if count in (2, 3, 4, 8)}


def with_kits(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "32GB in two sticks" and "a kit of 2 sticks of 16GB" are one kit, but "two sticks of 16GB" may be two parts."""
    if _MODULES.isdisjoint([token.text for token in tokens]):
        return tokens
    at = next((at for at in range(1, len(tokens)) if tokens[at].text in _MODULES and tokens[at - 1].text in _COUNTS), 0)
    sizes = [place for place, token in enumerate(tokens) if "gb" in token.facts] if at else []
    if len(sizes) != 1 or "modules" in tokens[sizes[0]].facts:
        return tokens
    size, count, read = sizes[0], _COUNTS[tokens[at - 1].text], list(tokens)
    lead = [token.text for token in tokens[max(at - 3, 0) : at - 1] if token.text not in _OF]
    in_all = any(token.text in _IN_ALL for token in tokens[max(size - 2, 0) : size + 3])
    if size > at and not in_all and lead[-1:] == ["kit"]:
        whole = count * tokens[size].facts["gb"]
        read[size] = replace(tokens[size], text=f"{whole}gb", facts={"gb": whole})
    elif not in_all and not (size < at and _MADE_OF.intersection(lead)):
        return tokens
    read[at - 1 : at + 1] = [Token(Kind.FACT, f"kit of {count}", tokens[at - 1].gap, {"modules": count})]
    return [token for token in read if token.text not in _IN_ALL]
