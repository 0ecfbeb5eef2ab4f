"""Reads what was missed from a turn's stock answers, and keeps it."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from django.db.models import Value
from django.db.models.functions import Greatest

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import MODEL_FACTS
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.lexer import as_text
from inventory.hardware.question.wish import Wish
from inventory.hardware.specs import term
from inventory.hardware.text import fold, squeeze
from inventory.lookup import Status
from inventory.lookup.asking import ask
from inventory.models import MAX_QUANTITY
from inventory.models.demand import Miss

Answer = Mapping[str, Any]  # a stock answer, as JSON

LONGEST = 100  # characters, as an alias has
_ERASED = "erased"
_IMPLIED_BY_A_NAME = {"noun", "storage_type", "processor"}
_CONTACT = re.compile(
    r"""
      (?<!\S) \S* (?: @ | :// | www\. ) \S*                     # an email address, a handle or a link
    | (?<!\w) (?: \+ | \(?0 ) (?: [ ()./-]{0,3} \d ){7,}        # +40 722 123 456, (021) 555 0100
    | (?<!\w) \(? \d{3} \)? [ .-]? \d{3} [ .-] \d{3,4} (?!\w)   # (415) 555-0100
    | (?<!\w) \d{3} - \d{4} (?![\w-])
    | (?<!\d) \d{7,} (?!\w)
    """,
    re.VERBOSE,
)


def misses_in(question: str, answers: Sequence[Answer], *, is_understood: bool) -> list[Miss]:
    clear = [answer for answer in answers if answer["status"] != Status.UNCLEAR]
    if clear:
        return [miss for answer in clear if (miss := _miss_in(answer))]
    words = _without_contacts(question)[:LONGEST]
    if (answers or not is_understood) and (plain := squeeze(fold(words))):
        return [Miss(subject=_subject("text", plain), words=words, is_free_text=True, kind=Miss.Kind.NOT_UNDERSTOOD)]
    return []


def record(conversation: int, misses: Iterable[Miss]) -> None:
    """A conversation that asks again counts once, with the most that it wanted."""
    for miss in misses:
        miss.conversation = conversation
        again = {"kind": miss.kind, "day": miss.day, "wanted": Greatest("wanted", Value(miss.wanted))}
        if miss.had_alternative:
            again["had_alternative"] = True
        if not Miss.objects.filter(conversation=conversation, subject=miss.subject).update(**again):
            Miss.objects.bulk_create([miss], ignore_conflicts=True)


def discard(conversations: Collection[int]) -> None:
    Miss.objects.filter(conversation__in=conversations).delete()


def detach(conversations: Collection[int]) -> None:
    """The counts stay. Free text goes, since no pattern finds a name or a street in it."""
    misses = Miss.objects.filter(conversation__in=conversations)
    misses.filter(is_free_text=True).update(conversation=None, subject=_ERASED, words="")
    misses.update(conversation=None)


def _miss_in(answer: Answer) -> Miss | None:
    if answer["status"] == Status.IN_STOCK or answer["emptied_by"]:  # the shop has it, outside the customer's limits
        return None
    miss = Miss(
        kind=answer["status"],
        wanted=min(answer["quantity"], MAX_QUANTITY),
        had_alternative=bool(answer["alternatives"]),
    )
    if answer["matches"]:
        miss.sku = answer["matches"][0]["sku"]
        miss.subject = _subject("sku", miss.sku)
        return miss
    wish = ask(_without_contacts(answer["query"])).question.wishes[0]
    if not wish.is_clear:
        return None
    is_narrowed = wish.hosts or wish.limits.ranges
    miss.words = (wish.as_text() if is_narrowed else as_text(wish.tokens, wish.request.choices))[:LONGEST]
    miss.subject = _subject("terms", *_terms_of(wish))
    miss.is_free_text = wish.category is UNKNOWN and "brand" not in wish.description.facts
    return miss


def _terms_of(wish: Wish) -> list[str]:
    """What the lookup searches for, in one order and without the words that a customer may as well leave out."""
    found, filters = wish.description, wish.filters
    kinds = found.facts.keys() - (_IMPLIED_BY_A_NAME if found.is_named else {"noun"})
    terms = {term(kind, value) for kind in kinds for value in found.facts[kind]}
    terms |= {"|".join(clause) for clause in filters.clauses} | set(map(repr, filters.bounds))
    terms -= {term("registered", False)}  # "for my laptop" implies it, and "SO-DIMM" means no less
    if "model" in kinds:
        terms -= {term("family", family) for family in found.facts.get("family", ())}
    if MODEL_FACTS & found.facts.keys():
        terms -= {term("brand", maker) for maker in CHIP_MAKERS}
    # A name needs no category beside it, and "NH-D15" is "NHD15".
    return [squeeze("".join(found.name)) or wish.category.slug, *sorted(terms)]


def _without_contacts(text: str) -> str:
    return " ".join(_CONTACT.sub(" ", " ".join(text.split())).split())


def follow_the_sku(old: str, new: str, **_signal: object) -> None:
    Miss.objects.filter(sku=old).update(sku=new, subject=_subject("sku", new))


def _subject(*terms: str) -> str:
    return hashlib.blake2b("\n".join(terms).encode(), digest_size=16).hexdigest()
