"""A Chat Completions server on loopback that behaves as a good model would: one lookup, and then a short reply.

It counts a token for every four bytes. Run as a program, it prints its port and serves until it is ended.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

REPLY = "Here is what I found for you. The cards below have the details."


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def log_message(self, *arguments: Any) -> None:
        pass

    def do_POST(self) -> None:
        content = self.rfile.read(int(self.headers["Content-Length"]))
        last = json.loads(content)["messages"][-1]
        deltas: list[dict[str, Any]] = [{"content": f"{word} "} for word in REPLY.split()]
        if last["role"] == "user":
            said = last["content"] if isinstance(last["content"], str) else last["content"][0]["text"]
            function = {"name": "check_stock", "arguments": json.dumps({"component": said.rpartition("]\n")[2]})}
            deltas = [{"tool_calls": [{"index": 0, "id": "c1", "type": "function", "function": function}]}]
        ending = "tool_calls" if last["role"] == "user" else "stop"
        read, written = len(content) // 4, 20
        chunks: list[dict[str, Any]] = [
            *({"choices": [{"index": 0, "delta": delta}]} for delta in deltas),
            {"choices": [{"index": 0, "delta": {}, "finish_reason": ending}]},
            {
                "choices": [],
                "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
            },
        ]
        body = "".join(f"data: {event}\n\n" for event in (*map(json.dumps, chunks), "[DONE]")).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def serving() -> Iterator[str]:
    """Gives its URL. It is a process of its own, so that its CPU time is nobody's."""
    with subprocess.Popen([sys.executable, __file__], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"http://127.0.0.1:{next(iter(server.stdout or ())).strip()}/v1"
        finally:
            server.terminate()


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        print(http.server_port, flush=True)
        http.serve_forever()
