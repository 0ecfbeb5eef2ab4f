"""Which model has a turn."""

from collections.abc import AsyncIterator
from functools import lru_cache

from django.conf import settings

from agent import loop
from agent.models import providers
from agent.models.reader import Reader
from agent.turn import Event, Model, Turn

_connect = lru_cache(maxsize=1)(providers.connect)


def configured_model() -> Model | None:
    return _connect(settings.MODEL, settings.MODEL_URL, settings.MODEL_KEY) if settings.MODEL else None


async def respond(turn: Turn) -> AsyncIterator[Event]:
    reader, model = Reader(), configured_model()
    if model and settings.ROUTING == "auto" and (await reader.understand(turn)).is_complete:
        model = None
    async for event in loop.answer(turn, reader, model):
        yield event
