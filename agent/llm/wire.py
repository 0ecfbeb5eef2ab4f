"""What the wire formats have in common."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from agent.tools import Tool
from agent.turn import Round, Stop, StoppedError, ToolCall, Usage

Json = dict[str, Any]
MAX_TOKENS = 4000  # a reply is a few sentences, but a model's reasoning counts too


@dataclass(frozen=True)
class Message:
    role: str
    text: str


@dataclass(frozen=True)
class Prompt:
    instructions: str
    messages: Sequence[Message | Round]
    tools: Sequence[Tool] = ()
    schema: Json | None = None  # that the reply's text has to keep to


class ModelError(StoppedError):
    """The model gave no usable reply. `wait` is set where another try may help: the seconds that its server asks."""

    def __init__(self, cause: str, *, status: int | None = None, wait: float | None = None) -> None:
        super().__init__(Stop.MODEL_FAILED, cause)
        self.status, self.wait = status, wait


class Wire(ABC):
    """One request in some format, and its reply as that arrives."""

    title: ClassVar[str]
    path: ClassVar[str]

    def __init__(self) -> None:
        self.usage = Usage()
        self.is_whole = False

    @staticmethod
    def headers(key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    def body(self, model: str, prompt: Prompt) -> Json: ...

    @abstractmethod
    def read(self, event: Any) -> str:
        """Takes in an event, or None for `[DONE]`, and gives the text in it."""

    @abstractmethod
    def round(self) -> Round:
        """The calls that a whole reply makes."""

    @abstractmethod
    def _replay(self, past: Round) -> Iterator[Json]:
        """A round's calls and their results, as messages."""

    def _messages(self, prompt: Prompt) -> Iterator[Json]:
        for message in prompt.messages:
            if isinstance(message, Round):
                yield from self._replay(message)
            else:
                yield {"role": message.role, "content": message.text}


def parsed(arguments: str) -> Json | str:
    try:
        value = json.loads(arguments or "null") or {}
    except ValueError:
        return arguments
    return value if isinstance(value, dict) else arguments


def valid_arguments(call: ToolCall) -> Mapping[str, Any]:
    """Servers refuse to be sent a model's own broken JSON."""
    return {} if isinstance(call.arguments, str) else call.arguments


def reported(error: Any) -> ModelError:
    """An error that came inside a stream. An overloaded server, or a botched call on Groq, may do better next time."""
    passing = any(word in str(error) for word in ("overloaded", "server_error", "tool_use_failed"))
    message = error.get("message", error) if isinstance(error, dict) else error
    return ModelError(f"it reported an error: {str(message)[:300]}", wait=0 if passing else None)
