from dataclasses import dataclass

import pytest

from agent import routing
from agent.customer import CUSTOMER
from agent.dialogue.state import State
from agent.language import language_of
from agent.turn import Exchange, Text, Turn
from inventory.lookup import StockAnswer
from shop import threads


@dataclass
class Answered:
    turn: Turn
    events: list
    end: routing.Outcome

    @property
    def pieces(self):
        return [event.text for event in self.events if isinstance(event, Text)]

    @property
    def text(self):
        return "".join(self.pieces)

    @property
    def steps(self):
        return self.turn.steps

    def skus(self, *lists):
        answers = [result for result in self.turn.results if isinstance(result, StockAnswer)]
        return [part.sku for answer in answers for name in lists for part in getattr(answer, name)]


@pytest.fixture
def ask(open_shop):
    """Says each message in turn, in one new conversation, and gives what came of the last."""

    async def ask(*messages, history=(), role=CUSTOMER):
        state, language, history = State(), "en", list(history)
        for message in messages:
            events, language = [], language_of(message, language)
            turn = Turn(message, language, role, events.append, tuple(history), state)
            answered = Answered(turn, events, await routing.respond(turn))
            state = State.model_validate_json(turn.state.model_dump_json(exclude_defaults=True))  # as it is stored
            history.append(Exchange(message, answered.text))
            await threads.writing(lambda: None)  # until what it spent has been written
        return answered

    return ask
