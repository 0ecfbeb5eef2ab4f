"""Choosing one of the parts that were shown: by its place, its name, its price, or how it compares."""

from agent.dialogue.cues import POINTERS, STEPS, Cue
from agent.dialogue.editing import BRAND, Draft
from agent.dialogue.moves import Choice, Move
from agent.dialogue.refining import measure_of, released
from agent.dialogue.state import Topic
from inventory.hardware.categories import category_of
from inventory.hardware.lexer import lex
from inventory.hardware.question.request import Request
from inventory.index import Hit
from inventory.lookup.matches import first_match


def by_place(move: Move) -> Choice | None:
    """ "The second one". After a list of several parts, the places are that list's."""
    if not move.cues & POINTERS:
        return None
    scene = move.scene
    topic, among = scene.described_by(move.mention)
    if not move.mention.tokens:
        topic = move.target or next(iter(scene.focus[-1:]), None)
        among = scene.shown(topic) if topic else []
        if len(scene.focus) > 1 and not move.target:
            among = list(filter(None, map(scene.in_hand, scene.focus)))
    if not (topic and (part := scene.pointed_to(topic, move.cues, among))):
        return None
    topic = next((other for other in scene.focus if scene.in_hand(other) is part), topic)
    if Cue.TAKE in move.cues and not part.quantity:
        part = scene.parts.get(topic.offer, part)
    return chosen(move, topic, part)


def by_description(move: Move, *, as_a_last_resort: bool = False) -> Choice | None:
    """ "The Cooler Master, then". A brand or a spec that is not said to be one of them narrows the search instead."""
    mention, scene = move.mention, move.scene
    topic, parts = scene.described_by(mention)
    if mention.is_only_a_noun:  # of a part that was taken off the list
        return chosen(move, None, parts[0]) if parts and topic is None and Cue.THE in move.cues else None
    in_hand = scene.in_hand(topic)
    if topic and in_hand and in_hand in parts and move.is_definite and (topic.sku or len(scene.focus) > 1):
        parts = [in_hand]
    if Cue.BACK in move.cues:  # sooner one that was asked for before than one that was only offered
        asked = [part for part in scene.parts.values() if part.sku in scene.state.matched and mention.describes(part)]
        topic, parts = (scene.topic_in(asked[0].category), asked) if asked else (topic, parts)
    if Cue.BACK in move.cues or as_a_last_resort:
        parts = parts[:1]
    asks_for_others = move.cues & {*STEPS, Cue.CHEAPER, Cue.OTHERS} and not mention.is_named
    if len(parts) != 1 or mention.narrows_by_limits or asks_for_others:
        return None
    if as_a_last_resort or mention.has_a_name or (move.is_definite and (mention.has_a_model or mention.has_a_noun)):
        is_meant = True
    elif topic and topic in scene.focus:
        is_meant = move.is_definite or (BRAND in mention.found.facts and not topic.matched(parts[0].sku))
    else:
        is_meant = move.is_definite and (Cue.BACK in move.cues or not _changes_the_part_in_hand(move))
    return chosen(move, topic, parts[0]) if is_meant else None


def _changes_the_part_in_hand(move: Move) -> bool:
    """ "The 32GB one" is sooner another size of this part than some part from before."""
    draft = move.scene.draft_of(move.topic) if move.topic else None
    return bool(draft and draft.takes(move.mention.tokens) and first_match(draft.merged(move.request).text))


def by_comparison(move: Move, topic: Topic) -> Choice | None:
    """For a mention with no part in it: "the shorter one", "the one at 549", "I'll take it"."""
    scene, cues, limits = move.scene, move.cues, move.mention.limits
    available = [part for part in scene.shown(topic) if part.quantity]
    if part := scene.priced_at(limits.quoted_price):
        limits.max_price = limits.quoted_price = None
    elif move.mention.narrows or move.reading.has_looked_up(topic):
        return None
    elif cues & STEPS and cues & {Cue.THE, Cue.COMPARE} and len(available) > 1:
        name = measure_of(available[0], cues)
        part = (min if Cue.SMALLER in cues else max)(available, key=lambda one: one.specs.get(name, 0) or one.cents)
    elif (limits.cheapest or limits.best) and Cue.SORT not in cues:
        part = _by_price(move, topic, available)
    elif topic.prefers_offer and not limits.cheapest and (Cue.TAKE in cues or limits.quantity):
        part = scene.parts.get(topic.offer)
    elif limits.cheaper and topic.prefers_offer and scene.wish_of(topic).limits.cheaper:  # "and cheaper still?"
        part = min(available, key=lambda one: one.price, default=None)
    return chosen(move, topic, part) if part else None


def _by_price(move: Move, topic: Topic, available: list[Hit]) -> Hit | None:
    """More may match than were shown, so the cheapest is looked for anew."""
    anew = first_match(released(move.scene.draft_of(topic), move.cues).merged(move.request).text)
    parts = [*available, *([anew] if anew and anew.quantity else ())]
    return (min if move.mention.limits.cheapest else max)(parts, key=lambda part: part.price, default=None)


def chosen(move: Move, topic: Topic | None, part: Hit) -> Choice:
    draft = move.scene.draft_of(topic) if topic else Draft(Request(), category_of(part.category))
    if not (topic and topic.matched(part.sku)):
        draft = draft.of_part(part).allowing(lex(part.name))
    if draft.limits.max_price is not None and part.price > draft.limits.max_price:
        draft = draft.with_limits(max_price=None)
    return Choice(topic, draft.merged(move.saying([]).request), part, is_picked=True)
