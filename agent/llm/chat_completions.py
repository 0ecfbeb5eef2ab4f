"""The Chat Completions format: Gemini, Groq, Ollama, llama.cpp and most other servers."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from agent.llm.wire import MAX_TOKENS, Json, ModelError, Prompt, Wire, parsed, reported, valid_arguments
from agent.turn import Round, ToolCall, Usage


@dataclass
class _Draft:
    """A tool call as it arrives, in pieces."""

    index: int
    id: str
    name: str = ""
    arguments: str = ""
    echo: Json = field(default_factory=dict)


class ChatCompletions(Wire):
    title, path = "Chat Completions", "/chat/completions"
    token_limit = "max_tokens"

    def __init__(self) -> None:
        super().__init__()
        self._drafts: list[_Draft] = []
        self._ending = ""

    def body(self, model: str, prompt: Prompt) -> Json:
        body: Json = {
            "model": model,
            "messages": [{"role": "system", "content": prompt.instructions}, *self._messages(prompt)],
            self.token_limit: MAX_TOKENS,
            "stream": True,
            "stream_options": {"include_usage": True},
        }
        if prompt.tools:
            body["tools"] = [
                {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.schema}}
                for t in prompt.tools
            ]
        if prompt.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"name": "step", "schema": prompt.schema}}
        return body

    def _replay(self, past: Round) -> Iterator[Json]:
        calls = [
            {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": json.dumps(valid_arguments(c))}}
            for c in past.calls
        ]
        for call, echo in zip(calls, past.echo, strict=False):
            call.update(echo)
        yield {"role": "assistant", "tool_calls": calls}
        yield from ({"role": "tool", "tool_call_id": step.call.id, "content": step.digest} for step in past.steps)

    def read(self, event: Any) -> str:
        if event is None:  # some servers give no finish reason
            self.is_whole = True
            return ""
        groq = event.get("x_groq") or {}
        if error := event.get("error") or groq.get("error"):
            raise reported(error)
        if usage := event.get("usage") or groq.get("usage"):
            # Gemini repeats the totals in every chunk, and counts reasoning in `total_tokens` alone.
            read, cached = usage.get("prompt_tokens") or 0, usage.get("prompt_tokens_details") or {}
            written = max(usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - read)
            self.usage = Usage(read, written, cached.get("cached_tokens") or 0)
        choice: Any = next(iter(event.get("choices") or ()), {})
        if ending := choice.get("finish_reason"):
            self._ending, self.is_whole = ending, True
        delta = choice.get("delta") or {}
        for piece in delta.get("tool_calls") or ():
            self._add(piece)
        return "" + (delta.get("content") or "")

    def _add(self, piece: Json) -> None:
        """Some servers leave the index out, and some give every call index 0. A new id always starts a new call."""
        index, call_id, function = piece.get("index") or 0, piece.get("id") or "", piece.get("function") or {}
        draft = next((draft for draft in reversed(self._drafts) if draft.index == index), None)
        if draft is None or call_id not in ("", draft.id):
            self._drafts.append(draft := _Draft(index, call_id))
        draft.name = draft.name or function.get("name") or ""
        draft.arguments += function.get("arguments") or ""
        if "extra_content" in piece:  # Gemini's signature, without which it refuses the next request
            draft.echo["extra_content"] = piece["extra_content"]

    def round(self) -> Round:
        if self._ending in ("length", "content_filter"):
            raise ModelError(f"its reply was cut off ({self._ending})")
        calls = [ToolCall(draft.name, parsed(draft.arguments), draft.id) for draft in self._drafts]
        return Round(calls, [draft.echo for draft in self._drafts])


class GroqChatCompletions(ChatCompletions):
    token_limit = "max_completion_tokens"
