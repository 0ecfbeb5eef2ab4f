"""Bad news can be contradicted in endless ways, such as "you are good to go".

So where a turn has any, a clause with no claim that could be checked may use only plain words and the results' own.
"""

import re

from agent.evidence import fit, promises, stock
from agent.evidence.facts import Facts, Subject
from agent.evidence.prose import WORD, require
from agent.evidence.subjects import Clause
from inventory.hardware.fit import Fit
from inventory.hardware.text import words

_PLAIN = words("""
    hello hi sorry unfortunately sadly afraid however though thanks thank please no not i am me you your we our the a an
    this that these they it its is are has have do does can could would will to of for in on at with about as if and or
    but so which what here below above cards card details found look looking check help find know let tell ask need
    needs like want anything something else other another more alternative alternatives instead similar option options
    suggest recommend consider staff shop part parts model board processor socket uses only now moment currently sure
    few vat included price prices change budget over power supply draws yes
    buna ziua salut multumesc din pacate imi pare rau insa totusi nu va te rog pot putem ajuta cu ce altceva doriti sa
    verific caut gasit am iata mai jos detalii detaliile in schimb alternativa alternativele recomand o un alt alta are
    este sunt de la pe pentru si sau dar personalul magazinului procesorul placa baza nevoie necesita tva inclus da ne
""")
_ASSENT = re.compile(r"\W*(?:(?:it|they|that) (?:is|are|will|does|do|can)(?: in| here)?|(?:we|you) (?:can|will))\W*$")


def check(clauses: list[Clause], asked: list[Subject], facts: Facts) -> None:
    is_delicate = promises.is_asked_for(facts.question) or any(answer.verdict is not Fit.YES for answer in facts.fits)
    if not (is_delicate or (facts.answers and not stock.has_enough(asked))):
        return
    for clause in clauses:
        is_checked = clause.figures or stock.is_about_stock(clause.text) or fit.is_about_fit(clause.text)
        if not (is_checked or (not is_delicate and stock.has_enough(clause.subjects))):
            others = set(WORD.findall(clause.text)) - _PLAIN
            is_plain = (not others or others <= facts.results.words) and not _ASSENT.match(clause.text)
            require(is_plain, "it said what cannot be checked, where the results are bad news")
