import json
from dataclasses import dataclass

import httpx
import pytest

from agent import routing
from agent.customer_tools import TOOLS
from agent.models import http
from agent.turn import Finished, Step, Text, Turn


@dataclass
class Outcome:
    pieces: list
    steps: list
    end: Finished

    @property
    def text(self):
        return "".join(self.pieces)


@pytest.fixture
def ask(open_shop):
    async def ask(text, language="en", history=()):
        events = [event async for event in routing.respond(Turn(text, language, TOOLS, history))]
        pieces = [event.text for event in events if isinstance(event, Text)]
        return Outcome(pieces, [event for event in events if isinstance(event, Step)], events[-1])

    return ask


@pytest.fixture
def model(settings, monkeypatch):
    """Scripts a Chat Completions server, at the transport. Each reply is a list of deltas, or a whole response."""
    settings.MODEL, settings.MODEL_URL, settings.ROUTING = "compatible:scripted", "http://model.test/v1", "model"
    monkeypatch.setattr(http, "_PAUSES", (0, 0, 0))

    def script(*replies):
        requests = []

        async def serve(request):
            requests.append(json.loads(request.content))
            reply = replies[min(len(requests), len(replies)) - 1]
            reply = await reply() if callable(reply) else reply
            if isinstance(reply, httpx.Response):
                return reply
            chunks = [json.dumps({"choices": [{"delta": delta}]}) for delta in reply]
            body = "".join(f"data: {chunk}\n\n" for chunk in [*chunks, "[DONE]"])
            return httpx.Response(200, headers={"Content-Type": "text/event-stream"}, text=body)

        monkeypatch.setattr(http, "client", lambda: httpx.AsyncClient(transport=httpx.MockTransport(serve)))
        return requests

    return script
