"""Claims that parts do or do not go together. Either needs a check of those very parts, with that verdict."""

import re

from agent.evidence.facts import Facts
from agent.evidence.prose import NEGATION, require
from agent.evidence.subjects import Clause
from inventory.hardware.fit import Fit

_FIT = re.compile(
    r"\b(?:(?:in)?compatib\w+|(?:fits?|suits?)(?! (?:your |the |within )*(?:# )?budget)|works?|supports?|supported"
    r"|(?:go|goes|pairs?|runs?) (?:\w+ )?(?:together|with|on|in)|(?:good|perfect|great) match|sockets? match\w*"
    r"|(?:fine|good|ok|okay) (?:together|with|on|in)|(?:use|install|put) (?:it|them|@) (?:with|on|in|together)|drop-in"
    r"|potriv\w+|function\w+|merge?|incap\w*|suporta)\b"
)
_DOUBT = re.compile(
    r"\b(?:(?:can|could) not (?:\w+ )?(?:tell|say|confirm|guarantee)|not (?:sure|know|checked)|whether|check|may not"
    r"|nu (?:pot|stiu)|verifica(?:ti)?|verific)\b"
)
_CONDITION = re.compile(r"\b(?:if|after|once|provided|condition|needs?|bios|daca|dupa|conditi\w+|nevoie|necesita)\b")


def is_about_fit(text: str) -> bool:
    return bool(_FIT.search(text))


def check(clause: Clause, facts: Facts) -> None:
    claim = _FIT.search(clause.text)
    if not claim or _DOUBT.search(clause.text, 0, claim.start()):
        return
    before = clause.text[: claim.start()]
    is_negated = len(re.findall(NEGATION, before)) == 1 and re.search(rf"{NEGATION}(?: \S+){{0,2}} $", before)
    if bool(is_negated) != claim[0].startswith("incompatib"):
        require(Fit.NO in _verdicts(clause, facts), "it denied a fit that no check denied")
    else:
        check_yes(clause, facts)


def check_yes(clause: Clause, facts: Facts) -> None:
    allowed = {Fit.YES, Fit.YES_IF} if _CONDITION.search(clause.sentence) else {Fit.YES}
    verdicts = _verdicts(clause, facts)
    require(verdicts and verdicts <= allowed, "it promised a fit that no check gave")


def _verdicts(clause: Clause, facts: Facts) -> set[Fit]:
    """Those of the checks that had every part that the clause is about."""
    verdicts = set()
    for answer, parts in zip(facts.fits, facts.fitted, strict=True):
        skus = {known.part.sku for known in parts} - {None}
        had_subjects = all(
            any(known in parts or known.part.sku in skus for known in subject.parts)
            # With nothing named, "they" are the parts of every check.
            or (not clause.named and len(facts.fits) > 1 and subject.parts)
            for subject in clause.subjects
        )
        if had_subjects and all(any(known.listing.is_called(name) for known in parts) for name in clause.beside):
            verdicts.add(answer.verdict)
    return verdicts
