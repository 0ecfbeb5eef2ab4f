"""What is said of the shop itself has to restate whole statements of its details, with no condition left out."""

import re
from collections.abc import Iterator

from agent.evidence.facts import Facts
from agent.evidence.prose import WORD, plain, require, value_of
from inventory.hardware.text import rows, words

_DAYS = {
    name: names.split()[0]
    for (names,) in rows("""
        monday mondays mon luni lunea
        tuesday tuesdays tue marti martea
        wednesday wednesdays wed miercuri miercurea
        thursday thursdays thu joi joia
        friday fridays fri vineri vinerea
        saturday saturdays sat sambata
        sunday sundays sun duminica
    """)
    for name in names.split()
}
_SUBJECTS = {
    "hours": r"open(?:s|ing)?|clos(?:e|es|ed|ing)|hours|weekends?|deschi\w+|inchi\w+|program\w*|orar\w*",
    "address": r"address|located|street|find us|parking|adresa|strada|ne gasiti",
    "delivery": r"deliver\w*|ship(?:s|ped|ping)?|courier|dispatch\w*|postage|livr\w+|curier\w*|transport\w*|expedi\w+",
    "warranty": r"warrant\w+|guaranteed|garanti\w+",
    "returns": r"returns?|returned|refund\w*|money back|retur\w*|ramburs\w*",
    "payment": r"pay(?:ment|ments)?|cash|instal+ments|credit card|plata|plati(?:ti)?|numerar|in rate",
    "contact": r"phone|email|call us|telefon\w*|sunati",
}
_TERMS = (
    r"free(?! to)|no charge|gratis|gratuit\w*|days?|weeks?|months?|years?|tomorrow|tonight|zile|saptaman\w+|ani|maine"
)
_TOPIC = re.compile(rf"\b(?:{'|'.join([*_SUBJECTS.values(), _TERMS, *(day for day in _DAYS if len(day) > 3)])})\b")
_COURTESY = re.compile(r"\b(?:nice|good|great|lovely) (?:day|weekend)\b")
_BREAK = re.compile(r"[;,] (?:and |but |iar |dar )?| (?:and|but|si|iar|dar) ")
_STATEMENT = re.compile(r"(?<=[.!?;])\s+|\n+|, (?=(?:mon|tue|wed|thu|fri|sat|sun|luni|samb|dumi))", re.IGNORECASE)
# These change what a statement means, so none may be added or dropped.
_WEIGHTY = re.compile(
    r"\d.*|no|not|nu|fara|without|only|doar|except\w*|over|under|above|peste|sub|if|daca|unless|free|gratuit\w*|gratis"
    r"|closed|inchis\w*|days?|zile|weeks?|months?|years?|ani|working|lucratoare|eur|lei|ron|usd|gbp|unopened"
)
_GLUE = words("""
    yes or sau we our us you your the a an is are it its and but on at in to from for of by with can do does be have
    has takes take costs cost within shop store until between all come comes there also offer accept open opening
    hours address located find deliver delivery ship shipping warranty return returns pay payment phone call contact
    email da noi ne va este e sunt suntem avem are si iar dar de la pana pe cu pentru intre un o se face prin costa
    dureaza magazinul nostru noastra puteti gasiti deschis deschisi program programul adresa livram livrarea garantia
    oferim plata plati
""")
_REFERRAL = re.compile(
    r"\W*(?:sorry\W+|please |for [a-z ]+, (?:please )?)*(?:i (?:do not (?:know|have)|have (?:no"
    r"|not been told)|can (?:not |only |also )?(?:help|check|tell))"
    r"|(?:you can )?(?:ask|contact)|nu (?:stiu|am)|(?:va rog sa "
    r"|va rugam sa )?(?:intrebati|contactati)|(?:va |te )?pot ajuta)\b"
)
_CLAIMING = re.compile(rf"\d|\b(?:{_TERMS}|but|dar|we|is|are|este|sunt\w*)\b")


def is_about_the_shop(text: str) -> bool:
    return bool(_TOPIC.search(_COURTESY.sub("", text)))


def check(text: str, facts: Facts) -> str:
    """Gives what comes before the first clause about the shop. That is about parts, or about nothing."""
    text = _COURTESY.sub("", text)
    if _REFERRAL.match(text) and not _CLAIMING.search(text) and _TOPIC.search(text):
        return ""
    if facts.details and _restates(text, facts):
        return ""
    if not (topic := _TOPIC.search(text)):
        return text
    start = max((found.start() for found in _BREAK.finditer(text, 0, topic.start())), default=0)
    require(_restates(text[start:], facts), "it said what the shop's details do not")
    return text[:start]


def _terms(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)[:.]00\b", "", text.replace("€", " eur "))
    found = (_DAYS.get(word, word) for word in WORD.findall(text) if word not in _GLUE)
    return [str(value_of(word).normalize()) if re.fullmatch(r"[\d.,]+", word) else word for word in found]


def _weighty(terms: list[str]) -> list[str]:
    return [term for term in terms if term in _DAYS or _WEIGHTY.fullmatch(term)]


def _subjects_in(text: str) -> set[str]:
    return {subject for subject, pattern in _SUBJECTS.items() if re.search(rf"\b(?:{pattern})\b", text)}


def _statements(facts: Facts, named: set[str]) -> Iterator[list[str]]:
    """Those on the subjects that are named, so that the days for delivery are not given for returns."""
    for detail in facts.details:
        if named and detail.text and detail.subject not in named and not named & _subjects_in(plain(detail.text)):
            continue
        yield from (_terms(plain(part)) for part in _STATEMENT.split(detail.text or detail.contact or ""))


def _restates(text: str, facts: Facts) -> bool:
    """Its weighty words are those of one statement after another, and its other words are theirs too."""
    said, statements = _terms(text), list(_statements(facts, _subjects_in(text)))
    left, allowed = _weighty(said), set[str]()
    for terms in statements:
        if not _weighty(terms):
            allowed.update(terms)
    while left:
        fitting = (terms for terms in statements if _weighty(terms) and _agree(left, _weighty(terms)))
        if not (terms := max(fitting, key=len, default=[])):
            return False
        left = left[len(_weighty(terms)) :]
        allowed.update(terms)
    return bool(said) and {word[:5] for word in said} <= {word[:5] for word in allowed}


def _agree(said: list[str], stated: list[str]) -> bool:
    """The words may change places, but numbers and days keep their order."""

    def arranged(terms: list[str]) -> list[str]:
        return sorted(terms, key=lambda term: "0" if term[0].isdigit() else "1" if term in _DAYS else term)

    return arranged(said[: len(stated)]) == arranged(stated)
