"""A language model that follows a script, in any of the wire formats."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import httpx
from pydantic import TypeAdapter


@dataclass
class Call:
    arguments: dict | str
    name: str = "check_stock"

    @property
    def halves(self):
        text = self.arguments if isinstance(self.arguments, str) else json.dumps(self.arguments)
        return text[: len(text) // 2], text[len(text) // 2 :]


def look_up(*components):
    return [Call({"component": component}) for component in components]


def say(*pieces):
    return list(pieces)


def stream(*events):
    body = "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)
    return httpx.Response(200, headers={"Content-Type": "text/event-stream"}, text=body)


def _chat_completions(reply, serial):
    for at, item in enumerate(reply):
        if isinstance(item, str):
            yield {"choices": [{"delta": {"content": item}}]}
            continue
        first = {"id": f"c{serial}{at}", "function": {"name": item.name, "arguments": item.halves[0]}}
        for piece in (first, {"function": {"arguments": item.halves[1]}}):
            yield {"choices": [{"delta": {"tool_calls": [{"index": at, **piece}]}}]}
    yield {"choices": [{"delta": {}, "finish_reason": "stop"}]}
    yield {"choices": [], "usage": {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}}
    yield "[DONE]"


REASONING = {"type": "reasoning", "id": "r1", "summary": [], "encrypted_content": "sealed"}
THINKING = {"type": "thinking", "thinking": "Let me see.", "signature": "signed"}


def _responses(reply, serial):
    yield {"type": "response.output_item.done", "item": REASONING}
    for at, item in enumerate(reply):
        if isinstance(item, str):
            yield {"type": "response.output_text.delta", "delta": item}
        else:
            call = {"call_id": f"c{serial}{at}", "name": item.name, "arguments": "".join(item.halves)}
            yield {"type": "response.output_item.done", "item": {"type": "function_call", **call}}
    yield {"type": "response.completed", "response": {"usage": {"input_tokens": 1000, "output_tokens": 100}}}


def _messages(reply, serial):
    def block(index, start, *deltas):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)

    yield {"type": "message_start", "message": {"usage": {"input_tokens": 1000, "output_tokens": 1}}}
    yield {"type": "ping"}
    yield from block(
        0, THINKING | {"thinking": "", "signature": ""}, {"thinking": "Let me see."}, {"signature": "signed"}
    )
    for at, item in enumerate(reply, 1):
        if isinstance(item, str):
            yield from block(at, {"type": "text", "text": ""}, {"text": item})
        else:
            start = {"type": "tool_use", "id": f"c{serial}{at}", "name": item.name, "input": {}}
            yield from block(at, start, *({"partial_json": half} for half in item.halves))
    yield {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 100}}
    yield {"type": "message_stop"}


FORMATS = {
    "/v1/chat/completions": (_chat_completions, "openai.types.chat.completion_create_params", "CompletionCreate"),
    "/v1/responses": (_responses, "openai.types.responses.response_create_params", "ResponseCreate"),
    "/v1/messages": (_messages, "anthropic.types.message_create_params", "MessageCreate"),
}


@cache
def _adapter(path):
    _, module, name = FORMATS[path]
    return TypeAdapter(getattr(import_module(module), f"{name}ParamsStreaming"))


def _unrolled(value):
    """The SDKs' lists are validated only as they are read."""
    if isinstance(value, dict):
        return {key: _unrolled(inner) for key, inner in value.items()}
    return [_unrolled(inner) for inner in value] if isinstance(value, (list, Iterator)) else value


def as_the_sdk_reads(path, body):
    """It raises on a wrong field, and drops an unknown one."""
    return _unrolled(_adapter(path).validate_python(body))


class Server:
    """Each reply is a list of calls and pieces of text, a whole response, or a coroutine function that gives one."""

    def __init__(self, replies):
        self.replies, self.requests, self.bodies = replies, [], []

    async def serve(self, request):
        self.requests.append(request)
        self.bodies.append(json.loads(request.content))
        reply = self.replies[min(len(self.bodies), len(self.replies)) - 1]
        reply = await reply() if callable(reply) else reply
        return (
            reply
            if isinstance(reply, httpx.Response)
            else stream(*FORMATS[request.url.path][0](reply, len(self.bodies)))
        )
