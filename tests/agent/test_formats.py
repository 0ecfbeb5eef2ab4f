import asyncio
import json

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import CommandError

from agent.llm import http
from agent.llm.providers import connect
from agent.turn import Exchange, Usage
from tests.scripted_model import REASONING, THINKING, Call, as_the_sdk_reads, look_up, say, stream

PLAIN = "We have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR."


@pytest.fixture(params=["compatible", "groq", "openai", "anthropic"])
def provider(request, model, settings):
    settings.MODEL, settings.MODEL_KEY = f"{request.param}:scripted", "sk-secret-key-123"
    return request.param


def assert_valid(server):
    for request, body in zip(server.requests, server.bodies, strict=True):
        assert as_the_sdk_reads(request.url.path, body) == body


def step(action="none", args=None, final_answer=""):
    return json.dumps({"thought": "Hm.", "action": action, "args": args or {}, "final_answer": final_answer})


async def test_parallel_calls_and_a_streamed_reply(ask, model, provider):
    server = model(
        ["Let me look. ", *look_up("7800x3d", "ryzen 5600")], say("Good news. We have 7", " of the 7800X3D.")
    )
    outcome = await ask("7800x3d and 5600?", history=[Exchange("hi", "Hello.")])
    assert outcome.pieces == ["Good news. ", "We have 7 of the 7800X3D."]
    assert (outcome.skus("matches"), outcome.end.stop) == (["C78", "C56"], "answered")
    assert outcome.turn.usage == Usage(2000, 200)
    assert "sk-secret-key-123" in " ".join(server.requests[0].headers.values())
    assert_valid(server)


@pytest.mark.parametrize(
    ("mistake", "told"),
    [(Call("{oops"), "Invalid JSON"), (Call(""), "component: Field required"), (Call({}, "buy"), "no such tool")],
)
async def test_a_mistake_goes_back_to_the_model(ask, model, provider, mistake, told):
    server = model([mistake], look_up("7800x3d"), say("Yes, we do."))
    assert (await ask("7800x3d?")).text == "Yes, we do."
    assert told in json.dumps(server.bodies[1])
    assert "oops" not in json.dumps(server.bodies[1])
    assert_valid(server)


@pytest.mark.parametrize(
    ("name", "field", "sealed"), [("openai", "input", REASONING), ("anthropic", "messages", THINKING)]
)
async def test_signed_reasoning_goes_back_unchanged_after_an_unchanged_beginning(
    ask, model, settings, name, field, sealed
):
    settings.MODEL, server = f"{name}:scripted", model(look_up("7800x3d"), say("Yes, we do."))
    await ask("7800x3d?")
    first, second = (body.pop(field) for body in server.bodies)
    assert (second[: len(first)], server.bodies[0]) == (first, server.bodies[1])
    assert sealed in (second[len(first)], *second[len(first)].get("content", ()))


async def test_calls_that_all_claim_index_zero_stay_apart_and_keep_their_signature(ask, model):
    signature = {"google": {"thought_signature": "s"}}
    pieces = [
        {"index": 0, "id": "a", "function": {"name": "check_stock", "arguments": '{"component": "7800x3d"}'}},
        {"extra_content": signature},
        {"index": 0, "id": "b", "function": {"name": "check_stock", "arguments": '{"component": '}},
        {"function": {"arguments": '"5600"}'}},
    ]
    server = model(stream(*({"choices": [{"delta": {"tool_calls": [p]}}]} for p in pieces), "[DONE]"), say("Yes."))
    assert (await ask("two cpus")).skus("matches") == ["C78", "C56"]
    assert server.bodies[1]["messages"][-3]["tool_calls"][0]["extra_content"] == signature


async def test_usage_that_repeats_is_counted_once_and_with_the_reasoning(ask, model):
    chunk = {"choices": [{"delta": {"content": "Hi. "}}], "usage": {"prompt_tokens": 50, "total_tokens": 90}}
    model(stream(chunk, chunk, "[DONE]"))
    assert (await ask("hi")).turn.usage == Usage(50, 40)


@pytest.mark.parametrize(
    "reply",
    [httpx.Response(500), httpx.Response(200, text="<html>"), stream([1, 2]), stream("{broken"), stream()],
    ids=["down", "no stream", "another format", "no JSON", "empty"],
)
async def test_when_the_server_fails_the_reader_answers(ask, model, provider, reply):
    model(reply)
    outcome = await ask("7800x3d?")
    assert (outcome.text, outcome.end.stop) == (PLAIN, "model_failed")


HALF_A_CALL = {"type": "tool_use", "id": "a", "name": "check_stock", "input": {}}


@pytest.mark.parametrize(
    ("name", "events"),
    [
        ("compatible", [{"error": {"message": "bad"}}]),
        ("compatible", [{"choices": [{"delta": {}, "finish_reason": "length"}]}, "[DONE]"]),
        ("groq", [{"x_groq": {"error": "over capacity"}}, "[DONE]"]),
        ("openai", [{"type": "response.incomplete", "response": {}}]),
        ("openai", [{"type": "response.failed", "response": {"error": {"message": "bad"}}}]),
        (
            "anthropic",
            [
                {"type": "content_block_start", "index": 0, "content_block": HALF_A_CALL},
                {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}},
                {"type": "message_stop"},
            ],
        ),
    ],
)
async def test_a_stream_that_ends_badly_runs_no_call(ask, model, settings, name, events):
    settings.MODEL, server = f"{name}:scripted", model(stream(*events))
    outcome = await ask("7800x3d?")
    assert (outcome.text, outcome.end.stop, len(outcome.steps), len(server.bodies)) == (PLAIN, "model_failed", 1, 1)


@pytest.mark.parametrize(
    ("refusal", "tries"),
    [
        (httpx.Response(503), 3),
        (httpx.Response(429, headers={"retry-after-ms": "5"}), 3),
        (httpx.Response(400, json={"error": {"code": "tool_use_failed"}}), 3),
        (stream({"error": {"type": "overloaded_error"}}), 3),
        (httpx.Response(401), 1),
        (httpx.Response(503, headers={"x-should-retry": "false"}), 1),
        (httpx.Response(429, headers={"retry-after": "60"}), 1),
        (httpx.Response(429, json=[{"error": {"details": [{"retryDelay": "45.8s"}]}}]), 1),
        (httpx.Response(429, json={"error": {"code": "insufficient_quota"}}), 1),
    ],
)
async def test_only_a_passing_failure_is_tried_again_and_only_twice(ask, model, refusal, tries):
    server = model(refusal)
    assert ((await ask("7800x3d?")).text, len(server.bodies)) == (PLAIN, tries)


async def test_a_kept_alive_connection_that_was_closed_is_opened_again(ask, model):
    async def closed():
        raise httpx.RemoteProtocolError("Server disconnected")

    model(closed, look_up("7800x3d"), say("Yes, we do."))
    assert (await ask("7800x3d?")).text == "Yes, we do."


async def test_a_key_that_a_provider_quotes_stays_out_of_the_log(ask, model, provider, caplog):
    model(httpx.Response(401, json={"error": {"message": "Incorrect API key provided: sk-secr***123."}}))
    await ask("7800x3d?")
    assert "Incorrect API key provided: [key]" in caplog.text


async def test_a_model_with_no_tool_calling_replies_in_json_and_still_streams(ask, model, provider, settings):
    settings.MODEL_TOOLS, answer = "json", step(final_answer="Good news. We have 7 left.")
    server = model(say("```json\n", step("check_stock", {"component": "7800x3d"}), "\n```"), say(*answer))
    outcome = await ask("7800x3d?")
    assert (outcome.pieces, outcome.skus("matches")) == (["Good news. ", "We have 7 left."], ["C78"])
    assert "tools" not in server.bodies[0]
    assert '"type": "json_schema"' in json.dumps(server.bodies[0])
    assert max(len(request.content) for request in server.requests) < 8000
    assert_valid(server)


async def test_a_server_that_takes_no_schema_is_not_sent_one_again(ask, model, settings):
    settings.MODEL_TOOLS, server = "json", model(httpx.Response(400), say(step(final_answer="Hello.")))
    assert (await ask("hi", "hi")).text == "Hello."
    assert ["response_format" in body for body in server.bodies] == [True, False, False]


async def test_prose_in_place_of_json_is_a_failure(ask, model, settings):
    settings.MODEL_TOOLS = "json"
    model(say("Sure, we have plenty."))
    assert (await ask("7800x3d?")).text == PLAIN


@pytest.mark.parametrize(
    ("setting", "named"),
    [("gpt", "MODEL:"), ("nobody:x", "MODEL:"), ("compatible:x", "MODEL_URL"), ("groq:x", "MODEL_KEY")],
)
def test_a_bad_model_setting_is_named(setting, named, monkeypatch):
    monkeypatch.delenv("GROQ_API_KEY", raising=False)
    with pytest.raises(ImproperlyConfigured, match=f"PARTSDESK_{named}"):
        connect(setting)


def test_check_model_makes_a_round_trip(run, model, provider):
    model(look_up("Ryzen 5 7600"), say("Sorry, we do not carry it."))
    assert "It works" in run("check_model")


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (httpx.Response(401), "PARTSDESK_MODEL_KEY"),
        (httpx.Response(404, json={"error": "model 'x' not found"}), "model 'x' not found.*PARTSDESK_MODEL_URL"),
        (say("Yes, plenty."), "PARTSDESK_MODEL_TOOLS=json"),
    ],
)
def test_check_model_says_what_is_wrong(run, model, reply, advice):
    model(reply)
    with pytest.raises(CommandError, match=advice):
        run("check_model")


@pytest.mark.parametrize(
    "answer", [b"", b"SSH-2.0 not a web server\r\n\r\n", b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nda"]
)
async def test_a_real_connection_that_breaks_leaves_the_turn_to_the_reader(ask, model, settings, answer, caplog):
    async def serve(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1") as server:
        settings.MODEL_URL = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        outcome = await ask("7800x3d?")
        await http.close()
    assert (outcome.text, outcome.end.stop, "Traceback" in caplog.text) == (PLAIN, "model_failed", False)
