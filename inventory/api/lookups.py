"""The routes that need no key."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router, Schema
from pydantic import BaseModel, Field, StringConstraints

from inventory import index
from inventory.api.access import Bearer, caller_of
from inventory.api.bodies import WHOLE, Body, json_response
from inventory.api.errors import ApiError, responses
from inventory.lookup import MAX_QUESTION, StockAnswer, look_up, look_up_code
from inventory.lookup.fitting import MAX_PARTS, FitAnswer, look_up_fit
from inventory.models import MAX_QUANTITY
from shop import threads

MAX_LINES = 200
_LINES_PER_REQUEST = 10  # of a batch, towards the rate limit
_KEY_IS_OPTIONAL: dict[str, object] = {"security": [{}]}

Language = Literal["en", "ro"]
Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_QUESTION, strip_whitespace=True, pattern=r"\S")]
# Shorter, since the server drops a request whose URL passes 16 kB.
Title = Annotated[Text, StringConstraints(max_length=500)]

router = Router(auth=Bearer(), tags=["Lookups"])


class StockQuery(Schema):
    q: Text | None = Field(None, description="Free text, in English or Romanian", examples=["8gb ddr3l 1600 laptop"])
    code: Text | None = Field(None, description="In place of `q`: an exact SKU, part number or barcode")
    quantity: int | None = Field(None, ge=1, le=MAX_QUANTITY, description="How many are needed")
    limit: int = Field(5, ge=1, le=100, description="The most matches to give")
    lang: Language = Field("en", description="The language of notes and highlights")


class FitQuery(Schema):
    part: list[Title] = Field(
        min_length=2, max_length=MAX_PARTS, description="A code or a description; once for each part"
    )
    lang: Language = Field("en", description="The language of the notes")


class BatchLine(Body):
    code: str = Field(max_length=MAX_QUESTION, description="An exact SKU, part number or barcode", examples=["000417"])
    quantity: Annotated[int, Field(ge=1, le=MAX_QUANTITY), WHOLE] = Field(1, description="How many are needed")


class Batch(Body):
    lines: list[BatchLine] = Field(min_length=1, max_length=MAX_LINES)
    lang: Language = Field("en", description="The language of notes and highlights")


class BatchAnswer(BaseModel):
    results: list[StockAnswer] = Field(description="One for each line, in the same order")


@router.get(
    "/stock",
    response=responses(StockAnswer),
    operation_id="stock",
    summary="Look up a part",
    openapi_extra=_KEY_IS_OPTIONAL,
)
async def stock(request: HttpRequest, query: Query[StockQuery]) -> HttpResponse:
    """Takes either `q` or `code`. Gives 200 for every status, also when the part is not carried."""
    if (query.q is None) == (query.code is None):
        raise ApiError(400, "invalid_request", "Give either q or code.")
    text = query.q or query.code or ""
    find = partial(look_up if query.q else look_up_code, text, exact_quantities=_has_a_key(request))
    return await _answer(request, lambda: find(quantity=query.quantity, limit=query.limit, language=query.lang))


@router.post(
    "/stock/batch",
    response=responses(BatchAnswer, 413),
    operation_id="stock_batch",
    summary="Look up many codes",
    openapi_extra=_KEY_IS_OPTIONAL,
)
async def stock_batch(request: HttpRequest, batch: Batch) -> HttpResponse:
    """Each line gets its own stock answer. A code that no part has is `not_carried`, and spoils no other line."""
    find = partial(_look_up_lines, batch, _has_a_key(request))
    return await _answer(request, find, extra_cost=len(batch.lines) // _LINES_PER_REQUEST)


@router.get(
    "/fit",
    response=responses(FitAnswer),
    operation_id="fit",
    summary="Check that parts work together",
    openapi_extra=_KEY_IS_OPTIONAL,
)
async def fit(request: HttpRequest, query: Query[FitQuery]) -> HttpResponse:
    """A part need not be in the catalogue: "B550 ATX board" is read as it stands."""
    return await _answer(request, lambda: look_up_fit(query.part, language=query.lang))


async def _answer(
    request: HttpRequest, find: Callable[[], StockAnswer | BatchAnswer | FitAnswer], extra_cost: int = 0
) -> HttpResponse:
    if extra_cost:
        caller_of(request).count(extra_cost)
    return json_response(await threads.reading(find))


def _has_a_key(request: HttpRequest) -> bool:
    return caller_of(request).key is not None


@index.reading()
def _look_up_lines(batch: Batch, exact: bool) -> BatchAnswer:
    find = partial(look_up_code, language=batch.lang, exact_quantities=exact)
    return BatchAnswer(results=[find(line.code, quantity=line.quantity) for line in batch.lines])
