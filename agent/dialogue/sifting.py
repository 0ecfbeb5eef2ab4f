"""Finds what in a clause is about parts. The "Cluj" of "do you deliver to Cluj?" is not."""

from typing import NamedTuple

from agent.dialogue.clauses import Clause
from agent.dialogue.cues import ABOUT_THE_PART, ASIDES, VAGUE, Cue
from agent.dialogue.fragments import drop_chatter, take_number
from agent.dialogue.mentions import Mention, mentions_in
from agent.dialogue.reading import Reading
from agent.dialogue.references import Scene
from agent.dialogue.words import SMALL_TALK
from inventory.hardware.languages import NUMBERS
from inventory.lookup.matches import first_match


class _Sifted(NamedTuple):
    mentions: list[Mention]
    passed_over: list[str]  # the words that nothing accounts for


def sift(reading: Reading, scene: Scene, clause: Clause, in_context: bool) -> list[Mention]:
    mentions, passed_over = sifted = _without_chatter(scene, clause, in_context)
    cues = clause.cues
    if in_context and _would_reserve_it(clause, mentions[0]):
        cues.add(Cue.TAKE)  # it cannot be held, but it is the one that they want
    elif cues & ASIDES or clause.is_a_line or (Cue.HAGGLE in reading.cues and Cue.TAKE not in cues):
        mentions = [mention for mention in mentions if mention.is_sure]
        passed_over = passed_over if mentions else []
    elif Cue.TOTAL in cues:
        mentions = [m for m in mentions if m.is_sure or m.number or m.limits.quantity or m.limits.refused]
    elif not _is_about_a_part(clause, mentions):
        mentions, passed_over = _on_a_guess(clause, sifted, in_context)
    reading.passed_over += passed_over
    reading.refused += [token.facts["brand"] for m in mentions for token in m.limits.refused if "brand" in token.facts]
    return mentions


def _without_chatter(scene: Scene, clause: Clause, in_context: bool) -> _Sifted:
    mentions, question = mentions_in(clause.asked, clause.text), clause.asked.question
    is_a_title = question.wishes[0].long_title
    dropped: list[str] = []
    if in_context and not is_a_title:
        dropped = [
            word for one in mentions for word in drop_chatter(one, scene.words, has_a_point=_has_a_point(clause))
        ]
        if clause.cues <= {*VAGUE, Cue.ALSO, Cue.TAKE} and _is_of_a_name(clause, dropped, mentions[0]):
            mentions, dropped = mentions_in(clause.asked, clause.text), []
        elif len(mentions) == 1 and Cue.THANKS not in clause.cues:
            clause.spent.add(take_number(mentions[0], clause.text))
    doubtful = (word for mention in mentions for word in mention.doubtful_words)
    unread = (*(() if is_a_title else question.passed_over), *dropped, *doubtful)
    return _Sifted(mentions, [word for word in unread if word not in clause.spent and word not in SMALL_TALK])


def _has_a_point(clause: Clause) -> bool:
    """Whether it says something of the part in hand. "How much is it?" does, and "how much is a pizza?" does not."""
    is_of_another_thing = Cue.IT not in clause.cues and clause.is_indefinite
    return bool(clause.cues & (ABOUT_THE_PART - VAGUE if is_of_another_thing else ABOUT_THE_PART) or clause.aspects)


def _is_of_a_name(clause: Clause, dropped: list[str], rest: Mention) -> bool:
    """Everyday words may name a product: an "MX Anywhere 3", a "PS5 controller"."""
    if not (words := set(dropped) - SMALL_TALK - NUMBERS.keys()) or not rest.tokens or rest.is_owned:
        return False
    if part := first_match(clause.text):
        return not words.isdisjoint(part.terms.split())
    return rest.is_a_machine or (rest.has_a_name and not rest.is_sure)


def _would_reserve_it(clause: Clause, mention: Mention) -> bool:
    is_of_it = mention.number or mention.limits.quantity or Cue.IT in clause.cues
    return Cue.RESERVE in clause.cues and not mention.tokens and bool(is_of_it)


def _is_about_a_part(clause: Clause, mentions: list[Mention]) -> bool:
    is_sure = any(mention.is_sure or mention.has_limits for mention in mentions)
    return is_sure or bool(mentions[0].number) or (_has_a_point(clause) and not clause.cues <= {*VAGUE, Cue.THE})


def _on_a_guess(clause: Clause, sifted: _Sifted, in_context: bool) -> _Sifted:
    """With no word of hardware in it, a clause may still name a product, or be about the part in hand."""
    wish, first = clause.asked.question.wishes[0], sifted.mentions[0]
    if wish.tokens and not first.is_a_machine and first_match(clause.text):  # "a screwdriver"
        return _Sifted(mentions_in(clause.asked, clause.text), [])
    if not (wish.is_clear or in_context):
        return _Sifted([], [*sifted.passed_over, *(token.text for token in first.tokens)])
    if not first.tokens and sifted.passed_over and not _has_a_point(clause):
        is_about_it = Cue.IT in clause.cues and len(set(sifted.passed_over)) == 1  # "who makes it?"
        clause.cues = {Cue.AGAIN} if is_about_it else set()
    return sifted
