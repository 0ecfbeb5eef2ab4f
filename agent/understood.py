"""Whether a finished turn was understood, so that staff can see the questions that were not."""

from agent.dialogue.reading import Remark
from agent.dialogue.state import State
from agent.dialogue.understanding import understand
from agent.turn import Turn
from inventory.lookup import Status, StockAnswer
from shop import threads


async def was_understood(turn: Turn, before: State) -> bool:
    """A greeting was, and so was a question whose lookup failed. With no call, the reader judges for any model."""
    if turn.steps:
        results = (step.result for step in turn.steps)
        return not all(isinstance(result, StockAnswer) and result.status is Status.UNCLEAR for result in results)
    reading = await threads.reading(understand, turn.text, before)
    return Remark.OFF_TOPIC not in reading.remarks
