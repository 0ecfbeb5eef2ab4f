"""Runs a turn apart from any socket. It finishes and is stored even if the customer's connection drops."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from typing import Any

from django.db import DatabaseError
from pydantic import BaseModel

from agent import routing, wording
from agent.dialogue.state import State
from agent.tools import Progress
from agent.turn import Event, Step, Text, Turn
from agent.understood import was_understood
from chat import store
from chat.models import StoredTurn
from inventory.lookup import StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer
from shop import threads
from shop.speech import speech_in

logger = logging.getLogger(__name__)
Frame = dict[str, Any]

_PATIENCE = 1.0  # seconds
_CARDS: dict[type, str] = {StockAnswer: "parts", FitAnswer: "fit", TotalAnswer: "total"}
_running: dict[tuple[str, str], "RunningTurn"] = {}


class RunningTurn:
    def __init__(self, key: str, ask_id: str, turn: Turn) -> None:
        self.key, self.ask_id, self.turn = key, ask_id, turn
        self.frames: list[Frame] = []
        self._shown: list[dict[str, Any]] = []
        self._grown = asyncio.Event()
        turn.tell = self._hear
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
            if stored := await threads.reading(store.replay_of, self.key, self.ask_id):
                frames, self.turn.state = stored[0], State.model_validate(stored[1])
                for frame in frames:
                    self._emit(frame.pop("type"), **frame)
            else:
                await self._answer()
        except Exception:
            logger.exception("A turn failed")
            self._emit("error", code="failed", text=wording.failure_reply(speech_in(self.turn.language)))
        finally:
            del _running[self.key, self.ask_id]

    def _hear(self, event: Event) -> None:
        match event:
            case Text(text):
                self._emit("text", text=text)
            case Progress(text):
                self._emit("progress", text=text)
            case Step(result=BaseModel() as result) if type(result) in _CARDS:
                answer = result.model_dump(mode="json")
                # The reader may look up again, in its own words, what a model did before it failed.
                card = answer | {"query": "", "as_of": ""}
                if card not in self._shown or not answer.get("matches"):
                    self._shown.append(card)
                    self._emit(_CARDS[type(result)], answer=answer, language=self.turn.language)

    async def _answer(self) -> None:
        turn, before, began = self.turn, self.turn.state, time.perf_counter()
        outcome = await routing.respond(turn)
        calls = [{"name": s.call.name, "arguments": s.call.arguments, "digest": s.digest} for s in turn.steps]
        self._emit(
            "trace", model=outcome.model, stop=outcome.stop, calls=calls, request=turn.request, language=turn.language
        )
        stored = StoredTurn(
            ask_id=self.ask_id,
            question=turn.text,
            reply=reply_in(self.frames),
            language=turn.language,
            frames=[*self.frames, {"type": "done", "id": self.ask_id}],
            state=turn.state.model_dump(mode="json", exclude_defaults=True),
            is_understood=await was_understood(turn, before),
            steps=len(calls),
            input_tokens=turn.usage.input,
            output_tokens=turn.usage.output,
            milliseconds=round((time.perf_counter() - began) * 1000),
            **vars(outcome),
        )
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


def start_or_join(key: str, ask_id: str, turn: Turn) -> RunningTurn:
    if (key, ask_id) not in _running:
        _running[key, ask_id] = RunningTurn(key, ask_id, turn)
    return _running[key, ask_id]


def cancel(key: str, ask_id: str) -> None:
    if running := _running.get((key, ask_id)):
        running.turn.cancel()
