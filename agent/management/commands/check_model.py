import asyncio
import time
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from agent import loop, spending
from agent.customer import CUSTOMER
from agent.grounding import fault_in
from agent.llm import http
from agent.llm.model import LanguageModel
from agent.llm.providers import configured_model
from agent.llm.wire import ModelError
from agent.turn import Stop, StoppedError, Turn
from inventory.lookup import StockAnswer
from shop.commands import ShopCommand

_QUESTION = "Do you have a Ryzen 5 7600 in stock?"
_TRY_JSON = "If it has no tool calling of its own, set PARTSDESK_MODEL_TOOLS=json."
_ADVICE = {
    400: f"The server refused the request. {_TRY_JSON}",
    401: "Check PARTSDESK_MODEL_KEY.",
    403: "Check PARTSDESK_MODEL_KEY, and that it may use this model.",
    404: "Check the model's name in PARTSDESK_MODEL, and PARTSDESK_MODEL_URL, which usually ends in /v1.",
    429: "The account is over its rate or its quota.",
}


class Command(ShopCommand):
    help = "Makes one real tool round trip with the configured language model, and says what is wrong."

    def handle(self, **options: Any) -> None:
        if (model := configured_model()) is None:
            raise CommandError("No language model is set, so the built-in reader answers. See PARTSDESK_MODEL.")
        address = model.url.copy_with(userinfo=b"", query=None)
        self.stdout.write(f"Asking {model.name} at {address}, in the {model.wire.title} format: {_QUESTION}")
        turn, began = Turn(_QUESTION, "en", replace(CUSTOMER, max_rounds=3)), time.perf_counter()
        try:
            reply = asyncio.run(_converse(turn, model))
        except TimeoutError:
            raise CommandError(f"No answer in {settings.MODEL_SECONDS} s. PARTSDESK_MODEL_SECONDS sets that.") from None
        except StoppedError as stopped:
            raise CommandError(f"It failed: {stopped}. {_advice(stopped)}".strip()) from None
        finally:
            for step in turn.steps:
                self.stdout.write(f"It called {step.call.name}({step.call.arguments}), and got {step.digest[:100]}")
            cost = spending.record(model, turn.usage)
        self.stdout.write(f"It replied: {reply.strip()}")
        if not any(isinstance(result, StockAnswer) for result in turn.results):
            native = settings.MODEL_TOOLS == "native"
            raise CommandError(
                f"It made no valid call of check_stock. {_TRY_JSON if native else 'Try a larger model.'}"
            )
        price = "no known price, so the daily cap counts tokens" if cost is None else f"${cost:.5f}"
        self.stdout.write(f"It works: {time.perf_counter() - began:.1f} s, {turn.usage.total} tokens, {price}.")
        if fault := fault_in(reply, turn):
            self.stdout.write(f"But {fault}. A customer would get the built-in reader's words in place of these.")


async def _converse(turn: Turn, model: LanguageModel) -> str:
    pieces: list[str] = []
    try:
        async with asyncio.timeout(settings.MODEL_SECONDS):
            await loop.run(turn, model, pieces.append, lambda turn, current: pieces.clear())
    finally:
        await http.close()
    return "".join(pieces)


def _advice(stopped: StoppedError) -> str:
    if stopped.stop is Stop.STEP_LIMIT:
        return "It never gives a reply. Try a larger model."
    if isinstance(stopped, ModelError) and stopped.status:
        return _ADVICE.get(stopped.status, "")
    if "JSON object" in str(stopped):
        return "Its server does not hold it to the schema in this format. Try the provider `compatible`."
    return "Check that the server runs at PARTSDESK_MODEL_URL, and speaks this format."
