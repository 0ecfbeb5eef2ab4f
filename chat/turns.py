"""Runs a turn apart from any socket. It finishes and is stored even if the customer's connection drops."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from typing import Any

from django.db import DatabaseError

from agent import routing, wording
from agent.customer_tools import TOOLS
from agent.turn import Exchange, Finished, Sent, Step, Text, Turn
from chat import store
from chat.models import StoredTurn
from inventory.lookup import StockAnswer
from shop import threads
from shop.speech import speech_in

logger = logging.getLogger(__name__)
Frame = dict[str, Any]

_PATIENCE = 1.0  # seconds
_running: dict[tuple[str, str], "RunningTurn"] = {}


class RunningTurn:
    def __init__(self, key: str, ask_id: str, turn: Turn) -> None:
        self.key, self.ask_id, self.turn = key, ask_id, turn
        self.frames: list[Frame] = []
        self._grown = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    async def follow(self) -> AsyncIterator[Frame]:
        """Every frame from the first, however late the listener comes."""
        sent = 0
        while True:
            while sent == len(self.frames):
                await self._grown.wait()
            yield (frame := self.frames[sent])
            if frame["type"] in ("done", "error"):
                return
            sent += 1

    def _emit(self, kind: str, **fields: Any) -> None:
        self.frames.append({"type": kind, "id": self.ask_id, **fields})
        self._grown.set()
        self._grown = asyncio.Event()

    async def _run(self) -> None:
        try:
            if stored := await threads.reading(store.frames_of, self.key, self.ask_id):
                for frame in stored:
                    self._emit(frame.pop("type"), **frame)
            else:
                await self._answer()
        except Exception:
            logger.exception("A turn failed")
            self._emit("error", code="failed", text=wording.failure_reply(speech_in(self.turn.language)))
        finally:
            del _running[self.key, self.ask_id]

    async def _answer(self) -> None:
        turn, requests = self.turn, []
        async for event in routing.respond(turn):
            match event:
                case Text(text):
                    self._emit("text", text=text)
                case Step(result=result) if result is not None:
                    kind = "parts" if isinstance(result, StockAnswer) else "fit"
                    self._emit(kind, answer=result.model_dump(mode="json"), language=turn.language)
                case Sent(body=body):
                    requests.append(body)
                case Finished(model, stop):
                    calls = [
                        {"name": s.call.name, "arguments": s.call.arguments, "digest": s.digest} for s in turn.steps
                    ]
                    # Each request repeats the one before it, so the last holds all that the model saw.
                    request = requests[-1] if requests else None
                    self._emit("trace", model=model, stop=stop, calls=calls, request=request, language=turn.language)
                    frames = [*self.frames, {"type": "done", "id": self.ask_id}]
                    texts = {"question": turn.text, "reply": reply_in(frames), "language": turn.language}
                    stored = StoredTurn(ask_id=self.ask_id, frames=frames, model=model, stop=stop, **texts)
                    await self._store_and_finish(stored)

    async def _store_and_finish(self, stored: StoredTurn) -> None:
        """The customer has the answer already. A long import that holds the database must not take it back."""
        saving = asyncio.ensure_future(threads.writing(store.save, self.key, stored))
        await asyncio.wait([saving], timeout=_PATIENCE)
        self._emit("done")
        try:
            await saving
        except DatabaseError:
            logger.exception("A turn could not be stored")


def reply_in(frames: Sequence[Frame]) -> str:
    return "".join(frame["text"] for frame in frames if frame["type"] == "text")


def start_or_join(key: str, ask_id: str, text: str, language: str, history: Sequence[Exchange]) -> RunningTurn:
    if (key, ask_id) not in _running:
        _running[key, ask_id] = RunningTurn(key, ask_id, Turn(text, language, TOOLS, tuple(history)))
    return _running[key, ask_id]
