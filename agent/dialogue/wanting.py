"""A mention that asks for something: one of the parts shown, a change to what was asked before, or a new part."""

from collections.abc import Iterator
from dataclasses import replace

from agent.dialogue import choosing, picking
from agent.dialogue.cues import POINTERS, Cue
from agent.dialogue.editing import BRAND, NAME, Draft
from agent.dialogue.fitting import RELATING
from agent.dialogue.moves import Choice, Move
from agent.dialogue.numbers import with_cues_as_limits
from agent.dialogue.reading import Remark
from agent.dialogue.refining import adjusted, refined
from agent.dialogue.state import UNNAMED, Topic
from inventory.hardware import fit
from inventory.hardware.categories import UNKNOWN, category_of
from inventory.hardware.description import MODEL_FACTS
from inventory.hardware.lexer import Kind, Token, as_text, lex
from inventory.hardware.question.request import Request
from inventory.index import Hit
from inventory.lookup.fitting import BY_SKU, look_up_fit
from inventory.lookup.matches import first_match

_ASK_FOR_IT = {Cue.ALSO, Cue.TAKE, Cue.BACK, Cue.AGAIN, Cue.PRICE}


def want(move: Move) -> None:
    move = with_cues_as_limits(_as_a_host(move) or _by_its_noun(move) or move)
    if choice := picking.by_place(move):
        _settle(move, choice)
    elif move.mention.tokens:
        _settle(move, choice := _meant(move))
        _check_the_fit_again(move, choice.part)
    elif move.cues & POINTERS:
        move.reading.remarks.append(Remark.NO_SUCH_PLACE)
    elif not choosing.takes_both(move):
        _about_the_part_in_hand(move)


def _about_the_part_in_hand(move: Move) -> None:
    if Cue.BACK in move.cues and not move.target and (earlier := move.scene.go_back()):
        move.reading.look_up(earlier)
    else:
        for topic in _topics_meant(move):
            _settle(move, picking.by_comparison(move, topic) or adjusted(move, topic))


def _meant(move: Move) -> Choice:
    if picked := picking.by_description(move):
        return picked
    if (changed := refined(move)) and not changed.part:
        stands_alone = len(move.mention.tokens) > 2 and first_match(as_text(move.mention.tokens))
        changed = None if stands_alone else picking.by_description(move, as_a_last_resort=True) or changed
    return changed or _another_part(move)


def _is_for_it(move: Move) -> bool:
    """Whether what it asks for has to go with the part in hand."""
    relates = Cue.IT in move.cues and move.mention.is_asked_for and move.mention.asked.question.marks & RELATING
    return Cue.FOR_IT in move.cues or (bool(Cue.FIT in move.cues or relates) and not move.request.hosts)


def _check_the_fit_again(move: Move, part: Hit | None) -> None:
    """ "Does it fit an NR200? And a 4000D?"."""
    if part and move.mention.is_named and move.scene.state.fitted:
        others = [
            other.query for other in look_up_fit(move.scene.state.fitted).parts if other.category != part.category
        ]
        if others and len(others) < len(move.scene.state.fitted):
            move.reading.fit = [*others, BY_SKU + part.sku]


def _as_a_host(move: Move) -> Move | None:
    """ "For my laptop", or the answer to "which processor is it for?"."""
    mention, topic = move.mention, move.topic
    is_to_buy = mention.is_asked_for or (move.cues & _ASK_FOR_IT and not (mention.is_a_machine and mention.is_owned))
    if topic is None or is_to_buy or (mention.has_a_code and mention.has_a_name and not mention.is_owned):
        return None
    goes_with = fit.is_checked(topic.category, mention.found.category.slug) and not mention.is_only_a_noun
    answers = topic.awaits == mention.found.category.slug and mention.has_a_model and not move.is_definite
    if not (mention.is_a_machine or (goes_with and (mention.is_owned or answers))):
        return None
    if goes_with and mention.category is not UNKNOWN and (topic.sku or len(topic.matches) == 1):
        move.reading.fit = [BY_SKU + topic.lead, as_text(mention.tokens)]
    kinds = category_of(topic.category).kinds - MODEL_FACTS
    own = [
        token for token in mention.tokens if token.kind is Kind.FACT and not goes_with and kinds >= token.facts.keys()
    ]
    move = move.saying(own, topic)  # "it's for a slim Optiplex, so low profile"
    move.request.hosts = [[token for token in mention.tokens if token not in own]]
    return move


def _by_its_noun(move: Move) -> Move | None:
    """ "Make it 4 SSDs" and "a cheaper board" go on with a topic, while "what SSDs do you have?" starts afresh."""
    mention = move.mention
    goes_on = (
        move.is_definite
        or Cue.ONLY in move.cues
        or mention.has_limits
        or (Cue.PRICE in move.cues and not mention.is_asked_for)
        or (Cue.AGAIN in move.cues and len(move.scene.focus) > 1)
    )
    topic = move.scene.topic_of(mention) if mention.is_only_a_noun and goes_on else None
    return move.saying([], topic) if topic and not _is_for_it(move) else None


def _topics_meant(move: Move) -> list[Topic]:
    """After a list of parts, "the cheapest" is said of each, and "not Corsair" of those that it concerns."""
    scene, limits = move.scene, move.mention.limits
    if move.target or move.reading.lookups or len(scene.focus) < 2 or (limits.quantity and Cue.EACH not in move.cues):
        return [move.topic] if move.topic else []
    said = [*limits.refused, *(limit.token for limit in limits.ranges)]
    brands = {token.facts[BRAND] for token in said if token.kind is Kind.BRAND}

    def is_concerned(topic: Topic) -> bool:
        part = scene.in_hand(topic)
        return scene.draft_of(topic).takes(said) and (not brands or (part is not None and part.brand in brands))

    return [topic for topic in scene.focus if move.reading.state.holds(topic) and is_concerned(topic)] or scene.focus[
        -1:
    ]


def _another_part(move: Move) -> Choice:
    """It takes over the limits of the last one in its category. But who names a model wants it whatever it costs."""
    mention, scene = move.mention, move.scene
    tokens, part = mention.tokens, None
    for draft in _in_the_light_of_the_last(move):
        found = first_match(draft.text)
        if found and (mention.describes(found) or "model" in draft.with_tokens(tokens).kinds):
            tokens, part = draft.request.tokens, found
            break
    part = part or first_match(mention.as_said or as_text(tokens))
    category = category_of(part.category) if part else mention.category
    if part is None and (Cue.TOTAL in move.cues or not mention.is_sure):  # a slip must not take a part off the list
        return Choice(None, Draft(move.request, UNKNOWN), text=mention.as_said)
    earlier = move.target or scene.topic_in(category.slug) or scene.topic_in(UNNAMED)
    base = Draft(Request(), category)
    if earlier and earlier.category in (category.slug, UNNAMED) and not _is_in_addition(move, earlier, part):
        before = scene.draft_of(earlier)
        inherited = Request(limits=before.limits, hosts=before.request.hosts)
        base = base.with_limits(refused=before.limits.refused) if mention.is_named else Draft(inherited, category)
    said = replace(move.request, tokens=tokens, hosts=_hosts(move, category.slug))
    draft = base.merged(said).with_tokens(tokens)
    if part and mention.is_named and base.limits.refused and not first_match(draft.text):
        draft = draft.with_limits(refused=mention.limits.refused)  # it is by the very maker that was ruled out
    return Choice(earlier, draft, part, text=mention.as_said if draft.text == mention.text else "")


def _in_the_light_of_the_last(move: Move) -> Iterator[Draft]:
    """ "And the 870 EVO?" is sooner of the size that was asked for, and "7600?" of the same category."""
    mention = move.mention
    if move.topic is None or mention.has_a_code or mention.has_a_noun or move.reading.lookups:
        return
    last = move.scene.draft_of(move.topic)
    base = Draft(Request(last.request.tokens), last.category)
    if mention.category is UNKNOWN and "model" in base.with_tokens(mention.tokens).kinds:
        part = move.scene.in_hand(move.topic)
        if part and BRAND not in mention.found.facts:  # there is a Ryzen 7600, a Core 7600 and an A8-7600
            line = str(part.specs.get("family", part.brand)).partition(" ")[0]
            yield base.with_tokens(lex(f"{line} {as_text(mention.tokens)}")).without(set())
        yield base.with_tokens(mention.tokens).without(set())
        yield base.numbered(mention.tokens)
    elif mention.category in (UNKNOWN, base.category) and not mention.has_a_model:
        yield base.without({NAME, BRAND, *MODEL_FACTS}).merged(Request(mention.tokens))
        yield base.merged(Request(mention.tokens))


def _hosts(move: Move, slug: str) -> list[list[Token]]:
    """With "for it" or "for the CPU", a part of the conversation is what the new one has to go with."""
    scene = move.scene
    hosts = []
    for host in move.request.hosts:
        is_a_noun = all(token.kind is Kind.NOUN for token in host)
        part = scene.in_hand(scene.topic_in(host[0].facts["noun"])) if is_a_noun else None
        hosts.append(Draft.as_host(part) if part else host)
    follows_a_fit = bool(scene.state.fitted) and not move.mention.is_named
    if _is_for_it(move) or (follows_a_fit and not hosts):
        parts = filter(None, map(scene.in_hand, move.reading.state.by_recency))
        hosts += [Draft.as_host(part) for part in parts if fit.is_checked(slug, part.category)][:1]
    return hosts


def _is_in_addition(move: Move, topic: Topic, part: Hit | None) -> bool:
    """A part takes the place of the last in its category, unless it is wanted as well, or in the same breath."""
    is_another = part is None or part.sku != (topic.sku or topic.lead)
    as_well = move.cues & {Cue.ALSO, Cue.IT} == {Cue.ALSO} and not (
        move.target or topic.prefers_offer or topic.category == UNNAMED
    )
    return is_another and (as_well or any(other is topic for other in move.reading.placed))


def _settle(move: Move, choice: Choice) -> None:
    topic, draft, part = _place_for(move, choice), choice.draft, choice.part
    topic.quantity = _quantity(move, choice, topic)
    topic.category = part.category if part else draft.category.slug
    topic.change(choice.text or draft.text, part.sku if part and choice.is_picked else "")
    topic.lead = part.sku if part else ""  # for the rest of this message
    move.scene.parts.update({part.sku: part} if part else {})
    move.reading.look_up(topic)
    if move.mention.is_named or choice.is_picked or move.mention.limits.quantity:
        move.reading.placed.append(topic)


def _place_for(move: Move, choice: Choice) -> Topic:
    topic, state = choice.topic, move.reading.state
    names_one = bool(move.mention.tokens or choice.is_picked)
    if topic and not (names_one and _is_in_addition(move, topic, choice.part)):
        return topic
    return state.add(Topic(component="", shown=topic.shown if topic else [], turn=state.turn), after=topic)


def _quantity(move: Move, choice: Choice, topic: Topic) -> int:
    mention, cues = move.mention, move.cues
    starts_afresh = mention.tokens and mention.has_a_noun and not (move.is_definite or move.target or choice.is_picked)
    before, count = 1 if starts_afresh else topic.quantity, mention.limits.quantity
    if choice.part is None or choice.part.sku != topic.lead:
        return count or before
    if Cue.MORE in cues and (count or mention.limits.max_price is None):  # "two more", but not "100 more"
        return before + (count or 1)
    adds = Cue.ALSO in cues and before > 1 and not cues & {Cue.SET, Cue.IT}  # "add 2"
    return before + count if adds and count else count or before
