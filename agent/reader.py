"""The built-in reader. It is rules, not a language model: it costs nothing, and says only what the rows say."""

from dataclasses import replace

from agent import loop
from agent.dialogue.cues import DETAILS, Cue
from agent.dialogue.reading import Reading, Remark
from agent.dialogue.understanding import understand
from agent.replies import reply_to
from agent.turn import MAX_CALLS, Round, Say, Text, ToolCall, Turn
from inventory.lookup import StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer
from shop import threads
from shop.speech import speech_in


class Reader:
    """One for each turn. It first looks up what the message asks for, and then what that makes of the total."""

    name = "reader"

    def __init__(self) -> None:
        self._reading: Reading | None = None
        self._rounds: list[Round] = []

    async def understand(self, turn: Turn) -> Reading:
        if self._reading is None:
            self._reading = await threads.reading(understand, turn.text, turn.state)
        return self._reading

    async def answer(self, turn: Turn) -> None:
        reading = await self.understand(turn)
        if turn.results:
            await self._finish(turn, reading)
        else:
            await loop.run(turn, self, lambda text: turn.tell(Text(text)))
            turn.state = reading.state

    async def _finish(self, turn: Turn, reading: Reading) -> None:
        """A language model got this far, and its cards are on the screen. They may not be what was asked for."""
        steps = [step for step in turn.steps if step.result is not None]
        own, words = replace(turn, rounds=[], tell=lambda event: None), list[str]()
        is_sure = reading.is_complete or reading.names_a_part or bool(reading.cues & set(DETAILS))
        if is_sure:
            await loop.run(own, self, words.append)
        found = [_finding(step.result) for step in steps]
        if missed := [step for step in own.steps if _finding(step.result) not in found]:
            turn.rounds.append(Round([step.call for step in missed], steps=missed))
            for step in missed:
                turn.tell(step)
        if not (reading.is_complete and own.steps):  # the model may have understood what the reader passed over
            reading = Reading(turn.state.after_a_model([*steps, *missed]))
            words = [reply_to(reading, [*missed, *steps], speech_in(turn.language))]
        turn.tell(Text("".join(words)))
        turn.state = reading.state

    async def respond(self, turn: Turn, say: Say) -> Round:
        reading = await self.understand(turn)
        if not self._rounds:
            self._rounds.append(Round(_first_calls(reading)))
            if self._rounds[0].calls:
                return self._rounds[0]
        if len(self._rounds) == 1:
            for topic, step in zip(reading.lookups, self._rounds[0].steps, strict=False):
                if isinstance(step.result, StockAnswer):
                    reading.state.remember(topic, step.result)
            self._rounds.append(Round(_total_calls(reading)))
            if self._rounds[1].calls:
                return self._rounds[1]
        say(reply_to(reading, [step for past in self._rounds for step in past.steps], speech_in(turn.language)))
        return Round()


def _finding(result: object) -> object:
    """What a call found, whatever words it was made in."""
    match result:
        case StockAnswer():
            return result.status, result.quantity, [part.sku for part in (*result.matches, *result.alternatives)]
        case FitAnswer():
            return result.verdict, {part.sku or part.name for part in result.parts}
        case TotalAnswer():
            return {(line.part.sku, line.quantity) for line in result.lines}
    return result


def _first_calls(reading: Reading) -> list[ToolCall]:
    subjects = [cue for cue in DETAILS if cue in reading.cues]
    if not subjects and (Remark.NO_ORDERS in reading.remarks or reading.cues & {Cue.RESERVE, Cue.HAGGLE}):
        subjects = [Cue.CONTACT]
    return [
        *(ToolCall("check_stock", topic.arguments) for topic in reading.lookups[:MAX_CALLS]),
        *([ToolCall("check_fit", {"parts": reading.fit})] if reading.fit else ()),
        *(ToolCall("shop_details", {"subject": str(subject)}) for subject in subjects),
    ]


def _total_calls(reading: Reading) -> list[ToolCall]:
    items = [{"sku": topic.lead, "quantity": topic.quantity} for topic in reading.state.topics if topic.lead]
    return [ToolCall("total_price", {"items": items})] if items and Cue.TOTAL in reading.cues else []
