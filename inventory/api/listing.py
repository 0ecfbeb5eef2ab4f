"""The catalogue, page by page, for a program that keeps a copy of it."""

import json
from datetime import UTC, datetime, timedelta

from django.db import connection
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja import Query, Router, Schema
from pydantic import BaseModel, Field

from inventory.api.access import Bearer
from inventory.api.bodies import Moment, json_response
from inventory.api.errors import responses
from inventory.api.lookups import Language
from inventory.index import Hit
from inventory.lookup.shapes import PublicPart, public_fields
from inventory.models import Part
from shop import threads
from shop.models.keys import ApiKey

_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_OVERLAP = timedelta(minutes=1)  # covers a write that waits for its lock, and clocks that differ a little

router = Router(auth=Bearer(ApiKey.Scope.READ), tags=["Catalogue"])


class PartsQuery(Schema):
    updated_since: Moment | None = Field(None, description="The `next_updated_since` of your last complete pass")
    cursor: str | None = Field(
        None,
        pattern=r"^[0-9]{1,18}-[0-9]{1,17}$",
        description="The `next_cursor` of the page before. Keep the other parameters as they were",
    )
    limit: int = Field(200, ge=1, le=1000, description="The most parts on a page")
    demo: bool = Field(False, description="Also list demo parts, whose removal is never reported")
    lang: Language = Field("en", description="The language of the highlights")


class ListedPart(PublicPart):
    id: str = Field(description="Stays the same when the SKU is changed")
    archived: bool = Field(description="It is no longer offered. A shop's own parts are never deleted")
    updated_at: datetime


class PartsPage(BaseModel):
    parts: list[ListedPart]
    next_cursor: str | None = Field(description="Null on the last page")
    next_updated_since: datetime | None = Field(description="On the last page: where your next pass has to begin")


@router.get("/parts", response=responses(PartsPage), operation_id="list_parts", summary="List the catalogue")
async def list_parts(request: HttpRequest, query: Query[PartsQuery]) -> HttpResponse:
    """Archived parts included. A client that follows `next_cursor`, and then `next_updated_since`, misses no change."""
    return json_response(await threads.reading(_page, query))


def _page(query: PartsQuery) -> PartsPage:
    # The cursor carries the time at which the pass began, so the next pass has whatever changes behind this one.
    after, ticks = map(int, query.cursor.split("-")) if query.cursor else (0, (_settled_until() - _EPOCH) // _TICK)
    parts = Part.objects.filter(id__gt=after).order_by("id")
    if query.updated_since:
        parts = parts.filter(updated_at__gte=query.updated_since)
    if not query.demo:
        parts = parts.exclude(is_demo=True)
    found = list(parts.defer("cost", "supplier", "bin", "stated", "corrected")[: query.limit + 1])
    page, has_more = found[: query.limit], len(found) > query.limit
    return PartsPage(
        parts=[_listed(part, query.lang) for part in page],
        next_cursor=f"{page[-1].pk}-{ticks}" if has_more else None,
        next_updated_since=None if has_more else _EPOCH + ticks * _TICK,
    )


def _settled_until() -> datetime:
    """Every change that cannot be seen yet will bear this time, or a later one.

    A long import stamps its parts minutes before it commits, so the present time would not do.
    """
    now = timezone.now()
    if connection.vendor == "sqlite":
        # It has one writer at a time, whose stamps are later than all that were committed.
        newest: datetime = Part.objects.aggregate(at=Max("updated_at"))["at"] or _EPOCH
        return min(newest + _TICK, now - _OVERLAP)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT clock_timestamp() - min(xact_start) FROM pg_stat_activity"
            " WHERE datname = current_database() AND backend_type = 'client backend'"
        )
        oldest_transaction: timedelta = cursor.fetchone()[0] or timedelta()
    return now - oldest_transaction - _OVERLAP


def _listed(part: Part, language: str) -> ListedPart:
    hit = Hit(
        id=part.pk,
        sku=part.sku,
        name=part.name,
        category=part.category,
        brand=part.brand,
        mpn=part.mpn,
        gtin=part.gtin,
        url=part.url,
        quantity=part.quantity,
        incoming_quantity=part.incoming_quantity,
        incoming_date=part.incoming_date.isoformat() if part.incoming_date else None,
        is_demo=part.is_demo,
        cents=int(part.price * 100),
        model_name=part.model_name,
        terms=part.terms,
        specs_json=json.dumps(part.specs),
    )
    return ListedPart(
        **public_fields(hit, language, cap=None), id=str(part.pk), archived=part.archived, updated_at=part.updated_at
    )
