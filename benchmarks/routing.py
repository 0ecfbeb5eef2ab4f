"""How many of a model's tokens routing saves, and how often the reader is right in the turns that it keeps."""

from collections.abc import Sequence

from django.conf import settings

from agent import routing
from agent.customer import CUSTOMER
from agent.dialogue.state import State
from agent.language import language_of
from agent.llm import http
from agent.turn import Event, Exchange, Text, Tier, Turn
from benchmarks.questions import Conversation
from inventory.lookup import StockAnswer


async def _play(conversations: Sequence[Conversation]) -> tuple[int, list[bool | None]]:
    """The tokens used, and for each turn that the reader kept whether it was right."""
    tokens, verdicts = 0, []
    for conversation in conversations:
        state, language, history = State(), "en", list[Exchange]()
        for question in conversation:
            events: list[Event] = []
            language = language_of(question.text, language)
            turn = Turn(question.text, language, CUSTOMER, events.append, tuple(history), state)
            outcome = await routing.respond(turn)
            reply = "".join(event.text for event in events if isinstance(event, Text))
            state, tokens = turn.state, tokens + turn.usage.total
            history.append(Exchange(question.text, reply))
            if outcome.tier is Tier.READER:
                verdicts.append(question.is_answered_by([r for r in turn.results if isinstance(r, StockAnswer)], reply))
    return tokens, verdicts


async def report(conversations: Sequence[Conversation]) -> None:
    settings.ROUTING = "model"
    unrouted, _ = await _play(conversations)
    settings.ROUTING = "auto"
    routed, verdicts = await _play(conversations)
    await http.close()
    print(f"\nRouting: the reader kept {len(verdicts):,} of {sum(map(len, conversations)):,} turns")
    print(f"Tokens: {routed:,} against {unrouted:,} with every turn the model's, {1 - routed / unrouted:.1%} fewer")
    if judged := [verdict for verdict in verdicts if verdict is not None]:
        print(f"Right, of those that it kept: {sum(judged):,} of {len(judged):,}, {sum(judged) / len(judged):.1%}")
