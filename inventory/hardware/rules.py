"""The kinds of rule by which one part replaces another. Each category lists its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from inventory.hardware.specs import Value

Test = Callable[[Value, Value], bool]  # of the value asked for and the value offered


@dataclass(frozen=True)
class Note:
    """Something to tell the customer: a stable code, and an English template to translate and fill."""

    code: str
    template: str
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Must:
    """Never, unless the offer has the same value or one that `accepts` lists."""

    spec: str
    accepts: Callable[[Value], Iterable[Value]] = lambda asked: ()
    required: bool = True  # without it on both sides, the verdict is unknown

    def allowed(self, asked: Value) -> tuple[Value, ...]:
        return (asked, *self.accepts(asked))

    def holds(self, asked: Value, offered: Value) -> bool:
        return offered == asked or offered in self.accepts(asked)


@dataclass(frozen=True)
class AtLeast:
    """Never, unless the offer has this share of the amount asked for."""

    spec: str
    share: float = 1
    required: bool = True

    def holds(self, asked: Value, offered: Value) -> bool:
        return bool(offered >= asked * self.share)


@dataclass(frozen=True)
class Never:
    """Never, when the test is true of the two values."""

    spec: str
    when: Test
    required: bool = False

    def holds(self, asked: Value, offered: Value) -> bool:
        return not self.when(asked, offered)


@dataclass(frozen=True)
class Caveat:
    """Offered, with this note, when the test is true of the two values."""

    spec: str
    when: Test
    code: str
    template: str
    downgrade: bool = False


Rule = Must | AtLeast | Never


def table(accepted: Mapping[Value, Iterable[Value]]) -> Callable[[Value], Iterable[Value]]:
    return lambda asked: accepted.get(asked, ())


def less(asked: Value, offered: Value) -> bool:
    return bool(offered < asked)


def more(asked: Value, offered: Value) -> bool:
    return bool(offered > asked)


def other(asked: Value, offered: Value) -> bool:
    return bool(offered != asked)


def lost(asked: Value, offered: Value) -> bool:
    return bool(asked and not offered)


def gained(asked: Value, offered: Value) -> bool:
    return bool(offered and not asked)


def lower_on(scale: tuple[Value, ...]) -> Test:
    return lambda asked, offered: asked in scale and offered in scale[: scale.index(asked)]


def higher_on(scale: tuple[Value, ...]) -> Test:
    return lambda asked, offered: lower_on(scale)(offered, asked)


def changes(before: Value, after: Value) -> Test:
    return lambda asked, offered: (asked, offered) == (before, after)


@dataclass(frozen=True)
class Bound:
    """A limit on a numeric spec, in a form that a database can test."""

    spec: str
    low: float | None = None
    high: float | None = None
    or_unknown: bool = False
