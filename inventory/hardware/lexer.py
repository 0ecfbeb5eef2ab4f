"""Cuts hardware text into tokens: facts, brands, category nouns, side details, sums of money and plain words."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import Generic, TypeVar

from inventory.hardware import notations
from inventory.hardware.categories import CATEGORIES
from inventory.hardware.facts.brands import BRANDS
from inventory.hardware.facts.names import LINES_OF_TWO_WORDS
from inventory.hardware.languages import FILLER, LANGUAGES, Mark, words_of
from inventory.hardware.specs import Notation, Value
from inventory.hardware.text import fold, listed

Meaning = TypeVar("Meaning")


class Kind(Enum):
    WORD = auto()
    FACT = auto()
    BRAND = auto()
    NOUN = auto()
    DETAIL = auto()
    MONEY = auto()


class Gap(IntEnum):
    """What separates a token from the one before it."""

    TIGHT = 0  # NH-D15, B760M
    SPACE = 1
    PAUSE = 2  # a comma or a dash
    STOP = 3  # the end of a sentence
    LINE = 4


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    gap: Gap
    facts: Mapping[str, Value] = field(default_factory=dict)
    mark: Mark | None = None
    ends_a_question: bool = False

    @property
    def is_filler(self) -> bool:
        """Whether it is grammar or shop talk. "Max" may be a limit, but more often it ends a name."""
        if self.kind is not Kind.WORD or self.text == "max":
            return False
        return self.mark is not None or self.text in FILLER or " " in self.text


class Phrases(Generic[Meaning]):
    """Finds known phrases among words, whether they are spaced, hyphenated or glued."""

    def __init__(self, spellings: Sequence[tuple[str, Meaning]], *, glued: bool) -> None:
        self.meanings: dict[tuple[str, ...], Meaning] = {}
        for spelling, meaning in spellings:
            words = tuple(re.findall(r"\w+", fold(spelling)))
            self.meanings[words] = meaning
            if glued:
                self.meanings.setdefault(("".join(words),), meaning)
        self._beginnings = {words[:length] for words in self.meanings for length in range(1, len(words) + 1)}

    def scan(self, tokens: Sequence[Token]) -> Iterator[tuple[Token, Meaning | None]]:
        """Each token with no meaning, or a whole phrase as one token with its meaning."""
        at = 0
        while at < len(tokens):
            first = tokens[at]
            if words := self._longest(tokens, at) if (first.text,) in self._beginnings else ():
                asks = tokens[at + len(words) - 1].ends_a_question
                yield Token(Kind.WORD, " ".join(words), first.gap, ends_a_question=asks), self.meanings[words]
            else:
                yield first, None
            at += len(words) or 1

    def _longest(self, tokens: Sequence[Token], start: int) -> tuple[str, ...]:
        longest: tuple[str, ...] = ()
        words: tuple[str, ...] = ()
        if tokens[start].gap is Gap.TIGHT and len(tokens[start].text) == 1:
            return longest  # the E of "X570-E ATX" belongs to the name before it
        for at in range(start, len(tokens)):
            token = tokens[at]
            words += (token.text,)
            if words not in self._beginnings or token.kind is not Kind.WORD or (at > start and token.gap > Gap.SPACE):
                break
            if words in self.meanings:
                longest = words
        return longest


def _hardware_phrases() -> Iterator[tuple[str, tuple[Kind, Mapping[str, Value]]]]:
    for brand, spellings in BRANDS.items():
        yield from ((spelling, (Kind.BRAND, {"brand": brand})) for spelling in spellings)
    for category in CATEGORIES.values():
        for nouns in category.nouns.values():
            yield from ((noun, (Kind.NOUN, {"noun": category.slug})) for noun in listed(nouns))
        for synonyms in (sort.split("/") for sort in listed(category.sorts)):
            facts = {"noun": category.slug, "sort": synonyms[0]}
            yield from ((noun + plural, (Kind.NOUN, facts)) for noun in synonyms for plural in ("", "s"))
    for phrases in (notations.PHRASES, *(category.phrases for category in CATEGORIES.values())):
        for (kind, value), spellings_of_fact in phrases.items():
            yield from ((spelling, (Kind.FACT, {kind: value})) for spelling in listed(spellings_of_fact))


PHRASES = Phrases(
    [
        *_hardware_phrases(),
        *((line, (Kind.FACT, {"line": line})) for line in LINES_OF_TWO_WORDS),
        *((idiom, (Kind.WORD, {})) for language in LANGUAGES.values() for idiom in listed(language.idioms)),
    ],
    glued=True,
)

AMOUNT = r"\d{1,3}(?:[.,]\d{3}){1,2}(?:[.,]\d\d)?|[1-9] \d[05]0(?= ?(?:lei|ron|eur))|\d{1,7}(?:[.,]\d\d?)?k?"
CURRENCY = r"euros?|euro|eur|ron|lei|usd|dollars?|dolari|bucks|gbp|pounds|quid"
_SELLER = r" @ [a-z&]+(?:[ .][a-z]+){0,2}(?= ?(?:[)|\n]|$))"  # "($99 @ Best Buy)", in a list of parts
_MONEY = Notation(
    rf"[€$£¤] ?(?:{AMOUNT})(?:{_SELLER})?|(?:{AMOUNT}) ?(?:[€$£¤]|(?:de )?(?:{CURRENCY}))|(?:eur|usd|ron) (?:{AMOUNT})"
)
_NOTATIONS = (
    _MONEY,
    *notations.DETAILS,
    *(notation for category in CATEGORIES.values() for notation in category.notations),
    *notations.UNITS,
)
_PATTERNS = [re.compile(f"(?:{notation.pattern}){notation.ends}") for notation in _NOTATIONS]
_WORD = re.compile(r"\d+(?:[.,]\d+)+(?!\w)|\d\d?[.,]\d\d?[a-z]{1,3}(?!\w)|\w+|(?<=\w)\+(?!\w)")

_INITIAL = re.compile(r"\.[a-z]\. ")  # the last stop of "D.F. 650" ends no sentence
_ABBREVIATIONS = words_of("abbreviations")
_COMPARISON = re.compile(r"([<>])=? ?(?=[\d€$£¤])(?![\w./-]*>)")

# One pass finds the next token, and the name of the group that matched says which notation it is in.
_WITHOUT_GROUPS = [re.sub(r"(?<!\\)\((?!\?)", "(?:", pattern.pattern) for pattern in _PATTERNS]
_NEXT = re.compile(
    r"(?=[\w€$£¤+])(?:"
    + "".join(f"{pattern}(?P<n{index}>)|" for index, pattern in enumerate(_WITHOUT_GROUPS))
    + f"{_WORD.pattern})"
)


def lex(text: str) -> list[Token]:
    tokens: list[Token] = []
    for token, meaning in PHRASES.scan(
        list(_cut(_COMPARISON.sub(lambda sign: " under " if sign[1] == "<" else " over ", fold(text))))
    ):
        if meaning:
            token.kind, token.facts = meaning
        if tokens and token.gap is Gap.STOP and tokens[-1].facts.get("brand", "").endswith("!"):
            token.gap = Gap.SPACE  # "be quiet!" ends no sentence
        if tokens and tokens[-1].text in _ABBREVIATIONS and token.gap is Gap.STOP and not token.text.isalpha():
            token.gap = Gap.STOP if tokens[-1].ends_a_question else Gap.SPACE  # nor does the dot of "max. 250"
        tokens.append(token)
    return tokens


def adjacent(tokens: Sequence[Token], at: int, gap: Gap = Gap.SPACE) -> Token | None:
    """The token at that place, if no more than that gap lies before it."""
    return tokens[at] if at < len(tokens) and tokens[at].gap <= gap else None


def as_text(tokens: Sequence[Token], choices: Container[int] = ()) -> str:
    """Text that reads back as these tokens. `choices` holds the identities of those that came after an "or"."""
    joints = (" or " if id(token) in choices else "-" if token.gap is Gap.TIGHT else " " for token in tokens)
    return "".join(joint * bool(at) + token.text for at, (joint, token) in enumerate(zip(joints, tokens, strict=True)))


def _cut(text: str) -> Iterator[Token]:
    end = 0
    for found in _NEXT.finditer(text):
        gap = _gap(text[end : found.start()]) if end else Gap.LINE
        if gap is Gap.STOP and _INITIAL.match(text, max(end - 2, 0)):
            gap = Gap.SPACE
        end = found.end()
        asks = text.startswith(("?", " ?"), end)
        if found.lastgroup is None:
            yield Token(Kind.WORD, "plus" if found[0] == "+" else found[0].replace(",", "."), gap, ends_a_question=asks)
            continue
        index = int(found.lastgroup[1:])
        match = _PATTERNS[index].match(text, found.start())
        assert match, "the same pattern has just matched here"
        facts = _NOTATIONS[index].read(match)
        kind = Kind.NOUN if "noun" in facts else Kind.FACT if facts else Kind.DETAIL
        yield Token(Kind.MONEY if _NOTATIONS[index] is _MONEY else kind, found[0], gap, facts, ends_a_question=asks)


@lru_cache(maxsize=1024)
def _gap(between: str) -> Gap:
    if "\n" in between:
        return Gap.LINE
    if between in ("", "-", ".", "/"):
        return Gap.TIGHT
    if re.search(r"[.?!;]", between):
        return Gap.STOP
    return Gap.PAUSE if re.search(r"[,|:+]| - ", between) else Gap.SPACE
