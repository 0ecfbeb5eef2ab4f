"""What a category of parts declares: how it is recognised, its specs, and its rules of replacement."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from inventory.hardware.rules import Caveat, Note, Rule
from inventory.hardware.specs import Facts, Notation, Spec, Specs, Value
from inventory.hardware.text import gettext_noop as _

COMMON_SPECS = (
    Spec("color", _("Colour"), type=list),
    Spec("used", _("Used or open-box"), type=bool, shown_as=_("used or open-box")),
)


@dataclass(frozen=True, eq=False)
class Category:
    slug: str
    label: str

    # Recognising it
    nouns: Mapping[str, str]  # per language, what it is called
    sorts: str = ""  # in a mixed category, nouns that name different things; synonyms follow a slash
    noun_weight: float = 5
    precedence: int = 3  # of two nouns side by side, the higher names the product: a "CPU cooler" is no CPU
    evidence: Mapping[str, float] = field(default_factory=dict)  # facts that point to it, and how strongly
    makers: frozenset[str] = frozenset()  # if listed, evidence beside another brand counts for half
    needs_noun: bool = False  # its evidence counts only when it is also named
    lines: str = ""  # well-known product lines
    models: str = ""  # a pattern for well-known model names

    # Reading it
    specs: tuple[Spec, ...] = ()
    notations: tuple[Notation, ...] = ()
    phrases: Mapping[tuple[str, Value], str] = field(default_factory=dict)  # a fact, and the words that state it
    hints: Mapping[str, Specs] = field(default_factory=dict)  # what a pattern in the name or part number gives away
    infer: Callable[[Specs, Facts], Specs] = lambda specs, facts: {}  # specs that follow from the others
    usual: Specs = field(default_factory=dict)  # what a title means when it does not say
    left_open: Mapping[str, str] = field(default_factory=dict)  # of those, what a customer has to be asked, and how
    identity: tuple[str, ...] = ()  # specs that tell two products of one name apart
    sold_by_specs: bool = False  # a line's variants are all what was asked for, when their specs agree
    from_host: tuple[str, ...] = ()  # facts of the customer's machine that it has to share
    in_machine: Mapping[str, Specs] = field(default_factory=dict)  # the facts that "for a laptop" stands for
    headline: tuple[str, ...] = ()  # the specs on its card

    # Replacing it
    rules: tuple[Rule, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    reminder: Note | None = None  # said with every replacement
    closeness: tuple[str, ...] = ()  # specs to keep the same if possible, the most important first

    @cached_property
    def spec(self) -> dict[str, Spec]:
        return {spec.name: spec for spec in (*self.specs, *COMMON_SPECS)}

    @cached_property
    def public(self) -> frozenset[str]:
        return frozenset(name for name, spec in self.spec.items() if not spec.internal)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(spec.kind for spec in self.spec.values())

    @cached_property
    def compared_kinds(self) -> frozenset[str]:
        names = (*(rule.spec for rule in self.rules), *(caveat.spec for caveat in self.caveats), *self.closeness)
        return frozenset(self.spec[name].kind for name in names)

    @cached_property
    def required(self) -> tuple[str, ...]:
        """The specs without which nothing can be said to replace a part."""
        return tuple(dict.fromkeys(rule.spec for rule in self.rules if rule.required))

    @cached_property
    def _hints(self) -> list[tuple[re.Pattern[str], Specs]]:
        return [(re.compile(rf"\b(?:{pattern})"), specs) for pattern, specs in self.hints.items()]

    def read_specs(self, facts: Facts, text: str, given: Specs | None = None) -> Specs:
        """Specs from what is given, then from the text's facts, its hints and inference; none from convention."""
        specs: Specs = {}
        for pattern, hinted in self._hints:
            if pattern.search(text):
                specs = hinted | specs
        for name, spec in self.spec.items():
            if spec.kind in facts and (value := spec.choose(facts)) is not None:
                specs[name] = value
        specs |= given or {}
        inferred = self.infer(specs, facts)
        return {name: value for name, value in (specs | inferred | (given or {})).items() if value is not None}
