"""A turn's results, laid out by the part that they are about."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from agent.evidence.prose import VARIANTS, WORD, plain
from agent.turn import Turn
from inventory.hardware.categories import category_of
from inventory.lookup import Alternative, PublicPart, StockAnswer
from inventory.lookup.fitting import FitAnswer, FitPart
from inventory.lookup.shapes import written
from inventory.lookup.totals import TotalAnswer
from shop.details import Detail

_WANTED = re.compile(
    r"\b(?:need|want|take|buy|order|have|get|supply|vreau|iau|aveti|nevoie de|trebuie) (\d{1,3})(?![\w.,]*\w)"
    r"(?! (?:eur|lei|ron|usd|pro|evo|plus))|\b(\d{1,4}) ?(?:de )?(?:units|pcs|pieces|of|buc\w*)\b|\b(\d\d?) ?x\b"
)


class Wording:
    """The words of a name or a listing."""

    def __init__(self, text: str) -> None:
        words = WORD.findall(plain(text))
        self.words = {*words, *(word.removesuffix("mhz") for word in words)}
        self._pairs = set(pairwise(words))

    def has(self, said: list[str]) -> bool:
        """A small number counts only beside its neighbour, as in "Ryzen 7"."""
        beside = {word for pair in self._pairs.intersection(pairwise(said)) for word in pair}
        return all(word in (beside if re.fullmatch(r"\d\d?(?:\.\d+)?", word) else self.words) for word in said)

    def is_called(self, said: list[str]) -> bool:
        """An "RTX 4070 Ti" has the words of "RTX 4070", and is not one."""
        return self.has(said) and not any(
            word in said
            and after not in said
            and re.fullmatch(rf"(?:\d{{3,}}|{VARIANTS}) (?:{VARIANTS})", f"{word} {after}")
            for word, after in self._pairs
        )


@dataclass(eq=False)
class Known:
    """A part in a result. One that only a check of fit names has no price or stock."""

    part: PublicPart | FitPart
    wanted: int = 1

    @property
    def price(self) -> Decimal | None:
        return self.part.price if isinstance(self.part, PublicPart) else None

    @property
    def quantity(self) -> int | None:
        return self.part.quantity if isinstance(self.part, PublicPart) else None

    @property
    def is_capped(self) -> bool:
        """There may be any number more than its quantity."""
        return isinstance(self.part, PublicPart) and self.part.quantity_is_capped

    @cached_property
    def name(self) -> Wording:
        return Wording(self.part.name)

    @cached_property
    def codes(self) -> Wording:
        part = self.part
        return Wording(
            " ".join(filter(None, [part.sku, *((part.mpn, part.gtin) if isinstance(part, PublicPart) else ())]))
        )

    @cached_property
    def notes(self) -> str:
        return " ".join(note.text for note in self.part.notes) if isinstance(self.part, Alternative) else ""

    @cached_property
    def listing(self) -> Wording:
        """All that is true of it. What a note has after "instead of" is the other part's."""
        part = self.part
        spec = category_of(part.category or "").spec
        specs = (written(spec[name].shown_as, value, "en") for name, value in part.specs.items() if value)
        own = [part.name, part.sku, *specs]
        if isinstance(part, PublicPart):
            own += [part.brand, part.mpn, part.gtin, *part.highlights]
        if isinstance(part, Alternative):
            own += [re.sub(r"(?:instead of|în loc de) [^:]*", "", note.text) for note in part.notes]
        return Wording(" ; ".join(filter(None, own)))


@dataclass
class Subject:
    """The parts that some words may mean. A claim has to be true of one of them, so with none it is never true."""

    parts: list[Known] = field(default_factory=list)
    is_not_carried: bool = False


class Facts:
    def __init__(self, turn: Turn) -> None:
        results = turn.results
        self.answers = [result for result in results if isinstance(result, StockAnswer)]
        self.fits = [result for result in results if isinstance(result, FitAnswer)]
        self.totals = [result for result in results if isinstance(result, TotalAnswer)]
        self.details = [result for result in results if isinstance(result, Detail)]
        self.details_text = " ".join(plain(detail.text or detail.contact or "") for detail in self.details)
        self.question = plain(turn.text)
        self._digests = [step.digest for step in turn.steps if step.result is not None]

        # A model may leave the customer's quantity out of its call.
        self.wanted = max((int("".join(count)) for count in _WANTED.findall(self.question)), default=1)
        self.matches = [[Known(p, max(a.quantity, self.wanted)) for p in a.matches] for a in self.answers]
        self.offers = [
            Known(p, max(a.quantity, self.wanted)) for a in self.answers for p in (*a.alternatives, *a.similar)
        ]
        self.lines = [Known(line.part, line.quantity) for total in self.totals for line in total.lines]
        self.fitted = [[Known(part) for part in answer.parts] for answer in self.fits]
        self.parts = [part for parts in (*self.matches, self.offers, self.lines, *self.fitted) for part in parts]
        self.budgets = {answer.max_price for answer in self.answers if answer.max_price is not None}

    @cached_property
    def told(self) -> Wording:
        """Every word that the model was given in this turn."""
        return Wording(" ".join([self.question, *self._digests]))

    @cached_property
    def results(self) -> Wording:
        return Wording(" ".join(self._digests))

    @cached_property
    def fit_notes(self) -> Wording:
        return Wording(" ".join(note.text for answer in self.fits for note in (*answer.checked, *answer.not_checked)))
