"""A follow-up has too little in it for the reader of hardware questions, which then tries every word as a name."""

import re
from collections.abc import Callable, Container
from decimal import Decimal

from agent.dialogue.mentions import SUFFIX, Mention, is_a_noun
from agent.dialogue.words import SMALL_TALK, grammar
from inventory.hardware.categories.others import MACHINES
from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, describe
from inventory.hardware.facts.names import FEATURES, PACKAGING, VARIANTS
from inventory.hardware.languages import NUMBERS, Mark, commonness
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.question.budget import written_amount
from inventory.hardware.question.request import Request
from inventory.hardware.question.spelling import HARDWARE_WORDS

_SINGLE, _BEFORE_A_VALUE, _BEFORE_NO_AMOUNT = map(grammar, ("singles", "before_a_value", "before_no_amount"))
_TELLING = BARE_WORDS | FEATURES | KNOWN_LINES | PACKAGING | VARIANTS
_GRAMMAR = 5.8  # on the Zipf scale: so common a word means nothing, even if a name that was shown has it


def drop_chatter(mention: Mention, seen_words: Container[str], *, has_a_point: bool) -> list[str]:
    """Gives the words that it drops. `has_a_point` says that the clause means something without any of them."""
    tokens, facts = mention.tokens, mention.found.facts
    mention.request.unread = [word for word in mention.request.unread if word not in NUMBERS]
    is_a_shown_brand = facts.keys() == {"brand"} and all(t.text.split()[0] in seen_words for t in tokens if t.facts)
    is_whole = mention.has_a_noun or mention.has_a_model or ("brand" in facts and not is_a_shown_brand)
    if mention.asked.codes or (is_whole and mention.is_sure):
        return []
    counts = mention.limits.quantity or any(token.text in NUMBERS for token in mention.asked.tokens)
    needs_no_name = (has_a_point or counts or mention.has_limits) and not mention.is_sure

    def is_meant(at: int) -> bool:
        word, common = tokens[at].text, commonness(tokens[at].text)
        if tokens[at].kind is not Kind.WORD or not word.isalpha() or SUFFIX.fullmatch(word) or word in VARIANTS:
            return True
        if word in SMALL_TALK or word in NUMBERS:
            return False
        is_in_a_title = any(joined in mention.asked.known for joined in mention.found.glued.get(word, ()))
        if is_in_a_title or _is_of_a_code(tokens, at) or word in _TELLING:
            return True
        if common:
            return word in seen_words and common < _GRAMMAR and len(word) > 1
        return (
            word in mention.asked.known or word in HARDWARE_WORDS or not needs_no_name
        )  # perhaps one that is not sold

    meant = list(map(is_meant, range(len(tokens))))
    mention.keep([token for token, stays in zip(tokens, meant, strict=True) if stays])
    return [token.text for token, stays in zip(tokens, meant, strict=True) if not stays]


def _is_of_a_code(tokens: list[Token], at: int) -> bool:
    """The MX of "MX-4", the W of "27UQ850-W", or the KC of "kc 2500"."""
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    if following and not following.text.isalpha() and not following.facts:
        return following.gap is Gap.TIGHT or (len(tokens[at].text) < 4 and len(following.text) > 2)
    return at > 0 and tokens[at].gap is Gap.TIGHT and not tokens[at - 1].text.isalpha()


def turn_round(mention: Mention, is_a_topic: Callable[[str], object]) -> bool:
    """ "My laptop takes M.2 SATA, 1 TB" asks for no laptop, nor "the board takes DDR5" for a board."""
    hosts, nouns = mention.request.hosts, [token for token in mention.tokens if token.kind is Kind.NOUN]
    if Mark.FIT not in mention.asked.question.marks or len(hosts) != 1 or not nouns or describe(hosts[0]).is_named:
        return False
    category = describe(nouns).category
    if category in MACHINES or not (mention.is_asked_for or mention.is_named or is_a_topic(category.slug)):
        specs = [token for token in mention.tokens if token.kind is Kind.FACT]
        mention.restate(Request([*hosts[0], *specs], mention.limits, [nouns] if category in MACHINES else []))
        return True
    return False


def take_number(mention: Mention, text: str) -> str:
    """The 3 of "make the fans 3", or the 32 of "and 32?". Gives it as it was written."""
    limits, tokens = mention.limits, mention.asked.tokens
    if limits.quantity and not mention.tokens and re.search(rf"{_BEFORE_NO_AMOUNT.pattern} \d", text):
        limits.quantity = None
    if limits.quantity or limits.ranges or limits.max_price or limits.min_price:
        return ""
    rest = [token for token in mention.tokens if _amount(token) is None]
    is_alone = all(map(is_a_noun, rest))
    hosts = (token for host in mention.request.hosts for token in host)
    in_use = {token.text for token in (*(() if is_alone else mention.tokens), *limits.refused, *hosts)}
    for before, token in zip(["", *(token.text for token in tokens)], tokens, strict=False):
        if (amount := _amount(token)) is None or token.text in in_use:
            continue
        mention.keep(rest if is_alone else mention.tokens)
        if not _BEFORE_NO_AMOUNT.fullmatch(before):
            mention.number, mention.is_a_value = amount, bool(_BEFORE_A_VALUE.fullmatch(before))
            return token.text
    if is_alone and (single := _SINGLE.search(text)) and not mention.has_limits:
        mention.number = Decimal(1)
        return single[0]
    return ""


def _amount(token: Token) -> Decimal | None:
    """ "One" is mostly a pronoun, and a "4690K" is a processor."""
    if token.kind is not Kind.WORD or token.gap is Gap.TIGHT or re.fullmatch(r"one|\d{3,}k", token.text):
        return None
    times = re.fullmatch(r"x(\d\d?)|(\d\d?)x", token.text)
    count = int(times[1] or times[2]) if times else NUMBERS.get(token.text)
    return Decimal(count) if count else written_amount(token)
