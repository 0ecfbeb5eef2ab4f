""" "Does the ASRock have Wi-Fi?" asks about a part that was shown, and for no other."""

from agent.dialogue import picking
from agent.dialogue.cues import POINTERS, Cue
from agent.dialogue.editing import BRAND, NAME, Draft
from agent.dialogue.moves import Move
from inventory.hardware.categories import category_of
from inventory.hardware.description import MODEL_FACTS
from inventory.hardware.lexer import Kind, Token
from inventory.hardware.question.request import Request
from inventory.hardware.specs import term

_SAYS_WHICH = {NAME, BRAND, *MODEL_FACTS}


def asks_whether(move: Move) -> bool:
    scene, topic = move.scene, move.topic
    if Cue.WHETHER not in move.cues or topic is None or move.cues & {Cue.AGAIN, Cue.PRICE, Cue.VARIANT}:
        return False
    is_of_a_new_part = move.mention.has_a_model and Cue.IT in move.cues
    if is_of_a_new_part or move.mention.is_owned or (move.mention.is_asked_for and Cue.IT not in move.cues):
        return False
    draft = Draft(Request(), category_of(topic.category))

    def says_which(token: Token) -> bool:
        is_a_topic = token.kind is Kind.NOUN and scene.topic_in(token.facts["noun"]) is not None
        return is_a_topic or (not _SAYS_WHICH.isdisjoint(draft.facts_of(token)) and Cue.IT not in move.cues)

    subject = move.saying(list(filter(says_which, move.mention.tokens)))
    asked = [token for token in move.mention.tokens if not says_which(token)]
    part = scene.in_hand(topic)
    is_of_several = len(topic.matches) > 1 and not topic.sku and not move.mention.has_a_noun
    if move.cues & POINTERS and (choice := picking.by_place(subject)):
        topic, part = choice.topic, choice.part
    elif subject.mention.tokens:
        topic, parts = scene.described_by(subject.mention)
        part = scene.in_hand(topic) if scene.in_hand(topic) in parts else next(iter(parts), None)
    elif (Cue.THE in move.cues and Cue.IT not in move.cues) or (is_of_several and draft.takes(asked)):
        # "Is the 32GB one any good?" asks for it. And asked of several parts, "is it DDR4?" narrows them.
        return False
    if not (asked and topic and part):
        return False

    draft, terms = Draft(Request(), category_of(part.category)), set(part.terms.split())
    for token in asked:
        facts = draft.facts_of(token)
        specs = [spec.name for spec in draft.category.specs if spec.kind in facts and spec.name in part.specs]
        move.reading.specs += [name for name in specs if name in draft.category.public]
        if token.kind is Kind.NOUN:
            facts = {"with": facts["noun"]}
        is_listed = token.text in terms or (bool(facts) and all(term(*fact) in terms for fact in facts.items()))
        move.reading.listed[token.text] = is_listed
    topic.change(picking.chosen(move, topic, part).draft.text, part.sku)
    move.reading.look_up(topic)
    return True
