"""Server-sent events from a model's server, over one shared client."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from weakref import WeakKeyDictionary

import httpx
from httpx_sse import EventSource, SSEError

from agent.llm.wire import ModelError

_TIMEOUT = httpx.Timeout(None, connect=5)  # the turn's own time limit bounds the rest
_clients: WeakKeyDictionary[asyncio.AbstractEventLoop, httpx.AsyncClient] = WeakKeyDictionary()


def client() -> httpx.AsyncClient:
    """A client belongs to the event loop that it was first used on."""
    if (loop := asyncio.get_running_loop()) not in _clients:
        # With aiohttp's connections a request takes half the CPU time that it does with httpx's own.
        from httpx_aiohttp import HttpxAiohttpClient

        _clients[loop] = HttpxAiohttpClient(timeout=_TIMEOUT, limits=httpx.Limits(max_connections=500))
    return _clients[loop]


async def close() -> None:
    """For a command, before its event loop ends."""
    if opened := _clients.pop(asyncio.get_running_loop(), None):
        await opened.aclose()


async def post(url: httpx.URL, headers: Mapping[str, str], content: bytes, take: Callable[[str], None]) -> None:
    """Hands the data of each event to `take`."""
    from aiohttp import ClientError  # its transport lets a few of these through

    try:
        async with client().stream("POST", url, headers=headers, content=content) as response:
            if not response.is_success:
                await response.aread()
                raise _refusal(response)
            async for event in EventSource(response).aiter_sse():
                if event.data:
                    take(event.data)
    except SSEError:
        raise ModelError("its reply is no stream of events") from None
    except (httpx.HTTPError, ClientError) as error:
        wait = None if isinstance(error, httpx.TimeoutException) else 0
        raise ModelError(f"the connection failed ({str(error) or type(error).__name__})", wait=wait) from None


def _refusal(response: httpx.Response) -> ModelError:
    status, text = response.status_code, response.text
    passing = (
        status in (408, 409, 429) or status >= 500 or "tool_use_failed" in text
    ) and "insufficient_quota" not in text
    passing = {"true": True, "false": False}.get(response.headers.get("x-should-retry", ""), passing)
    message = re.search(r'"(?:message|error)": ?"((?:[^"\\]|\\.){1,300})', text)
    cause = f"HTTP {status} {response.reason_phrase}" + (f": {message[1]}" if message else "")
    return ModelError(cause, status=status, wait=_asked_wait(response) if passing else None)


def _asked_wait(response: httpx.Response) -> float | None:
    """Gemini asks in the body. A wait that is given as a date is too long for a customer."""
    if in_body := re.search(r'"retryDelay": ?"(\d+(?:\.\d+)?)s"', response.text):
        return float(in_body[1])
    with suppress(ValueError):
        if milliseconds := response.headers.get("retry-after-ms"):
            return float(milliseconds) / 1000
        return float(response.headers.get("retry-after", 0))
    return None
