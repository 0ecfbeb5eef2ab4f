"""Tools for a model that has no tool calling of its own: it is told of them in words, and replies in JSON."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import from_json

from agent.llm.model import LanguageModel
from agent.llm.wire import Json, Message, ModelError, Prompt, valid_arguments
from agent.turn import Round, Say, ToolCall, Turn

_NO_ACTION = "none"
_RULES = (
    'Reply with one JSON object: {"thought": a few words, "action": a tool\'s name or "none", "args": its arguments, '
    '"final_answer": your reply to the user, or "" while you call a tool}. The tools:'
)


class PromptedModel(LanguageModel):
    _takes_a_schema = True  # until its server refuses one

    async def _complete(self, turn: Turn, prompt: Prompt, say: Say) -> Round:
        reply, plain = _Reply(say), _in_words(prompt)
        try:
            await super()._complete(turn, plain if self._takes_a_schema else replace(plain, schema=None), reply.add)
        except ModelError as error:
            if not (self._takes_a_schema and error.status in (400, 422)):
                raise
            await super()._complete(turn, replace(plain, schema=None), reply.add)
            self._takes_a_schema = False
        return reply.round()


class _Reply:
    """Reads the object as it arrives, so that a final answer streams too. Words or a code fence may surround it."""

    def __init__(self, say: Say) -> None:
        self._say, self._text, self._said = say, "", 0

    def add(self, text: str) -> None:
        self._text += text
        with suppress(ValueError):
            step = from_json(self._object, allow_partial="trailing-strings")
            if step.get("action") == _NO_ACTION:
                self._pass_on(step)

    def round(self) -> Round:
        try:
            step, _ = json.JSONDecoder().raw_decode(self._object)
        except ValueError:
            raise ModelError("its reply is not the JSON object that was asked for") from None
        if (action := step.get("action") or _NO_ACTION) not in (_NO_ACTION, "final_answer"):
            arguments = step.get("args") or {}
            return Round([ToolCall(str(action), arguments if isinstance(arguments, dict) else str(arguments))])
        self._pass_on(step)
        return Round()

    @property
    def _object(self) -> str:
        return "".join(self._text.partition("{")[1:])

    def _pass_on(self, step: Json) -> None:
        if isinstance(answer := step.get("final_answer"), str) and len(answer) > self._said:
            self._say(answer[self._said :])
            self._said = len(answer)


def _in_words(prompt: Prompt) -> Prompt:
    tools = [f"{tool.name}, with args {_sketch(tool.schema)}: {tool.description}" for tool in prompt.tools]
    no_arguments = {"type": "object", "properties": {}}
    properties = {
        "thought": {"type": "string"},
        "action": {"type": "string", "enum": [*(tool.name for tool in prompt.tools), _NO_ACTION]},
        "args": {"anyOf": [_closed(schema) for schema in (*(tool.schema for tool in prompt.tools), no_arguments)]},
        "final_answer": {"type": "string"},
    }
    schema = _closed({"type": "object", "properties": properties, "required": list(properties)})
    return Prompt("\n".join([prompt.instructions, _RULES, *tools]), list(_messages(prompt)), schema=schema)


def _sketch(schema: Json) -> str:
    """A small model follows the look of its arguments, and would copy a schema's own keywords."""
    if "properties" in schema:
        optional = schema["properties"].keys() - set(schema.get("required", ()))
        fields = (
            f'"{name}"{"?" * (name in optional)}: {_sketch(inner)}' for name, inner in schema["properties"].items()
        )
        return f"{{{', '.join(fields)}}}"
    sketch = (
        f"[{_sketch(schema['items'])}]"
        if "items" in schema
        else "|".join(schema.get("enum") or [schema.get("type", "any")])
    )
    return f"{sketch} ({schema['description']})" if "description" in schema else sketch


def _closed(schema: Json) -> Json:
    """As servers want it for holding a reply to. The descriptions are in the instructions already."""
    closed = {key: value for key, value in schema.items() if key != "description"}
    if "items" in closed:
        closed["items"] = _closed(closed["items"])
    if "properties" in closed:
        closed["properties"] = {name: _closed(inner) for name, inner in closed["properties"].items()}
        closed["additionalProperties"] = False
    return closed


def _messages(prompt: Prompt) -> Iterator[Message]:
    for message in prompt.messages:
        if isinstance(message, Round):
            for step in message.steps:
                yield _step("I need a tool.", step.call.name, valid_arguments(step.call), "")
                yield Message("user", f"Result of {step.call.name}: {step.digest}")
        else:
            yield message if message.role == "user" else _step("I can answer.", _NO_ACTION, {}, message.text)


def _step(thought: str, action: str, arguments: Any, answer: str) -> Message:
    return Message(
        "assistant", _json({"thought": thought, "action": action, "args": arguments, "final_answer": answer})
    )


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
