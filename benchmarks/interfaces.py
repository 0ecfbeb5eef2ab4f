"""The same questions through a real server on loopback, one at a time."""

import json
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import httpx
from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client
from websockets.sync.client import connect

from benchmarks.timing import spread, timed


@contextmanager
def _serving() -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    began = time.perf_counter()
    command = [sys.executable, "-m", "django", "start", "--no-demo", "--port", str(port)]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    http.get("/healthz")
                    break
                time.sleep(0.05)
            print(f"\nThrough Daphne, which was serving after {time.perf_counter() - began:.1f} s")
            yield http
    finally:
        server.terminate()
        server.wait()


def _staff_cookie() -> dict[str, str]:
    client = Client()
    client.force_login(User.objects.get())
    return {"Cookie": f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"}


def report(texts: Sequence[str]) -> None:
    with _serving() as http, connect(f"ws://127.0.0.1:{http.base_url.port}/ws/chat", proxy=None) as chat:
        staff = _staff_cookie()

        def through_the_chat(text: str) -> None:
            chat.send(json.dumps({"type": "ask", "id": uuid.uuid4().hex, "text": text}))
            while (kind := json.loads(chat.recv())["type"]) != "done":
                assert kind != "error", text

        def through_the_api(text: str) -> None:
            http.get("/api/v1/stock", params={"q": text}).raise_for_status()

        def through_mcp(text: str) -> None:
            call = {"name": "check_stock", "arguments": {"component": text}}
            body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
            assert not http.post("/mcp", json=body, headers={"Accept": "application/json"}).json()["result"]["isError"]

        def through_the_admin(text: str) -> None:
            http.get("/admin/inventory/part/", params={"q": text}, headers=staff).raise_for_status()

        print(f"{'GET /api/v1/stock':28}{spread(timed(through_the_api, texts)[0])}")
        print(f"{'A turn of one long chat':28}{spread(timed(through_the_chat, texts)[0])}")
        print(f"{'check_stock over /mcp':28}{spread(timed(through_mcp, texts)[0])}")
        print(f"{'A search in the admin':28}{spread(timed(through_the_admin, texts[:: len(texts) // 50 or 1])[0])}")
