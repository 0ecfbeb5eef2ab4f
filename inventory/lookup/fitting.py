"""The fit answer: each part is looked up, or read from its description if the shop never sold it, and then checked."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from inventory.hardware import fit
from inventory.hardware.categories import category_of
from inventory.hardware.fit import Component, Fit
from inventory.lookup.asking import ask
from inventory.lookup.matches import Matcher, Matches
from inventory.lookup.shapes import Note, PublicSpecs, public_specs, translated
from inventory.lookup.skus import parts_by_sku

MAX_PARTS = 20
BY_SKU = "SKU "  # before a SKU, whatever else it may read as
_MOST_COMPARED = 20


class FitPart(BaseModel):
    query: str
    sku: str | None = Field(description="Null when the part was taken from its description alone")
    name: str
    category: str | None
    specs: PublicSpecs


class FitNote(Note):
    parts: list[int] = Field(description="Places in `parts`, from 0")
    verdict: Fit | None = Field(description="Null for a lesser point that was not checked")


class FitAnswer(BaseModel):
    verdict: Fit
    parts: list[FitPart]
    checked: list[FitNote]
    not_checked: list[FitNote]


def look_up_fit(descriptions: Sequence[str], *, language: str = "en") -> FitAnswer:
    parts, components = zip(*map(_identify, descriptions), strict=True)
    verdict, findings = fit.check_fit(components)
    notes = [
        FitNote(**translated(finding.note, language).model_dump(), parts=list(finding.parts), verdict=finding.fit)
        for finding in findings
    ]
    unchecked = [note for note in notes if note.verdict in (None, Fit.CANNOT_TELL)]
    checked = [note for note in notes if note not in unchecked]
    return FitAnswer(verdict=verdict, parts=list(parts), checked=checked, not_checked=unchecked)


def _identify(text: str) -> tuple[FitPart, Component]:
    """ "An RTX 4070" may be any maker's card, so the catalogue speaks only for a product that is named."""
    asked = ask(text)
    found = Matcher(asked, limit=_MOST_COMPARED, with_archived=True).find()
    if text.startswith(BY_SKU) and (exact := list(parts_by_sku([text.removeprefix(BY_SKU)]).values())):
        found = Matches(found.wish, exact, 1)
    wish, hits = found.wish, found.hits
    named = text.startswith(BY_SKU) or asked.codes or asked.title or wish.description.name or "model" in wish.specs
    if hits and "brand" in wish.description.facts and hits[0].category != wish.category.slug:
        named = True  # an "NZXT H510" reads as a chipset, and is found as a case
    if hits and named and found.total == len(hits) and len({hit.category for hit in hits}) == 1:
        category = category_of(hits[0].category)
        specs = {name: value for name, value in hits[0].specs.items() if all(h.specs.get(name) == value for h in hits)}
        sku, name = (hits[0].sku, hits[0].name) if len(hits) == 1 else (None, text)
    else:
        category, sku, name = wish.category, None, text
        specs = category.usual | wish.specs
    part = FitPart(query=text, sku=sku, name=name, category=category.slug or None, specs=public_specs(category, specs))
    return part, Component(category.slug, specs)
