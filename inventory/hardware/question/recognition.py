"""Recognises a part of the catalogue in a question, without relying on the question's grammar.

The other readings ask whether a part has all that the question says. This asks the reverse: whether the question says
all that identifies a part, and nothing that makes it another. Whatever else it says is let go, and reported.
"""

import re
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.categories.others import ACCESSORY, CABLE
from inventory.hardware.category import Category
from inventory.hardware.description import NAME_FACTS, Description, describe, glue, is_distinctive
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE, FEATURES, PACKAGING, UMBRELLAS, VARIANTS
from inventory.hardware.languages import commonness
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.question.matching import NAMES_BY_ITSELF, is_part_number, makes_another_model
from inventory.hardware.specs import Clause, term
from inventory.hardware.text import squeeze, words

_MODELS = ("gpu", "model", "chipset", "wifi_module")
# A part that does not list one of these lacks it. Of any other fact, its listing may just be silent.
_LISTED_IF_TRUE = words("wifi lighting used sort curved pack ecc registered") | frozenset(_MODELS)
_SELLERS_ASIDES = words("brand noun wifi_gen pcie_gen family generation")
_METALS = words("gold silver platinum")
_ADJECTIVE = re.compile(r"\w{3,}(?:ic|al|ed|ive|ful|ble|ish|less|ing|ly|ous|weight)")
_PRAISE = words("premium high end full size comfort business enterprise workstation ready quality")
_MOST_JOINED = 4  # tokens that one word of a name may be split into
_LONGEST_HEAD = 40


class Listing(NamedTuple):
    """A part, as far as it takes to recognise it."""

    category: Category
    brand: str
    name: Sequence[str]
    mpn: str  # folded
    terms: Collection[str]


class Recognised(NamedTuple):
    rank: tuple[int, ...]  # the higher, the more of the question its name explains
    name: list[Token]
    let_go: list[str]


@dataclass
class Mention:
    """The stretch of a question in which a part may be named."""

    head: Sequence[Token]
    meant: Container[int]  # the identities of the tokens that are not chatter
    tail: Sequence[Token] = ()  # what a seller lists after the name
    by_seller: bool = False

    def __post_init__(self) -> None:
        self.head = self.head[:_LONGEST_HEAD]

    def searches(self, known_among: Callable[[list[str]], Container[str]]) -> Iterator[list[Clause]]:
        """Clauses that fetch the candidates, by the rarest of the words that the catalogue knows."""
        if self._models:
            yield [(one,) for one in (self._models[0], *self._makers[:1])]
            return
        spelt = [word for word, place in self._spellings.items() if self._may_anchor(word, place)]
        known = known_among(spelt)
        said = [word for word in spelt if word in known]
        maker: list[Clause] = [(one,) for one in self._makers[:1]]
        numbered = tuple(word for word in said if not word.isalpha())
        named = tuple(word for word in said if word.isalpha() and word not in DESCRIPTIVE and word not in VARIANTS)
        yield from ([*maker, anchors] for anchors in (numbered, named) if anchors)
        if self._series and not numbered:
            yield [*maker, *((one,) for one in self._terms_of(self._series))]

    def recognise(self, part: Listing, kin: Container[str]) -> Recognised | None:
        """`kin` holds the words that the names of like parts are made of."""
        places, missing = self._place(part.name)
        if not part.name and self._series and set(self._terms_of(self._series)) <= set(part.terms):
            places = {self.head.index(self._series)}
        if not part.category.specs:  # a keyboard's lighting is only described
            missing = [word for word in missing if word not in NAME_FACTS.values()]
        if any(map(makes_another_model, missing)) or not self._is_singled_out(part, places, missing):
            return None
        maker = self._place(re.findall(r"\w+", part.brand))[0]
        rest = [(at, token) for at, token in enumerate(self.head) if at not in places and at not in maker]
        strangers = [(at, token) for at, token in rest if self._is_a_stranger(token, part)]
        beside = self._beside({*places, *maker})
        number = next((at for at in sorted(places) if _is_a_model_number(self.head[at])), 0)
        for at, token in strangers:
            if (
                self.by_seller
                and at < number
                and not missing
                and token.text.isalpha()
                and not is_distinctive(token.text)
            ):
                continue  # the line of "BenQ DesignVue PD3225U", which its number does not need
            first = at < min(places | maker, default=0)
            if self._names_another(token, is_beside=at in beside, is_partial=bool(missing), comes_first=first):
                return None
            if at in beside and token.text in kin:
                return None
        stated = [token for _, token in rest if token.facts]
        if self._is_another_thing(stated, part) or (unlisted := self._unlisted(stated, part)) is None:
            return None
        name = [self.head[at] for at in sorted(places)]
        unknown = [token.text for at, token in strangers if id(token) in self.meant]
        agreed = sum(token.text in part.terms for _, token in rest)
        rank = (sum(len(token.text) for token in name), -len(missing), -len(unlisted), agreed)
        return Recognised(rank, name, [*unknown, *unlisted])

    def passes_over_a_name(self, known: Container[str]) -> bool:
        """Whether a word that was taken for chatter is one of a title's: the "Model I" of a mouse."""
        glued = glue(self.head)
        dropped = (token for token in self.head if token.kind is Kind.WORD and id(token) not in self.meant)
        return any(token.text in known or any(join in known for join in glued.get(token.text, ())) for token in dropped)

    @cached_property
    def _described(self) -> Description:
        return describe(self.head)

    @cached_property
    def _makers(self) -> list[str]:
        brands = (token.facts["brand"] for token in self.head if token.kind is Kind.BRAND)
        return [term("brand", brand) for brand in brands if brand not in CHIP_MAKERS]

    @cached_property
    def _series(self) -> Token | None:
        """The word that describes other products, and names this one by following its maker: "WD Gold", "WD Blue"."""
        after_makers = (token for before, token in pairwise(self.head) if before.kind is Kind.BRAND)
        series = (token for token in after_makers if "color" in token.facts or token.text in _METALS)
        return next(series, None) if self.by_seller else None

    @staticmethod
    def _terms_of(token: Token) -> list[str]:
        return [term(kind, value) for kind, value in token.facts.items()] or [token.text]

    @cached_property
    def _models(self) -> list[str]:
        tokens = self._described.tokens if self._makers else self.head
        return [term(kind, token.facts[kind]) for token in tokens for kind in _MODELS if kind in token.facts]

    @cached_property
    def _spellings(self) -> dict[str, range]:
        """Each run of tokens as one word, and where it first stands."""
        spellings: dict[str, range] = {}
        for start, first in enumerate(self.head):
            spellings |= {word: range(start, start + 1) for kind, word in NAME_FACTS.items() if kind in first.facts}
            joined = ""
            for end, token in enumerate(self.head[start : start + _MOST_JOINED], start + 1):
                piece = squeeze(token.text)
                if joined and (
                    token.gap > Gap.SPACE or (token.gap is Gap.SPACE and (joined[-1] + piece[:1]).isdigit())
                ):
                    break
                joined += piece
                spellings.setdefault(joined, range(start, end))
        return spellings

    def _may_anchor(self, word: str, place: range) -> bool:
        """A small number or a bare fact is in too many titles, and so is grammar, unless a maker narrows them."""
        if len(word) <= (2 if word.isdigit() else 1):
            return False
        first = self.head[place[0]]
        return len(place) > 1 or (first.kind is Kind.WORD and (not first.is_filler or bool(self._makers)))

    def _place(self, name: Sequence[str]) -> tuple[set[int], list[str]]:
        """Where the words of a name stand, however they are split or glued, and those that stand nowhere."""
        places: set[int] = set()
        found: set[str] = set()
        for start in range(len(name)):
            for end in range(start + 1, min(start + 3, len(name)) + 1):
                if place := self._spellings.get(squeeze("".join(name[start:end]))):
                    places.update(place)
                    found.update(name[start:end])
        return places, [word for word in name if word not in found]

    def _is_singled_out(self, part: Listing, places: Collection[int], missing: Sequence[str]) -> bool:
        """Two of a maker, a model and a name do it, and so does a model number that is no accident."""
        has_a_chip = any(part.category.spec[name].kind in _MODELS for name in part.category.identity)
        if has_a_chip and not any(model in part.terms for model in self._models):
            return False
        texts = [self.head[at].text for at in places]
        numbered = any(_is_a_model_number(self.head[at]) for at in places)
        branded = bool(self._makers) or (bool(part.brand) and not self._place(re.findall(r"\w+", part.brand))[1])
        if missing:
            return branded and bool(texts) and (bool(self._models) or not all(map(str.isalpha, texts)))
        return numbered or branded + bool(self._models) + bool(texts) >= 2

    def _is_a_stranger(self, token: Token, part: Listing) -> bool:
        word = token.text
        if token.kind is not Kind.WORD or word in part.terms or word in PACKAGING or word in UMBRELLAS:
            return False
        if token.is_filler and id(token) not in self.meant:
            return False
        names_it = not part.name and word in NAMES_BY_ITSELF
        in_its_number = len(word) > 1 and word not in VARIANTS and word in re.findall(r"\w+", part.mpn)
        return not in_its_number and (word not in DESCRIPTIVE or word in FEATURES or names_it)

    def _beside(self, places: set[int]) -> set[int]:
        """The places of the words that run on from a name, or lead up to it."""
        identifying = {at for at, token in enumerate(self.head) if token.facts.keys() & {"brand", *_MODELS}}
        beside: set[int] = set()
        for at in places | identifying:
            if at + 1 < len(self.head) and self.head[at + 1].gap <= Gap.SPACE:
                beside.add(at + 1)
            if self.head[at].gap <= Gap.SPACE and not (self.head[at].kind is Kind.BRAND and self._makers):
                beside.add(at - 1)
        return beside

    def _names_another(self, token: Token, *, is_beside: bool, is_partial: bool, comes_first: bool) -> bool:
        """Whether a word that the part's listing lacks may be that of another model, rather than praise or chatter."""
        word, is_meant = token.text, id(token) in self.meant
        if is_part_number(word) and self.by_seller:
            return False
        if is_distinctive(word) or word in FEATURES or word in NAMES_BY_ITSELF:
            return is_beside or is_meant or word in VARIANTS
        if is_partial and not token.is_filler:
            return is_beside or is_meant
        if not is_meant or word in _PRAISE or (commonness(word) and _ADJECTIVE.fullmatch(word)):
            return False
        return is_beside or not (self.by_seller or comes_first)

    def _is_another_thing(self, stated: Sequence[Token], part: Listing) -> bool:
        """A bracket for a cooler is no cooler."""
        nouns = {token.facts["noun"] for token in stated if "noun" in token.facts and id(token) in self.meant}
        if part.category.slug not in (ACCESSORY.slug, CABLE.slug) and nouns & {ACCESSORY.slug, CABLE.slug}:
            return True
        if part.category is UNKNOWN:
            return False
        if nouns:
            return part.category.slug not in nouns
        return self._described.firm and self._described.category is not part.category

    def _unlisted(self, stated: Sequence[Token], part: Listing) -> list[str] | None:
        """What is stated and the part does not list; None if it lists something else."""
        category = part.category
        listed = {one.partition("=")[0] for one in part.terms if "=" in one}
        identity = {category.spec[name].kind for name in category.identity}
        telling = identity | {category.spec[name].kind for name in (*category.headline, "color")} - {"mm", "watts"}
        unlisted = []
        said = [*stated, *(token for token in self.tail if token.facts.keys() & telling)]
        held = {kind for token in said for kind, value in token.facts.items() if term(kind, value) in part.terms}
        for token in said:
            for kind, value in token.facts.items():
                if term(kind, value) in part.terms or kind == "noun" or id(token) not in self.meant:
                    continue
                if self.by_seller and (kind in _SELLERS_ASIDES or kind in held):
                    continue  # a seller gives the size of the radiator, and that of its fans
                needed = kind in _LISTED_IF_TRUE or not (
                    self.by_seller or (kind in category.kinds and value is not True)
                )
                is_an_edition = kind == "color" and value != "Black"
                if kind in listed or kind in identity or is_an_edition or (needed and token in stated):
                    return None
                unlisted.append(token.text)
        return list(dict.fromkeys(unlisted))


def _is_a_model_number(token: Token) -> bool:
    return token.kind is Kind.WORD and len(token.text) >= 5 and not token.text.isalpha() and not token.text.isdigit()
