"""Specs, and the ways in which they are written.

Text states *facts*, such as ("gb", 16), which need no category. A category says which of its *specs* a fact fills:
16 GB is the capacity of a memory kit and the video memory of a graphics card. The index holds facts as *terms*,
such as `gb=16`, so a question finds a part even when it does not say what kind of part it means.
"""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from inventory.hardware.text import fold

Value = Any  # a str, int, float or bool, or a list of str: whatever `Spec.type` says
Specs = dict[str, Value]
Facts = dict[str, list[Value]]
Clause = tuple[str, ...]  # terms, of which a part needs one

# Sizes that are sold under two numbers have one term.
_SOLD_AS: Mapping[str, Callable[[Value], Value]] = {
    "gb": lambda gb: gb // 1024 * 1000 if gb % 1024 == 0 else gb,
    "inch": lambda inches: int(inches + 0.5),
}
_NOT_IN_A_TERM = re.compile(r"[^\w.+]")


@lru_cache(maxsize=20_000, typed=True)
def term(kind: str, value: Value) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif kind in _SOLD_AS:
        value = _SOLD_AS[kind](value)
    return f"{kind}={_NOT_IN_A_TERM.sub('', fold(str(value)))}"


def number(text: str) -> int | float:
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() else value


@dataclass(frozen=True)
class Notation:
    """A pattern over folded text, and the facts that a match states. A side detail states none."""

    pattern: str
    read: Callable[[re.Match[str]], Mapping[str, Value]] = lambda match: {}
    ends: str = r"(?!\w)"


BEFORE_UNIT = "(?: de |[ -])?"  # from twenty up, Romanian counts "32 de giga"


def measure(kind: str, pattern: str, times: int = 1) -> Notation:
    """The notation of a number, which the pattern's one matching group holds."""
    return Notation(pattern, lambda match: {kind: number(f"{number(match[match.lastindex or 0]) * times:.2f}")})


@dataclass(frozen=True)
class Spec:
    name: str
    label: str
    kind: str = ""  # the fact that fills it, when that has another name
    type: type = str
    shown_as: str = "{}"  # for a yes-or-no spec, the word for yes
    among: Container[Value] | None = None  # the values that a fact may give it
    bare: Mapping[str, Value] = field(default_factory=dict)  # words that state it, once the category is known
    bare_competes: bool = False  # such a word counts even beside a stated value: "360 AIO, 120 mm fans"
    pick: Callable[[list[Value]], Value] = lambda values: values[0]  # when the text gives several
    implies: Callable[[Value], Iterable[str]] = lambda value: ()  # further terms that a value answers to
    scale: tuple[Value, ...] = ()  # its values from least to best, where they are not numbers
    read_from: str = ""  # the fact that spells its values, when that is not its own
    internal: bool = False  # derived for the rules, and never shown

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", self.kind or self.name)

    @cached_property
    def _is_given_bare(self) -> bool:
        return self.type in (int, float) and any(map(str.isdigit, self.bare))

    def choose(self, facts: Facts) -> Value | None:
        values = [value for value in facts.get(self.kind, ()) if self.among is None or value in self.among]
        if not values:
            return None
        return values if self.type is list else self.pick(values)

    def terms(self, value: Value) -> Iterable[str]:
        for one in value if self.type is list else (value,):
            yield term(self.kind, one)
            yield from self.implies(one)
            if self._is_given_bare:
                yield str(one)
            yield from (word for word, meant in self.bare.items() if meant == one)


def bare_numbers(*numbers: int) -> dict[str, Value]:
    return {str(value): value for value in numbers}
