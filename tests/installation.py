"""The product as a real process, on its own data folder."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Installation:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / "server.log"
        ambient = ("PARTSDESK_", "DJANGO_", "DATABASE_URL")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ambient)}

    def run(self, *arguments, **settings):
        command = [*MANAGE, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment | settings, cwd=self.folder, capture_output=True, text=True, timeout=120
        )

    @contextmanager
    def serving(self, *options):
        with self.log.open("w") as log:
            command = [*MANAGE, "start", "--port", str(self.port), *options]
            server = subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 120
            while not self._is_up():
                assert server.poll() is None, self.log.read_text()
                assert time.monotonic() < deadline, self.log.read_text()
                time.sleep(0.1)
            yield self
        finally:
            server.kill()
            server.wait()

    def _is_up(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        return False
