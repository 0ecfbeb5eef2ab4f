"""Mends misspelt and run-together words. No number is ever changed, though it may be written another way."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from inventory.hardware.description import BARE_WORDS, KNOWN_LINES
from inventory.hardware.facts.names import DESCRIPTIVE, PACKAGING, VARIANTS
from inventory.hardware.languages import FILLER, NUMBERS, commonness
from inventory.hardware.lexer import PHRASES, Gap, Kind, Token, lex
from inventory.hardware.question.pasted import pasted_title
from inventory.hardware.text import fold

# Words that only patterns know, and that the tables of phrases therefore lack.
_IN_NOTATIONS = (
    "ryzen threadripper athlon pentium celeron xeon radeon geforce rtx gtx core cores inch sata wifi socket terabyte"
)
_PHRASE_WORDS = (word for words, (kind, _) in PHRASES.meanings.items() if kind is not Kind.WORD for word in words)
HARDWARE_WORDS = frozenset(
    word
    for word in (*_IN_NOTATIONS.split(), *BARE_WORDS, *_PHRASE_WORDS, *KNOWN_LINES, *VARIANTS, *DESCRIPTIVE, *PACKAGING)
    if word.isalpha()
)
_BRAND_WORDS = frozenset(word for words, (kind, _) in PHRASES.meanings.items() if kind is Kind.BRAND for word in words)
_NAMES = KNOWN_LINES | _BRAND_WORDS
_LEXICON = sorted(HARDWARE_WORDS | {word for word in FILLER if len(word) > 3})
_ROMAN = {2: "ii", 3: "iii", 4: "iv", 5: "v"}
_SAME_NUMBER = {
    **{word: [str(number), *filter(None, [_ROMAN.get(number)])] for word, number in NUMBERS.items() if number > 1},
    **{str(number): [roman] for number, roman in _ROMAN.items()},
    **{roman: [str(number)] for number, roman in _ROMAN.items() if roman not in FILLER},
}
_MOST_TOKENS = 60  # past so many it is pasted text, which has no slips
_SURELY_MEANT = 4.5  # on the Zipf scale: a word this common is no slip of the finger


def respell(
    text: str,
    tokens: Sequence[Token],
    known: Container[str],
    neighbours: Callable[[str], Iterable[str]],
    known_among: Callable[[list[str]], Container[str]],
) -> str | None:
    """The mended text, if anything needed it. `neighbours` gives the catalogue's words that might be close to one."""
    splits = [f"{a.text} {b.text}" for a, b in pairwise(tokens) if len(b.text) > 2 and a.text + b.text in _NAMES]
    for split in splits:
        text = text.replace(split, split.replace(" ", ""))  # "iron wolf"
    numerals = dict(_numerals(tokens[:_MOST_TOKENS], known, known_among))
    for typed, listed in numerals.items():
        text = re.sub(rf"\b{typed}\b", listed, text)
    mended = {}
    suspects = [at for at, token in enumerate(tokens[:_MOST_TOKENS]) if _may_be_a_slip(token, known)]
    typed_up_to = len(_typed(tokens)) if suspects else 0
    for at in (at for at in suspects if at < typed_up_to):
        word = tokens[at].text
        beside = [*tokens[max(at - 1, 0) : at], *tokens[at + 1 : at + 2]]
        if at + 1 < len(tokens) and word + tokens[at + 1].text in known:
            continue  # half of a word: "tgfx 650"
        opens_with_a_brand = word[:2] in _BRAND_WORDS and word[2:] in HARDWARE_WORDS  # "wdred" is no slip for "wired"
        nearest = _nearest(word, beside, neighbours) if word.isalpha() and not opens_with_a_brand else None
        if better := nearest or _split(word, known_among):
            mended[word] = better
    return (
        re.sub(r"\w+", lambda match: mended.get(match[0], match[0]), fold(text))
        if mended or splits or numerals
        else None
    )


def _may_be_a_slip(token: Token, known: Container[str]) -> bool:
    word = token.text
    if word in known or word in HARDWARE_WORDS or word in FILLER or " " in word or token.kind is not Kind.WORD:
        return False
    return commonness(word) < _SURELY_MEANT


def _typed(tokens: Sequence[Token]) -> Sequence[Token]:
    """A seller's words are spelt as they are meant, even where the shop has never seen them."""
    pasted = pasted_title(tokens)
    return tokens[: -len(pasted)] if any(token.gap is Gap.PAUSE for token in pasted[1:]) else tokens


def _numerals(
    tokens: Sequence[Token], known: Container[str], known_among: Callable[[list[str]], Container[str]]
) -> Iterator[tuple[str, str]]:
    """ "Freezer 2" as the catalogue's "Freezer II", and "Power ten" as its "Power 10"."""
    for name, numeral in pairwise(tokens):
        others = _SAME_NUMBER.get(numeral.text)
        if (
            others
            and numeral.gap is Gap.SPACE
            and name.text in known
            and name.text.isalpha()
            and name.text + numeral.text not in known
        ):
            listed = known_among([name.text + other for other in others])
            if other := next((other for other in others if name.text + other in listed), None):
                yield f"{name.text} {numeral.text}", f"{name.text} {other}"


def with_letters_rejoined(tokens: Sequence[Token]) -> list[Token] | None:
    """The tokens with "x870 e" as one fact, if a lone letter makes another of the fact before it."""
    for at, (fact, letter) in enumerate(pairwise(tokens)):
        if fact.kind is Kind.FACT and len(letter.text) == 1 and letter.text.isalpha() and letter.gap is Gap.SPACE:
            whole, *rest = lex(fact.text + letter.text)
            if not rest and whole.facts.keys() == fact.facts.keys():
                return [*tokens[:at], replace(whole, gap=fact.gap), *tokens[at + 2 :]]
    return None


def _nearest(word: str, beside: Sequence[Token], neighbours: Callable[[str], Iterable[str]]) -> str | None:
    common = commonness(word)
    if len(word) < 3:
        return None
    if common and not any(token.facts or (token.text.isalnum() and not commonness(token.text)) for token in beside):
        return None
    follows_a_name = bool(beside) and (beside[0].kind is Kind.BRAND or beside[0].text in KNOWN_LINES)
    candidates = [
        *_close_in_lexicon(word),
        *(neighbours(word) if len(word) > 3 and (not common or follows_a_name) else ()),
    ]
    beside_a_name = any(token.kind is Kind.BRAND or token.text in KNOWN_LINES for token in beside)
    if follows_a_name and len(beside) == 2 and beside[1].facts:
        candidates = [candidate for candidate in candidates if candidate not in FILLER]  # "MAG Pano case"
    close = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=1 if common else 2, limit=None)
    ranked = [
        (
            distance,
            candidate in FILLER,
            candidate not in HARDWARE_WORDS,
            _has_a_stray_letter(word, candidate),
            candidate not in _BRAND_WORDS,
            -JaroWinkler.similarity(word, candidate),
            candidate,
        )
        for candidate, distance, _ in close
        if (
            _is_plausible(word, candidate, common)
            if distance < 2
            else _survives_two_slips(word, candidate, beside_a_name)
        )
    ]
    return min(ranked)[-1] if ranked else None


def _has_a_stray_letter(word: str, candidate: str) -> bool:
    """A letter is sooner left out or doubled than put in: "rockt" is "rocket", and not "rock"."""
    return len(word) > len(candidate) and re.sub(r"(.)\1", r"\1", word) != re.sub(r"(.)\1", r"\1", candidate)


@lru_cache(maxsize=10_000)
def _close_in_lexicon(word: str) -> list[str]:
    return [close for close, _, _ in process.extract(word, _LEXICON, scorer=OSA.distance, score_cutoff=2, limit=None)]


def _survives_two_slips(word: str, candidate: str, beside_a_name: bool) -> bool:
    shuffled = beside_a_name and candidate in _NAMES and len(word) > 4 and sorted(word) == sorted(candidate)  # "auros"
    return shuffled or len(word) >= (7 if beside_a_name or candidate in _BRAND_WORDS else 9)


def _is_plausible(word: str, candidate: str, common: float) -> bool:
    if common:  # "blur" is a word of its own, and no slip for "blue"
        return len(candidate) > 4 and candidate not in FILLER and candidate[0] == word[0]
    if len(word) == 3:  # so short a word is a model's letters, unless two are swapped or one is left out
        return (sorted(word) == sorted(candidate) and candidate in ("rtx", "gtx")) or (
            len(candidate) == 4 and candidate not in FILLER
        )
    if len(word) == len(candidate) == 4 and word[0] != candidate[0] and sorted(word) != sorted(candidate):
        return False  # "Pano" is another name than "Nano"
    return len(candidate) > 3 or (word.startswith(candidate[0]) and len(set(word)) == len(set(candidate)))


def _split(word: str, known_among: Callable[[list[str]], Container[str]]) -> str | None:
    """ "b650tomahawk", "ssd1tb": something that the reader knows, glued to another such or to a catalogue word."""
    if word.isdigit() or not 5 <= len(word) <= 24 or commonness(word):
        return None
    cuts = [(word[:at], word[at:]) for at in range(2, len(word) - 2) if at > 2 or lex(word[:2])[0].kind is Kind.BRAND]
    cuts = [(left, right) for left, right in cuts if not (left[-1] + right[0]).isdigit() or left.startswith("ddr")]
    for left, right in cuts:
        strangers = [half for half in (left, right) if not _is_hardware(half)]
        if not strangers or (len(strangers) == 1 and strangers[0] in known_among(strangers)):
            return f"{left} {right}"
    return None


def _is_hardware(half: str) -> bool:
    return half in HARDWARE_WORDS or (not half.isalpha() and lex(half)[0].kind is Kind.FACT)
