"""How many are wanted. Most numbers in a question are something else, so a count has only a few places."""

import re
from collections.abc import Sequence

from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, describe
from inventory.hardware.languages import LANGUAGES, NUMBERS, Mark, commonness, words_of
from inventory.hardware.lexer import Gap, Kind, Token, adjacent
from inventory.hardware.question.limits import Limits, Taken

_COUNT = re.compile(r"x?([1-9]\d{0,3})x?")
_PLURAL = re.compile("|".join(language.plural for language in LANGUAGES.values()))
_OF = words_of("of")
_MOST_UNLABELLED = 100
_MOST_TIMES = 1000  # past it, "5600 x" is a processor
_SMALLEST_SIZE = 16  # from here up, a number before a noun may be a size: "27 monitor", "32 ram"


def labelled_quantity_at(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "3 pcs", "two of the", "qty 3"."""
    if tokens[at].mark is Mark.QUANTITY:
        count = _count(adjacent(tokens, at + 1, Gap.PAUSE))
        return Taken(Limits(quantity=count), at + 2) if count else None
    if not (count := _count(tokens[at])):
        return None
    end = _past_links(tokens, at + 1)
    label = adjacent(tokens, end)
    return Taken(Limits(quantity=count), end + 1) if label and label.mark is Mark.PIECES else None


def bare_quantity_at(tokens: Sequence[Token], at: int) -> Taken | None:
    before = tokens[at - 1] if at and tokens[at].gap <= Gap.SPACE else None
    if tokens[at].text == "x" and (count := _count(adjacent(tokens, at + 1))):
        is_last = adjacent(tokens, at + 2) is None
        return Taken(Limits(quantity=count), at + 2) if is_last and _can_be_multiplied(before) else None
    if not (count := _count(tokens[at])) or count > (_MOST_TIMES if _is_times(tokens, at) else _MOST_UNLABELLED):
        return None
    end = _past_links(tokens, at + 1)
    if adjacent(tokens, end) is None:  # "ssd 1tb x2", "I'll take 3"
        counts = (before and before.mark is Mark.WANT) or (tokens[at].text[0] == "x" and _can_be_multiplied(before))
    else:  # "4 wd red", but not "with 4 memory slots" or "monitor de 27 dell"
        may_open = before is None or before.is_filler or (count > 1 and tokens[at].text.isalpha() and _is_prose(before))
        opens = may_open and not (before and (before.mark is Mark.WITH or before.text in _OF))
        counts = opens and _begins_a_part(tokens, end) and not (end == at + 1 and _is_a_size(tokens, at, count))
    return Taken(Limits(quantity=count), end) if counts else None


def _count(token: Token | None) -> int | None:
    if token is None or token.kind is not Kind.WORD or token.gap is Gap.TIGHT:
        return None
    return int(digits[1]) if (digits := _COUNT.fullmatch(token.text)) else NUMBERS.get(token.text)


def _is_times(tokens: Sequence[Token], at: int) -> bool:
    """ "500 x 7800X3D", but not "120 x 25 mm"."""
    sign, part = adjacent(tokens, at + 1), adjacent(tokens, at + 2)
    return bool(sign and part and sign.text == "x" and not part.text.isdigit() and "mm" not in part.facts)


def _past_links(tokens: Sequence[Token], at: int) -> int:
    while (token := adjacent(tokens, at)) and (token.text == "x" or token.text in _OF):
        at += 1
    return at


def _can_be_multiplied(token: Token | None) -> bool:
    """A spec or a model number can, but "Twin X2" is a name."""
    return token is not None and (token.kind is not Kind.WORD or (len(token.text) > 4 and not token.text.isalpha()))


def _is_prose(token: Token) -> bool:
    return token.kind is Kind.WORD and commonness(token.text) > 0 and token.text not in KNOWN_LINES


def _begins_a_part(tokens: Sequence[Token], at: int) -> bool:
    """Also by a plural that means nothing alone: the "placi" of "3 placi Gigabyte"."""
    token, following = tokens[at], adjacent(tokens, at + 1)
    leads_to_a_brand = following is not None and following.kind is Kind.BRAND and bool(_PLURAL.search(token.text))
    return bool(token.facts) or token.text in KNOWN_LINES or not token.text.isalpha() or leads_to_a_brand


def _is_a_size(tokens: Sequence[Token], at: int, count: int) -> bool:
    number, following = tokens[at].text, tokens[at + 1]
    if (
        count < _SMALLEST_SIZE
        or number not in BARE_WORDS
        or (following.kind is Kind.NOUN and _PLURAL.search(following.text))
    ):
        return False
    return any(number in spec.bare for spec in describe(tokens[at + 1 : at + 5]).category.specs)
