"""What a part has to have, to be the one that a description means."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from inventory.hardware.categories import UNKNOWN, cpu
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.category import Category
from inventory.hardware.description import KNOWN_LINES, MODEL_FACTS, NAME_FACTS, Description, is_distinctive
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE, FEATURES, GRADES, UMBRELLAS, VARIANTS
from inventory.hardware.languages import FILLER, commonness
from inventory.hardware.specs import Clause, Specs, term
from inventory.hardware.text import squeeze, words

_EDITIONS = words("oc heatsink color=white lighting=rgb used=yes")  # a title that lacks these means the plain one
NAMES_BY_ITSELF = words("gaming oc gold") | UMBRELLAS  # descriptive, unless nothing else names the part
# Long titles give several numbers in these units, and list what a part works with beside what it is.
_UNSURE_IN_TITLES = words("tdp_w length_mm height_mm supported_form_factors wifi pcie_gen cores")
_ASIDES = words("pcie_gen pcie glass airflow lighting")  # true of a named product or not, they make no other
_DOUBTFUL = 4.3  # a word this common may be chatter, even though some title has it


@dataclass
class Reading:
    """One way to take a description. A lookup tries them from the strictest on, until one finds something."""

    clauses: tuple[Clause, ...]
    category: Category = UNKNOWN
    said: frozenset[str] = frozenset()  # every word of the description, also glued to its neighbours
    name: tuple[str, ...] = ()
    let_go: tuple[str, ...] = ()  # side details that it does not ask for
    lenient: bool = False  # its clauses are too few to decide, and `admits` has the last word
    specs: Specs = field(default_factory=dict)

    @property
    def names_a_model(self) -> bool:
        return any((len(word) > 1 or word.isdigit()) and word not in NAME_FACTS.values() for word in self.name)

    def extras(self, part_name: Sequence[str]) -> list[str]:
        """The words of a part's name that were not asked for: "Plus", when the 990 EVO is wanted."""
        glued_here = "".join(word for word in self.name if word not in part_name)
        return [word for word in part_name if word not in self.said and word not in glued_here]

    def admits(self, part_name: Sequence[str], part_specs: Specs, part_terms: Container[str]) -> bool:
        """A long title says more than the catalogue does. A part is admitted unless it says something else."""
        if any(map(makes_another_model, self.extras(part_name))):
            return False
        for name, asked in self.specs.items():
            spec, held = self.category.spec[name], part_specs.get(name, ["Black"] if name == "color" else None)
            wanted = {term(spec.kind, one) for one in _each(asked)}
            if (
                held is not None
                and wanted.isdisjoint(spec.terms(held))
                and not any(one in part_terms for one in wanted)
            ):
                return False
        return True

    def likeness(self, part_name: Sequence[str], part_terms: Container[str]) -> int:
        other_edition = sum((edition in part_terms) != (edition in self.said) for edition in _EDITIONS)
        return sum(word in part_terms for word in self.said) - other_edition - 2 * len(self.extras(part_name))


def _each(value: object) -> Iterable[object]:
    return value if isinstance(value, list) else (value,)


def makes_another_model(word: str) -> bool:
    is_a_year = word.isdigit() and "2010" <= word <= "2035"  # which sellers add or leave out at will
    return word in NAME_FACTS.values() or (is_distinctive(word) and not is_part_number(word) and not is_a_year)


def is_part_number(word: str) -> bool:
    return len(word) >= (6 if word.isdigit() else 9) and not word.isalpha()


def _said(found: Description) -> frozenset[str]:
    glued = (joined for joins in found.glued.values() for joined in joins)
    editions = (term(kind, value) for kind in ("color", "lighting", "used") for value in found.facts.get(kind, ()))
    return frozenset(
        (*found.words, *glued, *editions, *(word for kind, word in NAME_FACTS.items() if kind in found.facts))
    )


def _word_clauses(asked: Iterable[str], found: Description, known: Container[str]) -> list[Clause]:
    return [
        (word, *[joined for joined in found.glued.get(word, ()) if joined in known]) for word in dict.fromkeys(asked)
    ]


def _category_clause(found: Description) -> list[Clause]:
    """A title too bare to show its category may still be the part, when a name singles it out."""
    also_unknown = (term("category", ""),) if found.name else ()
    return [(term("category", found.category.slug), *also_unknown)] if found.category is not UNKNOWN else []


def _fact_clauses(found: Description, specs: Specs, either: bool) -> Iterator[Clause]:
    for kind, values in found.facts.items():
        if kind in ("memory_type", "resolution") and len(values) == 1 and isinstance(specs.get(kind), str):
            values = [specs[kind]]  # "DDR3 1.35 V" is DDR3L, and a "1440p ultrawide" 3440x1440
        if either and kind != "noun":
            yield tuple(term(kind, value) for value in values)
        elif kind != "noun":
            yield from ((term(kind, value),) for value in values)


def strict_readings(
    found: Description, specs: Specs, either: bool, known: Container[str], kept: Container[str] = ()
) -> Iterator[Reading]:
    """Every fact has to hold. Only words that may be chatter, and a category that is a guess, can be let go.

    `kept` holds words that are known to be no chatter.
    """
    facts, said = list(_fact_clauses(found, specs, either)), _said(found)
    branded = not CHIP_MAKERS.issuperset(found.facts.get("brand", ()))
    name = [word for word in found.name if word not in NAME_FACTS.values()]
    asked = tuple(found.words)
    if not (branded or name) and (facts or found.certain):  # a "gaming monitor" is any monitor
        asked = tuple(word for word in asked if word not in DESCRIPTIVE or word in FEATURES or word in kept)

    def is_needed(word: str) -> bool:
        if word in kept or _is_bound_to_the_name(word, found, known):
            return True
        if word in name and word == found.before_guess and word in known and len(word) > 2:
            return True  # without it, the number is another kind of product's
        if word in name:
            return branded or not (facts and found.certain) or is_distinctive(word) or commonness(word) < _DOUBTFUL
        return _is_specific(word) or word in FEATURES or (not name and word in NAMES_BY_ITSELF)

    # Few titles give side details, so they may be let go: but an "HDMI 2.1 cable" has nothing else to go by.
    all_details = tuple(found.details)
    fewest_details = () if found.category.specs or name else all_details

    def attempts() -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
        yield from dict.fromkeys([(asked, all_details), (asked, fewest_details)])
        if (needed := tuple(filter(is_needed, asked))) != asked:
            yield needed, fewest_details

    for tried, details in attempts():
        clauses = (*facts, *_word_clauses(tried, found, known), *((squeeze(detail),) for detail in details))
        asked_name, let_go = tuple(word for word in name if word in tried), () if details else all_details
        if tried is not asked:
            let_go += tuple(word for word in name if word not in tried and word in known)
        if clauses or found.category is not UNKNOWN:
            yield Reading((*_category_clause(found), *clauses), found.category, said, asked_name, let_go)
        if clauses and _may_be_of_another_category(found, branded or bool(name)):
            yield Reading(clauses, UNKNOWN, said, asked_name, let_go)


def _is_bound_to_the_name(word: str, found: Description, known: Container[str]) -> bool:
    """Whether a word that elsewhere is grammar or describes is part of this name: "SkyHawk AI", "Tower 300"."""
    if word in GRADES:
        return bool(found.name)  # "Dominator Platinum"
    joins = [join for join in found.glued.get(word, ()) if join in known]
    if word in FILLER:
        return len(word) == 2 and any(join.removesuffix(word) in KNOWN_LINES for join in joins)
    return any(join.removeprefix(word).isdigit() for join in joins)


def _may_be_of_another_category(found: Description, named: bool) -> bool:
    """Kingston's FURY is memory, and once was a drive."""
    if found.category is UNKNOWN or found.firm:
        return False
    if "noun" in found.facts:
        return "brand" in found.facts and bool(found.name) and found.category in MACHINES
    return named or not found.certain


def _is_specific(word: str) -> bool:
    return word not in DESCRIPTIVE and word not in UMBRELLAS and (is_distinctive(word) or not commonness(word))


def lenient_reading(found: Description, specs: Specs, known: Container[str]) -> Reading | None:
    """For a named product whose title may not give every spec that the question does."""
    category, name = found.category, _model_name(found)
    if not (found.certain and (name or "model" in specs)):
        return None
    if category is cpu.CPU and found.name and not found.facts.keys() & {"family", "noun"} and specs["model"].isdigit():
        return None  # the 1200 of "Vertex GX 1200" was only guessed to be a processor
    telling = (word for word in found.words if _is_specific(word) or _is_bound_to_the_name(word, found, known))
    needed = VARIANTS if category is cpu.CPU else {*name, *FEATURES, *telling}
    asides = _ASIDES - category.kinds - ({"lighting"} if "rgb" in found.name else set())
    features = [
        kind for kind in found.facts if kind not in {"noun", "brand", *asides, *category.kinds} or kind == "wifi"
    ]
    reading = _by_identity(found, specs, known, [word for word in found.words if word in needed], features, specs)
    return replace(reading, let_go=tuple({text: None for kind, text in found.texts.items() if kind in asides}))


def title_reading(found: Description, specs: Specs, known: Container[str]) -> Reading | None:
    """For a title from another shop, most of whose words and numbers are about no product in particular."""
    category, name = found.category, _model_name(found)
    if not (name or MODEL_FACTS & found.facts.keys() - {"family"}):
        return None
    edition = [] if category is cpu.CPU else [word for word in found.words[:2] if word in ("gaming", "oc")]
    features = [kind for kind, word in NAME_FACTS.items() if word in found.name]
    telling = {*category.headline, *category.identity, "color", "family"}
    bound = [word for word in found.words if word in FILLER and _is_bound_to_the_name(word, found, known)]
    return _by_identity(found, specs, known, [*_leading_name(name, known), *bound] or edition, features, telling)


def _model_name(found: Description) -> list[str]:
    """A processor's number is all its name: "Raptor Lake" and "Unlocked" add nothing."""
    return [] if found.category is cpu.CPU else [word for word in found.name if word not in NAME_FACTS.values()]


def _by_identity(
    found: Description,
    specs: Specs,
    known: Container[str],
    needed_words: Sequence[str],
    features: Sequence[str],
    compared: Container[str],
) -> Reading:
    """The maker, the words and the specs that identify a product have to hold. The others must only not disagree."""
    category, brands = found.category, found.facts.get("brand", [])
    maker = [brand for brand in brands if brand not in CHIP_MAKERS][:1] or brands[:1]
    required = [
        *((category.spec[name].kind, specs[name]) for name in category.identity if name in specs),
        *(("brand", brand) for brand in maker),
        *((kind, found.facts[kind][0]) for kind in features),
    ]
    clauses = (
        *_category_clause(found),
        *((term(*fact),) for fact in required),
        *_word_clauses(needed_words, found, known),
    )
    stated = {
        name: value
        for name, value in specs.items()
        if name in compared and name not in _UNSURE_IN_TITLES and category.spec[name].kind in found.facts
    }
    return Reading(clauses, category, _said(found), tuple(_model_name(found)), lenient=True, specs=stated)


def _leading_name(name: Sequence[str], known: Container[str]) -> list[str]:
    """Once the model number has been given, everyday words are the seller's praise and a long code is a part number."""
    kept: list[str] = []
    for word in name:
        is_praise = not all(map(str.isalpha, kept)) and not (
            is_distinctive(word) or (_is_specific(word) and word in known)
        )
        if not (is_praise or (kept and is_part_number(word))):
            kept.append(word)
    return kept
