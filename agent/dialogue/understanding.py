"""Reads a message, clause by clause, against the state of its conversation."""

from agent.dialogue.choosing import decide
from agent.dialogue.clauses import Clause, Setting, clauses_of
from agent.dialogue.cues import ABOUT_THE_PART, ASIDES, POINTERS, VAGUE, Cue
from agent.dialogue.fitting import asks_about_fit
from agent.dialogue.fragments import drop_chatter, take_number, turn_round
from agent.dialogue.mentions import Mention, mentions_in
from agent.dialogue.moves import Move
from agent.dialogue.reading import Reading, Remark
from agent.dialogue.references import Scene
from agent.dialogue.releasing import release
from agent.dialogue.sifting import sift
from agent.dialogue.state import UNNAMED, State, Topic
from agent.dialogue.wanting import want
from agent.dialogue.whether import asks_whether
from agent.language import language_of
from inventory.lookup.asking import ask


def understand(message: str, state: State) -> Reading:
    reading = Reading(state.following())
    scene, in_context = Scene(reading.state), bool(state.topics or state.seen)
    lacks = "gpu" if [topic.category for topic in scene.focus] == ["cpu"] and not scene.topic_in("gpu") else ""
    setting = Setting(in_context, language_of(message, ""), lacks)
    clauses = clauses_of(scene.spelled_out(message) if in_context else message, setting)
    reading.cues = {cue for clause in clauses for cue in clause.cues}
    for at, clause in enumerate(clauses):
        if Cue.NOT_THAT in clause.cues and len(scene.focus) == 1 and any(map(_names_one, clauses[at + 1 :])):
            continue  # "not that one, the Asus"
        if Cue.RESET in clause.cues:
            reading.state.topics, reading.lookups, scene.focus = [], [], []
            reading.remarks.append(Remark.CLEARED)
        if len(clauses) == 1 or not _is_chatter(reading, clause):
            _read(reading, scene, clause, in_context and not clause.is_a_line)
    decide(reading, scene, clauses)
    _conclude(reading, state)
    return reading


def _names_one(clause: Clause) -> bool:
    return bool(clause.cues & POINTERS) or mentions_in(clause.asked, clause.text)[0].is_sure


def _is_chatter(reading: Reading, clause: Clause) -> bool:
    """Alone, an unknown word may be a product that the shop lacks. Beside a clause with a point, it is not."""
    mention = mentions_in(clause.asked, clause.text)[0]
    has_nothing_else = not (clause.cues or clause.aspects or mention.is_asked_for or mention.has_limits)
    if (
        is_chatter := has_nothing_else
        and bool(mention.doubtful_words)
        and all(t.text.isalpha() for t in mention.tokens)
    ):
        reading.passed_over += mention.doubtful_words
    return is_chatter


def _read(reading: Reading, scene: Scene, clause: Clause, in_context: bool) -> None:
    mentions = sift(reading, scene, clause, in_context)
    reading.specs += [name for aspect in clause.aspects for name in aspect.split() or ["*"]]
    if not mentions:
        return
    if turn_round(mentions[0], lambda slug: not scene.focus or scene.topic_in(slug)):
        clause.cues -= {Cue.FIT, Cue.THE, Cue.IT}
    elif asks_about_fit(reading, scene, clause, mentions):
        return
    target = _replaced(scene, clause)
    for mention in mentions:
        move = Move(reading, scene, clause, mention, target)
        reading.names_a_part |= mention.is_sure and not mention.is_owned
        if in_context and (release(move) or asks_whether(move)):
            continue
        if (in_context and mention.tokens) or (move.topic and not mention.tokens and _says_something(move)):
            want(move)
        elif mention.tokens or mention.limits.ranges or mention.asked.codes:
            _begin(reading, mention)
        elif mention.has_limits:
            reading.state.add(Topic(component=mention.text, category=UNNAMED, turn=reading.state.turn))
            reading.remarks.append(Remark.WHICH_PART)


def _begin(reading: Reading, mention: Mention) -> None:
    """A part that leans on nothing said before. As a line of a list, it replaces the earlier one of its category."""
    state, slug = reading.state, mention.category.slug
    state.topics = [topic for topic in state.topics if topic.turn == state.turn or topic.category != slug]
    topic = Topic(component=mention.as_said or mention.text, quantity=mention.limits.quantity or 1, category=slug)
    reading.look_up(topic)
    state.add(topic)


def _says_something(move: Move) -> bool:
    mention, cues = move.mention, move.cues & ABOUT_THE_PART
    counts = mention.number or mention.limits.quantity
    if Cue.PRICE in cues and cues <= {*VAGUE, Cue.EACH} and not (mention.has_limits or counts or move.reading.lookups):
        state = move.reading.state
        is_of_the_list = len(move.scene.focus) > 1 or state.is_adding_up or bool(move.reading.dropped)
        if is_of_the_list or (len(state.topics) > 1 and Cue.IT not in move.cues):
            move.reading.cues.add(Cue.TOTAL)  # "so how much is that now?"
        return not is_of_the_list
    if move.reading.lookups and cues <= VAGUE:  # "how much is the 5600, and is it in stock?"
        cues = set()
    return bool(cues or mention.has_limits or counts or move.clause.aspects)


def _replaced(scene: Scene, clause: Clause) -> Topic | None:
    if not clause.replaced.strip():
        return None
    mention = mentions_in(ask(clause.replaced), clause.replaced)[0]
    drop_chatter(mention, scene.words, has_a_point=True)
    take_number(mention, clause.replaced)
    if mention.tokens:
        return scene.topic_of(mention) or scene.described_by(mention)[0]
    return None if mention.number or clause.cues & POINTERS or len(scene.focus) != 1 else scene.focus[0]


def _conclude(reading: Reading, before: State) -> None:
    cues, state = reading.cues, reading.state
    changes_the_list = [(t.lead, t.quantity) for t in state.topics] != [(t.lead, t.quantity) for t in before.topics]
    is_an_edit = reading.dropped or cues & {Cue.SWAP, Cue.ALSO, Cue.SET, Cue.MORE, Cue.INSTEAD_OF}
    says_nothing = not (
        reading.lookups or reading.fit or reading.dropped or reading.remarks or cues & {*ASIDES, Cue.THANKS}
    )
    if (
        before.is_adding_up
        and state.topics
        and ((changes_the_list and is_an_edit) or (says_nothing and Cue.IT in cues))
    ):
        cues.add(Cue.TOTAL)  # once it has been asked for, the total keeps up with the list
    if (
        before.asked_specs
        and not reading.specs
        and cues & {Cue.THE, *POINTERS}
        and cues <= {Cue.THE, Cue.IT, *POINTERS}
    ):
        reading.specs = before.asked_specs  # "How long is the MSI? And the Asus?"
    state.fitted, state.asked_specs = reading.fit, reading.specs
    state.is_adding_up = Cue.TOTAL in cues or bool(reading.dropped)
    if Cue.TAKE in cues and reading.lookups and Cue.TOTAL not in cues:
        reading.remarks.append(Remark.NO_ORDERS)
    if says_nothing and Cue.TOTAL not in cues:
        idle = Remark.GO_ON if before.topics and Cue.GREETING not in cues else Remark.HELP
        reading.remarks.append(Remark.OFF_TOPIC if reading.passed_over else idle)
