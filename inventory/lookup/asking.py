"""Reads a question with the catalogue's help: which of its words the shop knows, and which are misspelt or codes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from inventory.hardware.codes import alias_term, code_term, title_term
from inventory.hardware.description import glue
from inventory.hardware.lexer import Kind, Token, lex
from inventory.hardware.question import Question, read_question
from inventory.hardware.spelling import respell
from inventory.hardware.text import fold
from inventory.index import vocabulary

_CHUNK = re.compile(r"""[^\s,;:()\[\]<>"?!|]+""")
_MOST_CHUNKS_IN_A_CODE = 6


@dataclass(frozen=True)
class Code:
    """A stretch of the question that is some part's SKU, part number, barcode or alias."""

    term: str
    text: str
    rest: str  # the question without it


@dataclass(frozen=True)
class Asked:
    tokens: list[Token]
    known: set[str]
    codes: list[Code]  # the longest first
    title: str | None  # the term of a part's whole title, if the question is one

    @cached_property
    def question(self) -> Question:
        return read_question(self.tokens, self.known)


def ask(text: str) -> Asked:
    tokens, folded = lex(text), fold(text)
    spans, title = list(_spans(folded)), title_term(tokens)
    known = vocabulary.known({*_words(tokens), title, *(term for term, _, _ in spans)})
    codes = [
        Code(term, folded[start:end], f"{folded[:start]} , {folded[end:]}")
        for term, start, end in spans
        if term in known
    ]
    unknown = [token.text for token in tokens if token.kind is Kind.WORD and token.text not in known]
    if mended := respell(text, tokens, known, vocabulary.neighbours, vocabulary.known) if unknown else None:
        tokens = lex(mended)
        title = title_term(tokens)
        known |= vocabulary.known({*_words(tokens), title})
    return Asked(tokens, known, sorted(codes, key=lambda code: -len(code.term)), title if title in known else None)


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    yield from (token.text for token in tokens if token.kind is Kind.WORD)
    yield from (joined for joins in glue(tokens).values() for joined in joins)


def _spans(folded: str) -> Iterator[tuple[str, int, int]]:
    chunks = list(_CHUNK.finditer(folded))
    for at, first in enumerate(chunks):
        for last in chunks[at : at + _MOST_CHUNKS_IN_A_CODE]:
            code = code_term(folded[first.start() : last.end()])
            yield code, first.start(), last.end()
            yield alias_term(code), first.start(), last.end()
    if len(chunks) > _MOST_CHUNKS_IN_A_CODE:
        yield code_term(folded), 0, len(folded)
