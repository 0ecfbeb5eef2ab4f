"""Every error has one shape."""

import logging
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from pydantic import BaseModel, Field

from inventory.api.bodies import json_response

logger = logging.getLogger(__name__)
_CAUSES_SHOWN = 20


class Problem(BaseModel):
    code: str = Field(description="Stable, such as invalid_request, rate_limited or stock_conflict")
    text: str


class Error(BaseModel):
    error: Problem


class ApiError(Exception):
    """Raised anywhere under a route, it becomes the answer."""

    def __init__(self, status: int, code: str, text: str, headers: Mapping[str, str] | None = None) -> None:
        self.response = error(status, code, text)
        for name, value in (headers or {}).items():
            self.response[name] = value


def error(status: int, code: str, text: str) -> HttpResponse:
    return json_response(Error(error=Problem(code=code, text=text)), status)


def responses(answer: type[BaseModel], *statuses: int) -> dict[int, type[BaseModel]]:
    """For the OpenAPI file: a route's answer, the errors that any route can give, and its own."""
    return {200: answer, **dict.fromkeys(sorted({400, 401, 429, 500, *statuses}), Error)}


def answer_faults(api: NinjaAPI) -> None:
    for kind in (Exception, HttpError, ValidationError):  # the last two have handlers of Ninja's own to replace
        api.add_exception_handler(kind, _answer)


def _answer(request: HttpRequest, fault: object) -> HttpResponse:
    match fault:
        case ApiError():
            return fault.response
        case ValidationError():
            return error(400, "invalid_request", " ".join(map(_cause, fault.errors[:_CAUSES_SHOWN])))
        case HttpError():
            return error(400, "invalid_request", f"The body is not JSON in UTF-8: {fault.__cause__}.")
        case RequestDataTooBig():
            return error(413, "too_large", f"A body may have {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes at most.")
        case SuspiciousOperation():
            return error(400, "invalid_request", "The request has too many parameters.")
    logger.exception("%s failed", request.path)
    return error(500, "lookup_failed", "The stock could not be checked. Try again shortly.")


def _cause(cause: dict[str, Any]) -> str:
    """Such as "movements.0.change: Input should be a valid integer."."""
    source, *path = cause["loc"]
    place = path[1:] if source == "body" else path
    return f"{'.'.join(map(str, place)) or source}: {cause['msg'].removeprefix('Value error, ')}."
