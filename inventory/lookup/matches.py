"""Finds the parts that are what was asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import chain

from inventory import index
from inventory.hardware.codes import ALIAS, code_term
from inventory.hardware.description import MODEL_FACTS, NAME_FACTS
from inventory.hardware.facts.names import VARIANTS
from inventory.hardware.lexer import Kind
from inventory.hardware.question.matching import Reading
from inventory.hardware.question.mention import Mention, mention_in
from inventory.hardware.question.wish import Wish
from inventory.hardware.specs import Clause, Specs, term
from inventory.hardware.text import fold
from inventory.index import Hit, Order, Search
from inventory.lookup.asking import Asked, Code, ask
from inventory.lookup.codes import also_has_to_hold, holders_of, is_surely_meant, may_be_meant
from inventory.lookup.quantities import Cap, capped, quantity_cap
from inventory.lookup.recognised import find_recognised

_ANY_PRICE = Decimal(10**7)
_SHORT_NAME = 4  # tokens
_CANDIDATES = 200  # parts of one name that are ranked here; a wider search is ranked by the database alone


@dataclass
class Matches:
    wish: Wish
    hits: list[Hit] = field(default_factory=list)
    total: int = 0
    particular: bool = False  # one product was named, rather than any that has some specs
    let_go: Sequence[str] = ()  # what was asked, and no part lists
    search: Search | None = None  # that gives all of them, where there are more than `hits`


@dataclass
class Matcher:
    asked: Asked
    quantity: int | None = None
    limit: int = 5
    with_archived: bool = False
    with_budget: bool = True
    with_refusals: bool = True
    cap: Cap = field(default_factory=quantity_cap)

    def find(self) -> Matches:
        return next((found for found in self._attempts() if found.hits), Matches(self.asked.question.wishes[0]))

    def _attempts(self) -> Iterator[Matches]:
        question, title = self.asked.question, self.asked.title
        wish = question.wishes[0]
        for code in self.asked.codes:
            if is_surely_meant(code, question) and not (title and code.rest.tokens):
                yield self._by_code(code)
        readings = wish.readings()
        first = next(readings, None)
        if title and (wish.long_title or (first and first.names_a_model) or len(wish.tokens) > 4):
            yield self._by_title(title, wish)
        if self._may_have_lost_its_name(wish):
            yield self._recognised(wish, in_chatter=True)
        for reading in chain([first], readings) if first else ():
            found = self._by_reading(reading, wish)
            found.let_go = () if wish.long_title else reading.let_go
            yield found
        if title:
            yield self._by_title(title, wish)
        for code in self.asked.codes:
            if may_be_meant(code, question):
                yield self._by_code(code, doubtful=True)
        if self._may_spell_a_name(wish):
            yield self._recognised(wish)

    def _search(self, wish: Wish, clauses: Sequence[Clause]) -> Search:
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
        return capped(self.quantity or wish.limits.quantity or 1, self.cap)

    def _by_code(self, code: Code, *, doubtful: bool = False) -> Matches:
        """What else the question says has to hold too: all of it, if the code may be a mere phrase."""
        rest = code.rest
        clauses = next(rest.readings(), Reading(())).clauses
        if rest.long_title:  # whose "up to" and "no" are the seller's, as are most of its numbers
            also = [clause for clause in clauses if clause[0].startswith(("gpu=", "model="))][:1]
            search = Search([(code.term,), *also], with_archived=self.with_archived)
        else:
            also = [clause for clause in clauses if also_has_to_hold(code, clause, doubtful=doubtful)]
            variants = [(word,) for word in rest.description.name if word in VARIANTS]  # "Z790 EAGLE" and "AX"
            search = self._search(rest, [(code.term,), *also, *variants])
        hits = index.backend().find(search, _CANDIDATES)
        return self._ranked(rest, hits if code.term.startswith(ALIAS) else holders_of(code.text.rstrip("."), hits))

    def _by_title(self, title: str, wish: Wish) -> Matches:
        """The "no" of "NO-9215" is part of a name, but "RM850x not white" has the words of the white one's title."""
        backend, whole = index.backend(), Search([(title,)], with_archived=self.with_archived)
        hits = backend.find(whole, _CANDIDATES)
        is_verbatim = wish.long_title or any(fold(hit.name) == self.asked.folded.strip() for hit in hits)
        return self._ranked(wish, hits if is_verbatim else backend.find(self._search(wish, whole.clauses), _CANDIDATES))

    def _by_reading(self, reading: Reading, wish: Wish) -> Matches:
        search = self._search(wish, reading.clauses)
        if reading.lenient or (wish.long_title and "brand" in wish.description.facts):
            return self._likest(reading, wish, search)
        if reading.names_a_model and not reading.category.sold_by_specs:
            hits = index.backend().find(search._replace(order=Order.SHORTEST_NAME), _CANDIDATES)
            names = {hit.id: hit.model_name.split() for hit in hits}
            # With a plain "990 EVO" in the catalogue, a "990 EVO Plus" is another part.
            extras = {hit.id: reading.extras(names[hit.id]) for hit in hits}
            exact = [hit for hit in hits if not extras[hit.id]]
            if not exact and [NAME_FACTS["lighting"]] in extras.values():  # a "View 380" is sooner its ARGB than its XL
                exact = [hit for hit in hits if VARIANTS.isdisjoint(extras[hit.id])]
            if exact or len(hits) < _CANDIDATES:
                # The 5 of "Arctic Silver 5" is sooner a name's than a weight's.
                numbered = [hit for hit in hits if all(w in names[hit.id] for w in reading.name if w.isdigit())]
                return self._ranked(wish, exact or numbered or hits, particular=bool(exact) or len(hits) == 1)
        return self._in_shelf_order(wish, search)

    def _likest(self, reading: Reading, wish: Wish, search: Search) -> Matches:
        if wish.long_title and reading.lenient:
            search = _for_a_title(search, reading.clauses)
        candidates = index.backend().find(search._replace(order=Order.SHORTEST_NAME), _CANDIDATES)
        likeness = {
            hit.id: reading.likeness(hit.model_name.split(), set(hit.terms.split()))
            for hit in candidates
            if not reading.lenient or reading.admits(hit.model_name.split(), hit.specs, hit.terms.split())
        }
        best = max(likeness.values(), default=0)
        return self._ranked(wish, [hit for hit in candidates if likeness.get(hit.id) == best])

    @cached_property
    def _mention(self) -> Mention:
        return mention_in(self.asked.tokens, self.asked.question)

    def _may_have_lost_its_name(self, wish: Wish) -> bool:
        """Read without its everyday words, a "Logitech Anywhere" would be anything by Logitech."""
        found = wish.description
        if wish.long_title or not MODEL_FACTS.isdisjoint(found.facts) or not all(map(str.isalpha, found.name)):
            return False
        is_vague = ("brand" in found.facts or bool(found.name)) and len(wish.tokens) < len(self.asked.tokens)
        return is_vague and self._mention.passes_over_a_name(self.asked.known)

    def _may_spell_a_name(self, wish: Wish) -> bool:
        """Bare specs do not, nor a typed model number that is in no title, nor a short name that was read in full."""
        found, known = wish.description, self.asked.known
        if wish.request.choices or not found.words:
            return wish.long_title
        is_short = len(self.asked.tokens) == len(wish.tokens) <= _SHORT_NAME and wish.tokens[0].kind is Kind.BRAND
        if is_short and known.issuperset(found.words):
            return False
        numbered = (word for word in found.name if not word.isalpha())
        return self._mention.by_seller or all(
            known.intersection((word, *found.glued.get(word, ()))) for word in numbered
        )

    def _recognised(self, wish: Wish, *, in_chatter: bool = False) -> Matches:
        hits, let_go = find_recognised(self._mention, with_archived=self.with_archived, in_chatter=in_chatter)
        if not hits:
            return Matches(wish)
        codes = tuple(code_term(hit.sku) for hit in hits)
        search = self._search(wish, [codes, *wish.implied])
        allowed = index.backend().find(_for_a_title(search, [codes]) if wish.long_title else search, _CANDIDATES)
        return replace(self._ranked(wish, [hit for hit in hits if hit in allowed]), let_go=let_go)

    def _ranked(self, wish: Wish, hits: list[Hit], *, particular: bool = True, usual: Specs | None = None) -> Matches:
        wanted, unboxed = self._wanted(wish), wish.unboxed

        def rank(hit: Hit) -> tuple[int, ...]:
            other_packaging = unboxed is not None and unboxed != ("tray" in hit.terms.split())
            unusual = usual is not None and not usual.items() <= hit.specs.items()
            return (
                other_packaging,
                hit.quantity < wanted,
                not hit.quantity,
                unusual,
                -hit.cents if wish.limits.best else hit.cents,
                hit.id,
            )

        return Matches(wish, sorted(hits, key=rank)[: self.limit], len(hits), particular)

    def _in_shelf_order(self, wish: Wish, search: Search) -> Matches:
        """Those that cover the quantity come first, and among them the ordinary kind, before server memory."""
        backend, wanted = index.backend(), self._wanted(wish)
        usual = {} if wish.limits.cheapest else wish.ordinary
        hits = backend.find(search, self.limit + 1)
        total = len(hits)
        if total > self.limit:
            total = backend.count(search)
            preferred = [search._replace(min_quantity=wanted)] if wanted > 1 else []
            if wish.limits.best:
                preferred = [search._replace(min_quantity=wanted, order=Order.NEAREST_PRICE, near_price=_ANY_PRICE)]
            if not all(usual.items() <= hit.specs.items() for hit in hits):
                terms = [(term(wish.category.spec[name].kind, value),) for name, value in usual.items()]
                preferred.append(search._replace(clauses=(*search.clauses, *terms), min_quantity=wanted))
            found = (hit for better in preferred for hit in backend.find(better, self.limit))
            hits = list({hit.id: hit for hit in (*hits, *found)}.values())
        particular = total == 1 and not wish.need.described
        return Matches(wish, self._ranked(wish, hits, usual=usual).hits, total, particular, search=search)


def _for_a_title(search: Search, clauses: Sequence[Clause]) -> Search:
    """A pasted title's "up to", "for" and "no" are the seller's, and limit nothing."""
    refused = [one for one in search.refused if one.startswith("brand=")]
    return search._replace(clauses=clauses, bounds=(), refused=refused)


def first_match(text: str) -> Hit | None:
    return next(iter(Matcher(ask(text), limit=1).find().hits), None)
