"""What each number in a clause is said to be. One with no role here has to be a word of a name or a spec."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from django.conf import settings

from agent.evidence.prose import NUMBER, VARIANTS, require, value_of


class Role(Enum):
    BUDGET = auto()
    MONEY = auto()
    DAY = auto()
    PERCENT = auto()
    MATCHES = auto()  # "3 options"
    COUNT = auto()  # how many the customer would have: "two of them", "all 50"
    STOCK = auto()


@dataclass(frozen=True)
class Figure:
    role: Role
    value: Decimal  # for a day, the month and the day as 1231


_CURRENCIES = {
    "EUR": r"€|euros?|eur",
    "RON": r"lei|ron",
    "USD": r"\$|usd|dollars?|dolari|bucks",
    "GBP": r"£|gbp|pounds|lire|quid",
}
_MONTHS = "[ij]an feb mar apr ma[iy] [ij]un [ij]ul aug sep oct no[iv] dec".split()
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?:uary|uarie|ruary|ruarie|ch|tie|il|ilie|e|y|ie|ust|t|[toe]+(?:mber|mbrie|ber))?"
_DAY = re.compile(
    rf"\b(?:\d{{4}}-(\d\d)-(\d\d)|(\d\d?)(?:st|nd|rd|th)? ({_MONTH})|({_MONTH}) (\d\d?)(?:st|nd|rd|th)?)\b"
)
_UNCOUNTED = re.compile(
    r"\b(?:\w+teen|(?:thir|for|fif|six|seven|eigh|nine)ty|dozens|hundreds|thousands|half|\w*(?:sprezece|zeci)"
    r"|(?:opt|noua) (?:buc|in stoc|pe stoc)\w*|(?:avem|sunt|doar) (?:opt|noua))\b"
)
_BUDGET = re.compile(
    r"\b(?:under|below|within|over|above|up to|budget(?: of| is)?|sub|peste|pana la|buget\w*(?: \w+)? de)(?: your)? $"
)
_N = rf"(?<![\w.,-])(?<!ryzen )(\d{{1,3}})(?![\w-]|[.,]\d| (?:{VARIANTS})\b)"
_COUNTS = [
    (Role.PERCENT, rf"({NUMBER}) ?(?:%|percent|la suta)"),
    (Role.MATCHES, rf"{_N}(?= (?:de |matching )?(?:match|alternativ|option|optiun|variant|model|result|rezultat))"),
    (Role.MATCHES, rf"(?:(?<=\bhere are )|(?<=found )|(?<=iata )|(?<=gasit )){_N}"),
    (
        Role.COUNT,
        r"(?:\b(?:all|toate cele|supply|for|pentru|not have|not|nu avem|wanted|need|want"
        rf"|the) ){_N}(?= of| units| buc| de buc| you| in stock|\W*$)",
    ),
    (
        Role.COUNT,
        rf"{_N}(?= (?:of them |of those |units |(?:de )?bucati )?(?:come|cost|would|will|for|fac|ajung)| ?x )",
    ),
    (Role.STOCK, r"(?<![\w.,-])(\d+)(?= (?:de )?(?:units?|pcs|pieces?|buc\w*)\b)"),
    (
        Role.STOCK,
        rf"{_N}(?= (?:of them |are |is |still )*(?:left|in stock|available|remain|on hand|[ip][ne] stoc|disponibil))",
    ),
    (
        Role.STOCK,
        r"\b(?:we (?:\w+ )?have(?: got)?|there (?:are|is)|avem|mai sunt|(?:stock"
        r"|stoc\w*|quantity|cantitate)(?::| is| of| este))"
        rf"(?: only| just| doar| still| down to| de)? {_N}",
    ),
]
_ROLES = [(role, re.compile(pattern)) for role, pattern in _COUNTS]
_AS_A_PRICE = re.compile(
    r"\b(?:costs?|costa|price\w*|pret(?:ul)?|total\w*|at|yours for|pay)(?::| is| este| of| only| just| doar)* \d"
)


def take_figures(text: str) -> tuple[str, list[Figure]]:
    """Gives the text with a "#" in the place of each. A sum is one only in the shop's currency."""
    figures: list[Figure] = []

    def money(found: re.Match[str]) -> str:
        is_a_budget = _BUDGET.search(found.string, 0, found.start()) or found.string.startswith(" budget", found.end())
        figures.append(Figure(Role.BUDGET if is_a_budget else Role.MONEY, value_of(found[1] or found[2])))
        return "#"

    def day(found: re.Match[str]) -> str:
        name = found[4] or found[5]
        month = next(at for at, start in enumerate(_MONTHS, 1) if re.match(start, name)) if name else int(found[1])
        figures.append(Figure(Role.DAY, Decimal(month * 100 + int(found[2] or found[3] or found[6]))))
        return "#"

    own = _CURRENCIES.get(settings.CURRENCY, settings.CURRENCY.lower())
    text = re.sub(rf"(?<![\w.,])({NUMBER}) ?(?:de )?(?:{own})(?!\w)|(?<!\w)(?:{own}) ?({NUMBER})", money, text)
    text = _DAY.sub(day, text)
    for role, pattern in _ROLES:
        while found := pattern.search(text):
            figures.append(Figure(role, value_of(found[1])))
            text = f"{text[: found.start(1)]}#{text[found.end() :]}"
    return text, figures


def check_the_rest(text: str) -> None:
    """Of a clause whose figures are taken out. A model's number must not pass for a price."""
    is_a_sum = _AS_A_PRICE.search(text) or re.search(rf"(?<![a-z])(?:{'|'.join(_CURRENCIES.values())})(?![a-z])", text)
    require(not is_a_sum, "it gave a sum that is not in the shop's currency")
    require(not _UNCOUNTED.search(text), "it gave a number that no result has")
