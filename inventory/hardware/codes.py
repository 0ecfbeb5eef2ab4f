"""Index terms for SKUs, part numbers, barcodes, aliases and whole titles."""

import hashlib
from collections.abc import Iterable

from inventory.hardware.facts.names import PACKAGING
from inventory.hardware.languages import FILLER
from inventory.hardware.lexer import Kind, Token
from inventory.hardware.specs import term
from inventory.hardware.text import fold, squeeze

CODE, ALIAS, TITLE = WHOLE_NAMES = ("code=", "alias=", "title=")
LONGEST_TERM = 120


def code_term(code: str) -> str:
    """One term for every way of spacing and punctuating a code. A barcode may also be padded with zeros."""
    key = squeeze(fold(code))
    return CODE + (key.lstrip("0") if key.isdigit() and len(key) >= 8 else key)[:100]


def alias_term(code: str) -> str:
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
