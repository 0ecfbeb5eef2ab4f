"""Recognises a part of the catalogue in a question.

A reading asks whether a part has all that the question says. This asks the reverse: whether the question says all that
identifies a part, and nothing that makes it another. Whatever else it says is let go, and reported.
"""

import re
from collections.abc import Collection, Container, Sequence
from typing import NamedTuple

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.categories.others import ACCESSORY, CABLE
from inventory.hardware.category import Category
from inventory.hardware.description import NAME_FACTS, is_distinctive
from inventory.hardware.facts.names import DESCRIPTIVE, FEATURES, GRADES, PACKAGING, PRAISE, UMBRELLAS, VARIANTS
from inventory.hardware.languages import commonness
from inventory.hardware.lexer import Kind, Token
from inventory.hardware.question.matching import NAMES_BY_ITSELF, is_part_number, makes_another_model
from inventory.hardware.question.mention import CHIPS, Mention
from inventory.hardware.specs import term
from inventory.hardware.text import squeeze, words

# A part that does not list one of these lacks it. Of any other fact, its listing may just be silent.
_LISTED_IF_TRUE = words("wifi lighting used sort curved pack ecc registered") | frozenset(CHIPS)
_SELLERS_ASIDES = words("brand wifi_gen pcie_gen family generation")
_NEVER_PRAISE = FEATURES | NAMES_BY_ITSELF | GRADES
_ADJECTIVE = re.compile(r"\w{3,}(?:ic|al|ed|ive|ful|ble|ish|less|ing|ly|ous|weight)")
_ADD_ONS = frozenset({ACCESSORY.slug, CABLE.slug})


class Listing(NamedTuple):
    """A part, as far as it takes to recognise it. Its texts are folded."""

    category: Category
    brand: str
    name: Sequence[str]
    mpn: str
    terms: Collection[str]


class Recognised(NamedTuple):
    rank: tuple[int, ...]  # the higher, the more of the question its name explains
    has_chatter: bool  # a word of its name had been passed over
    let_go: list[str]


def recognise(mention: Mention, part: Listing, kin: Container[str]) -> Recognised | None:
    """`kin` holds the words that the names of like parts are made of."""
    places, missing = mention.place(part.name)
    if not part.category.specs:  # a keyboard's lighting is only described
        missing = [word for word in missing if word not in NAME_FACTS.values()]
    if any(map(makes_another_model, missing)):
        return None
    if not part.name:
        places = {at for series, at in mention.series.items() if series in part.terms}
    return _Comparison(mention, part, places, missing).outcome(kin)


class _Comparison:
    def __init__(self, mention: Mention, part: Listing, places: set[int], missing: Sequence[str]) -> None:
        self.mention, self.part, self.places, self.missing = mention, part, places, missing
        self.name = [mention.head[at] for at in sorted(places)]
        maker, unsaid = mention.place(re.findall(r"\w+", part.brand))
        # A maker that the reader does not know is the first word of a name.
        coined = (
            not part.brand and len(self.name) > 1 and self.name[0].text.isalpha() and not commonness(self.name[0].text)
        )
        self.is_branded = bool(mention.makers or (maker and not unsaid) or coined)
        self.identifying = places | maker

    def outcome(self, kin: Container[str]) -> Recognised | None:
        if not self._is_singled_out():
            return None
        mention = self.mention
        rest = {at: token for at, token in enumerate(mention.head) if at not in self.identifying}
        strangers = {at: token for at, token in rest.items() if self._is_a_stranger(token)}
        beside = mention.beside(self.identifying)
        if any(self._names_another(at, kin, is_beside=at in beside) for at in strangers):
            return None
        stated = [token for token in rest.values() if token.facts and mention.means(token)]
        if self._is_another_thing(stated) or (unlisted := self._unlisted(stated)) is None:
            return None
        agreed = sum(token.text in self.part.terms for token in rest.values())
        return Recognised(
            rank=(sum(len(token.text) for token in self.name), -len(self.missing), -len(unlisted), agreed),
            has_chatter=not all(map(mention.means, self.name)),
            let_go=[*(token.text for token in strangers.values() if mention.means(token)), *unlisted],
        )

    def _is_singled_out(self) -> bool:
        """Two of a maker, a chip and a name do it, and so does a model number that is no accident."""
        category, chips = self.part.category, self.mention.chips
        has_a_chip = any(category.spec[name].kind in CHIPS for name in category.identity)
        if has_a_chip and not any(chip in self.part.terms for chip in chips):
            return False
        if self.missing:
            return self.is_branded and any(chips or _is_numbered(token) for token in self.name)
        return any(map(_is_a_model_number, self.name)) or self.is_branded + bool(chips) + bool(self.name) >= 2

    def _is_a_stranger(self, token: Token) -> bool:
        """Whether it is a word or a side detail that says something, and that the part's listing lacks."""
        part, word = self.part, token.text
        if token.kind is Kind.DETAIL:
            return not self.mention.by_seller and squeeze(word) not in part.terms
        if token.kind is not Kind.WORD or word in part.terms or word in PACKAGING or word in UMBRELLAS:
            return False
        if token.is_filler and not self.mention.means(token):
            return False
        if len(word) > 1 and word not in VARIANTS and word in re.findall(r"\w+", part.mpn):
            return False
        return word not in DESCRIPTIVE or word in FEATURES | GRADES or (not part.name and word in NAMES_BY_ITSELF)

    def _names_another(self, at: int, kin: Container[str], *, is_beside: bool) -> bool:
        """Whether a stranger may be a word of another model's name, rather than praise or chatter."""
        mention, token = self.mention, self.mention.head[at]
        word, is_meant = token.text, mention.means(token)
        if mention.by_seller and is_part_number(word):
            return any(own[:5] == word[:5] for own in (*self.part.name, squeeze(self.part.mpn)))  # a sibling's
        if is_distinctive(word) or word in _NEVER_PRAISE:
            return is_beside or is_meant or word in VARIANTS
        if self.missing and not token.is_filler:
            return is_beside or is_meant
        if mention.by_seller and any(at < place and _is_a_model_number(mention.head[place]) for place in self.places):
            return False  # the line of "BenQ DesignVue PD3225U", which its number does not need
        if is_beside and word in kin:
            return True
        if not is_meant or word in PRAISE or (commonness(word) and _ADJECTIVE.fullmatch(word)):
            return False
        return is_beside or not (mention.by_seller or at < min(self.identifying, default=0))

    def _is_another_thing(self, stated: Sequence[Token]) -> bool:
        """A bracket for a cooler is no cooler."""
        category, found = self.part.category, self.mention.description
        nouns = {token.facts["noun"] for token in stated if "noun" in token.facts}
        if nouns & _ADD_ONS and category.slug not in _ADD_ONS:
            return True
        if category is UNKNOWN:
            return False
        return category.slug not in nouns if nouns else found.firm and found.category is not category

    def _unlisted(self, stated: Sequence[Token]) -> list[str] | None:
        """What is stated and the part does not list; None if it has to, or lists something else."""
        category, terms, by_seller = self.part.category, self.part.terms, self.mention.by_seller
        identity = {category.spec[name].kind for name in category.identity}
        # Further on in a title, a size or a wattage is as likely to be that of a fan or of a processor.
        telling = identity | ({category.spec[name].kind for name in (*category.headline, "color")} - {"mm", "watts"})
        said = [*stated, *(token for token in self.mention.tail if token.facts.keys() & telling)]
        facts = [(token, kind, value) for token in said for kind, value in token.facts.items() if kind != "noun"]
        held = {kind for _, kind, value in facts if term(kind, value) in terms}
        decided = identity | {one.partition("=")[0] for one in terms if "=" in one}
        unlisted = []
        for token, kind, value in facts:
            if term(kind, value) in terms or (by_seller and (kind in held or kind in _SELLERS_ASIDES)):
                continue
            may_be_silent = kind not in _LISTED_IF_TRUE and (
                by_seller or (kind in category.kinds and value is not True)
            )
            if kind in decided or (kind == "color" and value != "Black") or (token in stated and not may_be_silent):
                return None
            unlisted.append(token.text)
        return list(dict.fromkeys(unlisted))


def _is_numbered(token: Token) -> bool:
    return token.kind is Kind.WORD and not token.text.isalpha() and not token.text.isdigit()


def _is_a_model_number(token: Token) -> bool:
    return _is_numbered(token) and len(token.text) >= 5
