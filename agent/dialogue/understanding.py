"""Reads a message, clause by clause, against the state of its conversation."""

from agent.dialogue.clauses import Clause, Setting, clauses_of
from agent.dialogue.cues import ABOUT_THE_PART, ASIDES, POINTERS, VAGUE, Cue
from agent.dialogue.fitting import asks_about_fit
from agent.dialogue.fragments import drop_chatter, take_number, turn_round
from agent.dialogue.mentions import Mention, mentions_in
from agent.dialogue.moves import Move
from agent.dialogue.reading import Reading, Remark
from agent.dialogue.references import Scene, first_match
from agent.dialogue.releasing import release
from agent.dialogue.state import UNNAMED, State, Topic
from agent.dialogue.wanting import want
from agent.dialogue.whether import asks_whether
from agent.dialogue.words import SMALL_TALK
from agent.language import language_of
from inventory.hardware.languages import NUMBERS
from inventory.lookup.asking import ask


def understand(message: str, state: State) -> Reading:
    reading = Reading(state.following())
    scene, in_context = Scene(reading.state), bool(state.topics or state.seen)
    lacks = "gpu" if [topic.category for topic in scene.focus] == ["cpu"] and not scene.topic_in("gpu") else ""
    setting = Setting(in_context, language_of(message, ""), lacks)
    clauses = clauses_of(scene.spelled_out(message) if in_context else message, setting)
    reading.cues = {cue for clause in clauses for cue in clause.cues}
    for clause in clauses:
        if Cue.RESET in clause.cues:
            reading.state.topics, reading.lookups, scene.focus = [], [], []
            reading.remarks.append(Remark.CLEARED)
        if len(clauses) == 1 or not _is_chatter(reading, clause):
            _read(reading, scene, clause, in_context and not clause.is_a_line)
    _conclude(reading, state)
    return reading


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
    mentions = _mentions(reading, scene, clause, in_context)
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


def _mentions(reading: Reading, scene: Scene, clause: Clause, in_context: bool) -> list[Mention]:
    """Those that are about parts. The "Cluj" of "do you deliver to Cluj?" is none."""
    cues, wish = clause.cues, clause.asked.question.wishes[0]
    is_of_another_thing = Cue.IT not in cues and clause.is_indefinite
    has_a_point = bool(cues & (ABOUT_THE_PART - VAGUE if is_of_another_thing else ABOUT_THE_PART) or clause.aspects)
    mentions = mentions_in(clause.asked, clause.text)
    passed_over = [] if wish.long_title else list(clause.asked.question.passed_over)
    if in_context and not wish.long_title:
        dropped = [word for one in mentions for word in drop_chatter(one, scene.words, has_a_point=has_a_point)]
        if cues <= {*VAGUE, Cue.ALSO, Cue.TAKE} and _is_of_a_name(clause, dropped, mentions[0]):
            mentions, dropped = mentions_in(clause.asked, clause.text), []
        elif len(mentions) == 1 and Cue.THANKS not in cues:
            clause.spent.add(take_number(mentions[0], clause.text))
        passed_over += dropped
    first, is_sure = mentions[0], any(mention.is_sure or mention.has_limits for mention in mentions)
    passed_over += (word for mention in mentions for word in mention.doubtful_words)
    passed_over = [word for word in passed_over if word not in clause.spent and word not in SMALL_TALK]

    if (
        Cue.RESERVE in cues
        and in_context
        and not first.tokens
        and (first.number or first.limits.quantity or Cue.IT in cues)
    ):
        cues.add(Cue.TAKE)  # it cannot be held, but it is the one that they want
    elif cues & ASIDES or clause.is_a_line or (Cue.HAGGLE in reading.cues and Cue.TAKE not in cues):
        mentions = [mention for mention in mentions if mention.is_sure]
        passed_over = passed_over if mentions else []
    elif Cue.TOTAL in cues:
        mentions = [m for m in mentions if m.is_sure or m.number or m.limits.quantity or m.limits.refused]
    elif not (is_sure or first.number or (has_a_point and not cues <= {*VAGUE, Cue.THE})):
        if wish.tokens and not first.is_a_machine and first_match(clause.text):  # "a screwdriver"
            mentions, passed_over = mentions_in(clause.asked, clause.text), []
        elif not (wish.is_clear or in_context):
            mentions, passed_over = [], [*passed_over, *(token.text for token in first.tokens)]
        elif not first.tokens and passed_over and not has_a_point:
            is_about_it = Cue.IT in cues and len(set(passed_over)) == 1  # "who makes it?"
            clause.cues = {Cue.AGAIN} if is_about_it else set()
    reading.passed_over += passed_over
    reading.refused += [token.facts["brand"] for m in mentions for token in m.limits.refused if "brand" in token.facts]
    return mentions


def _is_of_a_name(clause: Clause, dropped: list[str], rest: Mention) -> bool:
    """Everyday words may name a product: an "MX Anywhere 3", a "PS5 controller"."""
    if not (words := set(dropped) - SMALL_TALK - NUMBERS.keys()) or not rest.tokens or rest.is_owned:
        return False
    part = first_match(clause.text)
    return (
        not words.isdisjoint(part.terms.split())
        if part
        else rest.is_a_machine or (rest.has_a_name and not rest.is_sure)
    )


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
