"""Changing what was asked before: another size or brand, a limit, or a step up or down."""

from collections.abc import Collection, Iterable, Iterator

from agent.dialogue.cues import REFERRING, REOPENING, STEPS, Cue
from agent.dialogue.editing import BRAND, NAME, Draft
from agent.dialogue.moves import Choice, Move
from agent.dialogue.state import Topic
from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import MODEL_FACTS
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.lexer import Kind
from inventory.hardware.question.limits import Range
from inventory.index import Hit
from inventory.lookup.matches import first_match

_SIZES = ("capacity_gb", "screen_in", "wattage_w", "size_mm", "length_mm", "height_mm")
_MEASURES = {
    Cue.BIGGER: _SIZES,
    Cue.SMALLER: _SIZES,
    Cue.FASTER: ("speed_mhz", "refresh_hz", "link_gbps"),
    Cue.BETTER: ("wattage_w",),
}


def refined(move: Move) -> Choice | None:
    """A spec, a brand or a suffix changes the latest topic that it can be said of."""
    mention, scene = move.mention, move.scene
    stands_alone = mention.has_a_noun and not (move.is_definite and Cue.TAKE not in move.cues)
    is_a_size = move.target is not None and mention.number is not None  # the 750 of a supply, and no GTX 750
    if stands_alone or ((mention.is_named or mention.has_a_code) and not is_a_size):
        return None
    own, (described, _) = scene.topic_in(mention.category.slug), scene.described_by(mention)
    topics = [move.target, described if described in scene.focus else None, *reversed(scene.focus), own]
    said = move.saying([token for token in mention.tokens if token.facts.keys() != {"noun"}])
    unmatched = None
    for topic in filter(None, [own] if mention.has_a_noun else topics):
        base = scene.draft_of(topic)
        # Some specs by themselves describe a part, and the more so after one that was asked for by its name.
        is_whole = mention.stated_kinds > (2 if base.kinds.isdisjoint({NAME, *MODEL_FACTS}) else 1)
        if is_whole and not move.cues & (REFERRING - {Cue.TAKE}):
            continue
        if base.takes([token for token in said.mention.tokens if token.kind is not Kind.NOUN]):
            if (choice := _closest(said, topic)).part:
                return choice
            unmatched = unmatched or (choice if mention.category in (UNKNOWN, base.category) else None)
    return unmatched


def adjusted(move: Move, topic: Topic) -> Choice:
    """For a mention with no part in it. A part that was singled out stays so, unless the search is opened again."""
    scene, cues, limits = move.scene, move.cues, move.mention.limits
    base, part = scene.draft_of(topic), scene.in_hand(topic)
    if cues & STEPS and part:
        return _first_carried(move, topic, [draft.merged(move.request) for draft in _steps(base, part, cues)])
    if move.mention.narrows:
        return _closest(move, topic)
    reopens = (
        cues & REOPENING
        or limits.cheapest
        or limits.best
        or (Cue.ALL in cues and len(scene.focus) == 1 and not limits.quantity)
    )
    is_single = topic.lead and (Cue.TAKE in cues or len(topic.matches) == 1) and not move.reading.has_looked_up(topic)
    is_picked = not reopens and bool(topic.sku or is_single)
    return Choice(topic, released(base, cues).merged(move.request), part, is_picked and part is not None)


def measure_of(part: Hit, cues: Collection[Cue]) -> str:
    """The spec in which a part can be bigger or faster. Where there is none, its price has to stand for that."""
    return next((name for cue, names in _MEASURES.items() if cue in cues for name in names if name in part.specs), "")


def _closest(move: Move, topic: Topic) -> Choice:
    return _first_carried(move, topic, _widening(move, topic))


def _widening(move: Move, topic: Topic) -> Iterator[Draft]:
    """Ways to take a change, from the closest to the widest. None lets go of a spec that decides whether it fits."""
    new, part = move.request, move.scene.in_hand(topic)
    base = released(move.scene.draft_of(topic), move.cues)
    if part and move.mention.is_asked_for and move.mention.describes(part) and move.mention.has_limits:
        yield base.like(part).without(set(MODEL_FACTS)).merged(new)  # "any other AM5 one under 1000?"
    if topic.sku and part and new.tokens:
        yield base.of_part(part).merged(new)
    yield base.merged(new)
    if new.tokens or new.hosts or new.limits.ranges:
        yield base.like(part).merged(new)
        if base.has_specs or not base.category.kinds.isdisjoint(base.with_tokens(new.tokens).kinds - {"gb", "color"}):
            yield base.without({NAME, BRAND}).merged(new)
    if any(token.facts.get(BRAND) in CHIP_MAKERS for token in new.tokens):  # "and from AMD?"
        yield base.without({NAME, BRAND, *MODEL_FACTS}).merged(new)
        yield base.without(set(base.kinds)).merged(new)


def _first_carried(move: Move, topic: Topic, drafts: Iterable[Draft]) -> Choice:
    """What the shop carries is asked without the budget, so that a search is never widened to get round one."""
    tried: dict[str, Draft] = {}
    for draft in drafts:
        text = draft.with_limits(max_price=None, min_price=draft.limits.min_price if move.cues & STEPS else None).text
        if text not in tried and (part := first_match(text)):
            lacking = [said for said, one in tried.items() if NAME in one.kinds and NAME not in draft.kinds]
            move.reading.lacking = [] if move.cues & STEPS else lacking[:1]
            return Choice(topic, draft, part)
        tried.setdefault(text, draft)
    return Choice(topic, next(iter(tried.values())))


def released(draft: Draft, cues: Collection[Cue]) -> Draft:
    if Cue.NO_BUDGET in cues:
        draft = draft.with_limits(max_price=None, min_price=None)
    if Cue.ANY_BRAND in cues:
        refused = [token for token in draft.limits.refused if token.kind is not Kind.BRAND]
        draft = (draft.without({BRAND, NAME}) if BRAND in draft.kinds else draft).with_limits(refused=refused)
    return draft.plain() if Cue.PLAIN in cues else draft


def _steps(base: Draft, part: Hit, cues: Collection[Cue]) -> list[Draft]:
    wide, spec = base.like(part).without(set(MODEL_FACTS)), base.category.spec.get(measure_of(part, cues))
    if spec is None or (value := next(base.spelled({spec.kind: part.specs[spec.name]}), None)) is None:
        return [base if Cue.SMALLER in cues else wide.with_limits(min_price=part.price + 1, max_price=None)]
    step = Range(value, upwards=Cue.SMALLER not in cues, strictly=Cue.SMALLER not in cues)
    refused = [*base.limits.refused, *([value] if Cue.SMALLER in cues else ())]
    drafts = (draft.without({spec.kind}) for draft in (base, wide))
    return [draft.with_limits(ranges=[*draft.limits.ranges, step], refused=refused) for draft in drafts]
