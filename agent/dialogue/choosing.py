"""Deciding between the things on the list: "A or B?", "I'll go with B", "only the CPU", "both"."""

from agent.dialogue.clauses import Clause
from agent.dialogue.cues import Cue
from agent.dialogue.mentions import mentions_in
from agent.dialogue.moves import Move
from agent.dialogue.reading import Reading
from agent.dialogue.references import Scene
from agent.dialogue.state import Topic
from inventory.hardware.languages import Mark


def takes_both(move: Move) -> bool:
    """The two parts that were shown, or the part in hand and the one that it took the place of."""
    scene, topic = move.scene, move.topic
    if not move.cues >= {Cue.TAKE, Cue.EACH} or topic is None or len(scene.focus) > 1:
        return False
    if len(topic.matches) == 2 and not topic.sku:
        other, topic.sku = (topic.component, topic.matches[1]), topic.matches[0]
    elif topic.before and topic.quantity == 1:
        other, topic.before = topic.before, None
    else:
        return False
    topic.quantity = move.mention.limits.quantity or 1
    second = Topic(component=other[0], sku=other[1], quantity=topic.quantity, category=topic.category)
    move.reading.look_up(topic)
    move.reading.look_up(move.reading.state.add(second, after=topic))
    return True


def decide(reading: Reading, scene: Scene, clauses: list[Clause]) -> None:
    """Once a message is read: what it has decided against leaves the list, and what it wavers between is marked."""
    asked, cues = reading.lookups, reading.cues
    others = [topic for topic in reading.state.topics if not reading.has_looked_up(topic)]
    if asked and not cues & {Cue.PRICE, Cue.EACH} and _keeps_only(asked, scene, clauses):
        for topic in others:
            reading.drop(topic, scene.name_of(topic))
    elif cues & {Cue.TAKE, Cue.SET} and Cue.ALSO not in cues:
        for topic in others:
            if topic.is_an_option and any(one.is_an_option and one.category == topic.category for one in asked):
                reading.state.drop(topic)
    wavers = Cue.COMPARE in cues or any(Mark.OR in clause.asked.question.marks for clause in clauses)
    for topic in asked:
        if cues & {Cue.TAKE, Cue.SET, Cue.ALSO}:
            topic.is_an_option = False
        elif wavers and sum(other.category == topic.category for other in asked) > 1:
            topic.is_an_option = True


def _keeps_only(topics: list[Topic], scene: Scene, clauses: list[Clause]) -> bool:
    """ "Only the CPU" does. "Only Nvidia" narrows a search, and leaves the rest of the list alone."""
    said = [mention for one in clauses if Cue.ONLY in one.cues for mention in mentions_in(one.asked, one.text)]
    says_which = bool(said) and all(mention.is_only_a_noun or mention.is_named for mention in said)
    return says_which and all(topic.lead and topic.lead in scene.on_the_list for topic in topics)
