"""Finds the cues in a message. A new language is a module here, and a name below."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from agent.dialogue.cues import POINTERS, Aspect, Cue
from agent.dialogue.words import en, ro
from inventory.hardware.text import listed

VOCABULARIES = {"en": en.ENGLISH, "ro": ro.ROMANIAN}
_END = r"(?!\w|-\d)"
_TAKE_A_PRONOUN = {*POINTERS, Cue.IT, Cue.CHEAPER, Cue.CHEAPEST, Cue.DEAREST, Cue.BIGGER, Cue.SMALLER, Cue.FASTER,
                   Cue.BETTER, Cue.PLAIN, Cue.BACK, Cue.OTHERS}  # fmt: skip


def either(field: str) -> str:
    """A pattern for one of `Words`' plain lists, over all languages."""
    return "|".join(entry for words in VOCABULARIES.values() for entry in listed(getattr(words, field)))


SHORT_NOUNS = [
    (re.compile(rf"\b(?:{pattern})\b"), slugs.split())
    for words in VOCABULARIES.values()
    for pattern, slugs in words.short_nouns.items()
]
SMALL_TALK = frozenset(word for words in VOCABULARIES.values() for word in words.small_talk.split())


class Found(NamedTuple):
    start: int
    end: int
    meaning: Cue | Aspect


def _patterns(languages: Iterable[str]) -> Iterator[tuple[str, Cue | Aspect]]:
    for words in map(VOCABULARIES.__getitem__, languages):
        for cue, table in words.cues.items():
            tail = f"(?: (?:{words.pronoun}))?" if cue in _TAKE_A_PRONOUN else ""
            yield from ((f"(?:{entry}){tail}", cue) for entry in listed(table))
        for aspect, table in words.aspects.items():
            yield from ((entry.replace("{what}", f"(?:{words.asking})"), aspect) for entry in listed(table))


class Scanner:
    """Finds some of the cues. One pattern finds where any begins, and a second then tries them all in that place."""

    def __init__(self, wanted: Container[Cue | Aspect], languages: Iterable[str]) -> None:
        chosen = [(pattern, meaning) for pattern, meaning in _patterns(languages) if meaning in wanted]
        self._meanings = [meaning for _, meaning in chosen]
        self._any = re.compile(rf"(?<![\w.-])(?=(?:{'|'.join(pattern for pattern, _ in chosen)}){_END})")
        self._each = re.compile("".join(f"(?=((?:{pattern}){_END})|)" for pattern, _ in chosen))

    def scan(self, clause: str) -> list[Found]:
        return _longest(
            Found(start, end, meaning)
            for place in self._any.finditer(clause)
            if (tried := self._each.match(clause, place.start()))
            for (start, end), meaning in zip(tried.regs[1:], self._meanings, strict=True)
            if start < end
        )


def _longest(candidates: Iterable[Found]) -> list[Found]:
    """Where two overlap, the longer counts."""
    kept: list[Found] = []
    for found in sorted(candidates, key=lambda found: found.start - found.end):
        if all(found.end <= other.start or other.end <= found.start for other in kept):
            kept.append(found)
    return sorted(kept)
