"""What a lookup gives to the outside: public fields only, in the customer's language."""

from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal

from django.conf import settings
from pydantic import BaseModel, Field

from inventory.hardware import rules
from inventory.hardware.categories import category_of
from inventory.hardware.category import Category
from inventory.hardware.replacement import Shown
from inventory.hardware.specs import Specs, Value
from inventory.index.search import Hit, parse_specs
from inventory.lookup.quantities import Cap, capped
from shop.speech import speech_in

PublicSpecs = dict[str, bool | int | float | str | list[str]]


class Status(StrEnum):
    IN_STOCK = "in_stock"
    TOO_FEW = "too_few"
    OUT_OF_STOCK = "out_of_stock"
    NOT_CARRIED = "not_carried"
    UNCLEAR = "unclear"


class PublicPart(BaseModel):
    sku: str
    name: str
    category: str | None
    brand: str | None
    mpn: str | None = Field(description="The maker's part number")
    gtin: str | None = Field(description="The barcode")
    url: str | None
    price: Decimal = Field(description="What the customer pays, VAT included")
    currency: str
    quantity: int
    quantity_is_capped: bool = Field(description="The shop hides its quantities, and has `quantity` or more")
    incoming_quantity: int
    incoming_quantity_is_capped: bool = Field(description="The same for `incoming_quantity`")
    incoming_date: date | None
    demo: bool = Field(description="It is from the demo catalogue, and its price and stock are made up")
    specs: PublicSpecs = Field(description="Only the specs that are known")
    highlights: list[str] = Field(description="Its key specs, written for a person")

    def is_short_of(self, wanted: int) -> bool:
        return self.quantity < wanted and not self.quantity_is_capped

    def needs_confirming(self, wanted: int) -> bool:
        """Whether only the shop can tell if there are that many."""
        return self.quantity < wanted and self.quantity_is_capped


class Note(BaseModel):
    code: str = Field(description="Stable, and the same in every language")
    text: str


class Alternative(PublicPart):
    verdict: Literal["equivalent", "check"]
    notes: list[Note]


class StockAnswer(BaseModel):
    query: str
    status: Status
    quantity: int = Field(description="How many were asked for")
    needs_confirming: bool = Field(
        description="More were asked for than the shop shows, so `in_stock` vouches only for the capped `quantity`"
    )
    max_price: Decimal | None = Field(description="The budget that was read in the question, in the shop's currency")
    wants: Literal["cheaper", "others"] | None = Field(description="Why alternatives were sought for a part in stock")
    total: int = Field(description="How many parts match. The count stops at 1,000")
    matches: list[PublicPart] = Field(description="Parts that are what was asked, best first")
    alternatives: list[Alternative] = Field(description="Parts in stock that can replace it")
    similar: list[PublicPart] = Field(description="Look-alikes by name, with no promise that they fit")
    emptied_by: Literal["budget", "exclusions", "fit"] | None = Field(
        description="What the customer said that left no match"
    )
    unchecked: list[str] = Field(description="What the question said that could not be checked against the parts")
    as_of: datetime
    stale_since: datetime | None = Field(
        default=None, description="Only when a feed is overdue: the time from which stock and prices date"
    )


def public_specs(category: Category, specs: Specs) -> PublicSpecs:
    return {name: value for name, value in specs.items() if name in category.public}


def public_fields(hit: Hit, language: str, cap: Cap) -> dict[str, Any]:
    specs, highlights = _shown_specs(hit.category, hit.specs_json, language)
    return {
        "sku": hit.sku,
        "name": hit.name,
        "category": hit.category or None,
        "brand": hit.brand or None,
        "mpn": hit.mpn or None,
        "gtin": hit.gtin or None,
        "url": hit.url or None,
        "price": hit.price,
        "currency": settings.CURRENCY,
        "quantity": capped(hit.quantity, cap),
        "quantity_is_capped": cap is not None and hit.quantity >= cap,
        "incoming_quantity": capped(hit.incoming_quantity, cap),
        "incoming_quantity_is_capped": cap is not None and hit.incoming_quantity >= cap,
        "incoming_date": hit.incoming_date,
        "demo": hit.is_demo,
        "specs": specs,
        "highlights": highlights,
    }


@lru_cache(maxsize=4096)
def _shown_specs(slug: str, specs_json: str, language: str) -> tuple[PublicSpecs, list[str]]:
    """Keyed by the specs themselves, which many parts share, so it cannot go stale."""
    category, specs = category_of(slug), parse_specs(specs_json)
    headline = ((category.spec[name].shown_as, specs.get(name)) for name in (*category.headline, "used"))
    highlights = [written(template, value, language) for template, value in headline if _is_telling(template, value)]
    return public_specs(category, specs), highlights


def _is_telling(template: str, value: Value) -> bool:
    return bool(value) and (template, value) != ("kit of {}", 1)


def written(template: str, value: Value, language: str) -> str:
    if isinstance(value, list):
        return ", ".join(_written(template, one, language) for one in value)
    return _written(template, value, language)


@lru_cache(maxsize=4096, typed=True)
def _written(template: str, value: Value, language: str) -> str:
    if template == "{} GB" and value % 1000 == 0:
        return f"{value // 1000} TB"
    gettext = speech_in(language).gettext
    return gettext(template).format(gettext(value) if value and isinstance(value, str) else value)


def translated(note: rules.Note, language: str) -> Note:
    values = {
        name: written(value.template, value.value, language) if isinstance(value, Shown) else value
        for name, value in note.values.items()
    }
    return Note(code=note.code, text=speech_in(language).gettext(note.template) % values)
