"""Plain forms of text, in which two spellings of one thing are equal."""

import re
import unicodedata
from collections.abc import Iterator

_SIGNS = str.maketrans({"™": " ", "®": " ", "©": " ", "×": "x", "_": "-", "–": "-", "—": " - ", "‑": "-"})
_INCH_MARKS = re.compile(r"''|[”“″′]+")
_DROPPED = re.compile(r"[\u0300-\u036f\x00]|(?<=\w)['’`](?=\w)")
_SPECIAL = re.compile(r"[_'`\x00]")
_SEPARATORS = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    if text.isascii() and not _SPECIAL.search(text):
        return text.lower()
    text = _INCH_MARKS.sub('"', text.translate(_SIGNS))
    return _DROPPED.sub("", unicodedata.normalize("NFKD", text).casefold())


def squeeze(folded: str) -> str:
    """Letters and digits only, so that `MZ-V9P 2T0` and `mzv9p2t0` are one code."""
    return folded if folded.isalnum() else _SEPARATORS.sub("", folded)


def listed(table: str) -> Iterator[str]:
    """The entries of a list written with commas or line breaks."""
    return filter(None, map(str.strip, re.split(r"[,\n]", table)))


def words(table: str) -> frozenset[str]:
    return frozenset(table.split())


def rows(table: str) -> Iterator[list[str]]:
    """The cells of each line of a table written with ` |`."""
    return ([cell.strip() for cell in line.split(" |")] for line in table.strip().splitlines())


def gettext_noop(message: str) -> str:
    """Marks a message for the translation catalogue. It is translated where it is shown."""
    return message
