"""Sorts a question into the parts that it asks for, and those that the customer already owns."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from inventory.hardware.description import BARE_WORDS, MODEL_FACTS
from inventory.hardware.facts.names import DESCRIPTIVE
from inventory.hardware.languages import FILLER, LANGUAGES, NUMBERS, Mark, words_of
from inventory.hardware.lexer import Gap, Kind, Phrases, Token, adjacent
from inventory.hardware.question.budget import budget_at
from inventory.hardware.question.chatter import hardware_in, opens_a_title
from inventory.hardware.question.kits import with_kits
from inventory.hardware.question.limits import Limits, Taken
from inventory.hardware.question.lists import ARTICLES, with_plus_as_and
from inventory.hardware.question.merging import is_named, merge, names_a_part
from inventory.hardware.question.pasted import pasted_title
from inventory.hardware.question.quantity import bare_quantity_at, labelled_quantity_at
from inventory.hardware.question.ranges import range_at
from inventory.hardware.question.request import Request
from inventory.hardware.text import listed

__all__ = ["Request", "Sentence", "parse"]

_MARKS = Phrases(
    [
        (phrase, mark)
        for language in LANGUAGES.values()
        for mark, table in language.marks.items()
        for phrase in listed(table)
    ],
    glued=False,
)
_PREFERENCES = {
    Mark.CHEAPEST: Limits(cheapest=True),
    Mark.BEST: Limits(best=True),
    Mark.CHEAPER: Limits(cheaper=True),
    Mark.OTHERS: Limits(others=True),
}
_AMOUNTS_IN_LETTERS = NUMBERS.keys() | words_of("articles") | (BARE_WORDS - FILLER) | {"x"}
_BEFORE_A_NAME = words_of("before_a_name")
_BEFORE_A_DEMAND = (Mark.WITH, Mark.AND, Mark.AT_LEAST, Mark.AT_MOST, Mark.ABOVE)
_JOINTS = (Mark.AND, Mark.OR)
_HAVE_A_RATE = {"gb", "memory_type", "inch", "resolution"}
Piece = Token | Limits


@dataclass
class Sentence:
    requests: list[Request]
    passed_over: list[str]  # words that were taken for chatter and are not mere grammar
    marks: frozenset[Mark]


def _mark(tokens: Sequence[Token], known: Container[str]) -> list[Token]:
    marked = []
    for token, meaning in _MARKS.scan(tokens):
        token.mark = meaning
        marked.append(token)
    for at, token in enumerate(marked):
        if token.mark and token.mark in (Mark.NOT, Mark.OWN) and opens_a_title(marked, at, known):
            token.mark = None
    return list(with_plus_as_and(marked))


def parse(tokens: Sequence[Token], known: Container[str]) -> Sentence:
    """`known` holds those of the words that the catalogue uses."""
    title = pasted_title(tokens)
    pieces = _take_limits(_mark(tokens if title else with_kits(tokens), known), title)
    plain = [piece for piece in pieces if isinstance(piece, Token)]
    meant = hardware_in(plain, known)
    chatter = [at for at, token in enumerate(plain) if id(token) not in meant and not token.is_filler]
    clauses, hosts = _clauses(pieces, meant)
    requests = merge(clauses, titled=bool(title))
    if hosts and not any(names_a_part(request.tokens) for request in requests) and not _wants_another(plain, meant):
        # "My RTX 3060 died, do you have one?" asks for the very part that it mentions.
        requests[0].tokens = [*requests[0].tokens, *hosts.pop()]
    laptops = [plain[at] for at in chatter if plain[at].facts.get("noun") == "laptop"]
    if laptops and not title and not is_named(requests[0]):
        hosts.append(laptops[:1])  # however far from the part it is mentioned, it decides what fits
    for request in requests:
        request.hosts, request.title = hosts, title
    requests[0].unread = [] if title else [*requests[0].unread, *_possible_requirements(plain, chatter, meant)]
    passed_over = [plain[at].text for at in chatter]
    return Sentence(requests, passed_over, frozenset(token.mark for token in plain if token.mark))


def _wants_another(tokens: Sequence[Token], meant: Container[int]) -> bool:
    """ "I need a microphone" asks for something that the reader does not know, but "I need a working one" does not."""
    for at, (mark, article) in enumerate(pairwise(tokens)):
        if mark.mark is Mark.WANT and article.text in _BEFORE_A_NAME:
            words = list(
                takewhile(lambda token: token.gap <= Gap.SPACE and not token.is_filler, tokens[at + 2 : at + 6])
            )
            following = adjacent(tokens, at + 2 + len(words))
            if words and id(words[-1]) not in meant and words[-1].text not in DESCRIPTIVE:
                return following is None or following.text not in NUMBERS
    return False


def _possible_requirements(tokens: Sequence[Token], chatter: Sequence[int], meant: Container[int]) -> Iterator[str]:
    """Chatter that stands where a requirement does: "a touchscreen monitor", "a mini pc with windows"."""
    if len(chatter) == 1 and _ends_a_name(tokens, chatter[0], meant):
        yield tokens[chatter[0]].text
    for at in chatter:
        token = tokens[at]
        if token.kind is Kind.DETAIL and at and tokens[at - 1].mark in _BEFORE_A_DEMAND:
            yield token.text
        if token.kind is not Kind.WORD or token.text.endswith(("ly", "ing")):
            continue
        after = tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].gap <= Gap.SPACE else None
        qualifies = after is not None and after.kind is Kind.NOUN and id(after) in meant
        if qualifies or (at > 1 and tokens[at - 1].mark is Mark.WITH and id(tokens[at - 2]) in meant):
            yield token.text


def _ends_a_name(tokens: Sequence[Token], at: int, meant: Container[int]) -> bool:
    """The Touch of "Y70 Touch" may be a model that the shop has never heard of."""
    word, before = adjacent(tokens, at), tokens[at - 1]
    if word is None or word.kind is not Kind.WORD or word.text.endswith("ly") or adjacent(tokens, at + 1):
        return False
    return before.kind is Kind.WORD and id(before) in meant


def _take_limits(tokens: Sequence[Token], title: Sequence[Token]) -> list[Piece]:
    """The same text, with each limit in the place of its words."""
    pieces: list[Piece] = []
    at, in_title = 0, False
    while at < len(tokens):
        token = tokens[at]
        in_title = in_title or (bool(title) and token is title[0])
        if taken := _limit_at(tokens, at, in_title=in_title):
            if token.gap >= Gap.PAUSE:
                pieces.append(Token(Kind.WORD, ", ", token.gap))  # the clause still begins here
            pieces.append(taken.limits)
        else:
            pieces.append(token)
        at = taken.end if taken else at + 1
    return pieces


def _limit_at(tokens: Sequence[Token], at: int, *, in_title: bool) -> Taken | None:
    """In a pasted title a bare number is the seller's: "up to 64 cameras", "2x HDMI"."""
    token = tokens[at]
    if token.mark is None and not _may_be_an_amount(token):
        return None
    budget = budget_at(tokens, at)
    if budget and (not in_title or any(taken.kind is Kind.MONEY for taken in tokens[at : budget.end])):
        return budget
    if token.mark in _PREFERENCES:
        return Taken(_PREFERENCES[token.mark], at + 1)
    taken = range_at(tokens, at) or labelled_quantity_at(tokens, at)
    return taken if taken or in_title else bare_quantity_at(tokens, at)


def _may_be_an_amount(token: Token) -> bool:
    if token.kind is Kind.WORD:
        return not token.text.isalpha() or token.text in _AMOUNTS_IN_LETTERS
    return token.kind not in (Kind.BRAND, Kind.NOUN)


def _clauses(pieces: Sequence[Piece], meant: Container[int]) -> tuple[list[Request], list[list[Token]]]:
    """Cuts at commas and conjunctions, and sets aside what follows "my" or "for"."""
    clauses, hosts = [Request()], list[list[Token]]()
    host: list[Token] | None = None
    wanted = named = including = fitting = False
    for at, piece in enumerate(pieces):
        if isinstance(piece, Limits):
            clauses[-1].limits.add(piece)
            continue
        mark, pauses = piece.mark, piece.gap >= Gap.PAUSE
        if pauses:
            host, including = None, False
            named = named and piece.gap is Gap.PAUSE
        if pauses or mark in _JOINTS or (mark is Mark.WANT and not wanted):
            clauses.append(Request(opened_by=piece))
        clause, is_meant = clauses[-1], id(piece) in meant
        fitting = fitting or mark is Mark.FIT
        clause.asked |= piece.ends_a_question
        clause.with_article |= piece.text in ARTICLES and not clause.tokens
        clause.narrated |= mark is Mark.OWN or not (is_meant or piece.is_filler)
        if is_meant:
            if host == [] and _is_a_rate(piece, clause):
                host = None
            if host is not None:
                host.append(piece)
            elif including and piece.kind is Kind.NOUN and clause.tokens:
                clause.unread.append(piece.text)  # "a case with a power supply"
            else:
                clause.tokens.append(piece)
                clause.wanted, named = wanted, True
        elif mark is Mark.WANT:
            host, wanted = None, True
        elif mark is Mark.OWN or (
            (named or host or pauses) and _leads_to_a_host(piece, pieces[at + 1 : at + 2], meant, fitting)
        ):
            hosts.append(host := [])
        elif mark is Mark.OWN_AFTER and host is None:
            last = clause.tokens[-1] if clause.tokens else None
            owned = last and last in pieces[max(at - 2, 0) : at] and last.facts.keys() & {"noun", *MODEL_FACTS}
            hosts.append(host := [clause.tokens.pop()] if owned else [])
        elif mark in (Mark.WITH, Mark.AND):
            including = named and mark is Mark.WITH
            if host:
                hosts.append(host := [])
        elif not piece.is_filler and piece.text not in DESCRIPTIVE:
            host = None  # "for my son", "my 3060 died"
    return clauses, [host for host in hosts if host]


def _leads_to_a_host(token: Token, following: Sequence[Piece], meant: Container[int], fitting: bool) -> bool:
    """ "To a B550 board" names what the part is for, and "happen to stock the 5600" does not."""
    if token.mark is Mark.TO:
        return any(isinstance(one, Token) and (id(one) in meant or one.text in _BEFORE_A_NAME) for one in following)
    return token.mark in (Mark.FOR, Mark.FIT) or (fitting and token.mark in (Mark.ON, Mark.WITH))


def _is_a_rate(token: Token, clause: Request) -> bool:
    """The 3600 of "16GB la 3600" is a speed, and no processor that the memory is for."""
    follows_a_size = bool(clause.tokens) and bool(clause.tokens[-1].facts.keys() & _HAVE_A_RATE)
    return follows_a_size and token.text.isdigit() and token.text in BARE_WORDS
