"""Which part each clause is about: the one that it names, or else the last one named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from agent.evidence.facts import Facts, Known, Subject, Wording
from agent.evidence.prose import MEASURE, VARIANTS, WORD, require
from agent.evidence.roles import Figure, check_the_rest, take_figures
from inventory.hardware.categories import CATEGORIES
from inventory.hardware.facts.brands import BRANDS
from inventory.hardware.languages import commonness
from inventory.hardware.text import listed, words
from inventory.lookup import Status

_AND = "and|or|si|sau"
_BREAK = re.compile(rf"(,? (?:{_AND}|but|while|whereas|though|although|so|because|iar|dar|deci) |[;,] | - )")
_SPEC = re.compile(rf"{MEASURE}|\d+x\d+\w*|(?:g?ddr|am|lga|cl|pcie|gen)\d+\w?|pcie|nvme|sata|ssd|m|atx|dimm|ecc|rgb")
_NO_NAMES = words("sku vat tva cpu gpu psu ram pc ok bios cod")
_COMMON = 4  # a Zipf frequency above which a word of a name, such as "power", is no sign of a name
_LITTLE_WORDS = words("the a an both also too yes da at for with each only just la cu pentru doar si un o atat cat de")
_BYSTANDER = re.compile(
    r"\b(?:instead of|in place of|than|(?:alternatives?|replacements?) (?:to|for)|(?:with|for|to|in|on) your|replaces?"
    r"|in loc de|in locul|decat|alternativa (?:la|pentru))(?: the| an?| your)? $"
)
_PLURAL = re.compile(r"\b(?:they|both|all of them|these|those|together|ambele|amandoua|toate|impreuna)\b")
_OFFER = re.compile(r"\b(?:alternativ\w+|instead|replacement|similar\w?|closest|in schimb)\b")
_VAGUE = re.compile(r"\b(?:the (?:other|first|second|third|former|latter)|celalalt|cealalta|prim(?:ul|a)|al doilea)\b")
_NOUNS = {noun: slug for slug, kind in CATEGORIES.items() for nouns in kind.nouns.values() for noun in listed(nouns)}
_NOUNS["card"] = "gpu"
_ANY_NOUN = "|".join(map(re.escape, sorted(_NOUNS, key=len, reverse=True)))
_NOUN = re.compile(rf"(?:^\W*(?:the |this |that )?|\b(?:price (?:of|for) the|pretul pentru) )({_ANY_NOUN})\b")
_MODEL = re.compile(r"[a-z]+\d{3,}\w*|\d{3,}(?:[a-z]\w*)|\d{4,5}|(?:r[tx]x?|gtx) \d+|\d{3} [a-z]+")


@dataclass
class Clause:
    text: str  # with "@" for each name and "#" for each figure
    figures: list[Figure]
    subjects: list[Subject]  # what it says has to be true of every one
    named: list[Subject] = field(default_factory=list)  # those of them that it names itself
    beside: list[list[str]] = field(default_factory=list)  # other names, as in "instead of the 4070"
    sentence: str = ""
    goes_on: bool = False  # it has no verb, so the last clause's holds: "and the 4070 at 549 EUR"


class Subjects:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._last: list[Subject] = []
        self._all_named: list[Subject] = []

    @cached_property
    def _found(self) -> list[Subject]:
        facts = self._facts
        return [
            Subject(matches, answer.status is Status.NOT_CARRIED and not answer.emptied_by)
            for answer, matches in zip(facts.answers, facts.matches, strict=True)
        ] or [Subject([part]) for part in facts.lines or [part for parts in facts.fitted for part in parts]]

    @cached_property
    def asked(self) -> list[Subject]:
        """What "it" and "yes" mean before any part is named: nothing, if the customer's part was not looked up."""
        facts = self._facts
        question = take_figures(re.sub(r"\b(?:for|under|below|budget|max|sub|cu|la|buget) \d+\b", "", facts.question))[
            0
        ]
        models = (
            [word for word in WORD.findall(question[start:end]) if not _SPEC.fullmatch(word)]
            for start, end in self._names_in(question, set(), by_form=True)
        )
        missed = any(
            _MODEL.search(" ".join(model)) and not any(wording.is_called(model) for wording in self._sought())
            for model in models
        )
        return [Subject()] if missed or not self._found else self._found

    def _sought(self) -> Iterator[Wording]:
        facts = self._facts
        yield from (Wording(answer.query) for answer in facts.answers)
        yield from (Wording(part.query) for answer in facts.fits for part in answer.parts)
        yield from (part.listing for parts in (*facts.matches, facts.lines, *facts.fitted) for part in parts)

    def clauses(self, sentence: str, capitals: set[str]) -> list[Clause]:
        pieces, clauses, held = ["", *_BREAK.split(sentence), ""], list[Clause](), ""
        for before, piece, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            text, figures = take_figures(held + piece)
            check_the_rest(text)
            spans = self._names_in(text, capitals)
            names = [(WORD.findall(text[start:end]), text[:start]) for start, end in spans]
            for start, end in reversed(spans):
                text = f"{text[:start]}@{text[end:]}"
            is_bare = set(WORD.findall(text)) <= _LITTLE_WORDS
            if is_bare and names and not figures and (after.strip() in _AND.split("|") or (after and not clauses)):
                held += piece + after  # "the 4060 and the 5600 are ..."
                continue
            clause = Clause(text, figures, [], sentence=sentence, goes_on=is_bare and "but" not in before)
            self._resolve(clause, names)
            clauses.append(clause)
            held = ""
        return clauses

    def _names_in(self, text: str, capitals: set[str], *, by_form: bool = False) -> list[tuple[int, int]]:
        """Runs of words that name a part or give a spec. Every number that is not a figure is in one."""
        spans: list[tuple[int, int]] = []
        for found in WORD.finditer(text):
            word = found[0]
            adjoins = bool(spans) and text[spans[-1][1] : found.start()] in (" ", "-", "/", ".")
            if (
                re.search(r"\d", word)
                or (adjoins and re.fullmatch(VARIANTS, word))
                or word in ("rtx", "gtx", "rx")
                or (not by_form and word not in _NO_NAMES and (word in capitals or self._is_a_name(word)))
            ):
                spans.append((spans.pop()[0] if adjoins else found.start(), found.end()))
        return spans

    def _is_a_name(self, word: str) -> bool:
        if word in _NOUNS or commonness(word) >= _COMMON:
            return False
        return bool(word in BRANDS or _SPEC.fullmatch(word)) or any(word in p.name.words for p in self._facts.parts)

    def _resolve(self, clause: Clause, names: list[tuple[list[str], str]]) -> None:
        facts, attributes = self._facts, []
        for name, before in names:
            if _BYSTANDER.search(before) and before.split() != ["for", "your"]:
                require(set(name) <= facts.told.words, "it named what no result has")
                clause.beside.append(name)
            elif self._is_an_attribute(name, before, is_alone=len(names) == 1):
                attributes.append(name)
            else:
                self._name(clause, self._called(name), is_another=bool(_BREAK.search(before) or facts.fits))
        clause.subjects = clause.named or self._meant(clause.text)
        for attribute in attributes:
            self._narrow(clause, attribute)
        self._last = clause.named or (clause.subjects if clause.subjects is not self.asked else self._last)
        self._all_named += clause.named

    def _is_an_attribute(self, name: list[str], before: str, *, is_alone: bool) -> bool:
        """Whether the words are a code, specs or a note's that are given to a part, and so name none of their own."""
        parts = self._facts.parts
        is_in_a_name = any(part.name.has(name) for part in parts)
        if not is_in_a_name and any(part.codes.has(name) for part in parts):
            return not is_alone or bool(re.search(r"\b(?:sku|code?|codul|is|este|as)\b", before))
        if re.search(r"\b(?:the|cel de|cea de) $", before):
            return False
        if any(_SPEC.fullmatch(word) for word in name):
            return all(_SPEC.fullmatch(word) or re.fullmatch(r"[\d.]{1,3}|22\d\d", word) for word in name)
        return not is_in_a_name and any(part.listing.has(name) for part in parts)

    def _called(self, name: list[str]) -> Subject:
        facts = self._facts
        for answer in facts.answers:
            if answer.status is Status.NOT_CARRIED and not answer.emptied_by:
                sought, shown = Wording(answer.query), [p for parts in facts.matches for p in parts]
                is_all_of_it = all(word in name for word in sought.words if re.search(r"\d{3}", word))
                if sought.is_called(name) and is_all_of_it and not any(p.name.is_called(name) for p in shown):
                    return Subject(is_not_carried=True)
        parts = [part for part in facts.parts if part.listing.is_called(name)]
        parts = [part for part in parts if part.name.has(name)] or parts
        require(parts or facts.told.has(name), "it gave a name or a number that no result has")
        require(parts or not re.fullmatch(r"[\d.,]{1,3}|\d+[.,]\d+", " ".join(name)), "it gave a number with no role")
        return Subject(parts)

    @staticmethod
    def _name(clause: Clause, subject: Subject, *, is_another: bool) -> None:
        """In "the Zotac card, an RTX 4060" two names are one part's."""
        shared = [part for part in subject.parts if clause.named and part in clause.named[-1].parts]
        if shared and not is_another:
            clause.named[-1].parts = shared
        else:
            clause.named.append(subject)

    def _meant(self, text: str) -> list[Subject]:
        facts, last = self._facts, self._last or self.asked
        if _VAGUE.search(text):
            return [Subject([part]) for part in facts.parts] or last
        if _PLURAL.search(text) and len(last) == 1:
            if len(self._all_named) > 1:
                return list(self._all_named)
            return [*last, *self._found] if len(self._found) > 1 else last
        if _OFFER.search(text) and not any(part in facts.offers for subject in last for part in subject.parts):
            return [Subject(list(facts.offers))]
        if noun := _NOUN.search(text):
            for subjects in (last, self._found):
                if kind := [s for s in subjects if any(p.part.category == _NOUNS[noun[1]] for p in s.parts)]:
                    return kind
            return last if any(subject.is_not_carried for subject in last) else [Subject()]
        return last

    def _narrow(self, clause: Clause, attribute: list[str]) -> None:
        def has_it(part: Known) -> bool:
            return part.listing.has(attribute)

        facts = self._facts
        for subject in clause.subjects:
            if any(map(has_it, subject.parts)):
                subject.parts = list(filter(has_it, subject.parts))
            else:
                is_the_customers = not subject.parts and Wording(facts.question).has(attribute)
                is_a_notes = not clause.named and facts.fit_notes.has(attribute)
                require(is_the_customers or is_a_notes, "it gave a spec or a code that is not the part's")
