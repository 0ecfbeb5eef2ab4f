"""One spelling for what a model, a customer and a result may each write in their own way."""

import re
from decimal import Decimal

from inventory.hardware.languages import MULTIPLES, NUMBERS
from inventory.hardware.text import fold

NUMBER = r"\d+(?:[.,]\d+)*"
VARIANTS = "ti|super|xtx|xt|gre|pro|plus|evo|qvo|ultra|max"  # after a model's number, each makes it another model
NEGATION = r"\b(?:not|no|none|never|neither|nothing|nu|nici\w*|nimic)\b"

_NUMBER_WORDS = {word: str(n) for word, n in (NUMBERS | MULTIPLES).items() if n > 1 and word not in ("pair", "opt")}
_UNITS = {"mt/s": "mhz", "cores": "core", "nuclee": "core", "watts": "w", "wati": "w", '"': "inch", "inches": "inch"}
_UNIT = "|".join([*_UNITS, "gb|tb|mb|mhz|ghz|hz|mm|cm|w|v|core|inch|rpm"])
MEASURE = rf"{NUMBER}(?:{_UNIT})"
_CONTRACTIONS = {"ll": " will", "ve": " have", "re": " are", "m": " am", "d": " would"}
_RESPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in {
        r"[*]|^\s*(?:\d[.)](?!\S)|[-•] )": "",
        r"\b(?:cannot|cant|(?:am|are) (?:unable|not able) to)\b": "can not",
        r"\bwont\b": "will not",
        r"\b(do|does|did|is|are|has|have|would|could|should)nt\b": r"\1 not",
        r"\bn-(?=a)": "nu ",
        # These negate nothing that follows them.
        r"\b(?:do not worry|no worries|not to worry|no doubt|not only|nu (?:va|iti|ti) fac\w+ griji)\b": ",",
        r"(?<=\w)\W+(?:(?:with )?no (?:problem|issue|trouble)s?|(?:fara|nicio) problem[ae])\b": "",
        r"\b(?:(?:only|just|exactly) (?:the )?one|the last one|a single|(?:doar|numai) (?:unul|una)|ultim\w+ bucata)\b"
        r"|\b(?:one|unul|una|o)(?= left| unit| piece| bucata| remain)|(?<=have )one(?= in stock)": "1",
        r"\b(?:zero)\b": "0",
        r"\b(rtx|gtx|rx)(?=\d)": r"\1 ",
        rf"(?<=\d{{3}})({VARIANTS})\b": r" \1",
    }.items()
]


class UnsupportedError(Exception):
    """The message says what the model did, for the log."""


def require(is_supported: object, fault: str) -> None:
    if not is_supported:
        raise UnsupportedError(fault)


def plain(text: str) -> str:
    text = fold(re.sub(r"(?<=\w)['’](ll|ve|re|m|d)\b", lambda short: _CONTRACTIONS[short[1]], text))
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    text = re.sub(r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text)
    return re.sub(rf"(?<=\d)(?: de |[ -])?({_UNIT})(?!\w)", lambda unit: _UNITS.get(unit[1], unit[1]), text).strip()


WORD = re.compile(r"\w+(?:(?<=\d)[.,]\d\w*)*")


def capitalised(sentence: str) -> set[str]:
    """The words that are written as names are. One that opens a sentence or follows a colon may be any word."""
    openers = {found.start(1) for found in re.finditer(r"(?:^|:)[\W\d]*(\w)", sentence)}
    return {
        fold(word[0])
        for word in re.finditer(r"\b[^\W\d]\w+", sentence)
        if word[0][0].isupper() and (word.start() not in openers or word[0].isupper())
    }


def value_of(number: str) -> Decimal:
    digits = re.sub(r"[.,](?=\d{3}(?!\d))", "", number).replace(",", ".")
    return Decimal(digits if digits.count(".") < 2 else -1)
