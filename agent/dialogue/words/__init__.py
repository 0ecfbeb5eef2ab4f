"""The vocabulary of a conversation, and finding it in a message. A new language is one more file in this folder.

A list has commas or line breaks between its phrases. They are in lower case, with no accents or apostrophes, and:

    (a|b)  a choice          word*  any ending       ^a  at the start of a clause     a > b   only before b
    [a|b]  may be left out   word?  last letter too  a$  at its end                   a !> b  not before b
    #      a number          _      any one word     ... anything                     b !< a  not after b
    {name} a list under `[names]`
"""

import re
import tomllib
from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from agent.dialogue.cues import TAKE_A_PRONOUN, Aspect, Cue
from inventory.hardware.text import listed

VOCABULARIES = {
    path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(Path(__file__).parent.glob("*.toml"))
}

_GAP, _START, _END = r"\b[ -]?", r"(?<![\w.-])", r"(?!\w|-\d)"
_SIGNS = {"(": "(?:", "[": "(?:", "]": ")?", "*": r"\w*", "#": r"\d[\d.,]*", "_": r"\w+", "...": ".*", " ": _GAP}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))


def _pattern(phrase: str, names: dict[str, str], ending: str = "") -> str:
    def plain(text: str) -> str:
        while "{" in text:
            text = text.format_map({name: f"({'|'.join(listed(table))})" for name, table in names.items()})
        return _SIGN.sub(lambda sign: _SIGNS[sign[0]], text)

    not_after, _, phrase = phrase.rpartition(" !< ")
    phrase, _, not_before = phrase.partition(" !> ")
    phrase, _, before = phrase.partition(" > ")
    return "".join(
        [
            *(f"(?<!(?<![a-z]){word} )" for word in not_after.split("|") if word),
            f"(?:{plain(phrase)})",
            rf"(?={_GAP}(?:{plain(before)})\b)" if before else "",
            rf"(?!{_GAP}(?:{plain(not_before)})\b)" if not_before else "",
            f"(?:{plain(ending)})?" if ending else "",
        ]
    )


def _patterns(table: str, words: dict[str, Any], ending: str = "") -> Iterator[str]:
    return (_pattern(phrase, words["names"], ending) for phrase in listed(table))


def grammar(name: str) -> re.Pattern[str]:
    """Finds any phrase of a list under `[grammar]`, in any language."""
    patterns = (pattern for words in VOCABULARIES.values() for pattern in _patterns(words["grammar"][name], words))
    return re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)")


SMALL_TALK = frozenset(word for words in VOCABULARIES.values() for word in words["grammar"]["small_talk"].split())
ENDINGS = [ending for words in VOCABULARIES.values() for ending in listed(words["grammar"]["endings"])]
# Phrases that end in a noun which is clear only in context, with the categories that it may mean.
SHORT_NOUNS = [
    (re.compile(rf"\b{_pattern(phrase, words['names'])}\b"), slugs.split())
    for words in VOCABULARIES.values()
    for phrase, slugs in words["short_nouns"].items()
]


class Found(NamedTuple):
    start: int
    end: int
    meaning: Cue | Aspect


class _Scanner:
    """One pattern finds where any phrase begins, and a second then tries them all in that place."""

    def __init__(self, words: dict[str, Any]) -> None:
        tables: dict[Cue | Aspect, str] = {Cue[name.upper()]: table for name, table in words["cues"].items()}
        tables.update({Aspect[name.upper()]: table for name, table in words["aspects"].items()})
        chosen = [
            (pattern, meaning)
            for meaning, table in tables.items()
            for pattern in _patterns(table, words, " {pronoun}" if meaning in TAKE_A_PRONOUN else "")
        ]
        self._meanings = [meaning for _, meaning in chosen]
        self._any = re.compile(rf"{_START}(?=\w)(?=(?:{'|'.join(pattern for pattern, _ in chosen)}){_END})")
        self._each = re.compile("".join(f"(?=({pattern}{_END})|)" for pattern, _ in chosen))

    def scan(self, clause: str) -> Iterator[Found]:
        for place in self._any.finditer(clause):
            if tried := self._each.match(clause, place.start()):
                spans = zip(tried.regs[1:], self._meanings, strict=True)
                yield from (Found(start, end, meaning) for (start, end), meaning in spans if start < end)


@cache
def _scanner(language: str) -> _Scanner:
    return _Scanner(VOCABULARIES[language])


def cues_in(clause: str, languages: Iterable[str], wanted: Container[Cue | Aspect]) -> list[Found]:
    """Where two overlap, the longer counts, and of two as long, the one that is listed first."""
    candidates = (
        found for language in languages for found in _scanner(language).scan(clause) if found.meaning in wanted
    )
    kept: list[Found] = []
    for found in sorted(candidates, key=lambda found: found.start - found.end):
        if all(found.end <= other.start or other.end <= found.start for other in kept):
            kept.append(found)
    return sorted(kept)
