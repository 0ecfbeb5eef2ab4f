"""Anthropic's Messages format."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from agent.llm.wire import MAX_TOKENS, Json, ModelError, Prompt, Wire, parsed, reported, valid_arguments
from agent.turn import Round, ToolCall, Usage

_GOOD_ENDINGS = (None, "end_turn", "tool_use", "stop_sequence")


class Messages(Wire):
    title, path = "Messages", "/messages"

    def __init__(self) -> None:
        super().__init__()
        self._blocks: dict[int, Json] = {}
        self._arguments: defaultdict[int, str] = defaultdict(str)
        self._counts: defaultdict[str, int] = defaultdict(int)
        self._ending: str | None = None

    @staticmethod
    def headers(key: str) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def body(self, model: str, prompt: Prompt) -> Json:
        body: Json = {
            "model": model,
            "system": prompt.instructions,
            "messages": list(self._messages(prompt)),
            "max_tokens": MAX_TOKENS,
            "stream": True,
        }
        if prompt.tools:
            body["tools"] = [
                {"name": tool.name, "description": tool.description, "input_schema": tool.schema}
                for tool in prompt.tools
            ]
        if prompt.schema:
            body["output_config"] = {"format": {"type": "json_schema", "schema": prompt.schema}}
        return body

    def _replay(self, past: Round) -> Iterator[Json]:
        """Signed thinking goes back as it came, and every call is answered in the very next message."""
        calls, content = iter(past.calls), []
        for block in past.echo or [{"type": "tool_use"}] * len(past.calls):
            if block["type"] == "tool_use":
                call = next(calls)
                content.append({"type": "tool_use", "id": call.id, "name": call.name, "input": valid_arguments(call)})
            elif block["type"] != "text" or block["text"].strip():
                content.append(block)
        results = [
            {"type": "tool_result", "tool_use_id": step.call.id, "content": step.digest}
            | ({"is_error": True} if step.digest.startswith("Error") else {})
            for step in past.steps
        ]
        yield from ({"role": "assistant", "content": content}, {"role": "user", "content": results})

    def read(self, event: Any) -> str:
        match event and event["type"]:
            case "message_start":
                self._count(event["message"].get("usage"))
            case "content_block_start":
                self._blocks[event["index"]] = event["content_block"]
            case "content_block_delta":
                return self._add(event["index"], event["delta"])
            case "message_delta":
                self._ending = event["delta"].get("stop_reason")
                self._count(event.get("usage"))
            case "message_stop":
                self.is_whole = True
            case "error":
                raise reported(event["error"])
        return ""

    def _add(self, index: int, delta: Json) -> str:
        self._arguments[index] += delta.get("partial_json", "")
        block = self._blocks[index]
        for name in delta.keys() & {"text", "thinking", "signature"}:
            block[name] = block.get(name, "") + delta[name]
        return str(delta.get("text", ""))

    def _count(self, usage: Json | None) -> None:
        """Each event gives running totals."""
        counts = self._counts
        counts.update({name: count for name, count in (usage or {}).items() if isinstance(count, int)})
        cached = counts["cache_read_input_tokens"]
        read = counts["input_tokens"] + counts["cache_creation_input_tokens"] + cached
        self.usage = Usage(read, counts["output_tokens"], cached)

    def round(self) -> Round:
        if self._ending not in _GOOD_ENDINGS:
            raise ModelError(f"its reply was cut off ({self._ending})")
        calls = [
            ToolCall(block["name"], parsed(self._arguments[index]) or block.get("input") or {}, block.get("id") or "")
            for index, block in self._blocks.items()
            if block["type"] == "tool_use"
        ]
        return Round(calls, list(self._blocks.values()))
