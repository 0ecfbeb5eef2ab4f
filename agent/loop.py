"""The one loop. It knows nothing of sockets, and whatever a model does, the customer gets a true reply."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import aclosing

from pydantic import ValidationError

from agent.grounding import Gate, UngroundedError
from agent.models.reader import Reader
from agent.turn import MAX_CALLS, Event, Finished, Model, ModelError, Step, Stop, Text, ToolCall, Turn

logger = logging.getLogger(__name__)

MAX_ROUNDS = 6
MAX_SECONDS = 45.0


class _StoppedError(Exception):
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


async def answer(turn: Turn, reader: Reader, model: Model | None = None) -> AsyncIterator[Event]:
    """The language model has the turn, if one is given. Where it falls short, the reader finishes."""
    stop, spoken = Stop.ANSWERED, False
    if model is not None:
        try:
            async for event in _drive(
                turn, model, Gate(turn, needs_lookup=(await reader.understand(turn)).names_a_part)
            ):
                spoken = spoken or isinstance(event, Text)
                yield event
        except _StoppedError as stopped:
            stop = stopped.stop
        except (ModelError, TimeoutError, UngroundedError) as fault:
            logger.warning("The built-in reader takes over from %s: %s", model.name, str(fault) or "it was too slow")
            stops = {UngroundedError: Stop.UNGROUNDED, TimeoutError: Stop.TIME_LIMIT}
            stop = stops.get(type(fault), Stop.MODEL_FAILED)
        else:
            yield Finished(model.name, stop)
            return
    if spoken:
        yield Text("\n\n")
    async for event in _drive(turn, reader):
        yield event
    yield Finished(reader.name, stop)


async def _drive(turn: Turn, model: Model, gate: Gate | None = None) -> AsyncIterator[Event]:
    """A language model's words pass through the gate. The reader's are made from the rows, and need none."""
    deadline = asyncio.get_running_loop().time() + MAX_SECONDS if gate else None
    for _ in range(MAX_ROUNDS):
        calls: list[ToolCall] = []
        async with aclosing(model.respond(turn)) as outputs:
            while True:
                async with asyncio.timeout_at(deadline):
                    output = await anext(outputs, None)
                if output is None:
                    break
                if isinstance(output, ToolCall):
                    calls.append(output)
                elif gate and isinstance(output, Text):
                    for sentence in gate.feed(output.text):
                        yield Text(sentence)
                else:
                    yield output
        if not calls:
            for sentence in gate.finish() if gate else ():
                yield Text(sentence)
            return
        if gate:
            gate.discard()
        made = [step.call for step in turn.steps] if gate else []
        calls = [call for at, call in enumerate(calls[:MAX_CALLS]) if call not in made and call not in calls[:at]]
        if not calls:
            raise _StoppedError(Stop.REPEATED_CALL)
        turn.rounds.append([])
        for call in calls:
            turn.rounds[-1].append(step := await _execute(turn, call))
            yield step
    raise _StoppedError(Stop.STEP_LIMIT)


async def _execute(turn: Turn, call: ToolCall) -> Step:
    """A model's mistake goes back to it as text. A failed lookup is told as that, and never as an empty shelf."""
    if (tool := turn.tools.get(call.name)) is None:
        return Step(call, None, f"Error: there is no such tool. The tools are {', '.join(turn.tools)}.")
    try:
        result = await tool.call(call.arguments, language=turn.language)
    except ValidationError as invalid:
        causes = (
            f"{'.'.join(map(str, cause['loc'])) or 'arguments'}: {cause['msg']}" for cause in invalid.errors()[:5]
        )
        return Step(call, None, f"Error: {'; '.join(causes)}.")
    except Exception:
        logger.exception("The tool %s failed", call.name)
        return Step(call, None, "Error: the lookup failed. Tell the customer that you could not check.")
    return Step(call, result, tool.digest(result))
