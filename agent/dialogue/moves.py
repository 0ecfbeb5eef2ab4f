"""A mention in its setting, and what it may come to."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from agent.dialogue.clauses import Clause
from agent.dialogue.cues import REFERRING, Cue
from agent.dialogue.editing import Draft
from agent.dialogue.mentions import Mention
from agent.dialogue.reading import Reading
from agent.dialogue.references import Scene
from agent.dialogue.state import Topic
from inventory.hardware.lexer import Token
from inventory.hardware.question.request import Request
from inventory.index import Hit


@dataclass(frozen=True)
class Move:
    reading: Reading
    scene: Scene
    clause: Clause
    mention: Mention
    target: Topic | None = None  # the topic that it is about, where that is said

    @property
    def cues(self) -> set[Cue]:
        return self.clause.cues

    @property
    def request(self) -> Request:
        return self.mention.request

    @property
    def topic(self) -> Topic | None:
        """The one that it is about, unless it names another part."""
        kept = [topic for topic in self.scene.focus if self.reading.state.holds(topic)]
        return self.target or next(iter(self.reading.lookups[-1:] or kept[-1:]), None)

    @property
    def is_definite(self) -> bool:
        """Whether it speaks of a part as already known."""
        return bool(self.cues & REFERRING or self.mention.limits.quantity or self.mention.number or self.clause.aspects)

    def saying(self, tokens: list[Token], target: Topic | None = None) -> "Move":
        mention = replace(self.mention, request=replace(self.request, tokens=tokens), as_said="")
        return replace(self, mention=mention, target=target or self.target)


class Choice(NamedTuple):
    topic: Topic | None  # whose place it takes
    draft: Draft
    part: Hit | None = None  # the first that matches, where that has been looked for
    is_picked: bool = False  # that part and no other is meant
    text: str = ""  # to look up in place of the draft's
