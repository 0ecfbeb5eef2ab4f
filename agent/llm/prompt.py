"""What a language model is told. Its size grows with neither the catalogue nor the conversation."""

import re
from collections.abc import Iterator

from agent.llm.wire import Message, Prompt
from agent.turn import Round, Turn

EXCHANGES_KEPT = 4
_LONGEST_EARLIER_MESSAGE = 300
_PLAIN_GAPS = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u00a0\u2009\u202f\t·", " "))
_DIALLED = (
    r"\+ ?\d[\d ()./-]{7,18}\d|00 ?\d{1,3}[ (./-][\d ()./-]{6,15}\d",  # with a country's code
    r"(?P<unbroken>00[1-9]\d{8,14}|0[1-9]\d{10})",
    r"\(?0[1-9](?:[ ./)-]{0,3}\d){7,10}",  # national, with a leading zero
)
_GROUPED = (
    r"(?:\d{1,2}[ .-])?\(?\d{3}(?:\) ?|[ .-])\d{3}[ .-]\d{3,4}",
    r"\d{3}(?:[ .-]\d\d){3}|\d{3}[ .-]\d{3}(?:[ .-]\d\d){2}|\d{3} \d{6,7}",
    r"\d{9,11}",  # a barcode has 8 digits, or 12 and more
)
_LABEL = r"\b(?:tel|telefon|telephone|phone|mob|mobile?|cell|call|whatsapp|sms)[\s.:#_-]{0,3}"
_CONTACT = re.compile(
    r"[\w.+-]{1,64} ?(?:@|[(\[]at[)\]]) ?[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}"
    rf"|{_LABEL}\+?\(?\d(?:[ ()./-]{{0,3}}\d){{6,16}}"
    # A hyphen joins the pieces of a part number, but may also follow a word: "Ana-0722123456".
    rf"|(?<!\w)(?<!(?-i:[A-Z\d])-)(?:{'|'.join(_DIALLED)})(?!\w|-(?-i:[A-Z\d]))"
    rf"|(?<![\w-])(?:{'|'.join(_GROUPED)})(?![\w-])",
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
    return _CONTACT.sub(
        lambda found: found[0] if _is_a_barcode(found["unbroken"] or "") else "[contact]", text.translate(_PLAIN_GAPS)
    )


def _is_a_barcode(digits: str) -> bool:
    """One with a leading zero looks like a phone number. Its check digit tells, unless it has Romania's code."""
    weighted = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(reversed(digits)))
    return len(digits) in (12, 13, 14) and weighted % 10 == 0 and not digits.startswith("0040")
