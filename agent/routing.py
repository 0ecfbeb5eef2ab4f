"""Who has a turn: the built-in reader, which is free, or a language model. Either way it ends in a true reply."""

import asyncio
import logging
from dataclasses import dataclass
from decimal import Decimal

from django.conf import settings

from agent import loop, spending, wording
from agent.grounding import Gate
from agent.llm.model import LanguageModel
from agent.llm.providers import configured_model
from agent.reader import Reader
from agent.turn import Round, Stop, StoppedError, Text, Tier, Turn
from inventory.lookup import StockAnswer
from shop import threads
from shop.speech import speech_in

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    tier: Tier
    model: str  # the one that had the last word
    stop: Stop  # why the first one stopped
    cost: Decimal | None = Decimal(0)  # in US dollars; None if the model has no known price


async def respond(turn: Turn) -> Outcome:
    reader, model = Reader(), configured_model()
    if model is None or (settings.ROUTING == "auto" and (await reader.understand(turn)).is_complete):
        await reader.answer(turn)
        return Outcome(Tier.READER, reader.name, Stop.ANSWERED)

    gate = Gate(turn)
    try:
        await _let_the_model_answer(turn, model, gate, reader)
    except StoppedError as stopped:
        logger.warning("The built-in reader takes over from %s: %s", model.name, stopped)
        cost = spending.record(model, turn.usage)
        if gate.has_spoken:
            turn.tell(Text("\n\n"))
        await reader.answer(turn)
        return Outcome(Tier.FALLBACK, reader.name, stopped.stop, cost)
    turn.state = turn.state.after_a_model(turn.steps)
    return Outcome(Tier.MODEL, model.name, Stop.ANSWERED, spending.record(model, turn.usage))


async def _let_the_model_answer(turn: Turn, model: LanguageModel, gate: Gate, reader: Reader) -> None:
    def admit(turn: Turn, current: Round) -> None:
        gate.discard()
        loop.check_calls(turn, current)

    if await threads.reading(spending.is_over_the_cap, model):
        raise StoppedError(Stop.DAILY_CAP, "the daily cap is reached")
    try:
        async with asyncio.timeout(0 if turn.cancelled else settings.MODEL_SECONDS) as turn.clock:
            await loop.run(turn, model, gate.feed, admit)
    except TimeoutError:
        if turn.cancelled:
            raise StoppedError(Stop.CANCELLED, "the customer would not wait") from None
        raise StoppedError(Stop.TIME_LIMIT, "it was too slow") from None
    except StoppedError:
        raise
    except Exception as error:
        logger.exception("A model's turn failed")
        raise StoppedError(Stop.MODEL_FAILED, repr(error)) from None
    finally:
        turn.clock = None
    if not turn.results and (await reader.understand(turn)).names_a_part:
        raise StoppedError(Stop.UNGROUNDED, "it answered a question about a part with no lookup")
    gate.finish()
    answers = [result for result in turn.results if isinstance(result, StockAnswer)]
    if age := wording.age_reply(answers, speech_in(turn.language)):  # a model cannot be relied on to say it
        turn.tell(Text(f"\n\n{age}"))
