"""A language model, whatever its wire format: the prompt, the retries, and the count of tokens."""

import asyncio
import re
from dataclasses import replace

import httpx
from pydantic_core import from_json, to_json

from agent import loop
from agent.llm import http
from agent.llm.prompt import prompt_for
from agent.llm.wire import ModelError, Prompt, Wire
from agent.turn import Round, Say, Turn, Usage

PAUSES = (0.25, 0.5)  # seconds before each further try
_LONGEST_WAIT = 3  # if a server asks for more, the customer is better off with the reader
_BYTES_PER_TOKEN = 4  # for a server that does not count


class LanguageModel:
    def __init__(
        self, name: str, wire: type[Wire], url: str, key: str, *, priced_as: str = "", with_examples: bool = False
    ) -> None:
        self.name, self.wire, self.priced_as = name, wire, priced_as
        self.url, self._key, self._with_examples = httpx.URL(url + wire.path), key, with_examples
        self._headers = {"Content-Type": "application/json"} | wire.headers(key)

    async def respond(self, turn: Turn, say: Say) -> Round:
        loop.check_size(turn)
        current = await self._complete(turn, prompt_for(turn, with_examples=self._with_examples), say)
        for at, call in enumerate(current.calls):
            current.calls[at] = call if call.id else replace(call, id=f"call_{len(turn.rounds)}_{at}")
        return current

    async def _complete(self, turn: Turn, prompt: Prompt, say: Say) -> Round:
        """A request is tried again only while none of its words have been passed on."""
        pauses = iter(PAUSES)
        while True:
            said: list[str] = []
            try:
                return await self._request(turn, prompt, say, said)
            except ModelError as error:
                pause = next(pauses, None)
                if pause is None or said or error.wait is None or not error.wait <= _LONGEST_WAIT:
                    raise ModelError(self._without_the_key(str(error)), status=error.status) from None
                await asyncio.sleep(max(pause, error.wait))

    async def _request(self, turn: Turn, prompt: Prompt, say: Say, said: list[str]) -> Round:
        wire, events = self.wire(), 0
        turn.request = wire.body(self.name, prompt)
        content = to_json(turn.request)

        def take(data: str) -> None:
            nonlocal events
            events += 1
            if text := wire.read(None if data == "[DONE]" else from_json(data)):
                said.append(text)
                say(text)

        try:
            await http.post(self.url, self._headers, content, take)
            if not wire.is_whole:
                raise ModelError("its reply was cut off")
            return wire.round()
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise ModelError(f"its reply is not in the {wire.title} format ({error!r})") from None
        except asyncio.CancelledError:
            events += 1  # a request that is given up is paid for too
            raise
        finally:
            if events:
                written = max(events, len("".join(said)) // _BYTES_PER_TOKEN)
                turn.usage += wire.usage if wire.usage.total else Usage(len(content) // _BYTES_PER_TOKEN, written)

    def _without_the_key(self, message: str) -> str:
        """A provider may quote the key that it refuses, whole or in part."""
        return re.sub(rf"{re.escape(self._key[:6])}[\w*.-]*", "[key]", message) if self._key else message
