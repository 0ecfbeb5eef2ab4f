"""Cuts a message into clauses, each with its cues, and with the text that is left to describe parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from agent.dialogue.aversions import with_plain_refusals
from agent.dialogue.cues import ASIDES, COURTESIES, POINTERS, Aspect, Cue
from agent.dialogue.words import VOCABULARIES, Found, cues_in, grammar
from inventory.hardware.lexer import CURRENCY, lex
from inventory.hardware.question.pasted import pasted_title
from inventory.hardware.text import fold
from inventory.lookup.asking import Asked, ask

_BREAK = re.compile(rf"((?:\s*(?:[?!;\n]|[.,:](?!\w)|,(?!\d)| - |{grammar('conjunctions').pattern}(?!-))\s*)+)")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d\d?[.)](?!\d))\s*")
_ASIDE_PRICE = re.compile(rf"\([^()]*(?:[€$£]|\d ?(?:{CURRENCY})\b)[^()]*\)", re.IGNORECASE)  # what it costs elsewhere
_LAST_CELL = re.compile(r"(?:[;\t|]|, | - ) *(\d\d?)\s*$")  # of a line from a spreadsheet
_INDEFINITE = grammar("indefinite")
_LEAST_LINES = 3  # of a list

_EVERY_CUE = {*Cue, *Aspect}
# Without a conversation behind it, a message is left whole for the reader of hardware questions, apart from these.
_NEED_NO_CONTEXT = {*ASIDES, *COURTESIES, *Aspect, Cue.TOTAL, Cue.COMPARE, Cue.NOTHING}
# These bind the words of their own clause, and no others.
_STAND_ALONE = {
    *ASIDES, *POINTERS, Cue.FORGET, Cue.NOT_THAT, Cue.ALLOW, Cue.SWAP, Cue.INSTEAD_OF, Cue.TOTAL, Cue.WHETHER, Cue.RESET
}  # fmt: skip
# What stands in a cue's place, where the reader of hardware questions has a use for it. None leaves it as it is.
_SAID_AS: dict[Cue | Aspect, str | None] = {
    Cue.TAKE: "want",
    Cue.SET: "want",
    Cue.ALSO: "and",
    **dict.fromkeys([Cue.THE, Cue.IT, Cue.FIT, Cue.SWAP_TO, Cue.BUDGET, Cue.OWNED, *COURTESIES]),
}


class Setting(NamedTuple):
    """What is known before a message is read."""

    in_context: bool = False
    language: str = ""  # if the message shows it beyond doubt
    lacks: str = ""  # the category that the part in hand may have to do without: "I have no graphics card"


@dataclass
class Clause:
    text: str
    cues: set[Cue] = field(default_factory=set)
    aspects: list[Aspect] = field(default_factory=list)
    replaced: str = ""  # the words for what it takes the place of
    spent: set[str] = field(default_factory=set)  # the words of its cues
    is_a_line: bool = False  # of a pasted list

    @cached_property
    def asked(self) -> Asked:
        return ask(self.text)

    @property
    def is_indefinite(self) -> bool:
        """Whether it brings up "a" something."""
        return bool(_INDEFINITE.search(self.text))

    @property
    def stands_alone(self) -> bool:
        return bool(self.cues & _STAND_ALONE or self.aspects)


def clauses_of(message: str, setting: Setting) -> list[Clause]:
    lines = [line for line in message.splitlines() if line.strip()]
    if len(lines) < _LEAST_LINES:
        return _clauses(message, setting)
    bare = (_LAST_CELL.sub(r", qty \1", _ASIDE_PRICE.sub("", _BULLET.sub("", line))) for line in lines)
    return [replace(clause, is_a_line=True) for line in bare for clause in _clauses(line, Setting())]


def _clauses(text: str, setting: Setting) -> list[Clause]:
    folded = fold(text)
    if pasted_title(lex(folded)):  # whose "3 year warranty" asks nothing
        return [Clause(text)]
    clauses: list[Clause] = []
    pieces = _BREAK.split(folded)
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        clause, last = _read(piece, setting), clauses[-1] if clauses else None
        goes_on = last and Cue.FORGET in last.cues and clause.cues <= {Cue.THE} and joint.strip().isalpha()
        if last and (goes_on or not (last.stands_alone or clause.stands_alone) or not piece):
            last.text += joint + clause.text
            last.cues |= clause.cues
            last.spent |= clause.spent
        else:
            clauses.append(clause)
    if len(clauses) == 1 and clauses[0].text == folded:
        clauses[0].text = text  # as it was written, since a SKU's letter case may count
    return clauses


def _read(piece: str, setting: Setting) -> Clause:
    # English words turn up in every language, but the Romanian "are" has no place in an English sentence.
    languages = ["en"] if setting.language == "en" else VOCABULARIES
    found = cues_in(piece, languages, _EVERY_CUE if setting.in_context else _NEED_NO_CONTEXT)
    cues = {one.meaning for one in found if isinstance(one.meaning, Cue)} - {Cue.SWAP_TO, Cue.NOTHING}
    start, end = _replaced_in(found, len(piece))
    kept = [one for one in found if not start <= one.start < end]
    inner = [one._replace(start=one.start - start, end=one.end - start) for one in found if one not in kept]
    text = "".join(_without(piece, sorted([*kept, Found(start, end, Cue.NOTHING)]) if end else kept))
    replaced = "".join(_without(piece[start:end], inner))
    if not cues & {Cue.ALLOW, Cue.FORGET}:
        text = with_plain_refusals(text, lacks=setting.lacks)
    aspects = [one.meaning for one in found if isinstance(one.meaning, Aspect)]
    spent = {word for one in found for word in re.findall(r"\w+", piece[one.start : one.end])}
    return Clause(text, cues, aspects, replaced, spent)


def _replaced_in(found: list[Found], length: int) -> tuple[int, int]:
    """Where the X of "swap X for Y" or "Y instead of X" stands."""
    for at, one in enumerate(found):
        later = found[at + 1 :]
        if one.meaning is Cue.SWAP and (link := next((f for f in later if f.meaning is Cue.SWAP_TO), None)):
            return one.end, link.end
        if one.meaning is Cue.INSTEAD_OF:
            return one.end, next((f.start for f in later if f.meaning in (Cue.TAKE, Cue.SET, Cue.ALSO)), length)
    return 0, 0


def _without(text: str, found: list[Found]) -> Iterator[str]:
    done = 0
    for start, end, meaning in found:
        said = _SAID_AS.get(meaning, "")
        yield text[done:end] if said is None else f"{text[done:start]} {said} "
        done = end
    yield text[done:]
