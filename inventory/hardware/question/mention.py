"""The stretch of a question in which the wanted part may be named, taken word by word and not by its grammar."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from inventory.hardware.description import NAME_FACTS, Description, describe, glue
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.names import DESCRIPTIVE, GRADES, VARIANTS
from inventory.hardware.languages import Mark, words_of
from inventory.hardware.lexer import Gap, Kind, Token
from inventory.hardware.question.wish import Question
from inventory.hardware.specs import Clause, term
from inventory.hardware.text import squeeze

CHIPS = ("gpu", "model", "chipset", "wifi_module")  # the facts that are a model by themselves
_LINKS = words_of("before_a_name")
_END_A_NAME = (Mark.FOR, Mark.WITH, Mark.FIT)
_LEAST_CLAUSES = 3  # after a name, for them to be a seller's
_LONGEST_TYPED, _LONGEST_HEAD = 20, 40  # tokens
_MOST_JOINED = 4  # tokens that one word of a name may be split into


@dataclass
class Mention:
    head: Sequence[Token]
    meant: Container[int]  # the identities of the tokens that are not chatter
    tail: Sequence[Token] = ()  # what a seller lists after the name
    by_seller: bool = False

    def means(self, token: Token) -> bool:
        return id(token) in self.meant

    @cached_property
    def description(self) -> Description:
        return describe(self.head)

    @cached_property
    def makers(self) -> list[str]:
        brands = (token.facts["brand"] for token in self.head if token.kind is Kind.BRAND)
        return [term("brand", brand) for brand in brands if brand not in CHIP_MAKERS]

    @cached_property
    def chips(self) -> list[str]:
        """A bare number is taken for one only beside a maker."""
        tokens = self.description.tokens if self.makers else self.head
        return [term(kind, token.facts[kind]) for token in tokens for kind in CHIPS if kind in token.facts]

    @cached_property
    def series(self) -> dict[str, int]:
        """The term and the place of a word that is a name only by following its maker: "WD Gold", "WD Blue"."""
        for at, (before, token) in enumerate(pairwise(self.head if self.by_seller else ()), 1):
            if before.kind is Kind.BRAND and (token.text in GRADES or "color" in token.facts):
                return {term("color", token.facts["color"]) if token.facts else token.text: at}
        return {}

    def searches(self, known_among: Callable[[list[str]], Container[str]]) -> Iterator[list[Clause]]:
        """Clauses that fetch candidates: by the model numbers that the catalogue knows, and then by its words."""
        maker: list[Clause] = [(one,) for one in self.makers[:1]]
        if self.chips:
            yield [(self.chips[0],), *maker]
            return
        spelt = [word for word, place in self._spellings.items() if self._is_rare(word, place)]
        known = known_among(spelt)
        said = [word for word in spelt if word in known]
        numbered = tuple(word for word in said if not word.isalpha())
        named = tuple(word for word in said if word.isalpha() and word not in DESCRIPTIVE and word not in VARIANTS)
        yield from ([*maker, anchors] for anchors in (numbered, named, () if numbered else (*self.series,)) if anchors)

    def place(self, name: Sequence[str]) -> tuple[set[int], list[str]]:
        """Where the words of a name stand, however they are split or glued, and those that stand nowhere."""
        places: set[int] = set()
        found: set[str] = set()
        for start in range(len(name)):
            for end in range(start + 1, min(start + 3, len(name)) + 1):
                if place := self._spellings.get(squeeze("".join(name[start:end]))):
                    places.update(place)
                    found.update(name[start:end])
        return places, [word for word in name if word not in found]

    def beside(self, places: set[int]) -> set[int]:
        """The places that run on from a name, a maker or a chip, or lead up to one."""
        beside: set[int] = set()
        for at, token in enumerate(self.head):
            if at in places or token.facts.keys() & {"brand", *CHIPS}:
                if at + 1 < len(self.head) and self.head[at + 1].gap <= Gap.SPACE:
                    beside.add(at + 1)
                if token.gap <= Gap.SPACE and not (token.kind is Kind.BRAND and self.makers):
                    beside.add(at - 1)
        return beside

    def passes_over_a_name(self, known: Container[str]) -> bool:
        """Whether a word that was taken for chatter is one of a title's: the "Model I" of a mouse."""
        # In "Vortex by LEPA" it stands beside the rest, and in "memory of good value" it does not.
        linked = [token for token in self.head if token.text not in _LINKS]
        pairs = (pair for pair in pairwise(linked) if self.means(pair[0]) != self.means(pair[1]))
        dropped = [token.text for pair in pairs for token in pair if token.kind is Kind.WORD and not self.means(token)]
        glued = glue(self.head) if dropped else {}
        return any(spelling in known for word in dropped for spelling in (word, *glued.get(word, ())))

    @cached_property
    def _spellings(self) -> dict[str, range]:
        """Each run of tokens as one word, and where it stands."""
        spellings: dict[str, range] = {}
        for start, first in enumerate(self.head):
            spellings |= {word: range(start, start + 1) for kind, word in NAME_FACTS.items() if kind in first.facts}
            joined = ""
            for end, token in enumerate(self.head[start : start + _MOST_JOINED], start + 1):
                two_numbers = token.gap is Gap.SPACE and (joined[-1:] + token.text[0]).isdigit()
                if joined and (token.gap > Gap.SPACE or two_numbers):
                    break
                joined += squeeze(token.text)
                spellings.setdefault(joined, range(start, end))
        return spellings

    def _is_rare(self, word: str, place: range) -> bool:
        """A small number or a fact is in too many titles, and so is grammar, unless a maker narrows them."""
        if len(word) <= (2 if word.isdigit() else 1):
            return False
        first = self.head[place[0]]
        return len(place) > 1 or (first.kind is Kind.WORD and (not first.is_filler or bool(self.makers)))


def mention_in(tokens: Sequence[Token], question: Question) -> Mention:
    """Of the question's first wish."""
    wish = question.wishes[0]
    if listing := wish.request.title or (tokens if _is_a_listing(tokens, question) else ()):
        ends = (
            at for at, token in enumerate(listing) if at > 1 and (token.gap > Gap.SPACE or token.mark in _END_A_NAME)
        )
        end = min(next(ends, len(listing)), _LONGEST_HEAD)
        meant = {id(token) for token in listing if not token.is_filler} | set(map(id, wish.tokens))
        return Mention(listing[:end], meant, listing[end:], by_seller=True)
    others = [
        *(token for other in question.wishes[1:] for token in other.tokens),
        *(token for host in wish.hosts for token in host),
        *wish.limits.refused,
        *(limit.token for limit in wish.limits.ranges),
    ]
    apart = set(map(id, others))
    own = [token for token in tokens if id(token) not in apart]
    # To cut a long message short could lose the very word that makes it another part.
    return Mention(own if len(own) <= _LONGEST_HEAD else [], set(map(id, wish.tokens)))


def _is_a_listing(tokens: Sequence[Token], question: Question) -> bool:
    """A name and a string of selling points, too plain to have been taken for a pasted title."""
    pauses = sum(token.gap is Gap.PAUSE for token in tokens)
    is_long = pauses >= _LEAST_CLAUSES or (pauses > 0 and len(tokens) > _LONGEST_TYPED)
    is_terse = 4 * sum(token.is_filler for token in tokens) < len(tokens)
    return is_long and is_terse and not tokens[0].is_filler and Mark.WANT not in question.marks
