"""Index terms for SKUs, part numbers, barcodes, aliases and whole titles."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from inventory.hardware.facts.names import PACKAGING
from inventory.hardware.languages import FILLER
from inventory.hardware.lexer import Kind, Token
from inventory.hardware.specs import term
from inventory.hardware.text import fold, squeeze

CODE, ALIAS, TITLE = WHOLE_NAMES = ("code=", "alias=", "title=")
LONGEST_TERM = 120


_CHUNK = re.compile(r"""[^\s,;:()\[\]<>"?!|]+""")
_MOST_CHUNKS = 6
_REGION = re.compile(r"(?<=[\w-]{8})/(?:0\d|[a-z]{2})$|(?<=\w{6})#\w{3}$")  # but the /32 of "…BBK2/32" is a capacity


def code_term(code: str) -> str:
    """One term for every way of spacing and punctuating a code. A barcode may also be padded with zeros."""
    return _term_of(squeeze(fold(code)))


def without_region(mpn: str) -> str:
    """A part number as it is quoted, without the ending that says where it is sold: "246E9QJAB/00"."""
    return _REGION.sub("", fold(mpn))


def _term_of(key: str) -> str:
    return CODE + (key.lstrip("0") if len(key) >= 8 and key.isdigit() else key)[:100]


def possible_codes(folded: str) -> Iterator[tuple[str, int, int]]:
    """Each stretch of a question that could be a code or an alias: its term, its start and its end."""
    chunks = list(_CHUNK.finditer(folded))
    keys = [squeeze(chunk[0]) for chunk in chunks]
    edges = [at for at, key in enumerate(keys) if _may_be_an_edge(key)]
    for place, first in enumerate(edges):
        for last in edges[place : place + _MOST_CHUNKS]:
            if last - first < _MOST_CHUNKS or (first, last) == (edges[0], edges[-1]):
                yield _term_of("".join(keys[first : last + 1])), chunks[first].start(), chunks[last].end()
    if len(edges) != len(keys) or len(keys) > _MOST_CHUNKS:
        yield _term_of("".join(keys)), 0, len(folded)


def _may_be_an_edge(key: str) -> bool:
    return bool(key) and (len(key) == 1 or key not in FILLER)


def alias_terms(alias: str) -> tuple[str, str]:
    """An alias is found as a code is, without the grammar at its ends. The second term marks it as an alias."""
    keys = [squeeze(chunk) for chunk in _CHUNK.findall(fold(alias))]
    edges = [at for at, key in enumerate(keys) if _may_be_an_edge(key)] or [0, len(keys)]
    code = _term_of("".join(keys[edges[0] : edges[-1] + 1]))
    return code, as_alias(code)


def as_alias(code: str) -> str:
    return ALIAS + code.removeprefix(CODE)


def title_term(tokens: Iterable[Token]) -> str:
    """One term for a whole title, whatever its word order, its packaging or the chatter around it."""
    pieces = set()
    for token in tokens:
        if token.kind is Kind.DETAIL:
            pieces.add(squeeze(token.text))
        elif token.kind is not Kind.WORD:
            pieces.update(term(kind, value) for kind, value in token.facts.items() if kind != "noun")
        else:
            words = token.text.split()
            pieces.update(word for word in words if word not in PACKAGING and (word not in FILLER or len(word) == 1))
    return TITLE + hashlib.blake2b(" ".join(sorted(pieces)).encode(), digest_size=8).hexdigest()
