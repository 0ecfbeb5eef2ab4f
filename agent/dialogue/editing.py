"""Works a follow-up into what was asked before. A new value takes the place of the old one of its kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agent.dialogue.mentions import SUFFIX, as_component
from inventory.hardware.categories import category_of, cpu, gpu
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.category import Category
from inventory.hardware.description import MODEL_FACTS, describe
from inventory.hardware.facts.names import FEATURES, VARIANTS
from inventory.hardware.lexer import Gap, Kind, Token, as_text, lex
from inventory.hardware.question.limits import Limits
from inventory.hardware.question.request import Request
from inventory.hardware.specs import Specs
from inventory.hardware.text import listed
from inventory.index import Hit
from inventory.lookup.shapes import written

NAME, BRAND = "name", "brand"
# What no longer holds once a fact has changed: DDR5 does not come at DDR4's speed.
_VOIDS = {
    "memory_type": {"mhz", "cl", "volts"},
    "mhz": {"cl"},
    "gb": {"modules"},
    "socket": {"chipset", "platform"},
    "chipset": {"socket", "platform", NAME},
    "interface": {"pcie_gen"},
    "storage_type": {"interface", "pcie_gen", "rpm"},
    "inch": {NAME},
    BRAND: {NAME},
}
_MODEL_NUMBER = re.compile(r".*?\d{3,5}")
_MACHINES = {machine.slug for machine in MACHINES}


@dataclass(frozen=True)
class Draft:
    """A request that is being edited, and the category in which its bare words have their meaning."""

    request: Request
    category: Category

    @property
    def text(self) -> str:
        return as_component(self.request)

    @property
    def limits(self) -> Limits:
        return self.request.limits

    @property
    def kinds(self) -> set[str]:
        return {kind for token in self.request.tokens for kind in self.facts_of(token)}

    @property
    def has_specs(self) -> bool:
        return not self.kinds.isdisjoint(self.category.kinds)

    @staticmethod
    def as_host(part: Hit) -> list[Token]:
        """What another part has to go with."""
        draft = Draft(Request(), category_of(part.category)).of_part(part).like(part)
        shared = {
            kind: part.specs[kind] for kind in ("socket", "memory_type") if kind in part.specs.keys() - draft.kinds
        }
        return [*draft.request.tokens, *draft.spelled(shared)]

    def is_a_spec(self, token: Token) -> bool:
        return self.facts_of(token).keys().isdisjoint({NAME, "model"})

    def facts_of(self, token: Token) -> Specs:
        if token.kind is not Kind.WORD:
            return dict(token.facts)
        bare = {spec.kind: spec.bare[token.text] for spec in self.category.specs if token.text in spec.bare}
        if not bare and self.category in (cpu.CPU, gpu.GPU) and re.match(r"\d{3}", token.text):
            return {"model": token.text}
        return bare or {token.text if token.text in FEATURES else NAME: token.text}

    def takes(self, tokens: Sequence[Token]) -> bool:
        """Whether these could be said of a part of its category."""
        own = {*self.category.kinds, *self.category.evidence, BRAND, NAME, "lighting", *FEATURES}
        return all(not own.isdisjoint(facts) for token in tokens if (facts := self.facts_of(token)))

    def with_tokens(self, tokens: Sequence[Token]) -> "Draft":
        return replace(self, request=replace(self.request, tokens=list(tokens)))

    def with_limits(self, **changes: object) -> "Draft":
        return replace(self, request=replace(self.request, limits=replace(self.limits, **changes)))  # type: ignore[arg-type]

    def merged(self, new: Request) -> "Draft":
        refused = [token.facts for token in new.limits.refused if token.facts]
        draft, tokens = self._with_suffix([token for token in new.tokens if token.facts not in refused])
        old = [(kind, value) for token in draft.request.tokens for kind, value in draft.facts_of(token).items()]
        tokens = [
            t for t in tokens if not (facts := draft.facts_of(t)) or not all(fact in old for fact in facts.items())
        ]
        stated = {fact for token in tokens for fact in draft.facts_of(token).items() if fact not in old}
        bounded = {kind for limit in new.limits.ranges for kind in draft.facts_of(limit.token)}
        machines = (token.facts.get("noun") for host in new.hosts for token in host)
        implied = {kind for noun in machines for kind in self.category.in_machine.get(noun or "", ())}
        changed = ({kind for kind, _ in stated} | bounded | implied) - {NAME}
        voided = {kind for one in changed if one == BRAND or one in dict(old) for kind in _VOIDS.get(one, ())}
        draft = draft.without(changed | voided).forgetting(new.limits.refused).allowing(new.tokens)
        limits = replace(draft.limits)
        limits.add(replace(new.limits, quantity=None))
        if limits.min_price is not None and limits.max_price is not None and limits.min_price > limits.max_price:
            limits.min_price, limits.max_price = new.limits.min_price, new.limits.max_price
        limits.cheapest, limits.best = limits.cheapest and not new.limits.best, limits.best and not new.limits.cheapest
        if any(kind in changed - implied for facts in self.category.in_machine.values() for kind in facts):
            draft = draft._for_no_machine()  # "SO-DIMM" overrules "for my desktop"
            limits.refused = [token for token in limits.refused if token.facts.get("noun") not in _MACHINES]
        kept = [host for host in draft.request.hosts if not any(_same_place(host, other) for other in new.hosts)]
        merged = Request(
            draft._placed(tokens), limits, [*kept, *new.hosts], draft.request.choices | new.choices, unread=new.unread
        )
        return replace(draft, request=merged)

    def without(self, kinds: set[str]) -> "Draft":
        """Of "DDR4-3200" without the speed, "DDR4" stays. A part that loses its name is still called by its noun."""
        tokens: list[Token] = []
        for token in self.request.tokens:
            facts = self.facts_of(token)
            if kinds.isdisjoint(facts):
                tokens.append(token)
            elif token.kind is Kind.FACT and MODEL_FACTS.isdisjoint(facts):
                tokens += self.spelled({kind: value for kind, value in facts.items() if kind not in kinds})
        ranges = [limit for limit in self.limits.ranges if kinds.isdisjoint(self.facts_of(limit.token))]
        return self.with_tokens(tokens).with_limits(ranges=ranges)._named()

    def forgetting(self, tokens: Sequence[Token]) -> "Draft":
        """Without these, where it has them. "Not the Ti" leaves the plain model."""
        said = [fact for token in tokens for fact in self.facts_of(token).items() if fact[0] != "noun"]
        held = [*self.request.tokens, *(limit.token for limit in self.limits.ranges)]
        kinds = {kind for token in held for kind, value in self.facts_of(token).items() if (kind, value) in said}
        draft = self.without((kinds - {NAME}) | ({NAME} if BRAND in kinds else set()))
        draft = draft.with_tokens([t for t in draft.request.tokens if (NAME, t.text) not in said])._named()
        return draft.plain() if any(SUFFIX.fullmatch(token.text) for token in tokens) else draft

    def allowing(self, tokens: Sequence[Token]) -> "Draft":
        said = [self.facts_of(token) for token in tokens]
        return self.with_limits(refused=[token for token in self.limits.refused if self.facts_of(token) not in said])

    def numbered(self, tokens: Sequence[Token]) -> "Draft":
        """Another number with the same suffix: the 9800X3D, for "and the 9800?" after a 7800X3D."""
        number, model = as_text(tokens), next((t.text for t in self.request.tokens if "model" in self.facts_of(t)), "")
        own = _MODEL_NUMBER.match(model)
        suffix = model[own.end() :] if own and number.isdigit() and not own[0].endswith(number) else ""
        return self.with_tokens(lex(number + suffix))._named()

    def plain(self) -> "Draft":
        if self.category in (cpu.CPU, gpu.GPU):
            return self._suffixed("")
        return self.with_tokens([token for token in self.request.tokens if token.text not in VARIANTS])

    def of_part(self, part: Hit) -> "Draft":
        """Described by what identifies that part, with the same limits."""
        found = describe(tokens := lex(part.name), self.category)
        kinds = {BRAND, *MODEL_FACTS, *(self.category.spec[name].kind for name in self.category.identity)}
        telling = [t for t in tokens if t.text in found.name or not kinds.isdisjoint(t.facts)]
        return self.with_tokens(telling or tokens)

    def like(self, part: Hit | None) -> "Draft":
        """Any maker's part that has the same specs, with those that a replacement of this one cannot do without."""
        draft = self.without({NAME, BRAND})
        ruled = dict.fromkeys(rule.spec for rule in self.category.rules)
        specs = [self.category.spec[name] for name in ruled if part and name in part.specs]
        needed = {s.kind: part.specs[s.name] for s in specs if part and not s.internal and s.kind not in draft.kinds}
        return draft.with_tokens([*draft.request.tokens, *draft.spelled(needed)])

    def spelled(self, facts: Specs) -> Iterator[Token]:
        """Those of the facts that can be written so that they read back."""
        for spec in {spec.kind: spec for spec in reversed(self.category.specs)}.values():
            if spec.kind in facts and not isinstance(facts[spec.kind], (list, bool)):
                tokens = lex(written(spec.shown_as, facts[spec.kind], "en"))
                yield from (replace(t, gap=Gap.SPACE) for t in tokens if t.kind is Kind.FACT or self.is_a_spec(t))

    def _for_no_machine(self) -> "Draft":
        hosts = [host for host in self.request.hosts if describe(host).category not in MACHINES]
        return replace(self, request=replace(self.request, hosts=hosts))

    def _named(self) -> "Draft":
        found = describe(self.request.tokens)
        if (found.category is self.category and found.certain) or "noun" in found.facts:
            return self
        return self.with_tokens([*self.request.tokens, *lex(noun_of(self.category))])

    def _placed(self, new: Sequence[Token]) -> list[Token]:
        """A brand goes first, and the words of a name stay together."""
        tokens = self.request.tokens
        names = [at for at, token in enumerate(tokens) if {NAME, BRAND, *MODEL_FACTS} & self.facts_of(token).keys()]
        cut = max(names, default=-1) + 1
        brands = [token for token in new if token.kind is Kind.BRAND]
        words = [token for token in new if NAME in self.facts_of(token)]
        rest = [token for token in new if token.kind is not Kind.BRAND and NAME not in self.facts_of(token)]
        return [*brands, *tokens[:cut], *words, *tokens[cut:], *rest]

    def _with_suffix(self, new: Sequence[Token]) -> tuple["Draft", list[Token]]:
        """ "And the Ti?" asks for another model of the same number."""
        suffixes = [token for token in new if SUFFIX.fullmatch(token.text)]
        if not suffixes or self.category not in (cpu.CPU, gpu.GPU) or any("model" in self.facts_of(t) for t in new):
            return self, list(new)
        return self._suffixed(" ".join(token.text for token in suffixes)), [t for t in new if t not in suffixes]

    def _suffixed(self, suffix: str) -> "Draft":
        """The model alone: a maker's line need not come with the other chip, and nor need its memory."""
        models = (token for token in self.request.tokens if {"gpu", "model"} & self.facts_of(token).keys())
        number = next(filter(None, (_MODEL_NUMBER.match(token.text) for token in models)), None)
        return self.with_tokens(lex(f"{number[0]} {suffix}"))._named() if number else self


def noun_of(category: Category) -> str:
    return next(listed(category.nouns.get("en", "")), "")


def _same_place(host: Sequence[Token], other: Sequence[Token]) -> bool:
    """A part goes into one machine, and onto one board."""
    first, second = describe(host).category.slug, describe(other).category.slug
    return first == second or {first, second} <= _MACHINES
