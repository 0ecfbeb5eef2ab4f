"""Which language a message is in."""

import re
from collections import Counter

from inventory.hardware.categories import CATEGORIES
from inventory.hardware.facts.names import UMBRELLAS
from inventory.hardware.languages import LANGUAGES, frequencies
from inventory.hardware.question.spelling import HARDWARE_WORDS
from inventory.hardware.text import fold

# Product names are English in every language, so only grammar, shop talk and the names of categories vote.
_WORDS = {
    code: set(re.findall(r"\w{2,}", " ".join([language.filler, *language.marks.values(), language.idioms])))
    for code, language in LANGUAGES.items()
}
for _code in _WORDS.keys() - {"en"}:
    _WORDS[_code].update(re.findall(r"\w{5,}", " ".join(kind.nouns.get(_code, "") for kind in CATEGORIES.values())))
_BORROWED = {"ok", "pls", "max", "upgrade", "video", "cooler", "laptop", "stick", "no", "non", "brand", "pcs", "sku"}
_BORROWED |= UMBRELLAS  # the "rog" of "va rog"


def language_of(text: str, otherwise: str) -> str:
    words = set(re.findall(r"\w+", fold(text))) - _BORROWED
    tally = Counter({code: len(words & own) for code, own in _WORDS.items()})
    for word in (word for word in words - HARDWARE_WORDS if word not in frequencies("en")):
        tally.update(code for code in LANGUAGES if len(word) > 3 and word.isalpha() and word in frequencies(code))
    (best, votes), (_, rival) = tally.most_common(2)
    return best if votes > rival else otherwise
