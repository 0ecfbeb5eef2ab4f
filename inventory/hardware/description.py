"""Reads tokens as one product: its category, the facts stated of it, and the words of its name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import pairwise

from inventory.hardware.categories import CATEGORIES, UNKNOWN, cpu, gpu, others
from inventory.hardware.category import Category
from inventory.hardware.facts.brands import CARD_MAKERS, CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE, FEATURES, LINES, PACKAGING, UMBRELLAS, VARIANTS
from inventory.hardware.facts.processors import families_of
from inventory.hardware.languages import FILLER, LANGUAGES, Mark
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.specs import Facts
from inventory.hardware.text import listed

_MOST_JOINS = 8
CERTAIN = 3  # the evidence from which a category is more than a guess
MODEL_FACTS = frozenset({"gpu", "model", "processor", "family", "chipset"})
# In the midst of a name these make another product, as a suffix does: "B650M-A WIFI", "Vengeance RGB".
NAME_FACTS = {"wifi": "wifi", "lighting": "rgb"}

_WITHIN_A_NAME = MODEL_FACTS | {"brand", "color", "gpu_line", "used", *NAME_FACTS}
_SAYS_WHAT_IT_IS = frozenset({"noun", "storage_type", "tower"})
_CATEGORY_OF_LINE = {line: category for category in CATEGORIES.values() for line in listed(category.lines)}
_MODEL_NAMES = [(re.compile(category.models), category) for category in CATEGORIES.values() if category.models]
_MODEL_SUFFIX = re.compile(f"{gpu.SUFFIXES}|{cpu.SUFFIXES}")
_EVIDENCE: defaultdict[str, list[tuple[Category, float]]] = defaultdict(list)
_SPECS_OF_WORD: defaultdict[str, list[tuple[Category, float]]] = defaultdict(list)
for _category in CATEGORIES.values():
    for _kind, _weight in _category.evidence.items():
        _EVIDENCE[_kind].append((_category, _weight))
    for _spec in _category.specs:
        for _word in filter(str.isalpha, _spec.bare):
            _SPECS_OF_WORD[_word].append((_category, _category.evidence.get(_spec.kind, 0) / 2))
_FOR, _WITH, _NOT = (
    frozenset(word for language in LANGUAGES.values() for mark in marks for word in listed(language.marks[mark]))
    for marks in ([Mark.FOR, Mark.FIT], [Mark.WITH], [Mark.NOT])
)

Scores = defaultdict[Category, float]
BARE_WORDS = frozenset(word for category in CATEGORIES.values() for spec in category.specs for word in spec.bare)
KNOWN_LINES = LINES | _CATEGORY_OF_LINE.keys()


class Bare(Enum):
    """When a bare word or number is taken for a fact."""

    NEVER = auto()  # the 970 of "970 evo" is no graphics chip
    IF_CERTAIN = auto()  # of the category
    ON_A_GUESS = auto()
    AS_CHOICES = auto()  # even beside a stated value: "650 or 750w"


@dataclass
class Description:
    category: Category = UNKNOWN
    certain: bool = False
    firm: bool = False  # its category is stated or follows from its facts, and does not rest on a name
    facts: Facts = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # how each kind of fact was written
    words: list[str] = field(default_factory=list)  # all that were not read as facts
    name: list[str] = field(default_factory=list)  # those that tell it from its maker's other products
    details: list[str] = field(default_factory=list)  # side numbers, such as "7200 rpm"
    tokens: Sequence[Token] = ()
    before_guess: str = ""  # the word before a bare number that was taken for a model: the "crystal" of "crystal 290x"
    interpreted: bool = False  # some bare word or number was taken for a fact

    @property
    def is_named(self) -> bool:
        """Whether it is some product, rather than any that has its specs."""
        return bool(self.name) or not MODEL_FACTS.isdisjoint(self.facts) or "wifi_module" in self.facts

    @cached_property
    def glued(self) -> dict[str, list[str]]:
        """Each word, as it would be if joined to its neighbours."""
        return glue(self.tokens)


def describe(tokens: Sequence[Token], category: Category | None = None, *, bare: Bare = Bare.IF_CERTAIN) -> Description:
    if not _NOT.isdisjoint([token.text for token in tokens]):
        tokens = list(_affirmed(tokens))
    found = Description(category, certain=True, firm=True) if category else _classify(tokens)
    if bare is not Bare.NEVER and (guess := _bare_model(tokens, found)):
        start, end, model = guess
        tokens = [*tokens[:start], model, *tokens[end:]]
        was_certain, found = found.certain, found if category else _classify(tokens)
        found.before_guess = tokens[start - 1].text if start and model.gap is Gap.SPACE and not was_certain else ""
        found.interpreted = True
    if found.category is gpu.GPU:
        tokens = list(_without_kits(tokens))
    for token in tokens:
        for kind, value in token.facts.items():
            found.texts[kind] = token.text
            if value not in found.facts.setdefault(kind, []):
                found.facts[kind].append(value)
    for noun in found.facts.get("noun", ()):
        found.facts = {k: [v] for k, v in found.category.in_machine.get(noun, {}).items()} | found.facts
    _read_words(tokens, found, Bare.NEVER if bare is Bare.IF_CERTAIN and not found.certain else bare)
    found.tokens = tokens
    return found


def _affirmed(tokens: Sequence[Token]) -> Iterator[Token]:
    """A title's "no Wi-Fi" or "non-RGB" is not a statement that it has them."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if (
            before
            and before.text in _NOT
            and (token.kind in (Kind.FACT, Kind.NOUN) or token.text in FEATURES)
            and token.gap <= Gap.SPACE
        ):
            denied = {kind: False for kind, value in token.facts.items() if value is True}
            yield Token(Kind.FACT, token.text, token.gap, denied)
        else:
            yield token


def _without_kits(tokens: Sequence[Token]) -> Iterator[Token]:
    """On a graphics card, "2X 8G" is two fans and 8 GB."""
    for token in tokens:
        if fans := token.facts.get("modules") if "gb" in token.facts else None:
            yield Token(Kind.WORD, f"{fans}x", token.gap)
            yield Token(Kind.FACT, token.text, Gap.SPACE, {"gb": token.facts["gb"] // fans})
        else:
            yield token


def is_distinctive(word: str) -> bool:
    """Whether a word surely belongs to a product's name."""
    return word in KNOWN_LINES or word in VARIANTS or len(word) == 1 or not word.isalpha()


@lru_cache(maxsize=20_000)
def _pointed_to_by(word: str) -> list[tuple[Category, float]]:
    """A well-known line or model is good evidence of a category, and a word such as "gold" or "air" a little."""
    by_model = (category for pattern, category in _MODEL_NAMES if pattern.fullmatch(word))
    if category := _CATEGORY_OF_LINE.get(word) or next(by_model, None):
        return [(category, max(2.5, category.noun_weight - 2.5))]
    return _SPECS_OF_WORD.get(word, [])


def _classify(tokens: Sequence[Token]) -> Description:
    """Weighs the evidence up to "for" or "with", since what follows those is about something else."""
    cut = next((at for at, token in enumerate(tokens) if at and (token.text in _FOR or token.text in _WITH)), None)
    stated, scores = _weigh(tokens[:cut])
    if cut and max(scores.values(), default=0) < CERTAIN:
        if tokens[cut].text in _WITH:
            stated, scores = _weigh([*tokens[:cut], *(token for token in tokens[cut:] if token.kind is not Kind.NOUN)])
        elif not stated and any(MODEL_FACTS & token.facts.keys() for token in tokens[cut:]):
            return Description(others.ACCESSORY, certain=True)
    score, runner_up = [*sorted(scores.values(), reverse=True), 0, 0][:2]
    if score == runner_up and score < CERTAIN:
        return Description()
    best = max(scores, key=scores.__getitem__)
    return Description(best, certain=score >= CERTAIN, firm=stated[best] > CERTAIN)


def _weigh(tokens: Sequence[Token]) -> tuple[Scores, Scores]:
    """The evidence of nouns and facts alone, and with that of names."""
    stated, hinted = Scores(float), Scores(float)
    nouns = list(_nouns(tokens))
    for rank, (category, in_first_clause) in enumerate(nouns):
        leads = all(earlier in others.MACHINES for earlier, _ in nouns[:rank])
        weight = category.noun_weight if leads and in_first_clause else min(category.noun_weight, 3 if leads else 1)
        stated[category] = max(stated[category], weight)
    named = set(stated)
    maker = next((token.facts["brand"] for token in tokens if token.kind is Kind.BRAND), None)
    for kind in dict.fromkeys(kind for token in tokens for kind in token.facts):
        for category, weight in _EVIDENCE.get(kind, ()):
            if category in named or not category.needs_noun:
                stated[category] += weight / 2 if maker and category.makers and maker not in category.makers else weight
    for token in tokens:
        for category, weight in _pointed_to_by(token.text) if token.kind is Kind.WORD else ():
            hinted[category] = max(hinted[category], weight)
    if not hinted:
        return stated, stated
    return stated, Scores(float, stated | {kind: stated.get(kind, 0) + weight for kind, weight in hinted.items()})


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


def _bare_model(tokens: Sequence[Token], found: Description) -> tuple[int, int, Token] | None:
    """Where "4070 ti" or "7800x3d" starts and ends, and its token as a model, if nothing speaks against that."""
    if found.category not in (UNKNOWN, cpu.CPU, gpu.GPU):
        return None
    kinds = {kind for token in tokens for kind in token.facts}
    if kinds & {"gpu", "model", "board_size", "chipset"}:
        return None
    brands = {token.facts["brand"] for token in tokens if token.kind is Kind.BRAND}
    for start, token in enumerate(tokens):
        if token.kind is not Kind.WORD or token.gap is Gap.TIGHT or not token.text[0].isdigit():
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
            return start, end, Token(Kind.FACT, model, token.gap, facts)
    return None


def _read_words(tokens: Sequence[Token], found: Description, bare: Bare) -> None:
    """The name is the first run of words. After the specs begin, only well-known lines and variants add to it."""
    begun = identified = run_over = described = paused = False
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        word = token.text
        if token.kind is Kind.DETAIL:
            found.details.append(word)
        paused = paused or (identified and (token.gap >= Gap.PAUSE or word in _FOR or word in _WITH) and token.gap > 0)
        described = described or paused or (identified and not _SAYS_WHAT_IT_IS.isdisjoint(token.facts))
        if token.kind is not Kind.WORD:
            identified = identified or not MODEL_FACTS.isdisjoint(token.facts)
            if identified and not (run_over or described):
                found.name += [NAME_FACTS[kind] for kind in token.facts if kind in NAME_FACTS]
            run_over = run_over or (begun and not (token.facts and token.facts.keys() <= _WITHIN_A_NAME))
        elif word not in PACKAGING and not _read_bare(word, found, bare):
            found.words.append(word)
            if word in DESCRIPTIVE or word in UMBRELLAS or " " in word:
                continue
            hyphenated = token.gap is Gap.TIGHT or (following is not None and following.gap is Gap.TIGHT)
            if word in FILLER and not hyphenated and len(word) > 1 and word not in VARIANTS:
                continue
            ends_the_name = following is None or following.kind is not Kind.WORD or following.gap > Gap.SPACE
            in_its_place = not described and (
                not run_over or word in KNOWN_LINES or (word in VARIANTS and ends_the_name)
            )
            if in_its_place or (not paused and _is_late_model(word, found)):
                found.name.append(word)
                begun = identified = True


def _is_late_model(word: str, found: Description) -> bool:
    """The model number in 'TUF Gaming 27" Monitor (VG279Q1A)', where nothing before it had one."""
    numbered = MODEL_FACTS & found.facts.keys() or not all(map(str.isalpha, found.name))
    return not numbered and bool(re.fullmatch(r"(?=.*[a-z])(?=.*\d\d)\w{5,}", word))


def _read_bare(word: str, found: Description, bare: Bare) -> bool:
    """Takes the 3200 of "ddr4 ram 3200" for a speed, unless the speed is stated as something else."""
    for spec in () if bare is Bare.NEVER else found.category.specs:
        if (value := spec.bare.get(word)) is not None:
            stated = found.facts.setdefault(spec.kind, [])
            if value not in stated and (not stated or spec.bare_competes or bare is Bare.AS_CHOICES):
                stated.append(value)
                found.interpreted = True
            if value in stated:
                return True
    return False


def glue(tokens: Sequence[Token]) -> dict[str, list[str]]:
    glued: dict[str, list[str]] = {}
    for start, (first, second) in enumerate(pairwise(tokens)):
        if first.kind is not Kind.WORD or second.kind is not Kind.WORD:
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
    return {word: list(dict.fromkeys(joins))[:_MOST_JOINS] for word, joins in glued.items()}
