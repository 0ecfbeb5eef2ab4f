"""The words of each language that are not hardware. A new language is a module here, and a line below."""

from functools import cache, lru_cache

from inventory.hardware.languages import en, ro
from inventory.hardware.languages.language import Language, Mark
from inventory.hardware.text import fold, listed

__all__ = ["FILLER", "LANGUAGES", "MULTIPLES", "NUMBERS", "Language", "Mark", "commonness", "frequencies", "words_of"]

LANGUAGES = {language.code: language for language in (en.ENGLISH, ro.ROMANIAN)}
NUMBERS = {word: value for language in LANGUAGES.values() for word, value in language.numbers.items()}
MULTIPLES = {word: value for language in LANGUAGES.values() for word, value in language.multiples.items()}


def words_of(field: str) -> frozenset[str]:
    """One of `Language`'s lists, over all languages."""
    tables = (getattr(language, field) for language in LANGUAGES.values())
    return frozenset(word for table in tables for word in (listed(table) if "," in table else table.split()))


FILLER = words_of("filler")


@cache
def frequencies(code: str) -> dict[str, float]:
    """A language's everyday words, with their Zipf frequency: 3 is once in a million words, 6 once in a thousand."""
    import wordfreq  # its lists take a moment to load, and titles are read without them

    bands = list(enumerate(wordfreq.get_frequency_list(code, "small")))
    return {word if word.isascii() else fold(word): 9 - rank / 100 for rank, band in reversed(bands) for word in band}


@lru_cache(maxsize=10_000)
def commonness(word: str) -> float:
    """How common a word is in the language that uses it most; 0 if it is no everyday word."""
    return max(frequencies(code).get(form, 0) for code in LANGUAGES for form in (word, _without_possessive(word)))


def _without_possessive(word: str) -> str:
    return word.removesuffix("s") if len(word) > 6 else word
