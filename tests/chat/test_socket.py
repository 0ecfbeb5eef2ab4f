import asyncio
from decimal import Decimal

import pytest
from channels.testing import WebsocketCommunicator
from django.db import OperationalError

from agent import routing
from chat import store
from chat.models import StoredTurn
from partsdesk.asgi import application
from shop import threads
from tests.scripted_model import look_up, say

pytestmark = pytest.mark.usefixtures("open_shop")


class Visitor(WebsocketCommunicator):
    def __init__(self, query="", origin="http://localhost:8000", host="localhost:8000"):
        super().__init__(application, f"/ws/chat?{query}", [(b"origin", origin.encode()), (b"host", host.encode())])

    async def __aenter__(self):
        assert (await self.connect())[0]
        self.hello = await self.receive_json_from(5)
        return self

    async def __aexit__(self, *fault):
        await self.disconnect()

    async def ask(self, text, ask_id="1"):
        await self.send_json_to({"type": "ask", "id": ask_id, "text": text})
        return await self.turn()

    async def turn(self):
        frames = [await self.receive_json_from(5)]
        while frames[-1]["type"] not in ("done", "error"):
            frames.append(await self.receive_json_from(5))
        return frames


def reply(frames):
    return "".join(frame["text"] for frame in frames if frame["type"] == "text")


@pytest.fixture
def held(monkeypatch):
    """Holds the turns whose text begins with "slow", until it is set."""
    release, respond = asyncio.Event(), routing.respond

    async def slowly(turn):
        if turn.text.startswith("slow"):
            await release.wait()
        return await respond(turn)

    monkeypatch.setattr(routing, "respond", slowly)
    return release


async def test_a_turn_sends_the_cards_then_the_text_then_done():
    async with Visitor() as visitor:
        frames = await visitor.ask("7800x3d", "abc")
    assert [(frame["type"], frame["id"]) for frame in frames] == [
        (kind, "abc") for kind in ("parts", "text", "trace", "done")
    ]
    assert frames[0]["answer"]["matches"][0]["sku"] == "C78"
    assert frames[2]["calls"][0]["arguments"] == {"component": "7800x3d"}


async def test_the_language_is_kept_for_a_message_that_shows_none():
    async with Visitor() as visitor:
        await visitor.ask("aveți 7800x3d?")
        assert reply(await visitor.ask("ryzen 5600", "2")).startswith("Avem")


async def test_a_token_resumes_its_own_conversation_and_no_other():
    async with Visitor() as first:
        frames = await first.ask("7800x3d")
    token = first.hello["token"]
    async with Visitor(f"token={token}") as again, Visitor(f"token={token.split(':')[0]}:forged") as stranger:
        assert again.hello["history"] == [{"id": "1", "text": "7800x3d", "frames": frames}]
        assert stranger.hello["history"] == []


async def test_the_same_id_replays_the_turn_and_runs_nothing():
    async with Visitor() as visitor:
        assert await visitor.ask("7800x3d") == await visitor.ask("something else")
    assert await threads.reading(StoredTurn.objects.count) == 1


async def test_an_answer_appears_once_after_a_dropped_connection(held):
    async with Visitor() as first:
        await first.send_json_to({"type": "ask", "id": "1", "text": "slow, 7800x3d"})
        assert await first.receive_nothing()
    async with Visitor(f"token={first.hello['token']}") as again:
        await again.send_json_to({"type": "ask", "id": "1", "text": "slow, 7800x3d"})
        held.set()
        assert reply(await again.turn()).count("7 in stock") == 1
    assert await threads.reading(StoredTurn.objects.count) == 1


async def test_an_answer_stands_even_if_it_cannot_be_stored(monkeypatch):
    def locked(*arguments):
        raise OperationalError("database is locked")

    monkeypatch.setattr(store, "save", locked)
    async with Visitor() as visitor:
        assert (await visitor.ask("7800x3d"))[-1]["type"] == "done"


async def test_one_slow_chat_does_not_hold_up_another(held):
    async with Visitor() as slow, Visitor() as quick:
        await slow.send_json_to({"type": "ask", "id": "1", "text": "slow, 7800x3d"})
        assert "11 in stock" in reply(await quick.ask("ryzen 5600"))
        held.set()
        assert "7 in stock" in reply(await slow.turn())


@pytest.mark.parametrize(
    ("frame", "ask_id", "code"),
    [
        ("not json", None, "bad_frame"),
        ('{"type": "ask", "id": "7", "text": " "}', "7", "bad_frame"),
        ('{"type": "decide", "id": "7"}', "7", "bad_frame"),
        ('{"type": "ask", "id": "7", "text": "' + "x" * 2001 + '"}', "7", "too_long"),
    ],
    ids=["not JSON", "empty", "another type", "too long"],
)
async def test_a_bad_frame_gets_an_error_and_the_chat_goes_on(frame, ask_id, code):
    async with Visitor() as visitor:
        await visitor.send_to(frame)
        (error,) = await visitor.turn()
        assert (error["id"], error["code"]) == (ask_id, code)
        assert (await visitor.ask("7800x3d"))[-1]["type"] == "done"


async def test_past_the_rate_limit_a_question_is_refused(settings):
    settings.RATE_LIMIT = "1/hour"
    async with Visitor() as visitor:
        await visitor.ask("7800x3d")
        assert (await visitor.ask("7800x3d", "2"))[0]["code"] == "rate_limited"


@pytest.mark.parametrize(
    ("origin", "host"),
    [
        ("https://other.example", "localhost:8000"),
        ("http://localhost:3000", "localhost:8000"),
        ("null", "localhost:8000"),
        ("http://rebound.example", "rebound.example"),
    ],
)
async def test_another_origin_is_refused_and_the_log_names_it_and_the_setting(origin, host, caplog):
    assert not (await Visitor(origin=origin, host=host).connect())[0]
    assert origin in caplog.text
    assert "PARTSDESK_PUBLIC_URL" in caplog.text


async def test_a_follow_up_works_after_a_reconnection_and_a_replay_does_not_rewind_it():
    async with Visitor() as first:
        await first.ask("ryzen 5600", "1")
        await first.ask("2 of the 990 pro", "2")
    async with Visitor(f"token={first.hello['token']}") as again:
        await again.ask("ryzen 5600", "1")
        total = (await again.ask("total?", "3"))[0]
    assert (total["type"], total["answer"]["total"]) == ("total", "447.00")


async def test_a_customer_can_stop_waiting_for_a_slow_model_and_still_gets_the_answer(model):
    server = model(asyncio.Event().wait)
    async with Visitor() as visitor:
        await visitor.send_json_to({"type": "ask", "id": "1", "text": "7800x3d"})
        await visitor.send_json_to({"type": "ask", "id": "2", "text": "ryzen 5600"})
        while not server.requests:
            await asyncio.sleep(0.01)
        for ask_id in "21":
            await visitor.send_json_to({"type": "cancel", "id": ask_id})
        assert "7 in stock" in reply(await visitor.turn())
        assert "11 in stock" in reply(await visitor.turn())
    assert await threads.reading(lambda: [turn.stop for turn in StoredTurn.objects.all()]) == ["cancelled"] * 2


async def test_a_turn_is_stored_with_its_tier_steps_tokens_and_cost(model, settings):
    settings.MODEL = "openai:gpt-5-mini"
    model(look_up("7800x3d"), say("Yes, we do."))
    async with Visitor() as visitor:
        await visitor.ask("7800x3d")
    turn = await threads.reading(StoredTurn.objects.get)
    assert (turn.tier, turn.steps, turn.input_tokens, turn.output_tokens) == ("model", 1, 2000, 200)
    assert turn.cost == Decimal("0.0009")


async def test_a_card_is_not_shown_twice_when_the_reader_finishes_a_models_turn(model):
    model(look_up("AMD 7800X3D"), say("We have 99."))
    async with Visitor() as visitor:
        frames = await visitor.ask("a ryzen 7800x3d and a 990 pro ssd")
    assert [frame["answer"]["matches"][0]["sku"] for frame in frames if frame["type"] == "parts"] == ["C78", "S990"]
