"""Claims of stock in words. A clause with any word of stock is one, and says yes unless it plainly says no."""

import re

from agent.evidence.facts import Facts, Known, Subject
from agent.evidence.figures import holds
from agent.evidence.prose import NEGATION, require
from agent.evidence.roles import Role
from agent.evidence.subjects import Clause
from inventory.lookup import PublicPart

_PLENTY = 5
_STOCK = re.compile(
    r"\b(?:stock(?:ed|s)?|available|left|remain\w*|none|enough|plenty|lots"
    r"|on (?:the shelf|hand)|ready|(?:can|not) supply"
    r"|(?:we|i) (?:\w+ ){0,2}(?:have|got|carry|sell|offer)(?! (?:\w+ed|found|been)\b)|we do\W*$|we do not\W*$"
    r"|there (?:are|is) (?:\w+ )?(?:some|a few|several|many|any)|you can (?:\w+ )?(?:buy|get|have|pick|collect)"
    r"|stoc\w*|disponibil\w*|avem|vindem|ramas\w*|suficient\w*|destule|niciun(?:ul|a)|mai sunt|se gaseste)\b"
)
_GONE = re.compile(
    r"\b(?:out of stock|sold out|(?:are|is|ran|run) (?:all |currently )?(?:out|gone|dry)|unavailable|discontinued"
    r"|epuizat\w*|indisponibil\w*|lips\w+|s-au? terminat)\b"
)
_SHORT = re.compile(r"\b(?:enough|that many|so many|suficient\w*|destule|atatea)\b")
_MANY = re.compile(r"\b(?:plenty|lots|many|multe)\b")
_LIMITED = re.compile(r"\b(?:budget|buget\w*|that price|ruled out)\b")
_DUE = re.compile(
    r"\b(?:expect\w*|restock\w*|back in stock|on (?:the|its) way|on order|arriv\w+|astept\w+|revin\w*|sos[ei]\w+)\b"
)
_NO_CLAIM = re.compile(
    r"\b(?:(?:can|could|to|me|not|will) (?:only |also )?(?:check|look|help|confirm)|if you"
    r"|whether|pot (?:sa |doar )?(?:verific|ajut)\w*"
    r"|ajuta|daca)\b.*"
)
_AT_LEAST = re.compile(r"\d ?\+|\d (?:\w+ )?(?:or more|sau mai mult)|(?:at least|cel putin|minimum) \d")
_DITTO = re.compile(r"\b(?:(?:is|are|does) (?:too|as well)|(?:so|as|nor) (?:is|are|does) the|la fel (?:si|e|este))\b")
_ASKING = re.compile(r"\W*(?:do|does|would|shall|should|can|is|are|which|what|how|doriti|vreti|ce|care|cate)\b")


def has_enough(subjects: list[Subject]) -> bool:
    return all(any((part.quantity or 0) >= part.wanted for part in subject.parts) for subject in subjects)


def is_about_stock(text: str) -> bool:
    return any(pattern.search(text) for pattern in (_STOCK, _GONE, _DUE))


def _is_negated(text: str) -> bool:
    """Only a negation right by the word of stock counts, and not that of "in stock not far from you"."""
    claims = [found for pattern in (_STOCK, _GONE, _DUE) if (found := pattern.search(text))]
    if not (claim := min(claims, key=lambda found: found.start(), default=None)):
        return False
    before = rf"(?:{NEGATION}(?: \S+){{0,2}}|\bnu(?: \S+){{3}}) $"
    return bool(
        re.search(before, text[: claim.start()])
        or re.search(NEGATION, claim[0])
        or re.match(r" (?:no|none|nothing|neither)\b", text[claim.end() :])
    )


def check(clauses: list[Clause], facts: Facts) -> None:
    is_there: bool | None = None
    states_the_stock = any(figure.role is Role.STOCK for clause in clauses for figure in clause.figures)
    for clause in clauses:
        text = _NO_CLAIM.sub("", clause.text)
        if clause.sentence.endswith("?") and _ASKING.match(text):
            continue
        is_negated = _is_negated(text)
        if _DUE.search(text):
            _check_the_order(clause, is_denied=is_negated)
            text = text.replace("back in stock", "")
        if _GONE.search(text):
            is_there = is_negated
        elif _STOCK.search(text):
            is_there = not is_negated
        elif not (clause.goes_on and clause.named):
            is_there = None
        require(not _counts_the_hidden(clause), "it gave a capped quantity as exact")
        require(not _DITTO.search(text), "it said the same of another part, which cannot be checked")
        if is_there:
            require(_is_there(clause, states_the_stock), "it claimed stock against the result, or with none")
        elif is_there is not None:
            require(_is_lacking(clause, facts), "it denied stock against the result, or with none")


def _counts_the_hidden(clause: Clause) -> bool:
    states_it = any(figure.role is Role.STOCK for figure in clause.figures)
    is_hidden = any(part.is_capped for subject in clause.subjects for part in subject.parts)
    return states_it and is_hidden and not _AT_LEAST.search(clause.sentence)


def _check_the_order(clause: Clause, *, is_denied: bool) -> None:
    def is_on_order(known: Known) -> bool:
        return isinstance(known.part, PublicPart) and bool(known.part.incoming_quantity or known.part.incoming_date)

    require(holds(clause, lambda part: is_on_order(part) != is_denied), "it was wrong about what is on order")


def _is_there(clause: Clause, states_the_stock: bool) -> bool:
    """With too few for the customer, "in stock" misleads unless it says how many."""
    counts = [int(figure.value) for figure in clause.figures if figure.role is Role.COUNT]
    stocked = [figure.value for figure in clause.figures if figure.role is Role.STOCK]
    least = max([_PLENTY if _MANY.search(clause.text) else int(stocked != [0]), *counts])
    is_exact = states_the_stock and not _SHORT.search(clause.text)
    return holds(clause, lambda part: (part.quantity or 0) >= max(least, 0 if is_exact else part.wanted))


def _is_lacking(clause: Clause, facts: Facts) -> bool:
    if _LIMITED.search(clause.text) or any(figure.role is Role.BUDGET for figure in clause.figures):
        return any(answer.emptied_by for answer in facts.answers)
    counts = [int(figure.value) for figure in clause.figures if figure.role is Role.COUNT]

    def lacks(subject: Subject) -> bool:
        short = [
            not part.is_capped and part.quantity < max([part.wanted if _SHORT.search(clause.text) else 1, *counts])
            for part in subject.parts
            if part.quantity is not None
        ]
        return subject.is_not_carried or (bool(short) and all(short))

    return all(map(lacks, clause.subjects))
