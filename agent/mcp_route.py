"""`/mcp`. It passes by Django's middleware, so the host, the origin and the rate are checked here."""

import asyncio
import json
import sys
from importlib import import_module
from typing import Any

from shop import origins, rates

_SERVER = "agent.mcp_server"
_REFUSED = -32000  # JSON-RPC leaves this code to the server


async def application(scope: Any, receive: Any, send: Any) -> None:
    if not origins.is_allowed(scope):
        await _refuse(send, 403, "This host or origin is not the shop's. Set PARTSDESK_PUBLIC_URL to it.")
    elif seconds := rates.seconds_to_wait(rates.visitor_of(scope)):
        await _refuse(
            send, 429, f"Too many requests. Try again in {seconds} seconds.", (b"retry-after", b"%d" % seconds)
        )
    else:
        if not hasattr(sys.modules.get(_SERVER), "serve_http"):
            await asyncio.to_thread(import_module, _SERVER)  # so that no chat stands still meanwhile
        await sys.modules[_SERVER].serve_http(scope, receive, send)


async def _refuse(send: Any, status: int, message: str, *headers: tuple[bytes, bytes]) -> None:
    body = json.dumps({"jsonrpc": "2.0", "id": None, "error": {"code": _REFUSED, "message": message}}).encode()
    start = {
        "type": "http.response.start",
        "status": status,
        "headers": [(b"content-type", b"application/json"), *headers],
    }
    await send(start)
    await send({"type": "http.response.body", "body": body})
