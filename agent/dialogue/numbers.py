"""A bare number is a size, a quantity, a price, a budget or a model, by what is being talked about."""

import re
from dataclasses import replace
from decimal import Decimal

from agent.dialogue.cues import Cue
from agent.dialogue.moves import Move
from inventory.hardware.description import MODEL_FACTS, describe
from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Kind, Token, lex
from inventory.lookup.matches import first_match

_LEAST_RAISE, _LEAST_BUDGET, MOST_PIECES = 10, 50, 100
_SIZE = re.compile(r"(\d+) ?([a-z]+)")
_FURTHEST = 8  # times the size that was asked for


def with_cues_as_limits(move: Move) -> Move:
    """The move with its number in its place, and with the limits that its cues stand for."""
    cues, limits = move.cues, replace(move.mention.limits)
    limits.cheaper |= Cue.CHEAPER in cues
    limits.others |= Cue.OTHERS in cues
    limits.cheapest |= Cue.CHEAPEST in cues or Cue.SORT in cues
    limits.best |= Cue.DEAREST in cues
    if limits.max_price is None and not move.mention.is_named:
        limits.max_price = limits.quoted_price
    move = replace(move, mention=replace(move.mention, request=replace(move.request, limits=limits)))
    budget = move.scene.draft_of(move.topic).limits.max_price if move.topic else None
    if move.mention.number is not None:
        move = _placed(move, move.mention.number, budget)
    if limits.max_price is not None and cues & {Cue.MORE, Cue.ALSO} and not move.mention.tokens:
        part = move.scene.in_hand(move.topic) if Cue.MORE in cues else None
        if limits.max_price < (before := budget or (part.price if part else 0)):  # "and with 100 more?"
            limits.max_price, limits.quoted_price = before + limits.max_price, None
    return move


def _placed(move: Move, number: Decimal, budget: Decimal | None) -> Move:
    cues, mention = move.cues, move.mention
    limits, (token,) = mention.limits, lex(f"{number:f}")
    adds = bool(cues & {Cue.MORE, Cue.ALSO})
    is_labelled = mention.asked.question.marks & {Mark.QUANTITY, Mark.PIECES}
    counts = (adds or is_labelled or cues & {Cue.TAKE, Cue.EACH} or mention.tokens) and not mention.is_a_value
    is_a_spec = (
        move.topic is not None and token.text in move.clause.text and move.scene.draft_of(move.topic).is_a_spec(token)
    )
    if Cue.BUDGET in cues or (adds and budget and number >= _LEAST_RAISE):
        limits.max_price = number
    elif is_a_spec and not (counts and number <= MOST_PIECES):
        return move.saying([*mention.tokens, token], move.topic)
    elif mention.is_a_value and not cues & {Cue.SET, Cue.SWAP} and (sized := _in_the_last_unit(move, number)):
        return move.saying([*mention.tokens, *sized], move.topic)
    elif number < _LEAST_BUDGET or (counts and number <= MOST_PIECES):
        limits.quantity = None if mention.is_a_value and not cues & {Cue.SET, Cue.SWAP} else int(number) or None
    elif move.scene.priced_at(number):
        limits.quoted_price = number
    elif not budget and _is_an_offer(move, number):
        move.reading.cues.add(Cue.HAGGLE)
    elif _is_a_budget(number, budget):
        limits.max_price = number
    else:
        mention.number = None
        return move.saying([*mention.tokens, token])
    return move


def _in_the_last_unit(move: Move, number: Decimal) -> list[Token]:
    """After "1TB", "the 2" is 2TB."""
    said = move.scene.draft_of(move.topic).request.tokens if move.topic else []
    sizes = (_SIZE.fullmatch(token.text) for token in said if token.kind is Kind.FACT)
    near = (size for size in sizes if size and int(size[1]) / _FURTHEST <= number <= int(size[1]) * _FURTHEST)
    return next((lex(f"{number:f}{size[2]}") for size in near), [])


def _is_a_budget(number: Decimal, before: Decimal | None) -> bool:
    """A budget is round, or near the last one. A model's number is neither."""
    is_round, text = number % _LEAST_BUDGET == 0, f"{number:f}"
    if before:
        return number < 3 * before if is_round else before / 2 < number < 2 * before and not first_match(text)
    return is_round and MODEL_FACTS.isdisjoint(describe(lex(text)).facts)


def _is_an_offer(move: Move, number: Decimal) -> bool:
    """A sum a little under the price of the one part in hand, that names no other part."""
    part = move.scene.in_hand(move.topic) if move.topic and len(move.topic.matches) == 1 else None
    is_near = part is not None and part.price * Decimal("0.7") <= number < part.price
    return is_near and not (move.cues & {Cue.CHEAPER, Cue.OTHERS} or first_match(f"{number:f}"))
