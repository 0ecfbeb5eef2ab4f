"""What a turn's tool results support, and so what a language model may say. It goes by patterns, in both languages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from agent.turn import Turn
from inventory.hardware.languages import MULTIPLES, NUMBERS
from inventory.hardware.lexer import CURRENCY
from inventory.hardware.text import fold, squeeze
from inventory.lookup import PublicPart, Status, StockAnswer
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer
from shop.details import Detail

_NUMBER = r"\d+(?:[.,]\d+)*"
_NUMBER_WORDS = {word: str(n) for word, n in (NUMBERS | MULTIPLES).items() if n > 1}
_UNCOUNTED = re.compile(
    r"\b(?:\w+teen|eleven|(?:thir|for|fif|six|seven|eigh|nine)ty|dozens|hundreds|thousands|\w+(?:sprezece|zeci))\b"
)
_MONEY = rf"(?:[€$£]|(?<![a-z])(?:{CURRENCY})\b)"
_PRICE = re.compile(
    rf"({_NUMBER}) ?(?:de )?{_MONEY}"
    rf"|(?:{_MONEY}|\b(?:costs?|costa|priced at|price is|pretul este|total is)) ?({_NUMBER})"
    r"|(?<![\w.,])(\d[\d.,]*[.,]\d\d)(?![\w\"]| ?(?:v|ghz|mm|in)\b|[.,]\d)"
    r"|\b(?:for|at|la|cu) (?:only |just |doar )?(\d+)(?= each| apiece| bucata|\W*$)"
)
_QUANTITY = re.compile(
    r"(?<![\w.,-])(\d+) (?:de |of them |more |are |still )*"
    r"(?:left|units?|pcs|pieces?|in stock|available|remain|on hand|on the shelf|buc|[ip][ne] stoc|disponibil)"
    r"|\b(?:have|got|only|are|avem|doar|sunt|(?:stock|stoc|quantity|cantitate)(?::| is| of)) (\d+)(?![\w.,]*\w)"
    r"(?! ?(?:gb|tb|w\b|mm|hz|mhz|match|option|part|varian|model|alternativ|other|de lei|" + CURRENCY + "))"
)
_LAST_ONE = re.compile(r"(?:(?<=have )|(?<=only )|(?<=just )|(?<=doar ))(?:one|unul|una|o(?= bucata))\b|\bone(?= left)")
_CLAUSE = re.compile(r";|, (?=(?:the|and|while|but|or|iar|dar|si) )| (?:and|while|but|or|whereas|iar|dar|si|sau) ")
_DENIAL = re.compile(
    r"out of stock|sold out|unavailable|(?:we are|were|ran|run) out|discontinued"
    r"|(?:not|no longer|isnt|arent|none)(?: \w+){0,2} (?:in stock|available|left|carried)"
    r"|(?:dont|do not|doesnt|does not)(?: currently)? (?:have|carry|sell|stock)|no stock"
    r"|\bnu (?:\w+ ){0,2}(?:avem|[ip][ne] stoc|disponibil|vindem)|epuizat|indisponibil"
)
_ASSURANCE = re.compile(
    r"in stock|available|we (?:do |still |also )?(?:have|carry|stock|sell)|weve got|^\W*(?:yes|yep|sure|da)\b|plenty"
    r"|on (?:the shelf|hand)|ready (?:to|for) (?:ship|pick)|\bavem\b|pe stoc|in stoc|disponibil"
)
_INSTEAD = re.compile(r"instead|alternativ|similar|replac|in schimb|in loc|inlocui")
_FITS = re.compile(r"compatib|will (?:work|fit)|works? (?:with|together)|\bfits\b|se potriv|functioneaza cu")
_PROMISE = re.compile(
    r"reserv|rezerv|set aside|put aside|on hold|deoparte|discount|reducere|\d ?%|percent|for free|gratis"
    r"|order (?:is|has been) (?:placed|confirmed)|(?:placed|confirmed) (?:your|the) order|comanda (?:e|este|a fost)"
)
_DOUBT = re.compile(
    r"\b(?:not|no|nu|cannot|cant|wont|isnt|arent|dont|doesnt|unable|if|whether|daca|check\w*|verific\w*)\b|incompatib"
)
_REFUSAL = re.compile(r"\b(?:not|nu|cannot|cant|unable|dont)\b")
_CODE = re.compile(r"\b(?:[a-z]+-?\d{4,}|[a-z]+-[a-z]*\d|(?<=sku )\w*\d|(?<=sku: )\w*\d)[\w-]*")


@dataclass(frozen=True)
class _Figures:
    """What may be said of one part."""

    part: PublicPart
    prices: set[Decimal]

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", fold(f"{self.part.name} {self.part.sku}")))


class Evidence:
    def __init__(self, turn: Turn) -> None:
        results = turn.results
        self._answers = [result for result in results if isinstance(result, StockAnswer)]
        self._fits = [result for result in results if isinstance(result, FitAnswer)]
        self._totals = [result for result in results if isinstance(result, TotalAnswer)]
        self._details = fold(" ".join(result.text or "" for result in results if isinstance(result, Detail)))
        self._told = [turn.text, *(step.digest for step in turn.steps if step.result is not None)]

    @cached_property
    def _source(self) -> str:
        return fold(" ".join(self._told))

    @cached_property
    def _numbers(self) -> set[Decimal]:
        return _values(set(re.findall(_NUMBER, self._source)))

    @cached_property
    def _parts(self) -> list[_Figures]:
        shown = (part for answer in self._answers for part in (*answer.matches, *answer.alternatives, *answer.similar))
        lines = (line for total in self._totals for line in total.lines)
        return [
            *(_Figures(part, {part.price}) for part in shown),
            *(_Figures(line.part, {line.part.price, line.amount}) for line in lines),
        ]

    def fault_in(self, sentence: str) -> str:
        text = re.sub(r"\w+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), fold(sentence).replace("*", ""))
        clauses = _CLAUSE.split(text)
        return (
            self._invention(text)
            or self._wrong_figure(text, clauses)
            or next(filter(None, map(self._wrong_claim, clauses)), "")
            or self._wrong_promise(text)
        )

    def _invention(self, text: str) -> str:
        if re.search(r"[{}]", text) or any(
            link not in self._details for link in re.findall(r"(?:https?:|www\.)\S*\w", text)
        ):
            return "it wrote a link or code"
        numbers = _values(re.findall(_NUMBER, re.sub(r"^\s*\d[.)] ", "", text)))
        if (numbers and not numbers <= self._numbers) or _UNCOUNTED.search(text):
            return "it gave a number that no result has"
        spellings = (r"\W?".join(squeeze(code)) for code in _CODE.findall(text))
        if not all(re.search(rf"\b{spelling}\b", self._source) for spelling in spellings):
            return "it gave a code that no result has"
        return ""

    def _subjects(self, text: str) -> list[_Figures]:
        """The parts that some words are about: those that share the most with them."""
        said = set(re.findall(r"\w+", _PRICE.sub(" ", _QUANTITY.sub(" ", text))))
        shared = [len(said & figures.words) for figures in self._parts]
        return [figures for figures, count in zip(self._parts, shared, strict=True) if count == max(shared)]

    def _wrong_figure(self, text: str, clauses: list[str]) -> str:
        prices, quantities = self._figures(text)
        if self._totals and prices and re.search(r"total|in all|altogether|together", text) and len(clauses) == 1:
            return "it gave a total that is not the list's"
        if len(prices) > 1 or len(quantities) > 1:  # a sentence about several parts
            supported = all(self._supports(clause, *self._figures(clause)) for clause in clauses)
        else:
            supported = self._supports(text, prices, quantities)
        return "" if supported else "it gave a price or quantity that is not the part's"

    def _figures(self, text: str) -> tuple[set[Decimal], set[Decimal]]:
        """Those that have to be some part's. A budget, a total and a delivery fee are not."""
        prices = _values(map("".join, _PRICE.findall(text))) - _values(re.findall(_NUMBER, self._details))
        if re.search(r"budget|buget|under|below|within|\bsub\b|pana", text):
            prices -= {answer.max_price for answer in self._answers}
        prices -= {amount for total in self._totals for amount in (total.total, total.total_in_stock)}
        return prices, _values(map("".join, _QUANTITY.findall(_LAST_ONE.sub("1", text))))

    def _supports(self, text: str, prices: set[Decimal], quantities: set[Decimal]) -> bool:
        return not (prices or quantities) or any(
            prices <= figures.prices and quantities <= {figures.part.quantity} for figures in self._subjects(text)
        )

    def _wrong_claim(self, text: str) -> str:
        if not (_DENIAL.search(text) or _ASSURANCE.search(text)) or (
            self._details and not self._parts and "stoc" not in text
        ):
            return ""
        subjects, answers = [figures.part for figures in self._subjects(text)], self._answers
        singled_out = len(subjects) < len(self._parts)
        if _DENIAL.search(text):
            lacking = any(answer.status not in (Status.IN_STOCK, Status.UNCLEAR) for answer in answers)
            is_all_there = singled_out and all(part.quantity for part in subjects) and not _is_short(answers)
            if (not lacking or is_all_there) and not (subjects and not any(part.quantity for part in subjects)):
                return "it denied stock against the result, or with none"
        elif not text.rstrip().endswith("?"):
            if singled_out or _INSTEAD.search(text) or self._totals:
                supported = any(part.quantity for part in subjects)
            else:
                supported = bool(answers) and all(any(part.quantity for part in answer.matches) for answer in answers)
            if not supported and not (self._fits and not answers and "stoc" not in text):
                return "it claimed stock against the result, or with none"
        return ""

    def _wrong_promise(self, text: str) -> str:
        assured = _FITS.search(text) or (self._fits and re.match(r"\W*(?:yes|da)\b", text))
        if assured and not _DOUBT.search(text) and not (self._fits and all(f.verdict == "yes" for f in self._fits)):
            return "it promised a fit that no check gave"
        promises = [found for found in _PROMISE.finditer(text) if not _REFUSAL.search(text, 0, found.start())]
        unfounded = any(found[0] not in self._details and not self._is_a_notes(found[0]) for found in promises)
        return "it promised to reserve, order or discount" if unfounded else ""

    def _is_a_notes(self, words: str) -> bool:
        """As in "it costs 40% more"."""
        notes = (note.text for answer in self._answers for part in answer.alternatives for note in part.notes)
        return "%" in words and any(words in note for note in notes)


def _is_short(answers: Iterable[StockAnswer]) -> bool:
    """Whether a part may be rightly named in a denial though it is on the shelf: too few, or only a look-alike."""
    return any(answer.status in (Status.TOO_FEW, Status.NOT_CARRIED) for answer in answers)


def _values(numbers: Iterable[str]) -> set[Decimal]:
    plain = (re.sub(r"[.,](?=\d{3}(?!\d))", "", number).replace(",", ".") for number in numbers)
    return {Decimal(number) if number.count(".") < 2 else Decimal(-1) for number in plain}
