"""Server-sent events from a model's server, over one shared client."""

import asyncio
import json
from collections.abc import AsyncGenerator, Mapping
from typing import Any
from weakref import WeakKeyDictionary

import httpx
from httpx_sse import EventSource

from agent.turn import ModelError

_TIMEOUT = httpx.Timeout(30, connect=5)
_PAUSES = (0, 0.25, 0.5)  # seconds before each attempt
_WORTH_RETRYING = {408, 409, 429, 500, 502, 503, 504}
_clients: WeakKeyDictionary[asyncio.AbstractEventLoop, httpx.AsyncClient] = WeakKeyDictionary()


def client() -> httpx.AsyncClient:
    """A client belongs to the event loop that it was first used on."""
    if (loop := asyncio.get_running_loop()) not in _clients:
        _clients[loop] = httpx.AsyncClient(timeout=_TIMEOUT, limits=httpx.Limits(max_connections=500))
    return _clients[loop]


async def events(url: str, headers: Mapping[str, str], body: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
    """Each event's JSON, and None for `[DONE]`. A request is tried again only while nothing has arrived."""
    begun = False
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        try:
            async with client().stream("POST", url, headers=headers, json=body) as response:
                if not response.is_success:
                    # The body is left out: a provider may quote the key in it.
                    fault = f"HTTP {response.status_code} {response.reason_phrase}"
                    if response.status_code in _WORTH_RETRYING:
                        continue
                    break
                async for event in EventSource(response).aiter_sse():
                    begun = True
                    if event.data:
                        yield None if event.data == "[DONE]" else json.loads(event.data)
                return
        except (httpx.HTTPError, ValueError) as error:
            fault = f"{type(error).__name__}: {error}"
            if begun or isinstance(error, httpx.ReadTimeout):
                break
    raise ModelError(fault)
