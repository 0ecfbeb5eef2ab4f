"""What a clause says of one part, which in a follow-up may be as little as "32" or "the white one"."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from inventory.hardware.categories import UNKNOWN, cpu, gpu
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.category import Category
from inventory.hardware.description import BARE_WORDS, MODEL_FACTS, Bare, Description, describe
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.languages import Mark, commonness
from inventory.hardware.lexer import Kind, Token, as_text, lex
from inventory.hardware.question.limits import Limits
from inventory.hardware.question.matching import Reading, strict_readings
from inventory.hardware.question.mention import mention_in
from inventory.hardware.question.request import Request
from inventory.hardware.question.wish import Wish
from inventory.index import Hit
from inventory.lookup.asking import Asked

SUFFIX = re.compile(f"{gpu.SUFFIXES}|{cpu.SUFFIXES}")
_PLAIN = (Kind.BRAND, Kind.FACT, Kind.NOUN)


@dataclass
class Mention:
    request: Request
    asked: Asked
    as_said: str = ""  # for a code or a title, which has to be looked up just as it was written
    number: Decimal | None = None  # one that stands by itself: a quantity, a size or a sum
    is_a_value: bool = False  # that number is no quantity
    is_owned: bool = False  # it follows "my" or "for"
    is_asked_for: bool = False
    is_pasted: bool = False  # from another shop

    @property
    def tokens(self) -> list[Token]:
        return self.request.tokens

    @property
    def limits(self) -> Limits:
        return self.request.limits

    @property
    def text(self) -> str:
        return as_component(self.request)

    @cached_property
    def found(self) -> Description:
        return describe(self.tokens, bare=Bare.ON_A_GUESS)

    @property
    def category(self) -> Category:
        return self.found.category if self.found.certain or self.has_a_noun else UNKNOWN

    @property
    def has_a_noun(self) -> bool:
        return any(token.kind is Kind.NOUN for token in self.tokens)

    @property
    def is_only_a_noun(self) -> bool:
        return bool(self.tokens) and all(map(is_a_noun, self.tokens))

    @property
    def is_a_machine(self) -> bool:
        return self.found.category in MACHINES

    @property
    def has_a_model(self) -> bool:
        return not MODEL_FACTS.isdisjoint(self.found.facts)

    @property
    def has_a_name(self) -> bool:
        names = (word for word in self.found.name if word not in VARIANTS and not SUFFIX.fullmatch(word))
        return any(len(self.tokens) > 1 or word not in BARE_WORDS for word in names)

    @property
    def has_a_code(self) -> bool:
        """Some part may have "ASUS" or "32GB" as its number, but in a follow-up they mean what they say."""
        return bool(self.asked.codes) and not (self.tokens and all(t.kind in _PLAIN and t.facts for t in self.tokens))

    @property
    def is_named(self) -> bool:
        return self.has_a_name or self.has_a_model

    @property
    def stated_kinds(self) -> int:
        return len(self.found.facts.keys() - {"noun"})

    @property
    def narrows_by_limits(self) -> bool:
        """Whether its limits rule parts out, rather than only order them."""
        return bool(self.limits.refused or self.limits.ranges or self.limits.max_price or self.limits.min_price)

    @property
    def narrows(self) -> bool:
        return self.narrows_by_limits or bool(self.request.hosts)

    @property
    def has_limits(self) -> bool:
        return replace(self.limits, quantity=None) != Limits() or bool(self.request.hosts)

    @property
    def is_sure(self) -> bool:
        """Whether it is about hardware, whatever the words around it are about."""
        words = (word for word in self.found.words if word in self.asked.known and not word.isdigit())
        facts = self.found.facts.keys() - {"color", "used"}
        return not self.is_a_machine and bool(facts or self.asked.codes or not all(map(commonness, words)))

    @property
    def doubtful_words(self) -> list[str]:
        """Each may be a product that the shop lacks, a slip, or slang."""
        words = () if self.is_sure else self.found.name
        return [word for word in words if word.isalpha() and len(word) > 3 and word not in self.asked.known]

    def restate(self, request: Request) -> None:
        self.request, self.as_said = request, ""
        for derived in ("found", "_readings"):
            vars(self).pop(derived, None)

    def keep(self, tokens: list[Token]) -> None:
        if len(tokens) < len(self.tokens):
            self.restate(replace(self.request, tokens=tokens))

    def describes(self, part: Hit) -> bool:
        """A "990 EVO" is no way to point to a 990 EVO Plus, though "the Red" may mean a Red Plus."""
        if not self.tokens:
            return False
        if self.is_only_a_noun and "storage_type" not in self.found.facts:
            return part.category == self.found.category.slug
        terms = set(part.terms.split())
        return any(
            all(not terms.isdisjoint(clause) for clause in reading.clauses)
            and (all(map(str.isalpha, reading.name)) or VARIANTS.isdisjoint(reading.extras(part.model_name.split())))
            for reading in self._readings
        )

    @cached_property
    def _readings(self) -> list[Reading]:
        """Those that leave out no word of its name."""
        found = self.found
        specs, words = found.category.read_specs(found.facts, ""), [w for w in found.name if w in found.words]
        readings = strict_readings(found, specs, bool(self.request.choices), self.asked.known)
        return [reading for reading in readings if reading.clauses and len(reading.name) >= len(words)]


def is_a_noun(token: Token) -> bool:
    """One that says only what kind of part it is."""
    return bool(token.facts) and token.facts.keys() <= {"noun", "storage_type"}


def mentions_in(asked: Asked, text: str) -> list[Mention]:
    wishes = asked.question.wishes
    stretch = mention_in(asked.tokens, asked.question)
    # Without its "10 pcs", the X of "12400 x 10 pcs" would be a suffix. And a "Model I" would lose its name.
    reads_back = len(lex(as_text(wishes[0].tokens))) == len(wishes[0].tokens) and not stretch.passes_over_a_name(
        asked.known
    )
    is_verbatim = len(wishes) == 1 and (asked.codes or asked.title or stretch.by_seller or not reads_back)
    mentions = []
    for wish in wishes:
        request = _in_the_singular(wish.request, asked.known)
        mention = Mention(request, asked, text if is_verbatim and request is wish.request else "")
        mention.is_owned, mention.is_asked_for = _is_owned(asked, wish), wish.is_asked_for
        mention.is_pasted = stretch.by_seller
        mentions.append(mention)
    # "We are upgrading five desktops, so 5 kits of DDR4" asks for no desktop.
    return [mention for mention in mentions if not (mention.is_a_machine and mention.is_only_a_noun)] or mentions[:1]


def _in_the_singular(request: Request, known: Container[str]) -> Request:
    """ "Three P14s" are no P14S, unless the shop has such a part."""
    plurals = [t.text for t in request.tokens if re.fullmatch(r"[a-z]+\d+s", t.text) and t.text not in known]
    if (request.limits.quantity or 1) == 1 or not plurals:
        return request
    return replace(request, tokens=[replace(t, text=t.text[:-1]) if t.text in plurals else t for t in request.tokens])


def _is_owned(asked: Asked, wish: Wish) -> bool:
    """With nothing else asked for, the reader of questions takes "for my laptop" as a wish for a laptop."""
    marks = asked.question.marks
    if wish.hosts or not wish.tokens or Mark.WANT in marks or marks.isdisjoint({Mark.OWN, Mark.OWN_AFTER, Mark.FOR}):
        return False
    return len(asked.question.passed_over) < 2 or wish.category in MACHINES or not wish.description.is_named


def as_component(request: Request) -> str:
    return Wish(request, ()).as_text().removeprefix(", ")
