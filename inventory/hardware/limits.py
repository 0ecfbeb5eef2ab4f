"""Takes out of a question what limits the answer without naming the part: budget, quantity, "at least", "not"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from decimal import Decimal

from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, describe
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import FILLER, LANGUAGES, Mark
from inventory.hardware.lexer import Gap, Kind, Token, adjacent, lex
from inventory.hardware.sums import NUMBER_WORDS, price_at, sum_at
from inventory.hardware.text import listed

_COUNT = re.compile(r"x?([1-9]\d{0,3})x?")
_AFTER_NOT = frozenset(word for language in LANGUAGES.values() for word in language.after_not.split())
_NEGATIONS = frozenset(word for language in LANGUAGES.values() for word in listed(language.negations))
_MERE_GRAMMAR = FILLER - NUMBER_WORDS.keys()
_PLURAL = re.compile("|".join(language.plural for language in LANGUAGES.values()))
_ORDERED = {
    "gb",
    "watts",
    "mm",
    "mhz",
    "cl",
    "hz",
    "inch",
    "cores",
    "gbps",
    "ports",
    "pcie_gen",
    "resolution",
    "efficiency",
}
_ROUGHLY = Decimal("0.7"), Decimal("1.15")
_SPEC_SIZED = 16  # from here up, a number before a noun may be a size: "27 monitor", "32 ram"


@dataclass(frozen=True)
class Range:
    token: Token  # a fact; or a bare word or number, which only the category can place
    upwards: bool
    strictly: bool = False  # "more than", and not "at least"

    def as_text(self) -> str:
        return f"{'more than' if self.strictly else 'at least' if self.upwards else 'at most'} {self.token.text}"


@dataclass
class Limits:
    max_price: Decimal | None = None
    min_price: Decimal | None = None
    quoted_price: Decimal | None = None  # a sum with no "under": a budget, or just what some part is said to cost
    quantity: int | None = None
    ranges: list[Range] = field(default_factory=list)
    refused: list[Token] = field(default_factory=list)
    cheapest: bool = False
    best: bool = False  # taken as the dearest within the budget
    cheaper: bool = False
    others: bool = False

    def as_text(self) -> list[str]:
        """Phrases that read back as these limits. The quantity is left to the caller."""
        flags = {
            "cheapest": self.cheapest,
            "best": self.best,
            "cheaper": self.cheaper,
            "alternatives to it": self.others,
        }
        return [
            *(limit.as_text() for limit in self.ranges),
            *(f"not {token.text}" for token in self.refused),
            *(phrase for phrase, given in flags.items() if given),
            *([f"between {self.min_price} and {self.max_price or 9_999_999}"] if self.min_price is not None else []),
            *([f"under {self.max_price}"] if self.min_price is None and self.max_price is not None else []),
        ]

    def add(self, later: "Limits") -> None:
        for name in _LIMIT_NAMES:
            if value := getattr(later, name):
                setattr(self, name, getattr(self, name) + value if isinstance(value, list) else value)
        if later.max_price is not None:
            self.max_price = later.max_price  # which may be zero


_LIMIT_NAMES = [limit.name for limit in fields(Limits)]
Piece = Token | Limits
_Taken = tuple[Limits, int] | None  # a limit, and where the text goes on


def is_filler(token: Token) -> bool:
    if token.kind is not Kind.WORD or token.text == "max":
        return False
    return token.mark is not None or token.text in FILLER or " " in token.text


def take_limits(tokens: Sequence[Token], counts_until: Token | None = None) -> list[Piece]:
    """The same text, with each limit in the place of its words. Past `counts_until`, a bare number is none."""
    pieces: list[Piece] = []
    at, counting = 0, True
    while at < len(tokens):
        counting = counting and tokens[at] is not counts_until
        taken = (
            None
            if tokens[at].mark is None and tokens[at].text in _MERE_GRAMMAR
            else _marked(tokens, at) or _marked_after(tokens, at) or _quantity(tokens, at, bare_too=counting)
        )
        if (
            taken
            and not counting
            and taken[0].max_price
            and all(t.kind is not Kind.MONEY for t in tokens[at : taken[1]])
        ):
            taken = None  # "up to 64 cameras"
        if taken and tokens[at].gap >= Gap.PAUSE:
            pieces.append(Token(Kind.WORD, ", ", tokens[at].gap))  # the clause still begins here
        piece, at = taken or (tokens[at], at + 1)
        pieces.append(piece)
    return pieces


def _marked(tokens: Sequence[Token], at: int) -> _Taken:
    match tokens[at].mark:
        case Mark.CHEAPEST:
            return Limits(cheapest=True), at + 1
        case Mark.BEST:
            return Limits(best=True), at + 1
        case Mark.OWN if (price := price_at(tokens, at + 1)) and price.amount % 50 == 0:  # "I have 500 for a card"
            purpose = adjacent(tokens, price.end)
            return (Limits(max_price=price.amount), price.end + 1) if purpose and purpose.mark is Mark.FOR else None
        case Mark.CHEAPER:
            # "cheaper than 300" is a budget, and "cheaper than the 990 Pro" asks for others.
            price = price_at(tokens, at + 1) if adjacent(tokens, at + 1) else None
            if price and (price.is_money or not adjacent(tokens, price.end)):
                return Limits(max_price=price.amount), price.end
            return Limits(cheaper=True), at + 1
        case Mark.PIECES if tokens[at].text in ("qty", "quantity", "cantitate"):
            count = _COUNT.fullmatch(token.text) if (token := adjacent(tokens, at + 1, Gap.PAUSE)) else None
            return (Limits(quantity=int(count[1])), at + 2) if count else None
        case Mark.OTHERS:
            return Limits(others=True), at + 1
        case Mark.NOT:
            return _refusal(tokens, at + 1)
        case Mark.AT_MOST | Mark.AT_LEAST | Mark.ABOVE | Mark.ABOUT | Mark.BETWEEN:
            return _bound(tokens, at)
    return None


def _bound(tokens: Sequence[Token], at: int) -> _Taken:
    marker, end = tokens[at], at + 1
    while (token := adjacent(tokens, end)) and is_filler(token) and end < at + 4 and not sum_at(tokens, end):
        end += 1
    if token is None:
        return None
    price = price_at(tokens, end)
    ends_a_name = marker.text in VARIANTS and at > 0 and marker.gap <= Gap.SPACE and _is_name(tokens[at - 1])
    if ends_a_name and not (price and price.is_money):
        return None  # "P12 Max 120mm"
    if marker.mark is Mark.BETWEEN:
        joint = adjacent(tokens, price.end) if price else None
        upper = (
            price_at(tokens, price.end + 1)
            if price and joint and joint.mark in (Mark.AND, Mark.TO, Mark.AT_MOST)
            else None
        )
        # "From 3060 to 4070" is an upgrade.
        is_range = (
            price
            and upper
            and (upper.is_money or price.amount % 50 == upper.amount % 50 == 0 or marker.text in ("between", "intre"))
        )
        return (
            (Limits(min_price=price.amount, max_price=upper.amount), upper.end)
            if is_range and price and upper
            else None
        )
    if marker.mark is Mark.ABOUT:
        if not (price and (price.is_money or (price.amount % 50 == 0 and not adjacent(tokens, price.end)))):
            return None
        lowest, highest = ((price.amount * share).quantize(Decimal(1)) for share in _ROUGHLY)
        return Limits(min_price=lowest, max_price=highest), price.end
    negated = marker.mark is Mark.ABOVE and any(t.text in _NEGATIONS for t in tokens[max(at - 4, 0) : at])
    upwards = marker.mark is not Mark.AT_MOST and not negated  # "that doesn't cost over 400"
    if price and (price.is_money or not upwards):
        return Limits(min_price=price.amount) if upwards else Limits(max_price=price.amount), price.end
    limit = _range(token, upwards, strictly=upwards and marker.mark is Mark.ABOVE) if upwards or token.facts else None
    return (limit, end + 1) if limit else None


def _is_name(token: Token) -> bool:
    return (token.kind is Kind.WORD and not is_filler(token)) or "chipset" in token.facts or "wifi" in token.facts


def _range(token: Token, upwards: bool, *, strictly: bool = False) -> Limits | None:
    is_value = token.text in BARE_WORDS or (token.text.isdigit() and len(token.text) > 2)
    ordered = is_value if token.kind is Kind.WORD else next(iter(token.facts), "") in _ORDERED
    return Limits(ranges=[Range(token, upwards, strictly)]) if ordered else None


def _marked_after(tokens: Sequence[Token], at: int) -> _Taken:
    """ "1tb or more", "144hz+", "300 max", "200-300 euro", "1-2tb", or a sum of money alone."""
    token, following = tokens[at], adjacent(tokens, at + 1)
    hyphenated = following if following and following.gap is Gap.TIGHT and token.gap is not Gap.TIGHT else None
    if (
        hyphenated
        and (lower := price_at(tokens, at))
        and (upper := price_at(tokens, at + 1))
        and lower.amount < upper.amount
    ):
        is_round = lower.amount % 50 == upper.amount % 50 == 0 and not adjacent(tokens, upper.end, Gap.TIGHT)
        if lower.is_money or upper.is_money or (is_round and at):
            return Limits(min_price=lower.amount, max_price=upper.amount), upper.end
    if hyphenated and (span := _span(token, hyphenated)):
        return span, at + 2
    if token.kind is Kind.MONEY and (price := sum_at(tokens, at)):
        capped = following is not None and following.mark in (Mark.AT_MOST, Mark.OR_LESS)
        return (Limits(max_price=price.amount), at + 2) if capped else (Limits(quoted_price=price.amount), at + 1)
    if following is None:
        return None
    closes = adjacent(tokens, at + 2) is None or (is_filler(tokens[at + 2]) and _bound(tokens, at + 1) is None)
    plus = following.text == "plus" and following.gap is Gap.TIGHT and token.kind is Kind.FACT
    upwards = plus or following.mark is Mark.OR_MORE or (following.mark is Mark.AT_LEAST and closes)
    downwards = following.mark is Mark.OR_LESS or (following.mark is Mark.AT_MOST and closes)
    if downwards and token.kind is Kind.WORD:
        return (Limits(max_price=price.amount), at + 2) if at and (price := price_at(tokens, at)) else None
    limit = _range(token, upwards) if upwards or downwards else None
    return (limit, at + 2) if limit else None


def _span(first: Token, second: Token) -> Limits | None:
    """ "1-2tb", "650-850w": the first number is in the second's unit."""
    unit = re.fullmatch(r"(\d+) ?(tb|gb|w|hz)", second.text)
    if not (unit and first.text.isdigit() and int(first.text) < int(unit[1]) <= 4 * int(first.text)):
        return None
    lower = lex(first.text + unit[2])[0]
    return Limits(ranges=[Range(lower, upwards=True), Range(second, upwards=False)]) if lower.facts else None


def _refusal(tokens: Sequence[Token], at: int) -> _Taken:
    """ "not asus or msi", "fara rgb"."""
    refused, end = [], at
    while token := adjacent(tokens, at):
        at += 1
        if (token.text in _AFTER_NOT and len(token.text) > 1) or token.text in ("a", "o"):
            continue
        if is_filler(token) or token.kind is Kind.MONEY:
            break
        refused.append(token)
        end = at
        joint = adjacent(tokens, at)
        if joint and (joint.mark is Mark.OR or (joint.mark is Mark.AND and _is_brand(adjacent(tokens, at + 1)))):
            at += 1
        elif not (joint and joint.gap is Gap.TIGHT and joint.kind is Kind.BRAND):
            break
    return (Limits(refused=refused), end) if refused else None


def _is_brand(token: Token | None) -> bool:
    return token is not None and token.kind is Kind.BRAND


def _quantity(tokens: Sequence[Token], at: int, *, bare_too: bool) -> _Taken:
    token = tokens[at]
    if token.kind is not Kind.WORD or token.gap is Gap.TIGHT:
        return None
    if token.text == "x" and adjacent(tokens, at + 1) and not adjacent(tokens, at + 2):
        token = Token(Kind.WORD, f"x{tokens[at + 1].text}", token.gap)  # "ssd 1tb x 3"
    digits = _COUNT.fullmatch(token.text)
    count = int(digits[1]) if digits else NUMBER_WORDS.get(token.text)
    if count is None:
        return None
    end = at + 1 + (token is not tokens[at])
    while (following := adjacent(tokens, end)) and following.text in ("x", "de", "of"):
        end += 1
    if following and following.mark is Mark.PIECES:
        return Limits(quantity=count), end + 1
    if not bare_too:
        return None
    before = tokens[at - 1] if token.gap <= Gap.SPACE and at else None
    asked = before is not None and before.mark is Mark.WANT
    opens = before is None or (is_filler(before) and before.mark is not Mark.WITH)  # not "with 4 memory slots"
    if following is None:
        times = (
            token.text[0] == "x"
            and before is not None
            and (before.kind is not Kind.WORD or (len(before.text) > 4 and not before.text.isalpha()))
        )
        return (Limits(quantity=count), end) if times or (asked and count < 100) else None
    names_a_part = following.facts or following.text in KNOWN_LINES or not following.text.isalpha()
    if token.text in BARE_WORDS and count >= _SPEC_SIZED and end == at + 1:
        is_a_size = any(token.text in spec.bare for spec in describe(tokens[end : end + 4]).category.specs)
        names_a_part = names_a_part and (
            not is_a_size or bool(following.kind is Kind.NOUN and _PLURAL.search(following.text))
        )
    after_of = at > 0 and tokens[at - 1].text in ("de", "of")
    return (Limits(quantity=count), end) if opens and names_a_part and count <= 100 and not after_of else None
