"""Any server that speaks Chat Completions: llama.cpp, Ollama, Groq, Gemini and others."""

import json
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from agent import prompt
from agent.models import http
from agent.turn import ModelError, Sent, Step, Text, ToolCall, Turn

_MAX_TOKENS = 1000


@dataclass
class _Draft:
    """A tool call as it arrives, in pieces."""

    index: int
    id: str
    name: str = ""
    arguments: str = ""
    echo: dict[str, Any] = field(default_factory=dict)


class ChatCompletions:
    def __init__(self, name: str, url: str, key: str) -> None:
        self.name = name
        self._url = f"{url}/chat/completions"
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    async def respond(self, turn: Turn) -> AsyncGenerator[Text | ToolCall | Sent, None]:
        tools = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.schema}}
            for t in turn.tools.values()
        ]
        body = {
            "model": self.name,
            "messages": list(_messages(turn)),
            "tools": tools,
            "max_tokens": _MAX_TOKENS,
            "stream": True,
        }
        yield Sent(self.name, body)
        drafts: list[_Draft] = []
        ending = None
        async with aclosing(http.events(self._url, self._headers, body)) as chunks:
            async for chunk in chunks:
                try:
                    text, finish = _read(chunk, drafts) if chunk is not None else ("", ending or "stop")
                except (AttributeError, KeyError, TypeError) as error:
                    raise ModelError(f"its reply is not in the Chat Completions format ({error!r})") from None
                ending = finish or ending
                if text:
                    yield Text(text)
        if ending in (None, "length"):
            raise ModelError("its reply was cut off")
        for at, draft in enumerate(drafts):
            yield ToolCall(
                draft.name, _parsed(draft.arguments), draft.id or f"call_{len(turn.rounds)}_{at}", draft.echo
            )


def _read(chunk: Any, drafts: list[_Draft]) -> tuple[str, str | None]:
    """Adds a chunk's pieces of calls to the drafts, and gives its text and its finish reason."""
    if chunk.get("error"):
        raise ModelError(f"it reported an error: {str(chunk['error'])[:200]}")
    choice: Any = next(iter(chunk.get("choices") or ()), {})
    delta = choice.get("delta") or {}
    for piece in delta.get("tool_calls") or ():
        # Some servers leave the index out, and some give every call index 0. A new id always starts a new call.
        index, call_id, function = piece.get("index") or 0, piece.get("id") or "", piece.get("function") or {}
        draft = next((draft for draft in reversed(drafts) if draft.index == index), None)
        if draft is None or call_id not in ("", draft.id):
            drafts.append(draft := _Draft(index, call_id))
        draft.name = draft.name or function.get("name") or ""
        draft.arguments += function.get("arguments") or ""
        if "extra_content" in piece:  # Gemini's signature, without which it refuses the next request
            draft.echo["extra_content"] = piece["extra_content"]
    return "" + (delta.get("content") or ""), choice.get("finish_reason")


def _parsed(arguments: str) -> dict[str, Any] | str:
    try:
        parsed = json.loads(arguments or "null") or {}
    except ValueError:
        return arguments
    return parsed if isinstance(parsed, dict) else arguments


def _messages(turn: Turn) -> Iterator[dict[str, Any]]:
    yield {"role": "system", "content": prompt.INSTRUCTIONS}
    for question, step, reply in prompt.EXAMPLES:
        yield from ({"role": "user", "content": question}, *_round([step]), {"role": "assistant", "content": reply})
    yield from ({"role": role, "content": text} for role, text in prompt.conversation(turn))
    for steps in turn.rounds:
        yield from _round(steps)


def _round(steps: list[Step]) -> Iterator[dict[str, Any]]:
    yield {"role": "assistant", "tool_calls": [_replayed(step.call) for step in steps]}
    yield from ({"role": "tool", "tool_call_id": step.call.id, "content": step.digest} for step in steps)


def _replayed(call: ToolCall) -> dict[str, Any]:
    arguments = "{}" if isinstance(call.arguments, str) else json.dumps(call.arguments)  # servers refuse broken JSON
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}, **call.echo}
