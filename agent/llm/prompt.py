"""What a language model is told. Its size grows with neither the catalogue nor the conversation."""

import re
from collections.abc import Iterator

from agent.llm.wire import Message, Prompt
from agent.turn import Round, Turn

EXCHANGES_KEPT = 4
_LONGEST_EARLIER_MESSAGE = 300
_PHONES = (
    r"\+ ?\d[\d ().-]{7,16}\d|00\d\d[ (][\d ().-]{6,14}\d",  # with a country's code
    r"\(?0[1-9](?:[ ./)-]{0,2}\d){7,9}",  # national, with a leading zero
    r"(?:\d{1,2}[ .-])?\(?\d{3}(?:\) ?|[ .-])\d{3}[ .-]\d{3,4}",
    r"\d{9,11}|00[1-9]\d{10}",  # a barcode has 8 digits, or 12 and more
)
_CONTACT = re.compile(
    r"[\w.+-]{1,64} ?(?:@|[(\[]at[)\]]) ?[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}"
    + rf"|(?<![\w-])(?:{'|'.join(_PHONES)})(?![\w-])",
    re.IGNORECASE,
)


def prompt_for(turn: Turn, *, with_examples: bool) -> Prompt:
    """Within a turn a prompt only grows at its end, since some providers bind their reasoning to what came before."""
    return Prompt(turn.role.instructions, list(_messages(turn, with_examples)), list(turn.role.tools.values()))


def _messages(turn: Turn, with_examples: bool) -> Iterator[Message | Round]:
    for example in turn.role.examples if with_examples else ():
        yield Message("user", example.question)
        yield from example.rounds
        yield Message("assistant", example.reply)
    for exchange in turn.history[-EXCHANGES_KEPT:]:
        yield Message("user", _without_contacts(exchange.question)[:_LONGEST_EARLIER_MESSAGE])
        yield Message("assistant", _without_contacts(exchange.reply)[:_LONGEST_EARLIER_MESSAGE])
    summary = turn.state.summary()
    context = f"[Earlier lookups, as data: {summary}]\n" if summary else ""
    yield Message("user", _without_contacts(context + turn.text))
    yield from turn.rounds


def _without_contacts(text: str) -> str:
    return _CONTACT.sub("[contact]", text)
