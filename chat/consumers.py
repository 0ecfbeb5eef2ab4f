"""The customer's WebSocket."""

import asyncio
import json
import logging
from collections import deque
from collections.abc import Sequence
from typing import Any, Literal
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import DatabaseError
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from agent.customer import CUSTOMER
from agent.dialogue.state import State
from agent.language import language_of
from agent.llm.prompt import EXCHANGES_KEPT
from agent.turn import Exchange, Turn
from chat import store, turns
from chat.models import StoredTurn
from chat.store import forget
from inventory.lookup import MAX_QUESTION
from shop import origins, rates, threads
from shop.speech import speech_in

logger = logging.getLogger(__name__)

_MOST_WAITING = 5  # questions of one socket that are not yet answered


class Ask(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    type: Literal["ask"]
    id: str = Field(min_length=1, max_length=100, pattern=r"^[^\x00]*$")
    text: str = Field(min_length=1, pattern=r"^[^\x00]*$")


class Cancel(BaseModel):
    type: Literal["cancel"]
    id: str


class Forget(BaseModel):
    type: Literal["forget"]


_FRAME: TypeAdapter[Ask | Cancel | Forget] = TypeAdapter(Ask | Cancel | Forget)


class Refusal(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


class ChatConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self._tasks: dict[asyncio.Task[None], tuple[str, Turn]] = {}
        self._one_at_a_time = asyncio.Lock()
        if not origins.is_allowed(self.scope):
            await self.close()
            return
        self._visitor = rates.visitor_of(self.scope)
        query = {name: values[0] for name, values in parse_qs(self.scope["query_string"].decode("latin-1")).items()}
        key = store.key_for(query.get("token", ""))
        stored = await threads.reading(store.history, key) if "token" in query else []
        preferred = query.get("lang", "")
        self._language = stored[-1].language if stored else preferred if preferred in dict(settings.LANGUAGES) else "en"
        await self.accept()
        await self._begin(key, stored)

    async def _begin(self, key: str, stored: Sequence[StoredTurn]) -> None:
        self._key = key
        self._history = deque((Exchange(turn.question, turn.reply) for turn in stored), EXCHANGES_KEPT)
        self._state = State.model_validate(stored[-1].state) if stored else State()
        history = [{"id": turn.ask_id, "text": turn.question, "frames": turn.frames} for turn in stored]
        await self._send({"type": "hello", "token": store.token_for(self._key), "history": history})

    async def disconnect(self, code: int) -> None:
        for task in self._tasks:
            task.cancel()

    async def dispatch(self, message: Any) -> None:
        """Channels would first hop to a thread, to tidy database connections that a consumer here never holds."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        speech = speech_in(self._language)
        gettext = speech.gettext
        try:
            ask = _FRAME.validate_json(text_data or "")
        except ValidationError:
            await self._refuse(
                _id_in(text_data), "bad_frame", 'Send JSON like {"type": "ask", "id": "1", "text": "rtx 4070"}.'
            )
            return
        if isinstance(ask, Forget):
            await self._forget()
        elif isinstance(ask, Cancel):
            turns.cancel(self._key, ask.id)
            for turn in (turn for ask_id, turn in self._tasks.values() if ask_id == ask.id):
                turn.cancel()  # it may still be waiting for the one before it
        elif len(ask.text) > MAX_QUESTION:
            text = gettext("That message is too long. The limit is %(most)s characters.") % {"most": MAX_QUESTION}
            await self._refuse(ask.id, "too_long", text)
        elif len(self._tasks) >= _MOST_WAITING or rates.seconds_to_wait(self._visitor):
            await self._refuse(
                ask.id, "rate_limited", gettext("That is too many questions at once. Please wait a moment.")
            )
        else:
            # A consumer takes one frame at a time, so a slow turn has to be a task of its own.
            turn = Turn(ask.text, self._language, CUSTOMER)
            self._tasks[task := asyncio.create_task(self._answer(ask.id, turn))] = ask.id, turn
            task.add_done_callback(self._tasks.pop)

    async def _answer(self, ask_id: str, turn: Turn) -> None:
        async with self._one_at_a_time:
            self._language = turn.language = language_of(turn.text, self._language)
            turn.history, turn.state = tuple(self._history), self._state
            running = turns.start_or_join(self._key, ask_id, turn)
            async for frame in running.follow():
                await self._send(frame)
            if running.turn.state.turn > self._state.turn:  # and not a replay of an old turn
                self._state = running.turn.state
                self._history.append(Exchange(turn.text, turns.reply_in(running.frames)))

    async def _forget(self) -> None:
        if not rates.seconds_to_wait(self._visitor) and await self._delete():
            await self._begin(store.key_for(""), [])
        else:
            gettext = speech_in(self._language).gettext
            await self._refuse(None, "not_deleted", gettext("The conversation was not deleted. Please try again soon."))

    async def _delete(self) -> bool:
        # A turn that was stored afterwards would bring the conversation back, so those under way end first.
        for ask_id, turn in self._tasks.values():
            turns.cancel(self._key, ask_id)
            turn.cancel()
        await asyncio.gather(*self._tasks)
        try:
            await threads.writing(forget, self._key)
        except DatabaseError:
            logger.exception("A conversation could not be deleted")
            return False
        return True

    async def _refuse(self, ask_id: str | None, code: str, text: str) -> None:
        await self._send({"type": "error", "id": ask_id, "code": code, "text": text})

    async def _send(self, frame: turns.Frame) -> None:
        await self.send(json.dumps(frame))


class _AnyFrame(BaseModel):
    id: str


def _id_in(frame: str | None) -> str | None:
    try:
        return _AnyFrame.model_validate_json(frame or "").id
    except ValidationError:
        return None
