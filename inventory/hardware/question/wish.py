"""Reads a customer's question into wishes: for each part asked for, how to look for it and what limits the answer."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from inventory.hardware.categories import CATEGORIES, UNKNOWN
from inventory.hardware.category import Category
from inventory.hardware.description import MODEL_FACTS, Bare, Description, describe
from inventory.hardware.facts.names import FEATURES, PACKAGING, UMBRELLAS, UNBOXED, VARIANTS
from inventory.hardware.languages import Mark, commonness
from inventory.hardware.lexer import Kind, Token, as_text
from inventory.hardware.question.hosts import Demands, demands_of, rules_out_registered
from inventory.hardware.question.limits import Limits, Range
from inventory.hardware.question.matching import (
    NAMES_BY_ITSELF,
    Reading,
    lenient_reading,
    strict_readings,
    title_reading,
)
from inventory.hardware.question.sentence import Request, parse
from inventory.hardware.question.spelling import with_letters_rejoined
from inventory.hardware.replacement import Need
from inventory.hardware.rules import Bound
from inventory.hardware.specs import Clause, Spec, Specs, term


@dataclass
class Filters:
    """The customer's limits, as the index takes them. They bind matches and alternatives alike."""

    clauses: list[Clause] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    bounds: list[Bound] = field(default_factory=list)


class Feature(NamedTuple):
    text: str
    terms: set[str]  # that a part with it lists


class Wish:
    def __init__(self, request: Request, known: Container[str]) -> None:
        self.request, self._known = request, known
        self.limits: Limits = request.limits
        self.tokens = request.tokens
        self.long_title = bool(request.title)
        self.description, demands = self._describe(Bare.AS_CHOICES if request.choices else Bare.ON_A_GUESS)
        self.category: Category = self.description.category
        self.filters = Filters(demands.clauses, [], demands.bounds)
        self._refused_specs: dict[str, str] = {}  # each with the word that refused a value of it
        self.unchecked = [*request.unread, *demands.unchecked]  # what was said, and cannot narrow the search
        if self.limits.max_price is None and not self.description.is_named:
            self.limits.max_price = self.limits.quoted_price  # but "is the 3060 still 300 euro?" sets no budget
        for limit in self.limits.ranges:
            self._add_range(limit)
        for token in self.limits.refused:
            self._add_refusal(token)

    @property
    def is_clear(self) -> bool:
        """Whether a part was named at all, rather than some everyday words."""
        found = self.description
        says_something = bool(found.facts or self.filters.bounds) or not all(map(commonness, found.words))
        return says_something and not self._is_a_fragment

    @property
    def _is_a_fragment(self) -> bool:
        """ "The white one" and "and the Ti?" lean on something said before, and are not every part with that word."""
        found = self.description
        only_adjectives = found.facts.keys() <= {"color", "used"} and VARIANTS.issuperset(found.words)
        return only_adjectives and found.category is UNKNOWN and not self.filters.bounds

    @cached_property
    def specs(self) -> Specs:
        """What the question says of the part, and what follows from that."""
        return self._specs(self.description)

    @property
    def unboxed(self) -> bool | None:
        """Whether the tray version was asked for, or the boxed one; None if neither."""
        return next((token.text in UNBOXED for token in self.tokens if token.text in PACKAGING), None)

    @property
    def ordinary(self) -> Specs:
        """Of the specs that decide whether a part fits, the usual values of those that the question leaves out."""
        category = self.category
        return {
            name: value
            for name, value in category.usual.items()
            if name in category.required and name not in self.specs
        }

    @property
    def need(self) -> Need:
        """What a replacement has to be, going by the question alone."""
        found = self.description
        if not found.certain and not MODEL_FACTS & found.facts.keys():
            return Need(UNKNOWN, {})
        described = not found.is_named
        left_open = self.category.left_open if described else {}
        assumed = {name: value for name, value in self.category.usual.items() if name not in left_open}
        return Need(self.category, assumed | self.specs, described=described and bool(self.specs))

    @property
    def implied(self) -> list[Clause]:
        """What no token states as a fact: a bare "3200", or the SO-DIMM of "for my laptop"."""
        found = self.description
        unwritten = (kind for kind in found.facts if kind not in found.texts)
        return [clause for kind in unwritten if (clause := tuple(term(kind, value) for value in found.facts[kind]))]

    @property
    def is_asked_for(self) -> bool:
        """Whether it follows "I need" or "do you have"."""
        return self.request.wanted

    @property
    def hosts(self) -> list[list[Token]]:
        return self.request.hosts

    @cached_property
    def features(self) -> list[Feature]:
        """What was asked for, apart from the specs that its category's rules compare."""
        compared = {"brand", "noun", *MODEL_FACTS, *self.category.compared_kinds}
        features = []
        for token in () if self.long_title else self.tokens:
            terms = {term(kind, value) for kind, value in token.facts.items() if kind not in compared}
            if terms := terms | ({token.text} & FEATURES):
                features.append(Feature(token.text, terms))
        return features

    def features_missing_from(self, terms: Container[str]) -> list[str]:
        return [feature.text for feature in self.features if not all(one in terms for one in feature.terms)]

    def refusals_unchecked_in(self, listings: Sequence[Specs]) -> list[str]:
        """A monitor that lists no panel is not refused by "no TN", and may be one all the same."""
        return [text for name, text in self._refused_specs.items() if any(name not in specs for specs in listings)]

    def as_text(self) -> str:
        """The wish alone, without the chatter or the other parts of its question."""
        hosts = (f"for my {as_text(host)}" for host in self.hosts)
        part = " with ".join([as_text(self.tokens, self.request.choices), *self.request.unread[:1]])
        return ", ".join([part, *self.limits.as_text(), *hosts])

    def readings(self) -> Iterator[Reading]:
        if self._is_a_fragment:
            return
        if self.long_title:
            title = describe(self.request.title)
            if reading := title_reading(title, self._specs(title), self._known):
                yield reading
        found, either = self.description, bool(self.request.choices)
        yield from strict_readings(found, self.specs, either, self._known)
        if found.interpreted and len(self.tokens) > 1:
            literal, _ = self._describe(Bare.NEVER)
            # A word that was read as a spec may be a name's instead, but "550w platinum" is never just any 550 W.
            kept = {word for word in literal.words if word not in found.words or word in NAMES_BY_ITSELF - UMBRELLAS}
            yield from strict_readings(literal, self._specs(literal), either, self._known, kept)
        if rejoined := with_letters_rejoined(self.tokens):
            whole = describe(rejoined)
            yield from strict_readings(whole, self._specs(whole), either, self._known)
        if reading := lenient_reading(found, self.specs, self._known):
            yield reading

    def _specs(self, found: Description) -> Specs:
        return found.category.read_specs(found.facts, " ".join(token.text for token in self.tokens))

    def _describe(self, bare: Bare) -> tuple[Description, Demands]:
        # A limit such as "at least 1 TB" also says what kind of part is meant.
        hints = [limit.token for limit in self.limits.ranges if limit.token.facts]
        found = describe(self.tokens, bare=bare)
        if hints and not found.certain and (guess := describe([*hints, *self.tokens])).category is not UNKNOWN:
            found = describe(self.tokens, guess.category, bare=bare)
        hosts = list(self.request.hosts)
        if hosts:  # "a case for a card of at least 330 mm"
            hosts[-1] = [*hosts[-1], *(hint for hint in hints if hint.facts.keys().isdisjoint(found.category.kinds))]
        if found.certain and found.category.specs and not self.long_title:
            # In "13600k cooler" or "ryzen motherboard", the processor is what the part is for.
            foreign = (MODEL_FACTS - {"chipset", "processor"}) & found.facts.keys() - found.category.kinds
            if foreign and found.firm:
                hosts.append([token for token in self.tokens if foreign & token.facts.keys()])
                found.facts = {kind: values for kind, values in found.facts.items() if kind not in foreign}
        if hosts and found.category is UNKNOWN and not found.is_named:
            found = self._described_by_hosts(hosts, bare) or found
        demands = demands_of(hosts, found.category)
        if found.category.slug == "ram" and not found.is_named:
            said = [*self.tokens, *(token for host in hosts for token in host)]
            demands.clauses += [(term("registered", False),)] if rules_out_registered(said, demands) else []
        found.facts = demands.facts | found.facts
        return found, demands

    def _described_by_hosts(self, hosts: Sequence[Sequence[Token]], bare: Bare) -> Description | None:
        """The 16 GB of "16gb for my ddr5 laptop" are memory."""
        takes_memory = any("memory_type" in token.facts for host in hosts for token in host)
        sized = any("gb" in token.facts for token in self.tokens)
        return describe(self.tokens, CATEGORIES["ram"], bare=bare) if takes_memory and sized else None

    def _add_range(self, limit: Range) -> None:
        category = CATEGORIES["storage"] if self.category is UNKNOWN else self.category  # "at least 1 TB"
        for spec in reversed(category.specs):
            value = limit.token.facts.get(spec.kind, spec.bare.get(limit.token.text))
            if value is None or (isinstance(spec.among, range) and value not in spec.among):
                continue
            if value in spec.scale:
                place = spec.scale.index(value)
                accepted = spec.scale[place + limit.strictly :] if limit.upwards else spec.scale[: place + 1]
                self.filters.clauses.append(tuple(term(spec.kind, one) for one in accepted or [value]))
            elif spec.type in (int, float):
                self.filters.bounds.append(_bound(spec, value, limit))
            return
        if limit.strictly and limit.token.text.isdigit():
            self.limits.min_price = Decimal(limit.token.text)  # "a gpu over 1000"
        elif limit.token.facts.get("mm", 0) not in (bound.low for bound in self.filters.bounds):  # else it is a host's
            self.unchecked.append(limit.token.text)

    def _add_refusal(self, token: Token) -> None:
        for spec in self.category.specs:
            if spec.type is not bool and not spec.internal and (token.text in spec.bare or spec.kind in token.facts):
                self._refused_specs[spec.name] = token.text
        if token.facts.get("noun") == "gpu" and "integrated_graphics" in self.category.spec:
            self.filters.clauses.append((term("integrated_graphics", True),))  # "I have no graphics card"
        elif token.kind is Kind.WORD:
            as_specs = (
                term(spec.kind, spec.bare[token.text]) for spec in self.category.specs if token.text in spec.bare
            )
            self.filters.refused += [token.text, *as_specs]
        elif token.kind is Kind.NOUN:
            self.filters.refused.append(term("with", token.facts["noun"]))
        else:
            self.filters.refused += [term(kind, value) for kind, value in list(token.facts.items())[-1:]]


def _bound(spec: Spec, value: float, limit: Range) -> Bound:
    slack = 0.5 if spec.kind == "inch" else 0  # a 23.8" screen is sold as 24"
    if limit.strictly:
        return Bound(spec.name, low=value * 1.03)  # and 1024 GB is no more than 1 TB
    return Bound(spec.name, low=value - slack) if limit.upwards else Bound(spec.name, high=value + slack)


@dataclass(frozen=True)
class Question:
    wishes: list[Wish]
    passed_over: list[str]
    marks: frozenset[Mark]


def read_question(tokens: Sequence[Token], known: Container[str] = ()) -> Question:
    """`known` holds those of the question's words, plain and glued, that the catalogue uses."""
    sentence = parse(tokens, known)
    return Question([Wish(request, known) for request in sentence.requests], sentence.passed_over, sentence.marks)
