"""What a list of parts comes to, at the prices of this moment."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from django.conf import settings
from django.utils import timezone
from pydantic import BaseModel, Field

from inventory.lookup.quantities import quantity_cap
from inventory.lookup.shapes import PublicPart, public_fields
from inventory.lookup.skus import parts_by_sku


class Line(BaseModel):
    part: PublicPart
    quantity: int = Field(description="How many are wanted")
    amount: Decimal


class TotalAnswer(BaseModel):
    total: Decimal = Field(description="Of all the lines, in stock or not, VAT included")
    total_in_stock: Decimal = Field(description="Of only as many as are shown to be in stock")
    currency: str
    lines: list[Line]
    unknown: list[str] = Field(description="SKUs that no part has, and that are left out")
    as_of: datetime


def look_up_total(
    items: Iterable[tuple[str, int]], *, language: str = "en", exact_quantities: bool = False
) -> TotalAnswer:
    """`items` are SKUs with their quantities. A part that is listed twice is held against its stock once."""
    items = list(items)
    parts = parts_by_sku(sku for sku, _ in items)
    wanted: Counter[str] = Counter()
    for sku, quantity in items:
        if sku in parts:
            wanted[parts[sku].sku] += quantity
    hits = {hit.sku: hit for hit in parts.values()}
    cap = quantity_cap(exact=exact_quantities)
    lines = [
        Line(
            part=PublicPart(**public_fields(hits[sku], language, cap)),
            quantity=quantity,
            amount=hits[sku].price * quantity,
        )
        for sku, quantity in wanted.items()
    ]
    return TotalAnswer(
        total=sum((line.amount for line in lines), Decimal(0)),
        total_in_stock=sum((line.part.price * min(line.quantity, line.part.quantity) for line in lines), Decimal(0)),
        currency=settings.CURRENCY,
        lines=lines,
        unknown=[sku for sku, _ in items if sku not in parts],
        as_of=timezone.now().replace(microsecond=0),
    )
