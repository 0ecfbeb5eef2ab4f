"""The REST API. Every error has one shape."""

import logging
from typing import Annotated, Literal

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI, Query, Schema
from ninja.errors import ValidationError
from pydantic import BaseModel, Field, StringConstraints

from inventory.lookup import MAX_QUESTION, StockAnswer, look_up, look_up_code
from inventory.lookup.fitting import MAX_PARTS, FitAnswer, look_up_fit
from inventory.models import MAX_QUANTITY
from shop import rates, threads

logger = logging.getLogger(__name__)
api = NinjaAPI(
    title="Partsdesk API", version="1", description="Live stock, prices and alternatives.", urls_namespace="api"
)

Language = Literal["en", "ro"]
Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_QUESTION, strip_whitespace=True)]


class Problem(Schema):
    code: str = Field(description="Stable: invalid_request, not_found, rate_limited or lookup_failed")
    text: str


class Error(Schema):
    error: Problem


_ERRORS = {400: Error, 429: Error, 500: Error}


class StockQuery(Schema):
    q: Text | None = Field(None, description="Free text, in English or Romanian", examples=["8gb ddr3l 1600 laptop"])
    code: Text | None = Field(None, description="In place of `q`: an exact SKU, part number or barcode")
    quantity: int | None = Field(None, ge=1, le=MAX_QUANTITY, description="How many are needed")
    limit: int = Field(5, ge=1, le=100, description="The most matches to give")
    lang: Language = Field("en", description="The language of notes and highlights")


class FitQuery(Schema):
    part: list[Text] = Field(
        min_length=2, max_length=MAX_PARTS, description="A code or a description; once for each part"
    )
    lang: Language = Field("en", description="The language of the notes")


@api.get("/stock", response={200: StockAnswer, **_ERRORS}, operation_id="stock", summary="Look up a part")
async def stock(request: HttpRequest, query: Query[StockQuery]) -> HttpResponse:
    """Gives 200 for every status, also when the part is not carried. No language model is involved."""
    if (query.q is None) == (query.code is None):
        return error(400, "invalid_request", "Give either q or code.")
    if refusal := _over_the_limit(request):
        return refusal
    find = look_up if query.q else look_up_code
    text = query.q or query.code or ""
    return _json(await threads.reading(find, text, quantity=query.quantity, limit=query.limit, language=query.lang))


@api.get("/fit", response={200: FitAnswer, **_ERRORS}, operation_id="fit", summary="Check that parts work together")
async def fit(request: HttpRequest, query: Query[FitQuery]) -> HttpResponse:
    """A part need not be in the catalogue: "B550 ATX board" is read as it stands."""
    return _over_the_limit(request) or _json(await threads.reading(look_up_fit, query.part, language=query.lang))


def error(status: int, code: str, text: str) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "text": text}}, status=status)


def _json(answer: BaseModel) -> HttpResponse:
    return HttpResponse(answer.model_dump_json(), "application/json", headers={"Cache-Control": "no-store"})


def _over_the_limit(request: HttpRequest) -> HttpResponse | None:
    visitor = rates.visitor(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))
    if not (seconds := rates.seconds_to_wait(visitor)):
        return None
    refusal = error(429, "rate_limited", f"Too many requests. Try again in {seconds} seconds.")
    refusal["Retry-After"] = seconds
    return refusal


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, fault: ValidationError) -> HttpResponse:
    causes = (
        f"{[name for name in cause['loc'] if isinstance(name, str)][-1]}: {cause['msg']}." for cause in fault.errors
    )
    return error(400, "invalid_request", " ".join(causes))


@api.exception_handler(Exception)
def _failed(request: HttpRequest, fault: Exception) -> HttpResponse:
    if isinstance(fault, SuspiciousOperation):
        return error(400, "invalid_request", "The request has too many parameters.")
    logger.error("%s failed", request.path, exc_info=fault)
    return error(500, "lookup_failed", "The stock could not be checked. Try again shortly.")
