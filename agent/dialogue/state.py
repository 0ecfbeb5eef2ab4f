"""What a follow-up needs to know. It holds no price or quantity, since those are looked up anew for every reply."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pydantic import BaseModel

from agent.dialogue.clarifying import ASKS_FOR, open_question
from inventory.lookup import Status, StockAnswer
from inventory.lookup.fitting import MAX_PARTS

if TYPE_CHECKING:
    from agent.turn import Step

UNNAMED = "?"  # the category of a topic that has only limits so far
_MOST_SEEN = 40
_SUMMARY_BYTES = 1000


class Seen(BaseModel):
    sku: str
    name: str
    is_match: bool


class Topic(BaseModel):
    """One thing that the customer is shopping for: the last lookup for it, and what that showed."""

    component: str
    sku: str = ""  # once it has come down to one part
    quantity: int = 1
    category: str = ""
    shown: list[Seen] = []  # the list from which "the second one" picks
    lead: str = ""  # the part that "it" means
    offer: str = ""  # the best alternative that was offered
    prefers_offer: bool = False  # the lead is out of stock, or something else was asked for
    awaits: str = ""  # the category of part that the reply asked about: "which processor is it for?"
    before: tuple[str, str] | None = None  # the component and the SKU that "go back" returns to
    turn: int = 0  # in which it last came up

    @property
    def arguments(self) -> dict[str, object]:
        """Those of its `check_stock` call."""
        given = {"sku": self.sku, "quantity": self.quantity if self.quantity > 1 else None}
        return {"component": self.component} | {name: value for name, value in given.items() if value}

    @property
    def matches(self) -> list[str]:
        return [seen.sku for seen in self.shown if seen.is_match]

    def matched(self, sku: str) -> bool:
        return sku in self.matches

    def change(self, component: str, sku: str = "") -> None:
        if self.lead and sku != self.lead:
            self.before = self.component, self.sku
        self.component, self.sku = component, sku


class State(BaseModel):
    topics: list[Topic] = []  # in the order in which they came up; together they are the customer's list
    seen: list[str] = []  # the SKUs of all that was shown, the latest first
    matched: list[str] = []  # those of them that were asked for, and not only offered
    fitted: list[str] = []  # the parts of a check of fit, if the last turn made one
    asked_specs: list[str] = []  # those that the last turn asked about
    is_adding_up: bool = False  # the last turn was about the list as a whole
    turn: int = 0
    is_exact: bool = True  # no language model has had a turn, in which the list may have changed by words alone

    @property
    def focus(self) -> list[Topic]:
        latest = max((topic.turn for topic in self.topics), default=0)
        return [topic for topic in self.topics if topic.turn == latest]

    @property
    def by_recency(self) -> list[Topic]:
        return sorted(self.topics, key=lambda topic: -topic.turn)

    def following(self) -> "State":
        """A copy, for the next turn to change."""
        topics = [topic.model_copy() for topic in self.topics]
        return self.model_copy(update={"topics": topics, "turn": self.turn + 1})

    def holds(self, topic: Topic) -> bool:
        return any(other is topic for other in self.topics)

    def add(self, topic: Topic, *, after: Topic | None = None) -> Topic:
        place = next((at + 1 for at, other in enumerate(self.topics) if other is after), len(self.topics))
        self.topics.insert(place, topic)
        if len(self.topics) > MAX_PARTS:
            self.drop(min(self.topics, key=lambda other: other.turn))
        return topic

    def drop(self, topic: Topic) -> None:
        self.topics = [other for other in self.topics if other is not topic]

    def remember(self, topic: Topic, answer: StockAnswer) -> None:
        parts = [*answer.matches, *answer.alternatives]
        known = [*parts, *(answer.similar if answer.emptied_by else ())]
        if not topic.sku or all(seen.sku != topic.sku for seen in topic.shown) or answer.alternatives:
            topic.shown = [
                Seen(sku=p.sku, name=p.name, is_match=at < len(answer.matches)) for at, p in enumerate(parts)
            ]
        topic.category = next((part.category or "" for part in known), topic.category)
        topic.lead = answer.matches[0].sku if answer.matches else ""
        topic.offer = answer.alternatives[0].sku if answer.alternatives else ""
        topic.prefers_offer = bool(topic.offer) and answer.status is not Status.TOO_FEW
        topic.awaits = ASKS_FOR.get(open_question(answer), "")
        self.seen = list(dict.fromkeys([*(part.sku for part in known), *self.seen]))[:_MOST_SEEN]
        self.matched = [sku for sku in self.seen if sku in self.matched or topic.matched(sku)]
        if not (known or topic.category):
            self.drop(topic)

    def after_a_model(self, steps: Iterable["Step"]) -> "State":
        """A model's lookup takes the place of the last one in its category."""
        state = self.following()
        state.is_exact, state.fitted = False, []
        for step in steps:
            if not isinstance(answer := step.result, StockAnswer):
                continue
            category = next((part.category for part in (*answer.matches, *answer.alternatives)), None)
            earlier = (t for t in state.by_recency if t.category == category and t.turn < state.turn)
            topic = next(earlier, None) or state.add(Topic(component=answer.query, turn=state.turn))
            by_sku = isinstance(step.call.arguments, dict) and step.call.arguments.get("sku") and answer.matches
            topic.change(answer.query, answer.matches[0].sku if by_sku else "")
            topic.quantity, topic.turn = answer.quantity, state.turn
            state.remember(topic, answer)
        return state

    def summary(self) -> str:
        """For a language model: the latest topics first, as many as fit."""
        lines: list[str] = []
        for topic in self.by_recency:
            listed = topic.shown[:5] if topic in self.focus[:1] else [s for s in topic.shown if s.sku == topic.lead]
            described = topic.arguments | {
                "component": topic.component[:120],
                "shown": {seen.sku[:40]: seen.name[:45] for seen in listed},
            }
            line = json.dumps(described, ensure_ascii=False, separators=(",", ":"))
            if len(" ".join([*lines, line]).encode()) <= _SUMMARY_BYTES:
                lines.append(line)
        return " ".join(lines)
