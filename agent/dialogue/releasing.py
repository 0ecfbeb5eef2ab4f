"""A mention that lets go of something: a part on the list, a spec, a budget or an exclusion."""

from agent.dialogue import picking
from agent.dialogue.cues import ORDINALS, POINTERS, Cue
from agent.dialogue.editing import BRAND, NAME, Draft
from agent.dialogue.moves import Move
from agent.dialogue.numbers import MOST_PIECES
from agent.dialogue.state import Topic
from agent.dialogue.words import grammar
from inventory.hardware.lexer import Kind, lex
from inventory.hardware.question.limits import Limits
from inventory.hardware.question.request import Request

_OBJECT = grammar("objects")
_MAKERS_OF_LINES = {"radeon": "amd", "ryzen": "amd", "geforce": "nvidia", "rtx": "nvidia"}


def release(move: Move) -> bool:
    """Whether the mention was such a one. If not, it asks for something."""
    cues, mention = move.cues, move.mention
    unwanted = [token for token in mention.limits.refused if token.kind is Kind.NOUN and not mention.tokens]
    if topics := [topic for token in unwanted if (topic := move.scene.topic_in(token.facts["noun"]))]:
        return _drop(move, topics)  # "without the PSU"
    if Cue.NOT_THAT in cues and not mention.tokens:
        return _turn_down(move)
    if Cue.OWNED in cues and mention.is_only_a_noun and (topic := move.scene.topic_of(mention)):
        return _drop(move, [topic])
    is_a_bare_brand = [token.kind for token in mention.tokens] == [Kind.BRAND] and not cues & {Cue.TAKE, Cue.SET}
    if (cues & {Cue.ALLOW, Cue.ALSO, Cue.FORGET} or is_a_bare_brand) and _lift(move):
        return True
    return _forget(move) if Cue.FORGET in cues else Cue.ALLOW in cues and _open_the_brand(move)


def _turn_down(move: Move) -> bool:
    """The next of those that were shown takes its place, or else whatever can replace it."""
    scene, topic = move.scene, move.topic
    if topic is None or len(scene.focus) > 1:
        return _forget(move)
    shown = scene.shown(topic)
    refused = scene.pointed_to(topic, move.cues, shown) if move.cues & POINTERS else scene.in_hand(topic)
    if other := next((part for part in shown if part is not refused and part.quantity), None):
        topic.change(picking.chosen(move, topic, other).draft.text, other.sku)
        move.reading.look_up(topic)
    else:
        _settle(move, topic, scene.draft_of(topic).with_limits(others=True))
    return True


def _lift(move: Move) -> bool:
    said = [*move.mention.tokens, *(move.mention.limits.refused if Cue.FORGET in move.cues else ())]
    said += [maker for token in said for maker in lex(_MAKERS_OF_LINES.get(token.text, ""))]
    drafts = [(topic, move.scene.draft_of(topic)) for topic in move.reading.state.by_recency]
    lifted = [(topic, draft.allowing(said)) for topic, draft in drafts if draft.allowing(said).limits != draft.limits]
    for topic, draft in lifted:
        _settle(move, topic, draft)
    return bool(lifted)


def _open_the_brand(move: Move) -> bool:
    """After "an Nvidia card", "AMD is fine too" leaves the brand open."""
    tokens, topic = move.mention.tokens, move.topic
    if not (tokens and topic and all(token.kind is Kind.BRAND for token in tokens)):
        return False
    draft = move.scene.draft_of(topic)
    if is_open := BRAND in draft.kinds and not move.scene.described_by(move.mention)[1]:
        _settle(move, topic, draft.without({BRAND, NAME}))
    return is_open


def _forget(move: Move) -> bool:
    cues, mention, scene, topics = move.cues, move.mention, move.scene, move.reading.state.topics
    count = mention.limits.quantity or int(mention.number or 0)
    said = [*mention.tokens, *(limit.token for limit in mention.limits.ranges)]
    if move.topic and (Cue.BUDGET in cues or mention.limits.max_price is not None or count > MOST_PIECES):
        _settle(move, move.topic, scene.draft_of(move.topic).with_limits(max_price=None, min_price=None))
        return True
    if places := [place for cue, place in ORDINALS.items() if cue in cues and -len(topics) <= place < len(topics)]:
        return _drop(move, [topics[places[0]]], count)
    if not said:
        is_of_it = Cue.IT in cues or any(map(_OBJECT.fullmatch, move.clause.spent))  # "nu o mai vreau"
        if move.topic and (count or (is_of_it and not move.reading.dropped)):
            return _drop(move, [move.topic], count)
        return bool(move.reading.dropped)
    topic = scene.topic_of(mention)
    if topic and (mention.is_named or mention.has_a_noun or scene.focus != [topic]):
        return _drop(move, [topic], count)
    for topic in reversed(scene.focus):
        draft = scene.draft_of(topic)
        forgotten = draft.forgetting(said)
        if forgotten.text == draft.text and all(token.kind is Kind.BRAND for token in said):  # "skip Gigabyte"
            forgotten = draft.merged(Request(limits=Limits(refused=said)))
        if forgotten.text != draft.text or (len(scene.focus) == 1 and not mention.has_a_noun):
            _settle(move, topic, forgotten)
            break
    return True


def _drop(move: Move, topics: list[Topic], count: int = 0) -> bool:
    for topic in topics:
        if 0 < count < topic.quantity:
            topic.quantity -= count
            move.reading.look_up(topic)
        else:
            move.reading.drop(topic, move.scene.name_of(topic))
    return True


def _settle(move: Move, topic: Topic, draft: Draft) -> None:
    topic.change(draft.text)
    move.reading.look_up(topic)
