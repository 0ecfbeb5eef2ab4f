"""Holds each figure of a clause against the part that the clause is about."""

import re
from collections.abc import Callable
from decimal import Decimal

from agent.evidence.facts import Facts, Known
from agent.evidence.prose import NEGATION, require
from agent.evidence.roles import Figure, Role
from agent.evidence.subjects import Clause
from inventory.lookup import PublicPart

_TOGETHER = re.compile(
    r"\b(?:together|altogether|combined|for both|for all|(?:a|the) pair|the lot|impreuna|pentru ambele)\b"
)
_SUM = re.compile(r"\b(?:total\w*|in all|comes? to|adds? up|that makes|that (?:will|would) be|in tot)\b")
_EACH = re.compile(r"\b(?:each|apiece|per \w+|bucata|fiecare)\b")
_DIFFERENCE = re.compile(r"# (?:off|less|more|cheaper|extra|mai)\b|\b(?:save|economis\w+) #")
_BEFORE_TAX = re.compile(r"(?:\+|\b(?:plus|ex|excl\w*|without|before|not includ\w+|fara|nu include)) ?(?:vat|tva|tax)")
_WITHIN = re.compile(r"\b(?:within|under|below|in|fits?|up to|sub|pana la) (?:your |the )?(?:# )?(?:budget|buget)")
_OVER = re.compile(r"\b(?:over|above|outside|exceeds?|peste|depas\w+) (?:your |the )?(?:#|budget|buget)")


def check(clause: Clause, facts: Facts) -> None:
    require(not _BEFORE_TAX.search(clause.text), "it left VAT out of a price")
    for figure in clause.figures:
        require(
            _is_true(figure, clause, facts), f"it gave a figure ({figure.role.name.lower()}) that is not the part's"
        )
    has_a_budget = any(figure.role is Role.BUDGET for figure in clause.figures) or _WITHIN.search(clause.text)
    if _OVER.search(clause.text) or (has_a_budget and not re.search(NEGATION, clause.text)):
        is_over = bool(_OVER.search(clause.text)) != bool(re.search(NEGATION, clause.text))
        agrees = holds(clause, lambda p: p.price is not None and any((p.price > b) == is_over for b in facts.budgets))
        require(agrees, "it misjudged the budget")


def holds(clause: Clause, is_true_of: Callable[[Known], bool]) -> bool:
    """A subject keeps only the parts that it is true of, so that one's price cannot join another's stock."""
    for subject in clause.subjects:
        subject.parts = list(filter(is_true_of, subject.parts))
    return all(subject.parts for subject in clause.subjects)


def _is_true(figure: Figure, clause: Clause, facts: Facts) -> bool:
    value = figure.value
    match figure.role:
        case Role.MONEY:
            return not _DIFFERENCE.search(clause.text) and _is_the_sum(value, clause, facts)
        case Role.STOCK:
            return holds(clause, lambda part: part.quantity == value)
        case Role.BUDGET:
            return value in facts.budgets
        case Role.MATCHES:
            return any(value in (a.total, len(a.matches), len(a.alternatives)) for a in facts.answers)
        case Role.COUNT:  # it claims nothing by itself, but sets the bar for the clause's sum and stock
            is_multiplied = any(other.role is Role.MONEY for other in clause.figures)
            return is_multiplied or value in {facts.wanted, *(part.wanted for part in facts.parts)}
        case Role.PERCENT:
            return holds(clause, lambda part: bool(re.search(rf"\b{value} ?%", part.notes)))
        case Role.DAY:
            return holds(clause, lambda part: _day_due(part) == value)


def _day_due(known: Known) -> int | None:
    day = known.part.incoming_date if isinstance(known.part, PublicPart) else None
    return day.month * 100 + day.day if day else None


def _is_the_sum(value: Decimal, clause: Clause, facts: Facts) -> bool:
    counts = [figure.value for figure in clause.figures if figure.role is Role.COUNT]

    def costs(times: Callable[[Known], Decimal | int]) -> bool:
        return holds(clause, lambda part: part.price is not None and part.price * times(part) == value)

    if _EACH.search(clause.text):
        return costs(lambda part: 1)
    if len(counts) == len(clause.subjects) == 1:
        return costs(lambda part: counts[0])
    if counts or _TOGETHER.search(clause.sentence) or _SUM.search(clause.text):
        if facts.totals:
            return _is_a_total(value, clause, facts)
        is_one_part = len(clause.subjects) == len(facts.answers) == 1 and not _TOGETHER.search(clause.sentence)
        return is_one_part and costs(lambda part: part.wanted)
    stocked = [figure.value for figure in clause.figures if figure.role is Role.STOCK]
    is_a_lot = stocked and re.search(r"#(?: units| de| bucati)* (?:for|pentru) #", clause.text)  # "7 units for 389 EUR"
    return costs(lambda part: stocked[0] if is_a_lot else 1)


def _is_a_total(value: Decimal, clause: Clause, facts: Facts) -> bool:
    """Of a list that has all the parts that the clause names, and if it names any, no others."""
    named = [{known.part.sku for known in subject.parts} for subject in clause.named]
    for total in facts.totals:
        skus = {line.part.sku for line in total.lines}
        amount = (
            total.total_in_stock if re.search(r"what is in stock|\bce (?:e|este) [ip]", clause.text) else total.total
        )
        if value == amount and all(skus & some for some in named) and len(named) in (0, len(skus)):
            return True
    return False
