"""Holds a language model's prose against the tool results, a sentence at a time, before the customer sees it."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from agent.turn import Turn
from inventory.hardware.languages import NUMBERS
from inventory.hardware.text import fold
from inventory.lookup import PublicPart, Status, StockAnswer
from inventory.lookup.fitting import FitAnswer

_SENTENCE = re.compile(r".+?(?:[.!?]\s+|\n+)", re.DOTALL)
_ANY_SENTENCE = re.compile(f"{_SENTENCE.pattern}|.+", re.DOTALL)
_NUMBER = r"\d+(?:[.,]\d+)*"
_NUMBER_WORDS = {word: str(n) for word, n in NUMBERS.items() if n > 1}
_CURRENCY = r"(?:[€$£]|\b(?:eur|euros?|ron|lei|usd|dollars?|gbp)\b)"
_PRICE = re.compile(
    rf"({_NUMBER}) ?(?:de )?{_CURRENCY}|(?:{_CURRENCY}|\b(?:costs?|costa|priced at|price is|pretul este)) ?({_NUMBER})"
)
_QUANTITY = re.compile(
    r"(?<![\w.,-])(\d+) (?:de |of them |more )?"
    r"(?:left|units?|pcs|pieces?|in stock|available|remain|buc|[ip][ne] stoc|disponibil)"
    r"|\b(?:have|got|only|are|avem|doar|sunt|stock:|stoc:) (\d+)(?![\w.,]*\w)"
    r"(?! ?(?:gb|tb|w|mm|hz|mhz|match|option|part|varian))"
)
_LAST_ONE = re.compile(r"(?:(?<=have )|(?<=only )|(?<=just )|(?<=doar ))(?:one|unul|una|o(?= bucata))\b")
_DENIAL = re.compile(
    r"out of stock|sold out|unavailable"
    r"|(?:not|no longer|isnt|arent|none)(?: \w+){0,2} (?:in stock|available|left|carried)"
    r"|(?:dont|do not|doesnt|does not)(?: currently)? (?:have|carry|sell|stock)|no stock"
    r"|\bnu (?:\w+ ){0,2}(?:avem|[ip][ne] stoc|disponibil|vindem)|epuizat|indisponibil"
)
_ASSURANCE = re.compile(
    r"in stock|available|we (?:do )?(?:have|carry)|weve got|^\W*(?:yes|da)\b|\bavem\b|pe stoc|in stoc|disponibil"
)
_INSTEAD = re.compile(r"instead|alternativ|similar|replac|in schimb|in loc|inlocui")
_FITS = re.compile(r"compatib|will (?:work|fit)|works? (?:with|together)|\bfits\b|se potriv|functioneaza cu")
_DOUBT = re.compile(
    r"\b(?:not|no|nu|cannot|cant|wont|isnt|arent|dont|doesnt|if|whether|daca|check\w*|verific\w*)\b|incompatib"
)


class UngroundedError(Exception):
    """The model said something that no tool result supports."""


class Gate:
    def __init__(self, turn: Turn, *, needs_lookup: bool) -> None:
        self._turn, self._needs_lookup = turn, needs_lookup
        self._pending, self._spoken = "", False

    def feed(self, text: str) -> Iterator[str]:
        """Until there is a result, everything is held: it may be the prelude to a call, or a guess."""
        self._pending += text
        while self._results and (sentence := _SENTENCE.match(self._pending)):
            self._pending = self._pending[sentence.end() :]
            yield self._checked(sentence[0])

    def discard(self) -> None:
        self._pending = ""

    def finish(self) -> Iterator[str]:
        if self._needs_lookup and not self._results:
            raise UngroundedError("it answered a question about a part with no lookup")
        yield from [self._checked(sentence) for sentence in _ANY_SENTENCE.findall(self._pending.rstrip())]
        if not self._spoken:
            raise UngroundedError("it said nothing")

    @property
    def _results(self) -> list[object]:
        return [step.result for step in self._turn.steps if step.result]

    def _checked(self, sentence: str) -> str:
        text = re.sub(r"\w+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), fold(sentence))
        answers = [result for result in self._results if isinstance(result, StockAnswer)]
        fits = [result for result in self._results if isinstance(result, FitAnswer)]
        source = fold(" ".join([self._turn.text, *(step.digest for step in self._turn.steps if step.result)]))
        fault = (
            _invention(text, source)
            or _wrong_figure(text, answers)
            or _wrong_claim(text, answers)
            or _wrong_fit(text, fits)
        )
        if fault:
            raise UngroundedError(fault)
        self._spoken = self._spoken or bool(sentence.strip())
        return sentence


def _values(numbers: Iterable[str]) -> set[Decimal]:
    plain = (re.sub(r"[.,](?=\d{3}(?!\d))", "", number).replace(",", ".") for number in numbers)
    return {Decimal(number) if number.count(".") < 2 else Decimal(-1) for number in plain}


def _invention(text: str, source: str) -> str:
    if re.search(r"https?:|www\.|[{}]", text):
        return "it wrote a link or code"
    known = _values(re.findall(_NUMBER, source))
    if not known >= _values(re.findall(_NUMBER, re.sub(r"^\s*\d[.)] ", "", text))):
        return "it gave a number that no result has"
    codes = re.findall(r"\b[a-z]+-?\d{4,}[\w-]*", text)
    return (
        "it gave a code that no result has"
        if any(re.sub(r"\W", "", c) not in re.sub(r"\W", "", source) for c in codes)
        else ""
    )


def _parts(answers: list[StockAnswer]) -> list[PublicPart]:
    return [part for answer in answers for part in (*answer.matches, *answer.alternatives, *answer.similar)]


def _subjects(text: str, answers: list[StockAnswer]) -> list[PublicPart]:
    """The parts that a sentence is about: those that share the most with it, beyond what all the parts share."""
    said = set(re.findall(r"\w+", _PRICE.sub(" ", _QUANTITY.sub(" ", text))))
    parts = _parts(answers)
    shared = [len(said & set(re.findall(r"\w+", fold(f"{part.name} {part.sku}")))) for part in parts]
    return [part for part, count in zip(parts, shared, strict=True) if count == max(shared)]


def _wrong_figure(text: str, answers: list[StockAnswer]) -> str:
    prices = _values(map("".join, _PRICE.findall(text))) - {answer.max_price for answer in answers}
    quantities = _values(map("".join, _QUANTITY.findall(_LAST_ONE.sub("1", text))))
    if len(prices) > 1 or len(quantities) > 1:  # a sentence about several parts
        parts = _parts(answers)
        supported = prices <= {part.price for part in parts} and quantities <= {part.quantity for part in parts}
    else:
        subjects = _subjects(text, answers)
        supported = not (prices or quantities) or any(
            prices <= {p.price} and quantities <= {p.quantity} for p in subjects
        )
    return "" if supported else "it gave a price or quantity that is not the part's"


def _wrong_claim(text: str, answers: list[StockAnswer]) -> str:
    subjects = _subjects(text, answers)
    singled_out = len(subjects) < len(_parts(answers))
    if _DENIAL.search(text):
        lacking = any(answer.status not in (Status.IN_STOCK, Status.UNCLEAR) for answer in answers)
        if not (lacking or (singled_out and not any(part.quantity for part in subjects))):
            return "it denied stock against the result, or with none"
    elif _ASSURANCE.search(text) and not text.rstrip().endswith("?"):
        if singled_out or _INSTEAD.search(text):
            supported = any(part.quantity for part in subjects)
        else:
            supported = bool(answers) and all(any(part.quantity for part in answer.matches) for answer in answers)
        if not supported and not (_FITS.search(text) and not answers):
            return "it claimed stock against the result, or with none"
    return ""


def _wrong_fit(text: str, fits: list[FitAnswer]) -> str:
    assured = _FITS.search(text) and not _DOUBT.search(text)
    return (
        "it promised a fit that no check gave"
        if assured and not (fits and all(f.verdict == "yes" for f in fits))
        else ""
    )
