import asyncio

import pytest
from django.db import OperationalError

from chat import consumers
from chat.models import StoredTurn
from shop import threads
from tests.chat.test_socket import Visitor

pytestmark = pytest.mark.usefixtures("open_shop")


async def questions_kept():
    return await threads.writing(lambda: [turn.question for turn in StoredTurn.objects.all()])  # after any queued write


async def test_it_deletes_only_this_conversation_and_starts_one_that_knows_nothing_of_it():
    async with Visitor() as other, Visitor() as visitor:
        await other.ask("ryzen 5600")
        await visitor.ask("7800x3d")
        await visitor.send_json_to({"type": "forget"})
        hello = await visitor.receive_json_from(5)
        assert (hello["type"], hello["history"]) == ("hello", [])
        assert hello["token"] != visitor.hello["token"]
        assert "7800X3D" not in str(await visitor.ask("total?"))
    assert await questions_kept() == ["ryzen 5600", "total?"]


async def test_turns_under_way_do_not_bring_it_back(model):
    server = model(asyncio.Event().wait)
    async with Visitor() as visitor:
        for ask_id in "12":
            await visitor.send_json_to({"type": "ask", "id": ask_id, "text": "7800x3d"})
        while not server.requests:
            await asyncio.sleep(0.01)
        await visitor.send_json_to({"type": "forget"})
        assert [(await visitor.turn())[-1]["id"] for _ in range(2)] == ["1", "2"]
        assert (await visitor.receive_json_from(5))["type"] == "hello"
    assert await questions_kept() == []


async def test_a_customer_is_told_if_it_could_not_be_deleted(monkeypatch):
    def locked(key):
        raise OperationalError("database is locked")

    monkeypatch.setattr(consumers, "forget", locked)
    async with Visitor() as visitor:
        await visitor.ask("7800x3d")
        await visitor.send_json_to({"type": "forget"})
        assert (await visitor.turn())[0]["code"] == "not_deleted"
    assert await questions_kept() == ["7800x3d"]
