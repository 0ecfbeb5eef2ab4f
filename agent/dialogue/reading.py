"""What the reader makes of a message: the tools to call, and what else to say."""

from dataclasses import dataclass, field
from enum import Enum, auto

from agent.dialogue.cues import Cue
from agent.dialogue.state import State, Topic


class Remark(Enum):
    HELP = auto()
    OFF_TOPIC = auto()
    GO_ON = auto()
    WHICH_PART = auto()
    NO_SUCH_PLACE = auto()  # "the fourth", of three
    WITH_WHAT = auto()  # a question of fit with only one part
    CLEARED = auto()
    NO_ORDERS = auto()


@dataclass
class Reading:
    state: State  # as the message leaves it, before the lookups
    lookups: list[Topic] = field(default_factory=list)
    placed: list[Topic] = field(default_factory=list)  # those that the message has put a part in
    fit: list[str] = field(default_factory=list)  # the parts to check together
    cues: set[Cue] = field(default_factory=set)
    specs: list[str] = field(default_factory=list)  # asked of the parts that are looked up; "*" for all
    listed: dict[str, bool] = field(default_factory=dict)  # "does it have RGB?": whether its listing says so
    lacking: list[str] = field(default_factory=list)  # what was meant and is not carried, so a wider lookup is made
    refused: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    names_a_part: bool = False

    def look_up(self, topic: Topic) -> None:
        topic.turn = self.state.turn
        if not self.has_looked_up(topic):
            self.lookups.append(topic)

    def has_looked_up(self, topic: Topic) -> bool:
        return any(other is topic for other in self.lookups)

    def drop(self, topic: Topic, name: str) -> None:
        self.state.drop(topic)
        self.lookups = [other for other in self.lookups if other is not topic]
        self.dropped.append(name)

    @property
    def is_complete(self) -> bool:
        """Whether it accounts for the whole message, so that a language model would add nothing."""
        is_unsure = Cue.TOTAL in self.cues and not self.state.is_exact
        return not (self.passed_over or is_unsure or {Remark.OFF_TOPIC, Remark.NO_SUCH_PLACE} & set(self.remarks))
