"""Takes out of a question what limits the answer without naming the part: budget, quantity, "at least", "not"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from decimal import Decimal

from inventory.hardware.description import KNOWN_LINES
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import FILLER, LANGUAGES, Mark
from inventory.hardware.lexer import AMOUNT, Gap, Kind, Token

_AMOUNT = re.compile(AMOUNT)
_COUNT = re.compile(r"x?([1-9]\d{0,3})x?")
_NUMBER_WORDS = {word: value for language in LANGUAGES.values() for word, value in language.numbers.items()}
_AFTER_NOT = frozenset(word for language in LANGUAGES.values() for word in language.after_not.split())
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
_ROUGHLY = Decimal("1.15")
_SPEC_SIZED = 16  # from here up, a number before a noun may be a size: "27 monitor", "32 ram"


@dataclass(frozen=True)
class Range:
    token: Token  # a fact; or a bare word or number, which only the category can place
    upwards: bool


@dataclass
class Limits:
    max_price: Decimal | None = None
    min_price: Decimal | None = None
    quantity: int | None = None
    ranges: list[Range] = field(default_factory=list)
    refused: list[Token] = field(default_factory=list)
    cheapest: bool = False
    cheaper: bool = False
    others: bool = False

    def as_text(self) -> list[str]:
        """Phrases that read back as these limits. The quantity is left to the caller."""
        flags = {"cheapest": self.cheapest, "cheaper": self.cheaper, "alternatives to it": self.others}
        return [
            *(f"{'at least' if limit.upwards else 'at most'} {limit.token.text}" for limit in self.ranges),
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
    """The same text, with each limit in the place of its words. Past `counts_until`, only "3 pcs" is a quantity."""
    pieces: list[Piece] = []
    at, counting = 0, True
    while at < len(tokens):
        counting = counting and tokens[at] is not counts_until
        taken = _marked(tokens, at) or _marked_after(tokens, at) or _quantity(tokens, at, bare_too=counting)
        if taken and tokens[at].gap >= Gap.PAUSE:
            pieces.append(Token(Kind.WORD, ", ", tokens[at].gap))  # the clause still begins here
        piece, at = taken or (tokens[at], at + 1)
        pieces.append(piece)
    return pieces


def _amount(token: Token) -> Decimal | None:
    found = _AMOUNT.search(token.text) if token.kind is Kind.MONEY else _AMOUNT.fullmatch(token.text)
    if not found:
        return None
    digits = re.sub(r"[.,](?=\d{3})", "", found[0]).replace(",", ".")
    return Decimal(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)


def _next(tokens: Sequence[Token], at: int, gap: Gap = Gap.SPACE) -> Token | None:
    return tokens[at] if at < len(tokens) and tokens[at].gap <= gap else None


def _marked(tokens: Sequence[Token], at: int) -> _Taken:
    match tokens[at].mark:
        case Mark.CHEAPEST:
            return Limits(cheapest=True), at + 1
        case Mark.CHEAPER:
            # "cheaper than 300" is a budget, and "cheaper than the 990 Pro" asks for others.
            priced = (price := _next(tokens, at + 1)) and (price.kind is Kind.MONEY or not _next(tokens, at + 2))
            amount = _amount(price) if price and priced else None
            return (Limits(cheaper=True), at + 1) if amount is None else (Limits(max_price=amount), at + 2)
        case Mark.OTHERS:
            return Limits(others=True), at + 1
        case Mark.NOT:
            return _refusal(tokens, at + 1)
        case Mark.AT_MOST | Mark.AT_LEAST | Mark.ABOUT | Mark.BETWEEN:
            return _bound(tokens, at)
    return None


def _bound(tokens: Sequence[Token], at: int) -> _Taken:
    marker, end = tokens[at], at + 1
    while (token := _next(tokens, end)) and is_filler(token) and end < at + 4:
        end += 1
    if token is None:
        return None
    ends_a_name = marker.text in VARIANTS and at > 0 and marker.gap <= Gap.SPACE and _is_name(tokens[at - 1])
    if ends_a_name and token.kind is not Kind.MONEY:
        return None  # "P12 Max 120mm"
    amount = _amount(token)
    if marker.mark is Mark.BETWEEN:
        upper = _next(tokens, end + 2) and _amount(tokens[end + 2])
        return (Limits(min_price=amount, max_price=upper), end + 3) if amount is not None and upper else None
    if marker.mark is Mark.ABOUT:
        priced = amount is not None and (token.kind is Kind.MONEY or marker.text == "around")
        return (Limits(max_price=(amount * _ROUGHLY).quantize(Decimal(1))), end + 1) if priced and amount else None
    upwards = marker.mark is Mark.AT_LEAST
    if amount is not None and (token.kind is Kind.MONEY or not upwards):
        return Limits(min_price=amount) if upwards else Limits(max_price=amount), end + 1
    limit = _range(token, upwards)
    return (limit, end + 1) if limit else None


def _is_name(token: Token) -> bool:
    return (token.kind is Kind.WORD and not is_filler(token)) or "chipset" in token.facts or "wifi" in token.facts


def _range(token: Token, upwards: bool) -> Limits | None:
    ordered = not is_filler(token) if token.kind is Kind.WORD else next(iter(token.facts), "") in _ORDERED
    return Limits(ranges=[Range(token, upwards)]) if ordered else None


def _marked_after(tokens: Sequence[Token], at: int) -> _Taken:
    """ "1tb or more", "144hz+", "300 max", "200-300 euro", or a sum of money alone."""
    token, following = tokens[at], _next(tokens, at + 1)
    if token.kind is Kind.MONEY:
        if following and following.gap is Gap.TIGHT and (upper := _amount(following)):
            return Limits(min_price=_amount(token), max_price=upper), at + 2
        return Limits(max_price=_amount(token)), at + 1 + bool(following and following.text in ("max", "maxim"))
    if following is None:
        return None
    if following.kind is Kind.MONEY and following.gap is Gap.TIGHT and (lower := _amount(token)):
        return Limits(min_price=lower, max_price=_amount(following)), at + 2
    closes = _next(tokens, at + 2) is None or (is_filler(tokens[at + 2]) and _bound(tokens, at + 1) is None)
    plus = following.text == "plus" and following.gap is Gap.TIGHT and token.kind is Kind.FACT
    upwards = plus or following.mark is Mark.OR_MORE or (following.mark is Mark.AT_LEAST and closes)
    downwards = following.mark is Mark.OR_LESS or (following.mark is Mark.AT_MOST and closes)
    if downwards and token.kind is Kind.WORD:
        return (Limits(max_price=amount), at + 2) if at and (amount := _amount(token)) else None
    limit = _range(token, upwards) if upwards or downwards else None
    return (limit, at + 2) if limit else None


def _refusal(tokens: Sequence[Token], at: int) -> _Taken:
    """ "not asus or msi", "fara rgb"."""
    refused, end = [], at
    while token := _next(tokens, at):
        at += 1
        if (token.text in _AFTER_NOT and len(token.text) > 1) or token.text in ("a", "o"):
            continue
        if is_filler(token) or token.kind is Kind.MONEY:
            break
        refused.append(token)
        end = at
        joint = _next(tokens, at)
        if joint and (joint.mark is Mark.OR or (joint.mark is Mark.AND and _is_brand(_next(tokens, at + 1)))):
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
    digits = _COUNT.fullmatch(token.text)
    count = int(digits[1]) if digits else _NUMBER_WORDS.get(token.text)
    if count is None:
        return None
    end = at + 1
    while (following := _next(tokens, end)) and following.text in ("x", "de", "of"):
        end += 1
    if following and following.mark is Mark.PIECES:
        return Limits(quantity=count), end + 1
    if not bare_too:
        return None
    opens = token.gap >= Gap.PAUSE or is_filler(tokens[at - 1])
    if following is None:
        times = token.text[0] == "x" and tokens[at - 1].kind in (Kind.FACT, Kind.NOUN)
        asked = at > 0 and tokens[at - 1].mark is Mark.WANT and count < 100
        return (Limits(quantity=count), end) if times or asked else None
    names_a_part = following.facts or following.text in KNOWN_LINES or not following.text.isalpha()
    could_be_a_size = count >= _SPEC_SIZED and token.text.isdigit() and end == at + 1
    if could_be_a_size and not (following.kind is Kind.NOUN and _PLURAL.search(following.text)):
        asked = at > 0 and tokens[at - 1].mark is Mark.WANT and count % 10 == 0
        names_a_part = names_a_part and asked
    after_of = at > 0 and tokens[at - 1].text in ("de", "of")
    return (Limits(quantity=count), end) if opens and names_a_part and count <= 100 and not after_of else None
