"""Sorts the words of a question: which name the parts wanted, which the customer's own machine, and which are chatter.

Chatter is told by its place and by how common it is, never from a list of sentences. Grammar words cut the text
into runs. A run counts when something in it is surely hardware, and within such a run an everyday word counts only
if the catalogue uses it too.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from inventory.hardware.categories import others
from inventory.hardware.description import BARE_WORDS, KNOWN_LINES, MODEL_FACTS, describe
from inventory.hardware.facts.names import DESCRIPTIVE, VARIANTS
from inventory.hardware.languages import LANGUAGES, Mark, commonness
from inventory.hardware.lexer import Gap, Kind, Phrases, Token
from inventory.hardware.limits import Limits, Piece, is_filler, take_limits
from inventory.hardware.text import listed

MARKS = Phrases(
    [
        (phrase, mark)
        for language in LANGUAGES.values()
        for mark, table in language.marks.items()
        for phrase in listed(table)
    ],
    glued=False,
)
_MACHINES = {machine.slug for machine in others.MACHINES}
_VERY_COMMON = 4.8  # on the Zipf scale: about the two thousand commonest words


@dataclass
class Request:
    """What a question says about one part."""

    tokens: list[Token] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)
    hosts: list[list[Token]] = field(default_factory=list)  # what it is for, and what the customer owns
    alternatives: set[str] = field(default_factory=set)  # kinds of fact given as "this or that"
    opened_by: Token | None = None
    wanted: bool = False  # it follows "I need"


@dataclass
class Sentence:
    requests: list[Request]
    passed_over: list[str]  # words that were taken for chatter and are not mere grammar
    marks: frozenset[Mark]


def mark(tokens: Sequence[Token]) -> list[Token]:
    marked = []
    for token, meaning in MARKS.scan(tokens):
        token.mark = meaning
        marked.append(token)
    return marked


def parse(tokens: Sequence[Token], known: Container[str]) -> Sentence:
    """`known` holds those of the words that the catalogue uses."""
    pieces = take_limits(mark(tokens))
    plain = [piece for piece in pieces if isinstance(piece, Token)]
    meant = _hardware_in(plain, known)
    clauses, hosts = _clauses(pieces, meant)
    requests = _merge(clauses)
    if not any(_names_a_part(request.tokens) for request in requests) and hosts:
        # "My RTX 3060 died, do you have one?" asks for the very part that it mentions.
        requests[0].tokens = [*requests[0].tokens, *hosts.pop()]
    for request in requests:
        request.hosts = hosts
    passed_over = [token.text for token in plain if id(token) not in meant and not is_filler(token)]
    return Sentence(requests, passed_over, frozenset(token.mark for token in plain if token.mark))


def is_long_title(tokens: Sequence[Token]) -> bool:
    """Whether this reads as a shop's title, with more in it than anyone would type."""
    return sum(2 if token.kind is Kind.DETAIL else 1 for token in tokens) >= 9


def _names_a_part(tokens: Sequence[Token]) -> bool:
    return any(
        token.kind is not Kind.WORD or not commonness(token.text) or token.text in KNOWN_LINES for token in tokens
    )


def _is_sure(token: Token, known: Container[str]) -> bool:
    word = token.text
    if token.kind is not Kind.WORD:
        return True
    if word.isdigit():
        return (len(word) > 2 and not 2005 <= int(word[:5]) <= 2035) or len(word) > 4
    return word in KNOWN_LINES or not word.isalpha() or (word in known and not commonness(word))


def _runs(tokens: Sequence[Token], known: Container[str]) -> Iterator[list[Token]]:
    run: list[Token] = []
    for at, token in enumerate(tokens):
        if run and token.gap >= Gap.PAUSE:
            yield run
            run = []
        if not is_filler(token) or _is_part_of_name(tokens, at, known):
            run.append(token)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _is_part_of_name(tokens: Sequence[Token], at: int, known: Container[str]) -> bool:
    """The A of "Z790-A" or "b650m a wifi" is no article, nor the AS of "AS-500" a conjunction."""
    token, before = tokens[at], tokens[at - 1] if at else None
    after = tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].gap <= Gap.SPACE else None
    if (
        after
        and after.text[0].isdigit()
        and (after.gap is Gap.TIGHT or (len(token.text) < 3 and before and before.kind is Kind.BRAND))
    ):
        return after.gap is Gap.TIGHT or token.text + after.text in known
    if before is None or token.gap > Gap.SPACE or is_filler(before) or len(token.text) > 2:
        return False
    if token.gap is Gap.TIGHT:
        return token.text != "ul"  # the Romanian article of "SSD-ul"
    if token.text in VARIANTS or token.text in BARE_WORDS:
        return _is_hardware(before)  # "Assassin 120 SE", "165hz va"
    follows_a_name = before.kind is Kind.WORD or "chipset" in before.facts
    return len(token.text) == 1 and follows_a_name and _is_hardware(before) and (after is None or _continues(after))


def _is_hardware(token: Token) -> bool:
    return _is_sure(token, ()) or len(token.text) == 1 or token.text in VARIANTS


def _continues(token: Token) -> bool:
    return token.kind is not Kind.WORD or token.text in DESCRIPTIVE or _is_hardware(token)


def _hardware_in(tokens: Sequence[Token], known: Container[str]) -> set[int]:
    """The identities of the tokens that are about hardware."""
    runs = list(_runs(tokens, known))
    sure = [any(_is_sure(token, known) for token in run) for run in runs]
    if not any(sure):
        return {id(token) for run in runs for token in run}  # all that could be a name is tried as one
    meant: set[int] = set()
    for at, run in enumerate(runs):
        if sure[at]:
            meant.update(id(token) for place, token in enumerate(run) if _belongs(run, place, known))
        elif at and sure[at - 1] and _is_afterthought(run, runs[at - 1], known):
            meant.update(map(id, run))
    return meant


def _belongs(run: Sequence[Token], at: int, known: Container[str]) -> bool:
    token, word = run[at], run[at].text
    if _is_sure(token, known) or not (common := commonness(word)) or not word.isalpha() or word in VARIANTS:
        return True
    if len(word) <= 2 or token.gap is Gap.TIGHT:
        return at > 0 or word in known
    after_brand = at > 0 and run[at - 1].kind is Kind.BRAND
    in_a_name = after_brand or (at > 0 and run[at - 1].kind is Kind.WORD and at + 1 < len(run))
    if word in known:
        return common < _VERY_COMMON or in_a_name or word in DESCRIPTIVE or any(t.kind is Kind.BRAND for t in run[:at])
    return after_brand and common < _VERY_COMMON and at + 1 < len(run)


def _is_afterthought(run: Sequence[Token], before: Sequence[Token], known: Container[str]) -> bool:
    """ "un monitor de 27", "a 750w psu, gold": one more word, which the category before it reads as a spec."""
    if len(run) > 1:
        return False
    word = run[0].text
    return word in VARIANTS or any(word in spec.bare for spec in describe(before).category.specs)


def _clauses(pieces: Sequence[Piece], meant: Container[int]) -> tuple[list[Request], list[list[Token]]]:
    """Cuts at commas and conjunctions, and sets aside what follows "my" or "for"."""
    clauses, hosts = [Request()], list[list[Token]]()
    host: list[Token] | None = None
    wanted = named = including = False
    for piece in pieces:
        if isinstance(piece, Limits):
            clauses[-1].limits.add(piece)
            continue
        if piece.gap >= Gap.PAUSE:
            host, including = None, False
            named = named and piece.gap is Gap.PAUSE
        if piece.gap >= Gap.PAUSE or piece.mark in (Mark.AND, Mark.OR):
            clauses.append(Request(opened_by=piece))
        clause = clauses[-1]
        if id(piece) in meant:
            if host is not None:
                host.append(piece)
                if piece.facts.get("noun") in _MACHINES and len(host) == 1:
                    hosts.append(host := [])  # "for my laptop 8gb ddr4" goes on about the part
            elif not (including and piece.kind is Kind.NOUN):
                clause.tokens.append(piece)
                clause.wanted, named = wanted, True
        elif piece.mark is Mark.WANT:
            host, wanted = None, True
        elif piece.mark is Mark.OWN or (piece.mark in (Mark.FOR, Mark.FIT, Mark.TO) and (named or host)):
            hosts.append(host := [])
        elif piece.mark is Mark.OWN_AFTER and host is None:
            owned = clause.tokens and clause.tokens[-1].kind is Kind.NOUN
            hosts.append(host := [clause.tokens.pop()] if owned else [])
        elif piece.mark in (Mark.WITH, Mark.AND):
            including = named and piece.mark is Mark.WITH
            if host:
                hosts.append(host := [])
        elif host == [] and not is_filler(piece) and piece.text not in DESCRIPTIVE:
            host = None  # "for my son"
    return clauses, [host for host in hosts if host]


def _merge(clauses: Sequence[Request]) -> list[Request]:
    if wanted := next((clause for clause in clauses if clause.wanted and clause.tokens), None):
        for clause in clauses:  # "The fan broke, so I need a 4070" asks for no fan
            if not clause.wanted and _is_only_a_noun(clause) and _is_another(clause, wanted):
                clause.tokens = []
    tokens = [token for clause in clauses for token in clause.tokens]
    first = next((clause.tokens for clause in clauses if clause.tokens), [])
    # The clauses of a shop's title name other parts without asking for them: "..., Dual M.2, 2.5GbE LAN".
    titled = not wanted and is_long_title(tokens) and (len(first) > 5 or any(t.kind is Kind.DETAIL for t in tokens))
    requests = [clauses[0]]
    for clause in clauses[1:]:
        current = requests[-1]
        if current.tokens and clause.tokens and _starts_anew(current, clause, titled=titled):
            requests.append(clause)
            continue
        if clause.opened_by and clause.opened_by.mark is Mark.OR and current.tokens and clause.tokens:
            current.alternatives |= current.tokens[-1].facts.keys() & clause.tokens[0].facts.keys()
        current.tokens += clause.tokens
        current.limits.add(clause.limits)
        current.wanted |= clause.wanted
    return sorted(requests, key=lambda request: not request.wanted)


def _is_only_a_noun(clause: Request) -> bool:
    return all(token.kind is Kind.NOUN for token in clause.tokens)


def _starts_anew(current: Request, clause: Request, *, titled: bool) -> bool:
    opener = clause.opened_by
    if opener and opener.gap is Gap.LINE and _names_a_part(clause.tokens) and len(clause.tokens) > 1:
        return True
    if titled or (is_long_title(current.tokens) and not clause.wanted):
        return False
    counted = clause.limits.quantity is not None and current.limits.quantity is not None
    return counted or _is_another(current, clause)


def _is_another(one: Request, other: Request) -> bool:
    first, second = describe(one.tokens), describe(other.tokens)
    if not (first.certain and second.certain):
        return False
    clashes = any(
        first.facts[kind] != second.facts[kind] for kind in MODEL_FACTS & first.facts.keys() & second.facts.keys()
    )
    return first.category is not second.category or clashes
