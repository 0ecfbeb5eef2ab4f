"""Releases a language model's prose a sentence at a time, once each has been held against the tool results."""

import re

from agent.evidence import Evidence
from agent.turn import Stop, StoppedError, Text, Turn

_SENTENCE = re.compile(r".+?(?:[.!?]\s+|\n+)", re.DOTALL)
_ANY_SENTENCE = re.compile(f"{_SENTENCE.pattern}|.+", re.DOTALL)
_LONGEST = 2000  # characters of one sentence, or of a whole reply with no lookup


class Gate:
    """Stands between a model and the customer. A sentence that fails ends the model's turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._pending = turn, ""
        self._evidence: Evidence | None = None
        self.has_spoken = False

    def feed(self, text: str) -> None:
        """Until there is a result, everything is held: it may be the prelude to a call, or a guess."""
        self._pending += text
        while self._turn.results and (sentence := _SENTENCE.match(self._pending)):
            self._pending = self._pending[sentence.end() :]
            self._pass_on([sentence[0]])
        if len(self._pending) > _LONGEST:
            raise StoppedError(Stop.UNGROUNDED, "it rambled")

    def discard(self) -> None:
        """Before a round of calls. "Let me check" says nothing, and anything more is a guess."""
        self._pending, self._evidence = "", None

    def finish(self) -> None:
        self._pass_on(_ANY_SENTENCE.findall(self._pending.rstrip()))
        if not self.has_spoken:
            raise StoppedError(Stop.UNGROUNDED, "it said nothing")

    def _pass_on(self, sentences: list[str]) -> None:
        self._evidence = self._evidence or Evidence(self._turn)
        if fault := next(filter(None, map(self._evidence.fault_in, sentences)), ""):
            raise StoppedError(Stop.UNGROUNDED, fault)
        for sentence in sentences:
            self.has_spoken = self.has_spoken or bool(sentence.strip())
            self._turn.tell(Text(sentence))


def fault_in(reply: str, turn: Turn) -> str:
    """Why a whole reply would be stopped, or "" if it would not."""
    gate = Gate(turn)
    try:
        gate.feed(reply)
        gate.finish()
    except StoppedError as stopped:
        return str(stopped)
    return ""
