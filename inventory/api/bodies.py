"""JSON on its way in and out."""

from datetime import UTC, datetime
from typing import Annotated, Any, cast

from django.http import HttpRequest, HttpResponse
from ninja.parser import Parser
from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, ConfigDict
from pydantic_core import from_json

_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


class Body(BaseModel):
    """Nothing is guessed: a misspelt `dry_run` must not be ignored, nor `true` be taken for one unit."""

    model_config = ConfigDict(extra="forbid", strict=True)


class StrictParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        """Unlike Python's own parser, this one refuses NaN and broken Unicode, which no database stores."""
        return cast(dict[str, Any], from_json(request.body, allow_inf_nan=False))


def _read_moment(value: object) -> datetime:
    try:
        return datetime.fromisoformat(str(value).upper())
    except ValueError:
        raise ValueError("give a time like 2027-01-02T10:15:00Z, and in a URL write + as %2B") from None


def _storable(moment: datetime) -> datetime:
    return min(max(moment, _EARLIEST), _LATEST).astimezone(UTC)


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


WHOLE = BeforeValidator(_whole)  # to JSON, 3.0 is an integer too
Moment = Annotated[AwareDatetime, BeforeValidator(_read_moment), AfterValidator(_storable)]


def json_response(body: BaseModel | str, status: int = 200) -> HttpResponse:
    text = body if isinstance(body, str) else body.model_dump_json()
    return HttpResponse(text, "application/json", status, headers={"Cache-Control": "no-store"})
