"""The built-in reader. It is rules, not a language model: it costs nothing, and says only what the rows say."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from agent import wording
from agent.turn import MAX_CALLS, Sent, Step, Text, ToolCall, Turn
from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import describe
from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Kind, as_text
from inventory.hardware.question.wish import Question, Wish
from inventory.lookup import StockAnswer
from inventory.lookup.asking import ask
from inventory.lookup.fitting import MAX_PARTS, FitAnswer
from shop import threads
from shop.speech import Speech, speech_in


@dataclass(frozen=True)
class Understanding:
    calls: list[ToolCall]
    names_a_part: bool
    is_complete: bool  # it accounts for every word, so a language model would add nothing


def understand(text: str) -> Understanding:
    asked = ask(text)
    question = asked.question
    wishes = [wish for wish in question.wishes if wish.tokens or wish.filters.bounds]
    if parts := _parts_to_fit(question):
        calls = [ToolCall("check_fit", {"parts": parts[:MAX_PARTS]})]
    elif len(wishes) <= 1 and (asked.codes or asked.title or any(wish.long_title for wish in wishes)):
        calls = [ToolCall("check_stock", {"component": text})]  # a code or a title has to go as it was written
    else:
        calls = [_check_stock(wish) for wish in wishes]
    clear = bool(asked.codes or (wishes and all(wish.is_clear for wish in wishes)))
    return Understanding(calls, names_a_part=clear, is_complete=clear and not question.passed_over)


def _check_stock(wish: Wish) -> ToolCall:
    quantity = {"quantity": wish.limits.quantity} if wish.limits.quantity else {}
    return ToolCall("check_stock", {"component": wish.as_text(), **quantity})


def _parts_to_fit(question: Question) -> list[str]:
    """ "Does a 7800X3D work with my B650?" asks about fit. "I need a board that works with it" asks for a board."""
    if Mark.FIT not in question.marks or any(wish.is_asked_for for wish in question.wishes):
        return []
    parts = [*(wish.tokens for wish in question.wishes), *question.wishes[0].hosts]
    parts = [part for part in parts if part and ((found := describe(part)).name or found.category is not UNKNOWN)]
    if len(parts) < 2 or all(token.kind is Kind.NOUN for token in parts[0]):
        return []
    return [as_text(tokens) for tokens in parts]


class Reader:
    """One for each turn."""

    name = "reader"

    def __init__(self) -> None:
        self._understanding: Understanding | None = None
        self._has_called = False

    async def understand(self, turn: Turn) -> Understanding:
        if self._understanding is None:
            self._understanding = await threads.reading(understand, turn.text)
        return self._understanding

    async def respond(self, turn: Turn) -> AsyncGenerator[Text | ToolCall | Sent, None]:
        # When it takes over from a language model, the cards of that model's lookups are already on the screen.
        steps = [step for step in turn.steps if step.result]
        if not steps and not self._has_called and (calls := (await self.understand(turn)).calls):
            self._has_called = True
            for call in calls:
                yield call
            return
        speech = speech_in(turn.language)
        steps = turn.rounds[-1] if self._has_called else steps
        for at, reply in enumerate(
            [_reply(step, speech, named=len(steps) > 1) for step in steps] or [wording.help_reply(speech)]
        ):
            yield Text(f"\n\n{reply}" if at else reply)
        if self._has_called and len((await self.understand(turn)).calls) > MAX_CALLS:
            yield Text(f"\n\n{wording.too_many_reply(MAX_CALLS, speech)}")


def _reply(step: Step, speech: Speech, *, named: bool) -> str:
    if isinstance(step.result, StockAnswer):
        reply = wording.stock_reply(step.result, speech)
        return f"{step.result.query}: {reply}" if named and not step.result.matches else reply
    return (
        wording.fit_reply(step.result, speech) if isinstance(step.result, FitAnswer) else wording.failure_reply(speech)
    )
