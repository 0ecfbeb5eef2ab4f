"""Sorts a question into the parts that it asks for, and those that the customer already owns."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from inventory.hardware.categories import UNKNOWN
from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, MODEL_FACTS, describe
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE
from inventory.hardware.languages import FILLER, LANGUAGES, NUMBERS, Mark, commonness, words_of
from inventory.hardware.lexer import Gap, Kind, Phrases, Token, adjacent
from inventory.hardware.question.budget import budget_at
from inventory.hardware.question.chatter import hardware_in, opens_a_title
from inventory.hardware.question.kits import with_kits
from inventory.hardware.question.limits import Limits, Taken
from inventory.hardware.question.lists import ARTICLES, Joint, is_next_item, with_plus_as_and
from inventory.hardware.question.pasted import pasted_title
from inventory.hardware.question.quantity import bare_quantity_at, labelled_quantity_at
from inventory.hardware.question.ranges import range_at
from inventory.hardware.text import listed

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
_HAVE_A_RATE = {"gb", "memory_type", "inch", "resolution"}
Piece = Token | Limits


@dataclass
class Request:
    """What a question says about one part."""

    tokens: list[Token] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)
    hosts: list[list[Token]] = field(default_factory=list)  # what it is for, and what the customer owns
    choices: set[int] = field(default_factory=set)  # the identities of the tokens that follow an "or"
    title: Sequence[Token] = ()  # if it was pasted from another shop
    unread: list[str] = field(default_factory=list)  # words that may be a requirement, and mean nothing to the reader
    opened_by: Token | None = None
    with_article: bool = False
    wanted: bool = False  # it follows "I need"
    asked: bool = False  # a question mark ends its clause
    narrated: bool = False  # its clause tells of something: "the 1070 in my PC is dying"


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
        if token.mark in (Mark.NOT, Mark.OWN) and opens_a_title(marked, at, known):
            token.mark = None
    return list(with_plus_as_and(marked))


def parse(tokens: Sequence[Token], known: Container[str]) -> Sentence:
    """`known` holds those of the words that the catalogue uses."""
    title = pasted_title(tokens)
    pieces = _take_limits(_mark(tokens if title else with_kits(tokens), known), title)
    plain = [piece for piece in pieces if isinstance(piece, Token)]
    meant = hardware_in(plain, known)
    clauses, hosts = _clauses(pieces, meant)
    requests = _merge(clauses, titled=bool(title))
    if hosts and not any(_names_a_part(request.tokens) for request in requests) and not _wants_another(plain, meant):
        # "My RTX 3060 died, do you have one?" asks for the very part that it mentions.
        requests[0].tokens = [*requests[0].tokens, *hosts.pop()]
    if not title and (laptop := _laptop_in_passing(plain, meant)) and not _is_named(requests[0]):
        hosts.append(laptop)
    for request in requests:
        request.hosts, request.title = hosts, title
    requests[0].unread = [] if title else [*requests[0].unread, *_possible_requirements(plain, meant)]
    passed_over = [token.text for token in plain if id(token) not in meant and not token.is_filler]
    return Sentence(requests, passed_over, frozenset(token.mark for token in plain if token.mark))


def _laptop_in_passing(tokens: Sequence[Token], meant: Container[int]) -> list[Token]:
    """However far from the part it is mentioned, a laptop decides what fits."""
    return [token for token in tokens if token.facts.get("noun") == "laptop" and id(token) not in meant][:1]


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


def _possible_requirements(tokens: Sequence[Token], meant: Container[int]) -> Iterator[str]:
    """Chatter that stands where a requirement does: "a touchscreen monitor", "a mini pc with windows"."""
    for at, token in enumerate(tokens):
        if token.kind is Kind.DETAIL and id(token) not in meant and at and tokens[at - 1].mark in _BEFORE_A_DEMAND:
            yield token.text
        if id(token) in meant or token.is_filler or token.kind is not Kind.WORD or token.text.endswith(("ly", "ing")):
            continue
        after = tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].gap <= Gap.SPACE else None
        qualifies = after is not None and after.kind is Kind.NOUN and id(after) in meant
        if qualifies or (at > 1 and tokens[at - 1].mark is Mark.WITH and id(tokens[at - 2]) in meant):
            yield token.text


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


def _names_a_part(tokens: Sequence[Token]) -> bool:
    def is_telling(token: Token) -> bool:
        if token.kind is Kind.WORD:
            return token.text in KNOWN_LINES or not commonness(token.text)
        return "color" not in token.facts and (token.kind is not Kind.BRAND or token.facts["brand"] not in CHIP_MAKERS)

    return any(map(is_telling, tokens))


def _clauses(pieces: Sequence[Piece], meant: Container[int]) -> tuple[list[Request], list[list[Token]]]:
    """Cuts at commas and conjunctions, and sets aside what follows "my" or "for"."""
    clauses, hosts = [Request()], list[list[Token]]()
    host: list[Token] | None = None
    wanted = named = including = fitting = False
    for at, piece in enumerate(pieces):
        if isinstance(piece, Limits):
            clauses[-1].limits.add(piece)
            continue
        if piece.gap >= Gap.PAUSE:
            host, including = None, False
            named = named and piece.gap is Gap.PAUSE
        if piece.gap >= Gap.PAUSE or piece.mark in (Mark.AND, Mark.OR) or (piece.mark is Mark.WANT and not wanted):
            clauses.append(Request(opened_by=piece))
        clause, fitting = clauses[-1], fitting or piece.mark is Mark.FIT
        clause.asked |= piece.ends_a_question
        clause.with_article |= piece.text in ARTICLES and not clause.tokens
        clause.narrated |= piece.mark is Mark.OWN or not (id(piece) in meant or piece.is_filler)
        beside = piece.mark in (Mark.FOR, Mark.FIT) or (fitting and piece.mark in (Mark.ON, Mark.WITH))
        beside = beside or (piece.mark is Mark.TO and _leads_to_a_thing(pieces[at + 1 : at + 2], meant))
        if id(piece) in meant:
            if host == [] and _is_a_rate(piece, clause):
                host = None
            if host is not None:
                host.append(piece)
            elif including and piece.kind is Kind.NOUN and clause.tokens:
                clause.unread.append(piece.text)  # "a case with a power supply"
            else:
                clause.tokens.append(piece)
                clause.wanted, named = wanted, True
        elif piece.mark is Mark.WANT:
            host, wanted = None, True
        elif piece.mark is Mark.OWN or (beside and (named or host or piece.gap >= Gap.PAUSE)):
            hosts.append(host := [])
        elif piece.mark is Mark.OWN_AFTER and host is None:
            last = clause.tokens[-1] if clause.tokens else None
            owned = last and last in pieces[max(at - 2, 0) : at] and last.facts.keys() & {"noun", *MODEL_FACTS}
            hosts.append(host := [clause.tokens.pop()] if owned else [])
        elif piece.mark in (Mark.WITH, Mark.AND):
            including = named and piece.mark is Mark.WITH
            if host:
                hosts.append(host := [])
        elif not piece.is_filler and piece.text not in DESCRIPTIVE:
            host = None  # "for my son", "my 3060 died"
    return clauses, [host for host in hosts if host]


def _leads_to_a_thing(following: Sequence[Piece], meant: Container[int]) -> bool:
    """ "To a B550 board" names what the part is for, and "happen to stock the 5600" does not."""
    return any(isinstance(one, Token) and (id(one) in meant or one.text in _BEFORE_A_NAME) for one in following)


def _is_a_rate(token: Token, clause: Request) -> bool:
    """The 3600 of "16GB la 3600" is a speed, and no processor that the memory is for."""
    follows_a_size = bool(clause.tokens) and bool(clause.tokens[-1].facts.keys() & _HAVE_A_RATE)
    return follows_a_size and token.text.isdigit() and token.text in BARE_WORDS


def _merge(clauses: Sequence[Request], *, titled: bool) -> list[Request]:
    wanted = next((clause for clause in clauses if clause.wanted and clause.tokens), None)
    if wanted and not titled:
        for clause in clauses:  # "The fan broke, so I need a 4070" asks for no fan
            if clause.tokens and not clause.wanted and _is_only_a_noun(clause) and _is_another(clause, wanted):
                clause.tokens = []
    requests = [clauses[0]]
    several = sum(bool(clause.tokens) for clause in clauses) > 2
    for clause in clauses[1:]:
        current = requests[-1]
        if current.tokens and clause.tokens and not titled and _starts_anew(current, clause, among_several=several):
            requests.append(clause)
            continue
        if clause.opened_by and clause.opened_by.mark is Mark.OR and current.tokens and clause.tokens:
            current.choices.add(id(clause.tokens[0]))
        current.tokens += clause.tokens
        current.unread += clause.unread
        current.limits.add(clause.limits)
        current.wanted |= clause.wanted
        current.asked |= clause.asked and bool(current.tokens)
        current.narrated = clause.narrated if current.tokens == clause.tokens else current.narrated
    if len(requests) == 1:
        return requests
    # In "The 1070 is dying. A 9070 XT?" the first part is only told of.
    asks_by_name = any(request.asked and _is_named(request) for request in requests)
    return sorted(requests, key=lambda one: (not one.wanted, asks_by_name and one.narrated and not one.asked))


def _is_only_a_noun(clause: Request) -> bool:
    return all(token.kind is Kind.NOUN for token in clause.tokens)


def _starts_anew(current: Request, clause: Request, *, among_several: bool) -> bool:
    opener = clause.opened_by
    if opener and opener.gap is Gap.LINE and _names_a_part(clause.tokens) and len(clause.tokens) > 1:
        return True
    counted = clause.limits.quantity is not None and current.limits.quantity is not None
    # "Building in an NR200, so I need the Lian Li SP850": two names, whatever their categories.
    renames = clause.wanted and not current.wanted and _is_named(clause, branded=True) and _is_named(current)
    # "It has 8GB now, I want 16GB": what is wanted takes the place of what was there.
    restates = clause.wanted and not current.wanted and _differ(current, clause)
    is_a_choice = opener is not None and opener.mark is Mark.OR
    rivals = not is_a_choice and _differ_in_maker(current, clause)
    if counted or renames or restates or rivals or _is_another(current, clause):
        return True
    if opener is None or is_a_choice:
        return False
    introduced = clause.with_article or clause.limits.quantity is not None
    joint = (
        Joint.AND if opener.mark is Mark.AND else Joint.COMMA_IN_A_LIST if introduced or among_several else Joint.COMMA
    )
    return is_next_item(current.tokens, clause.tokens, joint, introduced=introduced)


def _differ_in_maker(one: Request, other: Request) -> bool:
    """ "It came with a Kingston A400, is the Patriot P400 in?" names two products, whatever their categories."""
    first, second = (
        {token.facts["brand"] for token in request.tokens[:30] if token.kind is Kind.BRAND} - CHIP_MAKERS
        for request in (one, other)
    )
    return bool(first and second) and first.isdisjoint(second) and _is_named(one) and _is_named(other)


def _differ(one: Request, other: Request) -> bool:
    first, second = describe(one.tokens[:30]).facts, describe(other.tokens[:30]).facts
    return any(first[kind] != second[kind] for kind in (first.keys() & second.keys()) - {"noun"})


def _is_named(request: Request, *, branded: bool = False) -> bool:
    found = describe(request.tokens[:30])
    return found.is_named and (not branded or "brand" in found.facts)


def _is_another(one: Request, other: Request) -> bool:
    if (second := describe(other.tokens[:30])).category is UNKNOWN and not second.is_named:
        return False
    first = describe(one.tokens[:30])
    # A bare "7800 XT" is read as a model of no certain category, and is another than a 4070 all the same.
    models = [found.facts.get("gpu") or found.facts.get("model") for found in (first, second)]
    if all(models) and models[0] != models[1]:
        return True
    if not (first.certain and second.certain):  # an "RM850x" is only likely to be a power supply
        guessed = UNKNOWN not in (first.category, second.category) and first.is_named and second.is_named
        return guessed and first.category is not second.category
    clashes = any(
        first.facts[kind] != second.facts[kind] for kind in MODEL_FACTS & first.facts.keys() & second.facts.keys()
    )
    return first.category is not second.category or clashes
