import asyncio
import json

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from agent import loop
from agent.models.providers import connect
from agent.turn import Exchange

PLAIN = "We have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR."


def call(arguments, name="check_stock", **fields):
    arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return {"tool_calls": [{"index": 0, "id": "c1", "function": {"name": name, "arguments": arguments}, **fields}]}


def look_up(component):
    return [call({"component": component})]


def say(*pieces):
    return [{"content": piece} for piece in pieces]


def stream(text):
    return httpx.Response(200, headers={"Content-Type": "text/event-stream"}, text=text)


async def test_the_model_calls_the_tool_and_its_sentences_are_streamed(ask, model):
    requests = model(look_up("7800x3d"), say("Good news. We have 7", " left, at 389.00 ", "EUR."))
    outcome = await ask("Any 7800X3D?")
    assert outcome.pieces == ["Good news. ", "We have 7 left, at 389.00 EUR."]
    assert (outcome.end.model, outcome.end.stop) == ("scripted", "answered")
    assert requests[0]["tools"][0]["function"]["parameters"]["required"] == ["component"]
    assert json.loads(requests[1]["messages"][-1]["content"])["matches"][0]["sku"] == "C78"


async def test_the_model_sees_no_catalogue_no_private_field_and_no_contact_details(ask, model):
    requests = model(look_up("8gb ddr3l 1600 sodimm"), say("Sorry."))
    history = [Exchange("call me on +40 721 234 567 " * 50, "x" * 5000)] * 30
    await ask("ddr3l? write to someone@example.com or 0721 234 567, (0721) 234 567, 721-555-2671", history=history)
    sent = json.dumps(requests)
    assert not any(text in sent for text in ("Ryzen", "11.11", "Secret Wholesale", "HIDDEN-BIN", "example.com", "721"))
    assert all(len(json.dumps(request)) < 8192 for request in requests)


@pytest.mark.parametrize(
    ("component", "sentence"),
    [
        ("7800x3d", "We have 12 left at 399."),
        ("7800x3d", "It costs 7 EUR."),
        ("7800x3d", "There are twelve in stock."),
        ("7800x3d", "We have only one left."),
        ("7800x3d", "Sorry, it is out of stock."),
        ("7800x3d", "Order it as ZX-99120 today."),
        ("7800x3d", "It is compatible with your board."),
        ("7800x3d", "See https://shop.example/deal"),
        ("rtx 4070", "Splendid, it is in stock."),
        ("rtx 4070", "Da, este pe stoc."),
        ("rtx 4070", "The MSI Ventus is available."),
        ("rtx 4070", "The MSI Ventus costs 499.00 EUR."),  # another card's price
    ],
)
async def test_what_the_result_does_not_support_never_reaches_the_customer(ask, model, component, sentence):
    model(look_up(component), say(sentence))
    outcome = await ask(f"{component}?")
    assert sentence not in outcome.text
    assert (outcome.end.model, outcome.end.stop) == ("reader", "ungrounded")
    assert outcome.steps[0].result.matches[0].name in outcome.text


async def test_a_true_offer_of_an_alternative_passes(ask, model):
    reply = "The MSI RTX 4070 is out of stock. The Sapphire RX 7800 XT is available instead, at €499."
    model(look_up("rtx 4070"), say(reply))
    assert (await ask("rtx 4070?")).text == reply


async def test_an_answer_with_no_lookup_is_replaced(ask, model):
    model(say("Of course, plenty."))
    assert (await ask("7800x3d?")).text == PLAIN


@pytest.mark.parametrize(
    "reply",
    [
        httpx.Response(500),
        httpx.Response(401),
        httpx.Response(200, text="<html>"),
        stream('data: {"error": {"message": "overloaded"}}\n\n'),
        stream('data: {"choices": [{"delta": {"content": "We ha"}}]}\n\n'),
        stream('data: {"choices": [{"delta": {}, "finish_reason": "length"}]}\n\n'),
        stream("data: [1, 2]\n\n"),
        stream("data: {broken\n\n"),
    ],
    ids=[
        "down",
        "refused",
        "no stream",
        "error in the stream",
        "cut off",
        "out of tokens",
        "another format",
        "no JSON",
    ],
)
async def test_when_the_model_fails_the_reader_answers(ask, model, reply):
    model(reply)
    outcome = await ask("7800x3d?")
    assert (outcome.text, outcome.end.stop) == (PLAIN, "model_failed")


async def test_a_passing_failure_is_retried(ask, model):
    model(httpx.Response(503), look_up("7800x3d"), say("Yes, we do."))
    assert (await ask("7800x3d?")).text == "Yes, we do."


async def test_a_model_that_hangs_is_given_up(ask, model, monkeypatch):
    monkeypatch.setattr(loop, "MAX_SECONDS", 0.05)
    model(asyncio.Event().wait)
    outcome = await ask("7800x3d?")
    assert (outcome.text, outcome.end.stop) == (PLAIN, "time_limit")


async def test_a_repeated_call_stops_the_model(ask, model):
    requests = model(look_up("7800x3d"))
    outcome = await ask("7800x3d?")
    assert (len(requests), outcome.text, outcome.end.stop) == (2, PLAIN, "repeated_call")


async def test_endless_calls_stop_at_the_step_limit(ask, model):
    requests = model(*(look_up(f"ssd {n}tb") for n in range(1, 20)))
    assert ((await ask("ssd?")).end.stop, len(requests)) == ("step_limit", loop.MAX_ROUNDS)


@pytest.mark.parametrize(
    ("mistake", "told"),
    [(call("{oops"), "Invalid JSON"), (call(""), "component: Field required"), (call({}, "buy"), "no such tool")],
)
async def test_a_mistake_goes_back_to_the_model(ask, model, mistake, told):
    requests = model([mistake], look_up("7800x3d"), say("Yes, we do."))
    assert (await ask("7800x3d?")).text == "Yes, we do."
    assert told in requests[1]["messages"][-1]["content"]
    assert json.loads(requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"]) == {}


async def test_calls_in_pieces_that_all_claim_index_zero_stay_apart_and_keep_their_signature(ask, model):
    rest = {"tool_calls": [{"function": {"arguments": '"5600"}'}}]}
    signed = call({"component": "7800x3d"}, extra_content={"google": {"thought_signature": "s"}})
    requests = model([signed, call('{"component": ', id="c2"), rest], say("Yes."))
    outcome = await ask("two cpus")
    assert [step.result.matches[0].sku for step in outcome.steps] == ["C78", "C56"]
    assert requests[1]["messages"][-3]["tool_calls"][0]["extra_content"] == {"google": {"thought_signature": "s"}}


async def test_by_default_the_model_gets_only_what_the_reader_cannot_account_for(ask, model, settings):
    settings.ROUTING = "auto"
    requests = model(say("Hello."))
    assert ((await ask("do you have a 7800x3d?")).text, requests) == (PLAIN, [])
    assert (await ask("tell me a joke")).end.model == "scripted"


@pytest.mark.parametrize(
    ("setting", "named"),
    [("gpt", "MODEL:"), ("nobody:x", "MODEL:"), ("compatible:x", "MODEL_URL"), ("groq:x", "MODEL_KEY")],
)
def test_a_bad_model_setting_is_named(setting, named, monkeypatch):
    monkeypatch.delenv("GROQ_API_KEY", raising=False)
    with pytest.raises(ImproperlyConfigured, match=f"PARTSDESK_{named}"):
        connect(setting, "", "")
