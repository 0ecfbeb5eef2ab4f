"""Reads a catalogue entry: its title, and whatever its columns or the staff say."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from inventory.hardware.categories import CATEGORIES, UNKNOWN
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.category import Category
from inventory.hardware.codes import ALIAS, CODE, LONGEST_TERM, alias_terms, code_term, title_term, without_region
from inventory.hardware.description import Description, describe
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.names import UNBOXED
from inventory.hardware.lexer import Kind, Token, lex
from inventory.hardware.specs import Facts, Spec, Specs, Value, number, term
from inventory.hardware.text import fold, squeeze

_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "1", "da"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "nu"), False
)


_lex_label = lru_cache(maxsize=4096)(lex)


class UnreadableSpecError(ValueError):
    def __init__(self, spec: Spec, text: str) -> None:
        expected = "yes or no" if spec.type is bool else "a whole number" if spec.type is int else "a number"
        super().__init__(f"{text!r} is not {expected}")
        self.spec = spec


@dataclass(frozen=True)
class Entry:
    category: str
    brand: str
    specs: Specs
    name: tuple[str, ...]  # the words that tell it from its maker's other products
    terms: frozenset[str]


def read_title(
    title: str,
    stated: Mapping[str, str] | None = None,
    *,
    mpn: str = "",
    codes: Iterable[str] = (),
    aliases: Iterable[str] = (),
) -> Entry:
    """What is stated, as text under "category", "brand" or a spec's name, beats what the title says."""
    stated = stated or {}
    tokens = lex(title)
    found = describe(tokens, _category_under(stated.get("category", ""), tokens))
    category = found.category if found.certain else UNKNOWN
    specs = category.read_specs(found.facts, fold(f"{title} {mpn}"), read_stated(category, stated))
    specs = category.usual | specs

    brand = stated.get("brand") or _maker(found.facts.get("brand", []))
    # An unknown category keeps the shop's own name for it, and is found by that name's words.
    labels = _lex_label(f"{brand}, {stated.get('category', '') if category is UNKNOWN else ''}")
    label_words = {token.text for token in labels if token.kind is Kind.WORD}
    terms = {term("category", category.slug), title_term(tokens), *label_words}
    terms.update(term("brand", token.facts["brand"]) for token in labels if token.kind is Kind.BRAND)
    terms.update("tray" for token in tokens if token.text in UNBOXED)
    terms.update(_terms_of_text(found, category, specs))
    terms.update(spec_term for name, value in specs.items() for spec_term in category.spec[name].terms(value))
    terms.update(code_term(code) for code in (mpn, without_region(mpn), *codes))
    terms.update(one for alias in aliases for one in alias_terms(alias))
    return Entry(
        category=category.slug or stated.get("category", ""),
        brand=brand,
        specs={name: specs[name] for name in category.spec if name in specs},
        name=tuple(dict.fromkeys(word for word in found.name if word not in label_words)),
        terms=frozenset(one[:LONGEST_TERM] for one in " ".join(terms - {CODE, ALIAS}).split()),
    )


def read_yes_or_no(text: str) -> bool:
    if (answer := _YES_OR_NO.get(fold(text))) is None:
        raise ValueError(f"{text!r} is not yes or no")
    return answer


def _maker(brands: list[str]) -> str:
    """The card's maker, rather than its chip's."""
    return next((brand for brand in brands if brand not in CHIP_MAKERS), brands[0] if brands else "")


def _terms_of_text(found: Description, category: Category, specs: Specs) -> Iterable[str]:
    yield from found.words
    yield from (word for detail in found.details for word in (squeeze(detail), *re.findall(r"[a-z]{3,}", detail)))
    yield from (joined for joins in found.glued.values() for joined in joins)
    yield from (term("with", noun) for noun in found.facts.get("noun", ()) if noun != category.slug)
    # Where a spec is known, it alone speaks: the title's other numbers of that unit are about something else.
    settled = {category.spec[name].kind for name in specs} - {"color"}
    for kind, values in found.facts.items():
        if kind not in settled and kind != "noun":
            yield from (term(kind, value) for value in values)
            yield from (str(value) for value in values if type(value) is int)


def _category_under(label: str, tokens: Sequence[Token]) -> Category | None:
    """A shop's own label is a shelf, such as "Coolere", and a title that says what it is knows better."""
    category = category_named(label)
    if category is None or label.strip() == category.slug:
        return category
    if len({token.facts["noun"] for token in _lex_label(label) if token.kind is Kind.NOUN}) > 1:
        return None
    nouns = [token for token in tokens if token.kind is Kind.NOUN]
    if all(token.facts["noun"] == category.slug for token in nouns):
        return category
    own = describe(tokens)
    says_so = any(token.facts.get("noun") == own.category.slug for token in (tokens[0], tokens[-1]))
    return None if own.certain and says_so and (category not in MACHINES or nouns[0] is tokens[0]) else category


@lru_cache(maxsize=1024)
def category_named(text: str) -> Category | None:
    if known := CATEGORIES.get(text.strip().lower()):
        return known
    found = describe(lex(text.replace("-", " ")))
    return found.category if found.category is not UNKNOWN and not found.name else None


def read_stated(category: Category, stated: Mapping[str, str]) -> Specs:
    specs: Specs = {}
    asides: Facts = {}
    for name, text in stated.items():
        if text and (spec := category.spec.get(name)) and not spec.internal:
            specs[name], facts = _read_cell(category, name, text)
            asides |= facts
    # A cell may say more than its column asks for, as "M.2 PCIe 4.0 x4 NVMe" does.
    implied = {
        name: spec.choose(asides) for name, spec in category.spec.items() if spec.kind in ("pcie_gen", "platform")
    }
    return {name: value for source in (implied, specs) for name, value in source.items() if value is not None}


@lru_cache(maxsize=20_000)
def _read_cell(category: Category, name: str, text: str) -> tuple[Value, Facts]:
    spec = category.spec[name]
    if spec.type is bool:
        if (answer := _YES_OR_NO.get(fold(text))) is None:
            raise UnreadableSpecError(spec, text)
        return answer, {}
    if spec.type is list:
        return list(dict.fromkeys(_read_word(category, spec, item.strip())[0] for item in re.split(r"[|,]", text))), {}
    if spec.type is str:
        return _read_word(category, spec, text)
    # "3.200" is a speed in Romanian and a voltage in English, so three decimals are taken only for a fraction.
    plain = re.fullmatch(r"\d{1,9}(?:[.,]\d{1,3})?" if spec.type is float else r"\d{1,9}(?:[.,]\d\d?)?", text)
    with_unit = re.fullmatch(r"(?!-)(?!.*\d[.,]\d{3}).*[a-zA-Z\"”].*", text)
    value = number(text) if plain else spec.choose(describe(lex(text), category).facts) if with_unit else None
    if value is None:
        raise UnreadableSpecError(spec, text)
    return (round(value) if spec.type is int else value) or None, {}  # a zero stands for "not known"


def _read_word(category: Category, spec: Spec, text: str) -> tuple[str, Facts]:
    """The usual spelling of a value, or the text itself where it is none that the reader knows."""
    facts = describe(lex(text), category).facts
    values = facts.get(spec.read_from or spec.kind)
    return (spec.pick(values) if values else text), facts
