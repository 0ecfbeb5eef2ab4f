"""Finds the topic or the part that a follow-up points to."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import cache, cached_property, partial

from agent.dialogue.cues import ORDINALS, Cue
from agent.dialogue.editing import Draft, noun_of
from agent.dialogue.mentions import Mention
from agent.dialogue.state import State, Topic
from agent.dialogue.words import ENDINGS, SHORT_NOUNS
from inventory.hardware.categories import UNKNOWN, category_of
from inventory.hardware.languages import LANGUAGES, frequencies
from inventory.hardware.lexer import Kind, lex
from inventory.hardware.question.wish import Wish
from inventory.hardware.text import fold
from inventory.index import Hit
from inventory.lookup.asking import ask
from inventory.lookup.skus import parts_by_sku

_PLUS = re.compile(r"(?<!\w)\+ ?(?=\d+(?: lei| ron| eur\w*)?(?: la| to| on|\W*$))")  # "+100"
_WITH_AN_ENDING = re.compile(rf"\b([a-z0-9]{{3,}}?)(?:{'|'.join(ENDINGS)})\b")


class Scene:
    """The parts that the conversation has shown, as they are now."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._ask = cache(ask)
        self.focus = state.focus  # as the message found it, whatever its first clause changes
        self.on_the_list = {topic.lead for topic in state.topics}

    @cached_property
    def parts(self) -> dict[str, Hit]:
        return parts_by_sku(self.state.seen)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", fold(" ".join(part.name for part in self.parts.values()))))

    def spelled_out(self, message: str) -> str:
        """With the endings off the names that were shown, and with "the card" as the kind of card that was meant."""

        def stem(found: re.Match[str]) -> str:
            is_a_word_itself = found[0] in self.words or any(found[0] in frequencies(code) for code in LANGUAGES)
            is_a_name = found[1] in self.words or lex(found[1])[0].kind is Kind.BRAND
            return found[1] if is_a_name and not is_a_word_itself else found[0]

        spelled = _PLUS.sub(" another ", _WITH_AN_ENDING.sub(stem, folded := fold(message)))
        for pattern, slugs in SHORT_NOUNS:
            if topic := next((topic for topic in self.state.by_recency if topic.category in slugs), None):
                spelled = pattern.sub(partial(_ending_in, noun_of(category_of(topic.category))), spelled)
        return message if spelled == folded else spelled

    def shown(self, topic: Topic) -> list[Hit]:
        return [self.parts[seen.sku] for seen in topic.shown if seen.sku in self.parts]

    def in_hand(self, topic: Topic | None) -> Hit | None:
        """The part that a topic stands for."""
        return self.parts.get(topic.sku or topic.lead or topic.offer) if topic else None

    def name_of(self, topic: Topic) -> str:
        return part.name if (part := self.in_hand(topic)) else topic.component

    def wish_of(self, topic: Topic) -> Wish:
        return self._ask(topic.component).question.wishes[0]

    def draft_of(self, topic: Topic) -> Draft:
        """What was asked for it, without what held for one turn only. A code or a title gives way to its part."""
        wish, part = self.wish_of(topic), self.in_hand(topic)
        draft = Draft(wish.request, category_of(topic.category) if topic.category else wish.category)
        if part and (wish.long_title or (self._ask(topic.component).codes and len(topic.matches) == 1)):
            draft = draft.of_part(part)
        return draft.with_limits(cheaper=False, others=False, quantity=None, quoted_price=None)

    def go_back(self) -> Topic | None:
        """To what the topic in hand was before its last change, or else to the topic before it."""
        if len(self.focus) == 1 and (topic := self.focus[0]).before:
            topic.change(*topic.before)
            return topic
        return next((topic for topic in self.state.by_recency if topic not in self.focus), None)

    def topic_in(self, slug: str) -> Topic | None:
        return next((topic for topic in self.state.by_recency if slug and topic.category == slug), None)

    def topic_of(self, mention: Mention) -> Topic | None:
        """Of the topics in the mention's category, or of all, the latest whose part it describes."""
        described = (t for t in self.state.by_recency if (part := self.in_hand(t)) and mention.describes(part))
        return next(described, None) or (
            self.topic_in(mention.category.slug) if mention.is_only_a_noun and mention.has_a_noun else None
        )

    def described_by(self, mention: Mention) -> tuple[Topic | None, list[Hit]]:
        """The parts that it describes in the latest list that has any, with that list's topic."""
        for topic, parts in self._lists():
            if fitting := [part for part in parts if mention.describes(part)]:
                return topic or self.topic_in(fitting[0].category), fitting
        return None, []

    def priced_at(self, amount: Decimal | None) -> Hit | None:
        parts = (part for topic in self.focus for part in self.shown(topic))
        return next((part for part in parts if amount is not None and abs(part.price - amount) < 1), None)

    def pointed_to(self, topic: Topic, cues: Collection[Cue], among: list[Hit]) -> Hit | None:
        available = [part for part in among if part.quantity]
        if places := [place for cue, place in ORDINALS.items() if cue in cues]:
            return among[places[0]] if -len(among) <= places[0] < len(among) else None
        if Cue.THE_OFFER in cues:
            return self.parts.get(topic.offer) or self.in_hand(topic)
        if Cue.OTHER_ONE in cues:
            current = topic.sku or (topic.offer if topic.prefers_offer and len(available) > 1 else topic.lead)
            others = [part for part in (*available, *self.parts.values()) if part.category == topic.category]
            return next((part for part in others if part.sku != current), None)
        return next(iter(available), None)

    def _lists(self) -> Iterator[tuple[Topic | None, list[Hit]]]:
        yield from ((topic, self.shown(topic)) for topic in self.state.by_recency)
        yield None, [part for part in self.parts.values() if category_of(part.category) is not UNKNOWN]


def _ending_in(noun: str, phrase: re.Match[str]) -> str:
    return f"{phrase[0].rpartition(' ')[0]} {noun}"
