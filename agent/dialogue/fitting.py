"""A question of whether parts go together, some of which may be "it" or "the board"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from agent.dialogue.clauses import Clause
from agent.dialogue.cues import POINTERS, Cue
from agent.dialogue.mentions import Mention
from agent.dialogue.reading import Reading, Remark
from agent.dialogue.references import Scene
from agent.dialogue.state import Topic
from inventory.hardware import fit
from inventory.hardware.categories import UNKNOWN, category_of
from inventory.hardware.description import describe
from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Kind, Token, as_text
from inventory.hardware.question.request import Request
from inventory.index import Hit
from inventory.lookup.fitting import BY_SKU, MAX_PARTS
from inventory.lookup.matches import first_match

RELATING = {Mark.ON, Mark.WITH, Mark.FOR}
_ROOM = {"gpu": "case, GPU clearance {} mm", "cpu-cooler": "case, cooler clearance {} mm"}
_ASK_FOR_A_PART = {Cue.FOR_IT, Cue.TAKE, Cue.ALSO, Cue.SET, Cue.SWAP, Cue.INSTEAD_OF, Cue.FORGET, Cue.PRICE, Cue.TOTAL}


class _Part(NamedTuple):
    text: str
    category: str


def asks_about_fit(reading: Reading, scene: Scene, clause: Clause, mentions: Sequence[Mention]) -> bool:
    """ "Does a 7800X3D work with my B650?" asks about fit. "I need a board that works with it" asks for a board."""
    first, marks = mentions[0], clause.asked.question.marks
    is_said = Mark.FIT in marks or Cue.FIT in clause.cues
    # Whatever its verb, "would it squeeze into an NR200?" relates two parts.
    is_implied = marks & RELATING and clause.cues & {Cue.IT, Cue.WHETHER, Cue.BACK} and not first.narrows_by_limits
    if not (is_said or (is_implied and not clause.cues & _ASK_FOR_A_PART)) or clause.cues & {Cue.FOR_IT, Cue.PRICE}:
        return False
    if (
        clause.is_a_line
        or first.is_pasted
        or any(mention.is_asked_for for mention in mentions)
        or _is_any_such_part(scene, clause, first)
    ):
        return False
    if is_said and _gives_only_the_room(reading, scene, first):
        return True
    says_what_for = (first.is_owned or not is_said) and not (first.request.hosts or clause.cues & POINTERS)
    if says_what_for and _narrows(scene, first):
        return False
    said = [*(mention.tokens for mention in mentions), *first.request.hosts]
    parts = [part for tokens in said if (part := _identify(scene, first, tokens))]
    if not (is_said or parts):
        return False
    if len(parts) < 2 or Cue.ALL in clause.cues:
        parts = [*_implied(scene, clause, parts), *parts]
    can_clash = any(fit.is_checked(one.category, other.category) for one, other in combinations(parts, 2))
    if can_clash or (len(parts) > 1 and not scene.focus):
        reading.fit = list(dict.fromkeys(part.text for part in parts))[:MAX_PARTS]
        reading.names_a_part = True
        return True
    if is_said and scene.focus and not any(said):
        reading.remarks.append(Remark.WITH_WHAT)
    return False


def _narrows(scene: Scene, host: Mention) -> bool:
    """Of several parts that were shown, some may go with what they are for. If none does, that is the answer."""
    if len(scene.focus) != 1 or (topic := scene.focus[0]).sku or len(topic.matches) < 2:
        return False
    draft = scene.draft_of(topic)
    return not (describe(draft.request.tokens).is_named and host.tokens) or bool(
        first_match(draft.merged(Request(hosts=[host.tokens])).text)
    )


def _gives_only_the_room(reading: Reading, scene: Scene, mention: Mention) -> bool:
    """ "My case takes 280 mm, will it go in?" describes a case by its room for the part in hand."""
    said = (*mention.tokens, *(limit.token for limit in mention.limits.ranges))
    room = next((token.facts["mm"] for token in said if "mm" in token.facts), None)
    part = scene.in_hand(scene.focus[0]) if room and len(scene.focus) == 1 and not mention.is_named else None
    if part and part.category in _ROOM:
        reading.fit = [BY_SKU + part.sku, _ROOM[part.category].format(room)]
        scene.focus[0].change(scene.focus[0].component, part.sku)
        reading.look_up(scene.focus[0])
    return part is not None and part.category in _ROOM


def _is_any_such_part(scene: Scene, clause: Clause, mention: Mention) -> bool:
    """The board of "a board that fits a 7800X3D", but not that of "does the board fit?"."""
    is_known = scene.topic_in(mention.category.slug) and not (clause.is_indefinite or Cue.AGAIN in clause.cues)
    return mention.is_only_a_noun and not (is_known or mention.is_owned or mention.is_a_machine)


def _identify(scene: Scene, mention: Mention, tokens: list[Token]) -> _Part | None:
    alone = replace(mention, request=Request(tokens))
    if alone.found.facts.keys() == {"socket"} and not alone.has_a_name:  # "will it go on AM4?"
        return _Part(f"{as_text(tokens)} motherboard", "motherboard")
    topic = scene.topic_of(alone)
    shown = scene.described_by(alone)[1] if alone.has_a_name or "brand" in alone.found.facts else []
    if part := scene.in_hand(topic) if topic else shown[0] if len(shown) == 1 else None:
        return _of(part)
    listed = first_match(as_text(tokens)) if alone.has_a_name or "brand" in alone.found.facts else None
    category = category_of(listed.category) if listed else alone.found.category
    says_nothing = all(token.kind is Kind.NOUN for token in tokens) and not alone.is_a_machine
    return (
        None if says_nothing or (category is UNKNOWN and not alone.is_named) else _Part(as_text(tokens), category.slug)
    )


def _implied(scene: Scene, clause: Clause, named: Sequence[_Part]) -> list[_Part]:
    """The part in hand, and if that is not enough, the rest of the list and what it was said to be for."""

    def of_topics(topics: Sequence[Topic]) -> list[_Part]:
        parts = (scene.in_hand(topic) for topic in topics if all(topic.category != part.category for part in named))
        return [_of(part) for part in parts if part]

    parts = of_topics(scene.focus)
    for topic in scene.focus if clause.cues & POINTERS else ():
        parts = [_of(part)] if (part := scene.pointed_to(topic, clause.cues, scene.shown(topic))) else parts
    if len(parts) + len(named) >= 2 and Cue.ALL not in clause.cues:
        return parts
    listed = of_topics(scene.state.by_recency)
    hosts = (host for topic in scene.focus for host in scene.draft_of(topic).request.hosts)
    owned = (_Part(as_text(host), describe(host).category.slug) for host in hosts)
    return [*listed, *(host for host in owned if all(host.category != part.category for part in (*listed, *named)))]


def _of(part: Hit) -> _Part:
    return _Part(BY_SKU + part.sku, part.category)
