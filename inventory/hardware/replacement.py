"""Whether one part can replace another, by the rules of their category. Replacement has a direction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Bound, Caveat, Must, Note, Rule, gained
from inventory.hardware.specs import Clause, Specs, Value, term
from inventory.hardware.text import gettext_noop as _

_USED = Caveat("used", gained, "used", _("Used or open-box, not new"), downgrade=True)


class Verdict(StrEnum):
    EQUIVALENT = "equivalent"
    CHECK = "check"
    NEVER = "never"
    UNKNOWN = "unknown"


class Judgement(NamedTuple):
    verdict: Verdict
    caveats: Sequence[Caveat] = ()
    unlisted: Sequence[str] = ()  # specs that were asked for, and that the offer does not give

    @property
    def downgrades(self) -> int:
        return sum(caveat.downgrade for caveat in self.caveats)


class Shown(NamedTuple):
    """A spec's value within a note, to be written out in the customer's language."""

    template: str
    value: Value


@dataclass(frozen=True)
class Need:
    """The part that is to be replaced."""

    category: Category
    specs: Specs
    described: bool = False  # asked for by its specs alone, so what it leaves open is free rather than unknown

    @cached_property
    def is_known(self) -> bool:
        """Whether enough is known of it for anything to be offered."""
        required = self.category.required
        return bool(required) and (self.described or all(name in self.specs for name in required))

    @property
    def open_specs(self) -> list[str]:
        """Specs on which the parts that would serve can differ widely, because the customer gave none."""
        telling = (*self.category.left_open, *self.category.identity) if self.described else ()
        return [name for name in telling if name not in self.specs]

    def judge(self, offer: Specs) -> Judgement:
        for rule, asked in self._rules:
            if rule.spec in offer and not rule.holds(asked, offer[rule.spec]):
                return Judgement(Verdict.NEVER)
        if not self.is_known or not offer.keys() >= self._required:
            return Judgement(Verdict.UNKNOWN)
        caveats = [c for c, asked in self._caveats if c.spec in offer and c.when(asked, offer[c.spec])]
        unlisted = [name for name in self._compared if name not in offer]
        return Judgement(Verdict.CHECK if caveats or unlisted else Verdict.EQUIVALENT, caveats, unlisted)

    @cached_property
    def _required(self) -> set[str]:
        return set(self.category.required)

    @cached_property
    def _rules(self) -> list[tuple[Rule, Value]]:
        return [(rule, self.specs[rule.spec]) for rule in self.category.rules if rule.spec in self.specs]

    @cached_property
    def _caveats(self) -> list[tuple[Caveat, Value]]:
        asked = {"used": False} | self.specs
        return [(caveat, asked[caveat.spec]) for caveat in (*self.category.caveats, _USED) if caveat.spec in asked]

    @cached_property
    def _compared(self) -> list[str]:
        names = dict.fromkeys((*(rule.spec for rule in self.category.rules), *self.category.closeness))
        return [name for name in names if name in self.specs and name in self.category.public]

    def notes(self, judgement: Judgement, offer: Specs) -> list[Note]:
        missing = (Shown(self.category.spec[name].label, "") for name in judgement.unlisted)
        return [
            *(
                self._note(caveat, self.specs.get(caveat.spec, False), offer[caveat.spec])
                for caveat in judgement.caveats
            ),
            *(Note("spec_not_listed", _("Its listing does not give this: %(spec)s"), {"spec": s}) for s in missing),
            *filter(None, [self.category.reminder]),
        ]

    def _note(self, caveat: Caveat, asked: Value, offered: Value) -> Note:
        template = self.category.spec[caveat.spec].shown_as
        return Note(
            caveat.code, caveat.template, {"asked": Shown(template, asked), "offered": Shown(template, offered)}
        )

    def distance(self, offer: Specs) -> list[float]:
        """How far an offer is from the need, in the category's order of importance."""
        return [0 if (offered := offer.get(name)) == asked else _distance(asked, offered) for name, asked in self._near]

    @cached_property
    def _near(self) -> list[tuple[str, Value]]:
        return [(name, self.specs[name]) for name in (*self.category.closeness, "tier") if name in self.specs]

    def hard_filters(self) -> tuple[list[Clause], list[Bound]]:
        """As much of the rules as the index can apply, so that a limited search is not filled by refusals."""
        clauses: list[Clause] = [(term("category", self.category.slug),)]
        bounds = []
        for rule in self.category.rules:
            if (asked := self.specs.get(rule.spec)) is None:
                continue
            if isinstance(rule, Must) and rule.required and len(allowed := rule.allowed(asked)) <= 20:
                clauses.append(tuple(term(self.category.spec[rule.spec].kind, value) for value in allowed))
            elif isinstance(rule, AtLeast):
                bounds.append(Bound(rule.spec, low=asked * rule.share, or_unknown=not rule.required))
        return clauses, bounds

    def rings(self) -> Iterator[list[Clause]]:
        """Ever wider circles to search, from parts alike in every way to any that the rules allow."""
        spec = self.category.spec
        alike: list[Clause] = [
            (term(spec[name].kind, self.specs[name]),) for name in self.category.closeness if name in self.specs
        ]
        return (alike[:kept] for kept in range(len(alike), -1, -1))


def _distance(asked: Value, offered: Value) -> float:
    if type(asked) in (int, float) and type(offered) in (int, float):
        return float(abs(offered - asked) / max(asked, offered)) * (2 if offered < asked else 1)
    return 2
