"""Whether a stretch of a question that is some part's code is meant as that code.

A part number may also be a plain phrase ("Z790 EAGLE") or a model ("5600"), and a SKU any small number.
"""

from inventory.hardware.codes import ALIAS, without_region
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Kind
from inventory.hardware.question.wish import Question, Wish
from inventory.hardware.specs import Clause
from inventory.hardware.text import fold, squeeze
from inventory.index import Hit
from inventory.lookup.asking import Code

_LONG = 8  # characters, from which a string of letters and digits is no accident
_TELL_APART = ("gb", "watts", "gpu", "model")


def is_surely_meant(code: Code, question: Question) -> bool:
    """Such a code is tried before the question is read as a description."""
    key, wish = squeeze(code.text), question.wishes[0]
    if code.term.startswith(ALIAS) or (key.isdigit() and len(key) >= _LONG) or _looks_like_one(code, wish):
        return True
    pieces = code.pieces
    others = [token for token in wish.tokens if token.text not in {piece.text for piece in pieces}]
    if Mark.CODE in question.marks:
        return all(token.kind in (Kind.NOUN, Kind.BRAND) for token in others)
    # Beside a brand or a noun, a number is a model or a size, and a word a name: "samsung 980" is not SKU 980.
    allowed = () if key.isdigit() or key.isalpha() else (Kind.NOUN, Kind.BRAND)
    means_nothing_else = any(piece.kind is Kind.WORD and piece.text in wish.description.words for piece in pieces)
    return means_nothing_else and all(token.kind in allowed for token in others)


def _looks_like_one(code: Code, wish: Wish) -> bool:
    key = squeeze(code.text)
    if key.isalpha():
        return False
    if all(piece.kind is Kind.WORD for piece in code.pieces):
        return len(key) >= _LONG and (" " not in code.text or wish.long_title)
    if " " in code.text or len(key) < (10 if len(code.pieces) > 2 else 14):
        return False
    # "B550M-PLUS" is a name with a chipset in it, which "WIFI II" may go on.
    return code.rest.long_title or not any(word in VARIANTS or word.isdigit() for word in code.rest.description.name)


def may_be_meant(code: Code, question: Question) -> bool:
    """Such a code is tried when nothing else is found. Among other words, "asus" is a brand and "750" a spec."""
    key = squeeze(code.text)
    if not code.rest.tokens:
        return not key.isdigit() or bool(question.wishes[0].tokens)  # but not the sum of "under 100"
    has_a_word = any(piece.kind is Kind.WORD for piece in code.pieces)
    return has_a_word and not code.rest.long_title and (len(key) > 5 or not key.isdigit())


def also_has_to_hold(code: Code, clause: Clause, *, doubtful: bool) -> bool:
    """Of what else the question says. The less a code proves, the more does: "b650 e" is some Gigabyte's number too."""
    key, kind = squeeze(code.text), clause[0].partition("=")[0]
    if doubtful:
        return kind != "category" or key.isalpha()
    is_any_makers = len(key) < _LONG or " " in code.text  # more than one of them has a "B760M Gaming Plus"
    return kind in _TELL_APART or (kind == "brand" and is_any_makers and not code.term.startswith(ALIAS))


def holders_of(code: str, hits: list[Hit]) -> list[Hit]:
    """Of the parts that have a code in some spelling, those that it means. SKU 12.50 is not SKU 1250."""
    typed = fold(code).strip()
    for holders in (
        [hit for hit in hits if hit.sku == code],
        [hit for hit in hits if fold(hit.sku) == typed],
        [hit for hit in hits if fold(hit.mpn) == typed or hit.gtin == typed],
    ):
        if holders:
            return holders
    key = squeeze(typed).lstrip("0")
    holders = [
        hit
        for hit in hits
        if key in (squeeze(fold(own)).lstrip("0") for own in (hit.mpn, hit.gtin, "" if key.isdigit() else hit.sku))
        if "+" not in hit.mpn + typed or ("+" in hit.mpn) == ("+" in typed)
    ]
    return holders or [hit for hit in hits if key == squeeze(without_region(hit.mpn))]
