"""Limits on specs: "at least 1 TB", "144hz or more", "not asus"."""

import re
from collections.abc import Sequence

from inventory.hardware.description import BARE_WORDS, KNOWN_LINES
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import Mark, words_of
from inventory.hardware.lexer import Gap, Kind, Token, adjacent, lex
from inventory.hardware.question.limits import Limits, Range, Taken
from inventory.hardware.text import words

_ORDERED = words("gb watts mm mhz cl hz inch cores gbps ports pcie_gen rpm resolution efficiency")
_AFTER_NOT, _NEGATIONS, _PREPOSITIONS = map(words_of, ("after_not", "negations", "prepositions"))


def range_at(tokens: Sequence[Token], at: int) -> Taken | None:
    match tokens[at].mark:
        case Mark.NOT:
            return _refusal(tokens, at + 1)
        case Mark.AT_MOST | Mark.AT_LEAST | Mark.ABOVE:
            return _bound(tokens, at)
    return _span(tokens, at) or _open_ended(tokens, at)


def points_upwards(tokens: Sequence[Token], mark: int) -> bool:
    """ "over 400" does, and "that doesn't cost over 400" does not."""
    if tokens[mark].mark is Mark.ABOVE:
        return not any(token.text in _NEGATIONS for token in tokens[max(mark - 4, 0) : mark])
    return tokens[mark].mark is Mark.AT_LEAST


def bounded_at(tokens: Sequence[Token], mark: int) -> bool:
    """Whether a mark is one at all: the Max of "P12 Max 120mm" ends a name."""
    if not (mark and tokens[mark].text in VARIANTS and tokens[mark].gap <= Gap.SPACE):
        return True
    before = tokens[mark - 1]
    return not ((before.kind is Kind.WORD and not before.is_filler) or before.facts.keys() & {"chipset", "wifi"})


def closing_mark(tokens: Sequence[Token], at: int) -> Mark | None:
    """OR_MORE or OR_LESS, if this token closes a limit on what came before it: "or more", "minimum", "max"."""
    if (token := adjacent(tokens, at)) is None:
        return None
    if token.mark in (Mark.OR_MORE, Mark.OR_LESS):
        return token.mark
    following = adjacent(tokens, at + 1)
    leads_to_a_value = following and not (following.is_filler and not _value_after(tokens, at))
    is_a_preposition = token.text.split()[-1] in _PREPOSITIONS  # "4tb, up to Friday"
    if token.mark not in (Mark.AT_LEAST, Mark.AT_MOST) or leads_to_a_value or is_a_preposition:
        return None
    return Mark.OR_MORE if token.mark is Mark.AT_LEAST else Mark.OR_LESS


def _value_after(tokens: Sequence[Token], mark: int) -> int | None:
    """The place of the number or fact that a mark leads to, over a few small words."""
    for at in range(mark + 1, mark + 5):
        if (token := adjacent(tokens, at)) is None or not token.is_filler:
            return at if token and (token.facts or token.text[0].isdigit() or token.text in BARE_WORDS) else None
    return None


def _can_bound(token: Token) -> bool:
    if token.kind is Kind.WORD:
        return token.text in BARE_WORDS or (token.text.isdigit() and len(token.text) > 2)
    return next(iter(token.facts), "") in _ORDERED


def _bound(tokens: Sequence[Token], mark: int) -> Taken | None:
    at, upwards = _value_after(tokens, mark), points_upwards(tokens, mark)
    if at is None or not (bounded_at(tokens, mark) and _can_bound(tokens[at]) and (upwards or tokens[at].facts)):
        return None
    return Taken(Limits(ranges=[Range(tokens[at], upwards, upwards and tokens[mark].mark is Mark.ABOVE)]), at + 1)


def _open_ended(tokens: Sequence[Token], at: int) -> Taken | None:
    token, sign = tokens[at], adjacent(tokens, at + 1, Gap.TIGHT)
    closing = Mark.OR_MORE if sign and sign.text == "plus" and token.facts else closing_mark(tokens, at + 1)
    if closing is None or not _can_bound(token) or (closing is Mark.OR_LESS and not token.facts):
        return None
    return Taken(Limits(ranges=[Range(token, upwards=closing is Mark.OR_MORE)]), at + 2)


def _span(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "1-2tb", "650-850w": the first number is in the second's unit."""
    first, second = tokens[at], adjacent(tokens, at + 1, Gap.TIGHT)
    if not (second and first.gap is not Gap.TIGHT and re.fullmatch(r"\d{1,4}", first.text)):
        return None
    unit = re.fullmatch(r"(\d+) ?(tb|gb|w|hz)", second.text)
    if not (unit and int(first.text) < int(unit[1]) <= 4 * int(first.text)):
        return None
    lower = lex(first.text + unit[2])[0]
    return (
        Taken(Limits(ranges=[Range(lower, upwards=True), Range(second, upwards=False)]), at + 2)
        if lower.facts
        else None
    )


def _ends_the_name_of(token: Token, ending: Token) -> bool:
    """ "not the 990 evo" refuses neither every 990 nor every EVO, and asks for no EVO."""
    return token.kind is ending.kind is Kind.WORD and (ending.text in VARIANTS or ending.text in KNOWN_LINES)


def _refusal(tokens: Sequence[Token], at: int) -> Taken | None:
    """ "not asus or msi", "fara rgb"."""
    refused, end = [], at
    while token := adjacent(tokens, at):
        at += 1
        if token.text in _AFTER_NOT:
            continue
        if (token.is_filler and token.text not in BARE_WORDS) or token.kind is Kind.MONEY:
            break
        if (ending := adjacent(tokens, at)) and _ends_the_name_of(token, ending):
            token, at = Token(Kind.WORD, token.text + ending.text, token.gap), at + 1
        refused.append(token)
        end, joint, following = at, adjacent(tokens, at), adjacent(tokens, at + 1)
        if joint and (joint.mark is Mark.OR or (joint.mark is Mark.AND and following and following.kind is Kind.BRAND)):
            at += 1
        elif not (joint and joint.gap is Gap.TIGHT and joint.kind is Kind.BRAND):  # "not asus/msi"
            break
    return Taken(Limits(refused=refused), end) if refused else None
