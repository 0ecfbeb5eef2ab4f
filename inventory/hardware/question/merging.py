"""Joins the clauses that are about one part, and puts the part that is asked for first."""

from collections.abc import Sequence

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import KNOWN_LINES, MODEL_FACTS, describe
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.languages import Mark, commonness
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.question.lists import Joint, is_next_item
from inventory.hardware.question.request import Request


def merge(clauses: Sequence[Request], *, titled: bool) -> list[Request]:
    if len(clauses) == 1:
        return list(clauses)
    wanted = next((clause for clause in clauses if clause.wanted and clause.tokens), None)
    if wanted and not titled:
        for clause in clauses:  # "The fan broke, so I need a 4070" asks for no fan
            if clause.tokens and not clause.wanted and _is_only_a_noun(clause) and _is_another(clause, wanted):
                clause.tokens = []
    requests = [clauses[0]]
    several = sum(bool(clause.tokens) for clause in clauses) > 2
    for clause in clauses[1:]:
        current = requests[-1]
        if current.tokens and clause.tokens and not titled and _starts_anew(current, clause, among_several=several):
            requests.append(clause)
            continue
        if clause.opened_by and clause.opened_by.mark is Mark.OR and current.tokens and clause.tokens:
            current.choices.add(id(clause.tokens[0]))
        current.tokens += clause.tokens
        current.unread += clause.unread
        current.limits.add(clause.limits)
        current.wanted |= clause.wanted
        current.asked |= clause.asked and bool(current.tokens)
        current.narrated = clause.narrated if current.tokens == clause.tokens else current.narrated
    if len(requests) == 1:
        return requests
    # In "The 1070 is dying. A 9070 XT?" the first part is only told of.
    asks_by_name = any(request.asked and is_named(request) for request in requests)
    return sorted(requests, key=lambda one: (not one.wanted, asks_by_name and one.narrated and not one.asked))


def _is_only_a_noun(clause: Request) -> bool:
    return all(token.kind is Kind.NOUN for token in clause.tokens)


def _starts_anew(current: Request, clause: Request, *, among_several: bool) -> bool:
    opener = clause.opened_by
    if opener and opener.gap is Gap.LINE and names_a_part(clause.tokens) and len(clause.tokens) > 1:
        return True
    counted = clause.limits.quantity is not None and current.limits.quantity is not None
    # "Building in an NR200, so I need the Lian Li SP850": two names, whatever their categories.
    renames = clause.wanted and not current.wanted and is_named(clause, branded=True) and is_named(current)
    # "It has 8GB now, I want 16GB": what is wanted takes the place of what was there.
    restates = clause.wanted and not current.wanted and _differ(current, clause)
    is_a_choice = opener is not None and opener.mark is Mark.OR
    rivals = not is_a_choice and _differ_in_maker(current, clause)
    if counted or renames or restates or rivals or _is_another(current, clause):
        return True
    if opener is None or is_a_choice:
        return False
    introduced = clause.with_article or clause.limits.quantity is not None
    joint = (
        Joint.AND if opener.mark is Mark.AND else Joint.COMMA_IN_A_LIST if introduced or among_several else Joint.COMMA
    )
    return is_next_item(current.tokens, clause.tokens, joint, introduced=introduced)


def _differ_in_maker(one: Request, other: Request) -> bool:
    """ "It came with a Kingston A400, is the Patriot P400 in?" names two products, whatever their categories."""
    first, second = (
        {token.facts["brand"] for token in request.tokens[:30] if token.kind is Kind.BRAND} - CHIP_MAKERS
        for request in (one, other)
    )
    return bool(first and second) and first.isdisjoint(second) and is_named(one) and is_named(other)


def _differ(one: Request, other: Request) -> bool:
    first, second = describe(one.tokens[:30]).facts, describe(other.tokens[:30]).facts
    return any(first[kind] != second[kind] for kind in (first.keys() & second.keys()) - {"noun"})


def is_named(request: Request, *, branded: bool = False) -> bool:
    found = describe(request.tokens[:30])
    return found.is_named and (not branded or "brand" in found.facts)


def _is_another(one: Request, other: Request) -> bool:
    if (second := describe(other.tokens[:30])).category is UNKNOWN and not second.is_named:
        return False
    first = describe(one.tokens[:30])
    # A bare "7800 XT" is read as a model of no certain category, and is another than a 4070 all the same.
    models = [found.facts.get("gpu") or found.facts.get("model") for found in (first, second)]
    if all(models) and models[0] != models[1]:
        return True
    if not (first.certain and second.certain):  # an "RM850x" is only likely to be a power supply
        guessed = UNKNOWN not in (first.category, second.category) and first.is_named and second.is_named
        return guessed and first.category is not second.category
    clashes = any(
        first.facts[kind] != second.facts[kind] for kind in MODEL_FACTS & first.facts.keys() & second.facts.keys()
    )
    return first.category is not second.category or clashes


def names_a_part(tokens: Sequence[Token]) -> bool:
    def is_telling(token: Token) -> bool:
        if token.kind is Kind.WORD:
            return token.text in KNOWN_LINES or not commonness(token.text)
        return "color" not in token.facts and (token.kind is not Kind.BRAND or token.facts["brand"] not in CHIP_MAKERS)

    return any(map(is_telling, tokens))
