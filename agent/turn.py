"""One message of a customer's and all that is done about it, and the events by which the loop reports that."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from pydantic import BaseModel

from agent.tools import Tool

MAX_CALLS = 12  # in one round


@dataclass(frozen=True)
class Exchange:
    """An earlier turn, in a form that every model takes."""

    question: str
    reply: str


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Mapping[str, Any] | str  # text, if a model's JSON was broken
    id: str = field(default="", compare=False)
    echo: Mapping[str, Any] = field(default_factory=dict, compare=False)  # what its provider wants back with it


@dataclass(frozen=True)
class Step:
    call: ToolCall
    result: BaseModel | None  # None if the call was refused or failed
    digest: str  # the result or the error, as a language model is given it


@dataclass
class Turn:
    text: str
    language: str
    tools: Mapping[str, Tool]
    history: Sequence[Exchange] = ()
    rounds: list[list[Step]] = field(default_factory=list)  # the calls that a model made together

    @property
    def steps(self) -> list[Step]:
        return [step for steps in self.rounds for step in steps]


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Sent:
    """Exactly what a language model was sent."""

    model: str
    body: Mapping[str, Any]


class Stop(StrEnum):
    ANSWERED = "answered"
    STEP_LIMIT = "step_limit"
    REPEATED_CALL = "repeated_call"
    TIME_LIMIT = "time_limit"
    UNGROUNDED = "ungrounded"
    MODEL_FAILED = "model_failed"


@dataclass(frozen=True)
class Finished:
    model: str  # the one that had the last word
    stop: Stop  # why the first one stopped


Event = Text | Step | Sent | Finished


class ModelError(Exception):
    """The model gave no usable reply. The message is for the log."""


class Model(Protocol):
    name: str

    def respond(self, turn: Turn) -> AsyncGenerator[Text | ToolCall | Sent, None]:
        """Either calls tools, or gives the reply."""
