"""One message and all that is done about it, and the events by which the loop reports that."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from agent.dialogue.state import State
from agent.tools import Progress, Toolbox

MAX_CALLS = 12  # in one round


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Mapping[str, Any] | str  # text, if a model's JSON was broken
    id: str = field(default="", compare=False)


@dataclass(frozen=True)
class Step:
    call: ToolCall
    result: object | None  # None if the call was refused or failed
    digest: str  # the result or the error, as a language model is given it


@dataclass
class Round:
    """The calls that a model made together, and then what came of them. With no calls, it has given its reply."""

    calls: list[ToolCall] = field(default_factory=list)
    echo: list[Any] = field(default_factory=list)  # what its provider wants back unchanged, such as signed reasoning
    steps: list[Step] = field(default_factory=list)


@dataclass(frozen=True)
class Exchange:
    """An earlier turn, in a form that every model takes."""

    question: str
    reply: str
    rounds: Sequence[Round] = ()


@dataclass(frozen=True)
class Role:
    """Whom the agent serves, with what, and how far a language model may go in one turn."""

    instructions: str
    tools: Toolbox
    examples: Sequence[Exchange]  # small models call a tool far more often when they have seen it done
    max_rounds: int
    max_bytes: int  # of the message, the calls and their digests together


@dataclass(frozen=True)
class Usage:
    input: int = 0  # tokens, the cached ones included
    output: int = 0
    cached: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.input + other.input, self.output + other.output, self.cached + other.cached)

    @property
    def total(self) -> int:
        return self.input + self.output


@dataclass(frozen=True)
class Text:
    text: str


Event = Text | Progress | Step


@dataclass
class Turn:
    text: str
    language: str
    role: Role
    tell: Callable[[Event], None] = lambda event: None  # to whoever is waiting for the answer
    history: Sequence[Exchange] = ()
    state: State = field(default_factory=State)  # as the last turn left it, and in the end as this one does
    rounds: list[Round] = field(default_factory=list)
    request: Mapping[str, Any] | None = None  # the last sent to a language model, which repeats those before it
    usage: Usage = Usage()
    cancelled: bool = False
    clock: asyncio.Timeout | None = None  # runs while a language model has the turn

    @property
    def steps(self) -> list[Step]:
        return [step for past in self.rounds for step in past.steps]

    @property
    def results(self) -> list[object]:
        return [step.result for step in self.steps if step.result is not None]

    def cancel(self) -> None:
        """Stops waiting for a language model. The reader then answers at once."""
        self.cancelled = True
        if self.clock and not self.clock.expired():
            self.clock.reschedule(0)


class Tier(StrEnum):
    READER = "reader"
    MODEL = "model"
    FALLBACK = "fallback"  # it was the model's turn, and the reader had to finish it


class Stop(StrEnum):
    ANSWERED = "answered"
    STEP_LIMIT = "step_limit"
    SIZE_LIMIT = "size_limit"
    TIME_LIMIT = "time_limit"
    REPEATED_CALL = "repeated_call"
    UNGROUNDED = "ungrounded"
    CANCELLED = "cancelled"
    MODEL_FAILED = "model_failed"
    DAILY_CAP = "daily_cap"


class StoppedError(Exception):
    """A language model has lost the turn. The message is for the log."""

    def __init__(self, stop: Stop, cause: str) -> None:
        super().__init__(cause)
        self.stop = stop


Say = Callable[[str], None]


class Model(Protocol):
    name: str

    async def respond(self, turn: Turn, say: Say) -> Round:
        """Either calls tools, or says its reply."""
