"""The one loop. It knows nothing of sockets or wire formats, and tells the turn's listener what happens."""

import asyncio
from collections.abc import Callable

from agent.digests import MAX_BYTES, digest
from agent.tools import ToolError
from agent.turn import MAX_CALLS, Model, Round, Say, Step, Stop, StoppedError, ToolCall, Turn

_BYTES_AROUND_A_STEP = 220  # the ids, names and brackets of a call and its result, in the wordiest format


async def run(turn: Turn, model: Model, say: Say, admit: Callable[[Turn, Round], None] | None = None) -> None:
    """Until the model gives its reply. `admit` sees each round of calls first, and may raise to stop the turn."""
    for _ in range(turn.role.max_rounds):
        current = await model.respond(turn, say)
        if not current.calls:
            return
        if admit:
            admit(turn, current)
        turn.rounds.append(current)
        room = MAX_BYTES // len(current.calls)
        # Side by side, but shown in the order in which they were asked for.
        running = [asyncio.create_task(_execute(turn, call, room)) for call in current.calls[1:]]
        try:
            for step in (_execute(turn, current.calls[0], room), *running):
                current.steps.append(await step)
                turn.tell(current.steps[-1])
        finally:
            for task in running:
                task.cancel()
    raise StoppedError(Stop.STEP_LIMIT, "it went on calling tools")


def check_calls(turn: Turn, current: Round) -> None:
    if len(current.calls) > MAX_CALLS:
        raise StoppedError(Stop.STEP_LIMIT, f"it made {len(current.calls)} calls at once")
    made = [step.call for step in turn.steps]
    if all(call in made for call in current.calls):
        raise StoppedError(Stop.REPEATED_CALL, "it repeated a call")


def check_size(turn: Turn) -> None:
    """What a turn adds to a request is bounded, however many parts the message lists."""
    steps = (f"{step.call.arguments}{step.digest}" for step in turn.steps)
    size = len(turn.text.encode()) + sum(len(s.encode()) + s.count('"') + _BYTES_AROUND_A_STEP for s in steps)
    if size > turn.role.max_bytes:
        raise StoppedError(Stop.SIZE_LIMIT, "the results are too many to send")


async def _execute(turn: Turn, call: ToolCall, room: int) -> Step:
    """A model's mistake goes back to it as text. A failed lookup is told as that, and never as an empty shelf."""
    try:
        result = await turn.role.tools.named(call.name).call(call.arguments, turn.tell, language=turn.language)
    except ToolError as error:
        return Step(call, None, f"Error: {error}")
    return Step(call, result, digest(result, room))
