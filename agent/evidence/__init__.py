"""What a turn's tool results support, and so what a language model may say. It goes by patterns, in both languages.

A sentence is cut into clauses. Each has a subject, and its figures and claims have to be true of that subject.
"""

import re

from agent.evidence import caution, figures, fit, policies, promises, stock
from agent.evidence.facts import Facts
from agent.evidence.prose import UnsupportedError, capitalised, plain, require
from agent.evidence.subjects import Clause, Subjects
from agent.turn import Turn

__all__ = ["Evidence"]

_YES = re.compile(r"\W*(?:yes|yep|yeah|da)\b")
_AGREEMENT = re.compile(
    r"\W*(?:sure|ok|okay|of course|certainly|absolutely|definitely|no problem|all right|sigur|desigur|bineinteles)\W*$"
)
_NO = re.compile(r"\W*(?:sorry|sadly|unfortunately|din pacate)?\W*(?:no|nope|nu)\W*$")


class Evidence:
    """One for each reply, since a sentence may go on about the part that the last one named."""

    def __init__(self, turn: Turn) -> None:
        self._facts = Facts(turn)
        self._subjects = Subjects(self._facts)

    def fault_in(self, sentence: str) -> str:
        try:
            self._check(sentence)
        except UnsupportedError as unsupported:
            return str(unsupported)
        return ""

    def _check(self, sentence: str) -> None:
        facts, text = self._facts, plain(sentence)
        links = re.findall(r"(?:https?:|www\.|\w@)\S*\w|[{}]", text)
        require(all(link in facts.details_text for link in links), "it wrote a link or code")
        claimed = promises.without_refusals(text)
        of_parts = policies.check(claimed, facts)
        promises.check(claimed, of_parts, facts)
        clauses = self._subjects.clauses(of_parts, capitalised(sentence))
        if _YES.match(text) or _AGREEMENT.match(text):
            self._check_yes(text, is_of_the_shop=len(of_parts.split()) < 2 < len(claimed.split()))
        elif _NO.match(text):
            self._check_no()
        for clause in clauses:
            figures.check(clause, facts)
            fit.check(clause, facts)
        stock.check(clauses, facts)
        caution.check(clauses, self._subjects.asked, facts)

    def _check_yes(self, text: str, *, is_of_the_shop: bool) -> None:
        """It says whatever the customer asked, so all of that has to be true."""
        facts = self._facts
        require(not promises.is_asked_for(facts.question), "it agreed to what it cannot promise")
        if is_of_the_shop and facts.details:
            return
        require(not policies.is_about_the_shop(facts.question), "it agreed to something about the shop")
        if facts.fits or fit.is_about_fit(facts.question):
            fit.check_yes(Clause("", [], self._subjects.asked, sentence=text), facts)
        else:
            require(stock.has_enough(self._subjects.asked), "it said yes against the result, or with none")

    def _check_no(self) -> None:
        facts = self._facts
        if facts.fits:
            require(any(answer.verdict != "yes" for answer in facts.fits), "it said no against the check of fit")
        elif not promises.is_asked_for(facts.question):
            is_known = not any(answer.needs_confirming for answer in facts.answers)
            is_lacking = facts.answers and is_known and not stock.has_enough(self._subjects.asked)
            require(is_lacking, "it said no against the result, or with none")
