"""Finds the parts that are what was asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from inventory import index
from inventory.hardware.codes import ALIAS
from inventory.hardware.languages import Mark
from inventory.hardware.lexer import Kind, lex
from inventory.hardware.matching import Reading
from inventory.hardware.question import Question, Wish, read_question
from inventory.hardware.specs import term
from inventory.hardware.text import fold, squeeze
from inventory.index import Hit, Order, Search
from inventory.lookup.asking import Asked, Code

_CANDIDATES = 200  # parts of one name that are ranked here; a wider search is ranked by the database alone


@dataclass
class Matches:
    wish: Wish
    hits: list[Hit] = field(default_factory=list)
    total: int = 0
    particular: bool = False  # one product was named, rather than any that has some specs


@dataclass
class Matcher:
    asked: Asked
    quantity: int | None = None
    limit: int = 5
    with_archived: bool = False
    with_budget: bool = True
    with_refusals: bool = True

    def find(self) -> Matches:
        return next((found for found in self._attempts() if found.hits), Matches(self.asked.question.wishes[0]))

    def _attempts(self) -> Iterator[Matches]:
        wish, title = self.asked.question.wishes[0], self.asked.title
        doubtful = []
        for code in self.asked.codes:
            rest = read_question(lex(code.rest), self.asked.known).wishes[0]
            if _is_surely_a_code(code, self.asked.question, rest):
                yield self._by_code(code, rest)
            else:
                doubtful.append((code, rest))
        readings = wish.readings()
        first = next(readings, None)
        if title and (wish.long_title or (first and first.names_a_model) or len(wish.tokens) > 4):
            yield self._by_title(title)
        if first:
            yield self._by_reading(first, wish)
            yield from (self._by_reading(reading, wish) for reading in readings)
        if title:
            yield self._by_title(title)
        for code, rest in doubtful:
            # A short number among other words is a spec or a price, even if some part has it for a SKU.
            if len(squeeze(code.text)) > 5 or not squeeze(code.text).isdigit():
                yield self._by_code(code, rest, next(rest.readings(), None))

    def _search(self, wish: Wish, clauses: Sequence[tuple[str, ...]]) -> Search:
        limits, filters = wish.limits, wish.filters
        return Search(
            (*clauses, *filters.clauses),
            filters.refused if self.with_refusals else (),
            filters.bounds,
            limits.min_price if self.with_budget else None,
            limits.max_price if self.with_budget else None,
            with_archived=self.with_archived,
        )

    def _wanted(self, wish: Wish) -> int:
        return self.quantity or wish.limits.quantity or 1

    def _by_code(self, code: Code, rest: Wish, also: Reading | None = None) -> Matches:
        facts = [clause for clause in also.clauses if not clause[0].startswith("category=")] if also else []
        search = self._search(rest, [(code.term,), *facts])
        if rest.long_title:  # its "up to" and "no" are the seller's
            search = Search(search.clauses[:1], with_archived=self.with_archived)
        hits = index.backend().find(search, _CANDIDATES)
        return self._ranked(rest, hits if code.term.startswith(ALIAS) else holders_of(code.text.rstrip("."), hits))

    def _by_title(self, title: str) -> Matches:
        hits = index.backend().find(Search([(title,)], with_archived=self.with_archived), _CANDIDATES)
        return self._ranked(read_question([]).wishes[0], hits)

    def _by_reading(self, reading: Reading, wish: Wish) -> Matches:
        search = self._search(wish, reading.clauses)
        if reading.lenient:
            return self._leniently(reading, wish, search)
        if reading.names_a_model and not reading.category.sold_by_specs:
            # With a plain "990 EVO" in the catalogue, a "990 EVO Plus" is another part.
            hits = index.backend().find(replace(search, order=Order.SHORTEST_NAME), _CANDIDATES)
            exact = [hit for hit in hits if not reading.extras(hit.model_name.split())]
            if exact or len(hits) < _CANDIDATES:
                return self._ranked(wish, exact or hits, particular=bool(exact) or len(hits) == 1)
        return self._in_shelf_order(wish, search)

    def _leniently(self, reading: Reading, wish: Wish, search: Search) -> Matches:
        if wish.long_title:
            search = replace(search, clauses=reading.clauses, refused=(), bounds=())
        candidates = index.backend().find(replace(search, order=Order.SHORTEST_NAME), _CANDIDATES)
        likeness = {
            hit.id: reading.likeness(hit.model_name.split(), set(hit.terms.split()))
            for hit in candidates
            if reading.admits(hit.model_name.split(), hit.specs)
        }
        best = max(likeness.values(), default=0)
        return self._ranked(wish, [hit for hit in candidates if likeness.get(hit.id) == best])

    def _ranked(self, wish: Wish, hits: list[Hit], *, particular: bool = True) -> Matches:
        wanted = self._wanted(wish)
        hits.sort(key=lambda hit: (hit.quantity < wanted, not hit.quantity, hit.cents, hit.id))
        return Matches(wish, hits[: self.limit], len(hits), particular)

    def _in_shelf_order(self, wish: Wish, search: Search) -> Matches:
        """Those that cover the quantity come first, and among them the ordinary kind: no server memory for a desktop."""
        backend, wanted = index.backend(), self._wanted(wish)
        hits = backend.find(search, self.limit)
        if len(hits) < self.limit:
            total, preferred = len(hits), []
        else:
            total, preferred = backend.count(search), [replace(search, min_quantity=wanted)] if wanted > 1 else []
        usual = {} if wish.limits.cheapest else wish.usual
        if total >= self.limit and not all(usual.items() <= hit.specs.items() for hit in hits):
            terms = [(term(wish.category.spec[name].kind, value),) for name, value in usual.items()]
            preferred.append(replace(search, clauses=(*search.clauses, *terms), min_quantity=wanted))
        pool = {hit.id: hit for better in preferred for hit in backend.find(better, self.limit)} | {
            h.id: h for h in hits
        }
        ranked = sorted(
            pool.values(),
            key=lambda h: (h.quantity < wanted, not h.quantity, not usual.items() <= h.specs.items(), h.cents, h.id),
        )
        return Matches(wish, ranked[: self.limit], total, particular=total == 1 and bool(wish.description.name))


def holders_of(code: str, hits: list[Hit]) -> list[Hit]:
    """Of the parts that have a code in some spelling, those that it means. SKU 12.50 is not SKU 1250."""
    typed = fold(code).strip()
    for holders in (
        [hit for hit in hits if hit.sku == code],
        [hit for hit in hits if fold(hit.sku) == typed],
        [hit for hit in hits if fold(hit.mpn) == typed or hit.gtin == typed],
    ):
        if holders:
            return holders
    key = squeeze(typed).lstrip("0")
    return [
        hit
        for hit in hits
        if not key.isdigit() or key in (squeeze(hit.mpn).lstrip("0"), squeeze(hit.gtin).lstrip("0"))
        if "+" not in hit.mpn + typed or ("+" in hit.mpn) == ("+" in typed)
    ]


def _is_surely_a_code(code: Code, question: Question, rest: Wish) -> bool:
    """A part number may also be a plain phrase ("Z790 EAGLE") or a model ("5600"), which are better read as such."""
    pieces, key, wish = lex(code.text), squeeze(code.text), question.wishes[0]
    has_facts = any(piece.kind is not Kind.WORD for piece in pieces)
    if code.term.startswith(ALIAS) or (key.isdigit() and len(key) >= 8):
        return True
    if not key.isalpha() and (len(key) >= 14 or (len(key) >= 9 and not has_facts)):
        if " " not in code.text or (wish.long_title and not has_facts):
            return True
    stands_alone = all(token.kind in (Kind.NOUN, Kind.BRAND) for token in rest.tokens)
    words = {piece.text for piece in pieces if piece.kind is Kind.WORD}
    return stands_alone and (Mark.CODE in question.marks or not words.isdisjoint(wish.description.words))
