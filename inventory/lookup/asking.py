"""Reads a question with the catalogue's help: which of its words the shop knows, and which are misspelt or codes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from inventory.hardware.codes import as_alias, possible_codes, title_term
from inventory.hardware.description import glue
from inventory.hardware.languages import FILLER
from inventory.hardware.lexer import Kind, Token, lex
from inventory.hardware.question.spelling import respell
from inventory.hardware.question.wish import Question, Wish, read_question
from inventory.hardware.text import fold
from inventory.index import vocabulary

_MOST_CODES = 3


@dataclass(frozen=True)
class Code:
    """A stretch of the question that is some part's SKU, part number, barcode or alias."""

    term: str
    text: str
    without: str  # the question without it
    known: set[str]

    @cached_property
    def pieces(self) -> list[Token]:
        return lex(self.text)

    @cached_property
    def rest(self) -> Wish:
        """What else the question says."""
        return read_question(lex(self.without), self.known).wishes[0]


@dataclass(frozen=True)
class Asked:
    folded: str
    tokens: list[Token]
    known: set[str]
    codes: list[Code]  # the longest first
    title: str | None  # the term of a part's whole title, if the question is one

    @cached_property
    def question(self) -> Question:
        return read_question(self.tokens, self.known)


def ask(text: str) -> Asked:
    folded = fold(text)[: 2 * len(text)]  # a few characters unfold into whole phrases
    tokens = lex(folded)
    spans, title = list(possible_codes(folded)), title_term(tokens)
    known = vocabulary.known({*_words(tokens), title, *(term for term, _, _ in spans)})
    longest_first = sorted(
        (span for span in spans if span[0] in known), key=lambda span: (-len(span[0]), span[2] - span[1], span[1])
    )
    spans = [*{span[0]: span for span in reversed(longest_first)}.values()][::-1][:_MOST_CODES]
    aliases = vocabulary.known([as_alias(term) for term, _, _ in spans])
    codes = [
        Code(variant, folded[start:end], f"{folded[:start]} , {folded[end:]}", known)
        for term, start, end in spans
        for variant in (term, *aliases & {as_alias(term)})
    ]
    known.update(code.text for code in codes)  # no slip of the finger
    if mended := respell(folded, tokens, known, vocabulary.neighbours, vocabulary.known):
        tokens = lex(mended)
        title = title_term(tokens)
        known |= vocabulary.known({*_words(tokens), title})
    return Asked(folded, tokens, known, codes, title if title in known else None)


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    """The words to look for in the catalogue. Grammar is left out, unless it is glued to something else."""
    for word, joins in glue(tokens).items():
        yield from joins if word not in FILLER or len(word) == 1 else ()
    yield from (token.text for token in tokens if token.kind is Kind.WORD and token.text not in FILLER)
