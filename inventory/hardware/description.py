"""Reads tokens as one product: its category, the facts stated of it, and the words of its name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from inventory.hardware.categories import CATEGORIES, UNKNOWN, cpu, gpu, others
from inventory.hardware.category import Category
from inventory.hardware.facts.brands import CARD_MAKERS, CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE, LINES, PACKAGING, UMBRELLAS, VARIANTS
from inventory.hardware.facts.processors import families_of
from inventory.hardware.languages import FILLER, LANGUAGES, Mark
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.specs import Facts
from inventory.hardware.text import listed

CERTAIN = 3  # the evidence from which a category is more than a guess
MODEL_FACTS = frozenset({"gpu", "model", "processor", "family", "chipset"})
# In the midst of a name these make another product, as a suffix does: "B650M-A WIFI", "Vengeance RGB".
NAME_FACTS = {"wifi": "wifi", "lighting": "rgb"}

_WITHIN_A_NAME = MODEL_FACTS | {"brand", "color", "gpu_line", "used", *NAME_FACTS}
_CATEGORY_OF_LINE = {line: category for category in CATEGORIES.values() for line in listed(category.lines)}
_MODEL_NAMES = [(re.compile(category.models), category) for category in CATEGORIES.values() if category.models]
_MODEL_SUFFIX = re.compile(f"{gpu.SUFFIXES}|{cpu.SUFFIXES}")
_EVIDENCE: defaultdict[str, list[tuple[Category, float]]] = defaultdict(list)
for _category in CATEGORIES.values():
    for _kind, _weight in _category.evidence.items():
        _EVIDENCE[_kind].append((_category, _weight))
_FOR, _WITH = (
    frozenset(word for language in LANGUAGES.values() for word in listed(language.marks[mark]))
    for mark in (Mark.FOR, Mark.WITH)
)

KNOWN_LINES = LINES | _CATEGORY_OF_LINE.keys()


@dataclass
class Description:
    category: Category = UNKNOWN
    certain: bool = False
    facts: Facts = field(default_factory=dict)
    words: list[str] = field(default_factory=list)  # all that were not read as facts
    name: list[str] = field(default_factory=list)  # those that tell it from its maker's other products
    glued: dict[str, list[str]] = field(default_factory=dict)  # a word, as it would be if joined to its neighbours
    interpreted: bool = False  # some bare word or number was taken for a fact


def describe(tokens: Sequence[Token], category: Category | None = None, *, literally: bool = False) -> Description:
    """`literally` leaves bare numbers as words: the 970 of "970 evo" is no graphics chip."""
    found = Description(category, True) if category else _classify(tokens)
    if not literally and (with_model := _with_bare_model(tokens, found)):
        tokens = with_model
        found = found if category else _classify(tokens)
        found.interpreted = True
    for token in tokens:
        for kind, value in token.facts.items():
            if value not in found.facts.setdefault(kind, []):
                found.facts[kind].append(value)
    for noun in found.facts.get("noun", ()):
        found.facts = {k: [v] for k, v in found.category.in_machine.get(noun, {}).items()} | found.facts
    _read_words(tokens, found, interpret=found.certain and not literally)
    found.glued = glue(tokens)
    return found


def is_distinctive(word: str) -> bool:
    """Whether a word surely belongs to a product's name."""
    return word in KNOWN_LINES or word in VARIANTS or len(word) == 1 or not word.isalpha()


@lru_cache(maxsize=20_000)
def _category_of_word(word: str) -> Category | None:
    by_model = (category for pattern, category in _MODEL_NAMES if pattern.fullmatch(word))
    return _CATEGORY_OF_LINE.get(word) or next(by_model, None)


def _classify(tokens: Sequence[Token]) -> Description:
    """Weighs the evidence up to "for" or "with", since what follows those is about something else."""
    cut = next((at for at, token in enumerate(tokens) if at and (token.text in _FOR or token.text in _WITH)), None)
    scores = _weigh(tokens[:cut])
    if cut and max(scores.values(), default=0) < CERTAIN:
        if tokens[cut].text in _WITH:
            scores = _weigh(tokens)
        elif not scores and any(MODEL_FACTS & token.facts.keys() for token in tokens[cut:]):
            scores = {others.ACCESSORY: CERTAIN}
    best, second = [*sorted(scores.values(), reverse=True), 0, 0][:2]
    if best == second and best < CERTAIN:
        return Description()
    return Description(max(scores, key=scores.__getitem__), certain=best >= CERTAIN)


def _weigh(tokens: Sequence[Token]) -> dict[Category, float]:
    scores: defaultdict[Category, float] = defaultdict(float)
    nouns = list(_nouns(tokens))
    for rank, (category, in_first_clause) in enumerate(nouns):
        leads = rank == 0 or all(earlier in others.MACHINES for earlier, _ in nouns[:rank])
        weight = category.noun_weight if leads and in_first_clause else min(category.noun_weight, 3 if leads else 1)
        scores[category] = max(scores[category], weight)
    named = set(scores)
    for kind in dict.fromkeys(kind for token in tokens for kind in token.facts):
        for category, weight in _EVIDENCE.get(kind, ()):
            if category in named or not category.needs_noun:
                scores[category] += weight
    hinted = dict.fromkeys(_category_of_word(token.text) for token in tokens if token.kind is Kind.WORD)
    for category in filter(None, hinted):
        scores[category] += 2.5 if category.noun_weight < 10 else 10
    return scores


def _nouns(tokens: Sequence[Token]) -> Iterator[tuple[Category, bool]]:
    """The category that each run of nouns names, and whether it comes before the first comma."""
    run: list[Category] = []
    in_first_clause = True
    for at, token in enumerate(tokens):
        pause = at > 0 and token.gap >= Gap.PAUSE
        if run and (pause or (token.kind is not Kind.NOUN and "cooler_type" not in token.facts)):
            yield max(run, key=lambda category: category.precedence), in_first_clause
            run = []
        in_first_clause = in_first_clause and not pause
        if token.kind is Kind.NOUN:
            run.append(CATEGORIES[token.facts["noun"]])
        elif run and "cooler_type" in token.facts:
            run.append(CATEGORIES["cpu-cooler"])
    if run:
        yield max(run, key=lambda category: category.precedence), in_first_clause


def _with_bare_model(tokens: Sequence[Token], found: Description) -> list[Token] | None:
    """The tokens with "4070 ti" or "7800x3d" read as a model, if there is one and nothing speaks against it."""
    kinds = {kind for token in tokens for kind in token.facts}
    if found.category not in (UNKNOWN, cpu.CPU, gpu.GPU) or kinds & {"gpu", "model"}:
        return None
    brands = {token.facts["brand"] for token in tokens if token.kind is Kind.BRAND}
    for start, token in enumerate(tokens):
        if token.kind is not Kind.WORD or not token.text[0].isdigit():
            continue
        end = start + 1
        while end < len(tokens) and tokens[end].gap <= Gap.SPACE and _MODEL_SUFFIX.fullmatch(tokens[end].text):
            end += 1
        model = "".join(piece.text for piece in tokens[start:end])
        could_be = {
            gpu.GPU: gpu.chip_of(model) and brands <= CHIP_MAKERS | CARD_MAKERS,
            cpu.CPU: families_of(model) and brands <= CHIP_MAKERS - {"NVIDIA"} and "gb" not in kinds,
        }
        possible = [kind for kind, fits in could_be.items() if fits and (found.category is kind or not found.certain)]
        if possible:
            # "7600" is a Radeon, a Ryzen and a Core i5, and all three answer to the fact `model`.
            kind = "model" if possible[1:] else "gpu" if possible == [gpu.GPU] else "processor"
            facts = {"gpu": gpu.chip_of(model)} if kind == "gpu" else {"model": model, kind: model}
            return [*tokens[:start], Token(Kind.FACT, model, token.gap, facts), *tokens[end:]]
    return None


def _read_words(tokens: Sequence[Token], found: Description, *, interpret: bool) -> None:
    """The name is the first run of words. After the specs begin, only well-known lines and variants add to it."""
    begun = identified = run_over = described = False
    for token in tokens:
        word = token.text
        if identified and (token.kind is Kind.NOUN or token.gap >= Gap.PAUSE or word in _FOR or word in _WITH):
            described = described or token.gap is not Gap.TIGHT
        if token.kind is not Kind.WORD:
            identified = identified or not MODEL_FACTS.isdisjoint(token.facts)
            if identified and not (run_over or described):
                found.name += [NAME_FACTS[kind] for kind in token.facts if kind in NAME_FACTS]
            run_over = run_over or (begun and not (token.facts and token.facts.keys() <= _WITHIN_A_NAME))
        elif word not in PACKAGING and not (interpret and _read_bare(word, found)):
            found.words.append(word)
            if described or word in DESCRIPTIVE or word in UMBRELLAS:
                continue
            if word in FILLER and token.gap is not Gap.TIGHT and len(word) > 1:
                continue
            if not run_over or word in KNOWN_LINES or word in VARIANTS:
                found.name.append(word)
                begun = identified = True


def _read_bare(word: str, found: Description) -> bool:
    """Takes the 3200 of "ddr4 ram 3200" for a speed, unless the speed is stated as something else."""
    for spec in found.category.specs:
        if (value := spec.bare.get(word)) is not None:
            stated = found.facts.setdefault(spec.kind, [])
            if value not in stated and (not stated or spec.type is list or spec.scale):
                stated.append(value)
                found.interpreted = True
            if value in stated:
                return True
    return False


def glue(tokens: Sequence[Token]) -> dict[str, list[str]]:
    glued: dict[str, list[str]] = {}
    for start, first in enumerate(tokens):
        if first.kind is not Kind.WORD:
            continue
        pieces = [first.text]
        for token in tokens[start + 1 : start + 3]:
            two_numbers = pieces[-1][-1].isdigit() and token.text[0].isdigit() and token.gap is not Gap.TIGHT
            if token.kind is not Kind.WORD or token.gap > Gap.SPACE or two_numbers or " " in token.text:
                break
            pieces.append(token.text)
            if len(pieces) == 2 or min(map(len, pieces)) <= 2:
                for piece in pieces:
                    glued.setdefault(piece, []).append("".join(pieces))
    return glued
