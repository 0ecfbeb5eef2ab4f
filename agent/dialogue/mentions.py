"""What a clause says of one part, which in a follow-up may be as little as "32" or "the white one"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from agent.dialogue.words import SMALL_TALK, either
from inventory.hardware.categories import UNKNOWN, cpu, gpu
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.category import Category
from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, MODEL_FACTS, Bare, Description, describe
from inventory.hardware.facts.names import FEATURES, PACKAGING, VARIANTS
from inventory.hardware.languages import NUMBERS, Mark, commonness
from inventory.hardware.lexer import Gap, Kind, Token, as_text, lex
from inventory.hardware.question.budget import written_amount
from inventory.hardware.question.limits import Limits
from inventory.hardware.question.matching import strict_readings
from inventory.hardware.question.sentence import Request
from inventory.hardware.question.spelling import HARDWARE_WORDS
from inventory.hardware.question.wish import Wish
from inventory.index import Hit
from inventory.lookup.asking import Asked

SUFFIX = re.compile(f"{gpu.SUFFIXES}|{cpu.SUFFIXES}")
_SINGLE = re.compile(rf"\b(?:{either('singles')})\b")
_BEFORE_A_VALUE = re.compile(either("before_a_value"))
_NO_AMOUNT = re.compile(either("before_no_amount"))
_TELLING = BARE_WORDS | FEATURES | KNOWN_LINES | PACKAGING
_EVERYDAY = 5.8  # on the Zipf scale


@dataclass
class Mention:
    request: Request
    asked: Asked
    as_said: str = ""  # for a code or a title, which has to be looked up just as it was written
    number: Decimal | None = None  # one that stands by itself: a quantity, a size or a sum
    is_a_value: bool = False  # that number is no quantity
    is_owned: bool = False  # it follows "my" or "for"
    is_asked_for: bool = False

    @property
    def tokens(self) -> list[Token]:
        return self.request.tokens

    @property
    def limits(self) -> Limits:
        return self.request.limits

    @property
    def text(self) -> str:
        return as_component(self.request)

    @cached_property
    def found(self) -> Description:
        return describe(self.tokens, bare=Bare.ON_A_GUESS)

    @property
    def category(self) -> Category:
        return self.found.category if self.found.certain or self.has_a_noun else UNKNOWN

    @property
    def has_a_noun(self) -> bool:
        return any(token.kind is Kind.NOUN for token in self.tokens)

    @property
    def is_only_a_noun(self) -> bool:
        return bool(self.tokens) and all(map(is_a_noun, self.tokens))

    @property
    def is_a_machine(self) -> bool:
        return self.found.category in MACHINES

    @property
    def has_a_model(self) -> bool:
        return not MODEL_FACTS.isdisjoint(self.found.facts)

    @property
    def has_a_name(self) -> bool:
        names = (word for word in self.found.name if word not in VARIANTS and not SUFFIX.fullmatch(word))
        return any(len(self.tokens) > 1 or word not in BARE_WORDS for word in names)

    @property
    def is_named(self) -> bool:
        return self.has_a_name or self.has_a_model

    @property
    def narrows_by_limits(self) -> bool:
        """Whether its limits rule parts out, rather than only order them."""
        return bool(self.limits.refused or self.limits.ranges or self.limits.max_price or self.limits.min_price)

    @property
    def narrows(self) -> bool:
        return self.narrows_by_limits or bool(self.request.hosts)

    @property
    def has_limits(self) -> bool:
        return replace(self.limits, quantity=None) != Limits() or bool(self.request.hosts)

    @property
    def is_sure(self) -> bool:
        """Whether it is about hardware, whatever the words around it are about."""
        words = (word for word in self.found.words if word in self.asked.known and not word.isdigit())
        facts = self.found.facts.keys() - {"color", "used"}
        return not self.is_a_machine and bool(facts or self.asked.codes or not all(map(commonness, words)))

    def keep(self, tokens: list[Token]) -> None:
        if len(tokens) < len(self.tokens):
            self.request, self.as_said = replace(self.request, tokens=tokens), ""
            vars(self).pop("found", None)

    def describes(self, part: Hit) -> bool:
        """A "990 EVO" is no way to point to a 990 EVO Plus, though "the Red" may mean a Red Plus."""
        if not self.tokens:
            return False
        found, terms = self.found, set(part.terms.split())
        if self.is_only_a_noun and "storage_type" not in found.facts:
            return part.category == found.category.slug
        specs = found.category.read_specs(found.facts, "")
        return any(
            all(not terms.isdisjoint(clause) for clause in reading.clauses)
            and (all(map(str.isalpha, reading.name)) or VARIANTS.isdisjoint(reading.extras(part.model_name.split())))
            for reading in strict_readings(found, specs, bool(self.request.choices), self.asked.known)
            if reading.clauses and len(reading.name) >= len([w for w in found.name if w in found.words])
        )


def is_a_noun(token: Token) -> bool:
    """One that says only what kind of part it is."""
    return bool(token.facts) and token.facts.keys() <= {"noun", "storage_type"}


def mentions_in(
    asked: Asked, text: str, seen_words: frozenset[str] | None, has_a_point: bool
) -> tuple[list[Mention], list[str]]:
    """The mentions, and the words that were passed over. `seen_words` are those of the parts shown, if any were."""
    wishes = asked.question.wishes
    verbatim = len(wishes) == 1 and (asked.codes or asked.title or wishes[0].long_title or not _reads_back(wishes[0]))
    mentions = [
        Mention(wish.request, asked, text if verbatim else "", is_asked_for=wish.is_asked_for) for wish in wishes
    ]
    passed_over = [] if wishes[0].long_title else list(asked.question.passed_over)
    if seen_words is not None and not wishes[0].long_title:
        for mention in mentions:
            mention.is_owned = _is_owned(mention)
            if _counts(mention):
                mention.request.unread = [word for word in mention.request.unread if word not in NUMBERS]
            passed_over += _drop_chatter(mention, seen_words, has_a_point or mention.has_limits or _counts(mention))
        if len(mentions) == 1 and (taken := _take_number(mentions[0], text)):
            passed_over = [word for word in passed_over if word != taken]
    names = [word for mention in mentions if not mention.is_sure for word in mention.found.name if word.isalpha()]
    passed_over += [word for word in names if word not in asked.known and len(word) > 3]  # a product, a slip or slang
    return mentions, [word for word in passed_over if word not in SMALL_TALK]


def _reads_back(wish: Wish) -> bool:
    """Without the "10 pcs" after it, the X of "12400 x 10 pcs" would become a suffix."""
    return len(lex(as_text(wish.tokens))) == len(wish.tokens)


def _counts(mention: Mention) -> bool:
    return bool(mention.limits.quantity) or any(token.text in NUMBERS for token in mention.asked.tokens)


def _is_owned(mention: Mention) -> bool:
    """With nothing else asked for, the reader of questions takes "for my laptop" as a wish for a laptop."""
    marks = mention.asked.question.marks
    return (
        not mention.request.wanted and bool(marks & {Mark.OWN, Mark.OWN_AFTER, Mark.FOR}) and not mention.request.hosts
    )


def _drop_chatter(mention: Mention, seen_words: frozenset[str], has_a_point: bool) -> Iterator[str]:
    """Where nothing is surely hardware, the reader of questions tries every word as a name."""

    def is_meant(token: Token) -> bool:
        word, common = token.text, commonness(token.text)
        if token.kind is not Kind.WORD or not word.isalpha() or SUFFIX.fullmatch(word) or word in VARIANTS:
            return True
        if word in SMALL_TALK or word in NUMBERS:
            return False
        if not common:  # it may be a product that the shop lacks, unless the message makes sense without it
            return word in mention.asked.known or word in HARDWARE_WORDS or not has_a_point or mention.is_sure
        is_of_a_code = any(other.gap is Gap.TIGHT and not other.text.isalpha() for other in mention.tokens)
        return (
            word in _TELLING
            or (len(word) < 4 and is_of_a_code)
            or (word in seen_words and common < _EVERYDAY and len(word) > 1)
        )

    is_known = any(token.kind is Kind.BRAND and token.text.split()[0] in seen_words for token in mention.tokens)
    names_a_product = "brand" in mention.found.facts and not (is_known and mention.found.facts.keys() == {"brand"})
    if mention.is_sure and (mention.has_a_noun or mention.has_a_model or names_a_product):
        return
    yield from (token.text for token in mention.tokens if not is_meant(token))
    mention.keep(list(filter(is_meant, mention.tokens)))


def _take_number(mention: Mention, text: str) -> str:
    """The 3 of "make the fans 3", or the 32 of "and 32?". Gives it as it was written."""
    limits, tokens = mention.limits, mention.asked.tokens
    if limits.quantity or limits.ranges or limits.max_price or limits.min_price:
        return ""
    rest = [token for token in mention.tokens if _amount(token) is None or token.gap is Gap.TIGHT]
    is_alone = all(map(is_a_noun, rest))
    in_use = [
        *(() if is_alone else mention.tokens),
        *limits.refused,
        *(t for host in mention.request.hosts for t in host),
    ]
    for before, token in zip([None, *tokens], tokens, strict=False):
        amount = _amount(token)
        if amount is None or token.text == "one" or token.gap is Gap.TIGHT or token.text in (t.text for t in in_use):
            continue
        if before and _NO_AMOUNT.fullmatch(before.text):
            mention.keep([other for other in mention.tokens if other.text != token.text])
            continue
        mention.number, mention.is_a_value = amount, bool(before and _BEFORE_A_VALUE.fullmatch(before.text))
        if is_alone:
            mention.keep(rest)
        return token.text
    if is_alone and (single := _SINGLE.search(text)) and not mention.has_limits:
        mention.number = Decimal(1)
        return single[0]
    return ""


def _amount(token: Token) -> Decimal | None:
    if token.kind is not Kind.WORD:
        return None
    times = re.fullmatch(r"x(\d\d?)|(\d\d?)x", token.text)
    count = int(times[1] or times[2]) if times else NUMBERS.get(token.text)
    return Decimal(count) if count else written_amount(token)


def as_component(request: Request) -> str:
    return Wish(request, ()).as_text().removeprefix(", ")
