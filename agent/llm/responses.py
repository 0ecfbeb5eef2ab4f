"""OpenAI's Responses format. Its reasoning models take tools in no other."""

import json
from collections.abc import Iterator
from typing import Any

from agent.llm.wire import MAX_TOKENS, Json, ModelError, Prompt, Wire, parsed, reported, valid_arguments
from agent.turn import Round, ToolCall, Usage


class Responses(Wire):
    title, path = "Responses", "/responses"

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Json] = []

    def body(self, model: str, prompt: Prompt) -> Json:
        body: Json = {
            "model": model,
            "instructions": prompt.instructions,
            "input": list(self._messages(prompt)),
            "max_output_tokens": MAX_TOKENS,
            "store": False,  # or OpenAI keeps the customer's words for a month
            "stream": True,
        }
        if prompt.tools:
            body["tools"] = [
                {
                    "type": "function",
                    "name": t.name,
                    "description": t.description,
                    "parameters": t.schema,
                    "strict": False,
                }
                for t in prompt.tools
            ]
        if prompt.schema:
            body["text"] = {"format": {"type": "json_schema", "name": "step", "schema": prompt.schema, "strict": False}}
        return body

    def _messages(self, prompt: Prompt) -> Iterator[Json]:
        return ({"type": "message"} | item for item in super()._messages(prompt))

    def _replay(self, past: Round) -> Iterator[Json]:
        """With nothing stored at OpenAI, the reasoning that led to a call has to come back with it."""
        calls = iter(past.calls)
        for item in past.echo or [{"type": "function_call"}] * len(past.calls):
            if item["type"] == "function_call":
                call = next(calls)
                yield item | {"call_id": call.id, "name": call.name, "arguments": json.dumps(valid_arguments(call))}
            else:
                yield item
        yield from ({"type": "function_call_output", "call_id": s.call.id, "output": s.digest} for s in past.steps)

    def read(self, event: Any) -> str:
        match event and event["type"]:
            case "response.output_text.delta":
                return str(event["delta"])
            case "response.output_item.done":
                self._items.append(event["item"])
            case "response.completed":
                self._count(event["response"])
                self.is_whole = True
            case "response.incomplete":
                self._count(event["response"])
                raise ModelError("its reply was cut off")
            case "response.failed":
                raise reported(event["response"].get("error"))
            case "error":
                raise reported(event.get("error") or event)
        return ""

    def _count(self, response: Json) -> None:
        if usage := response.get("usage"):
            cached = (usage.get("input_tokens_details") or {}).get("cached_tokens") or 0
            self.usage = Usage(usage["input_tokens"], usage["output_tokens"], cached)

    def round(self) -> Round:
        calls = [
            ToolCall(item["name"], parsed(item["arguments"]), item.get("call_id") or "")
            for item in self._items
            if item["type"] == "function_call"
        ]
        return Round(calls, self._items)
