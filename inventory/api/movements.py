"""Sales, receipts and counts from a till."""

from datetime import datetime
from typing import Annotated, Self

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja import Header, Router
from pydantic import BaseModel, ConfigDict, Field, model_validator

from inventory import ledger
from inventory.api.access import Bearer
from inventory.api.bodies import WHOLE, Body
from inventory.api.errors import ApiError, responses
from inventory.api.writes import MAX_ROWS, WRITE_ERRORS, Write, WriteHeaders, write
from inventory.models import MAX_QUANTITY, Movement, Part
from shop.models.keys import ApiKey

Difference = Annotated[int, Field(ge=-MAX_QUANTITY, le=MAX_QUANTITY), WHOLE]
Count = Annotated[int, Field(ge=0, le=MAX_QUANTITY), WHOLE]

router = Router(auth=Bearer(ApiKey.Scope.STOCK), tags=["Stock"])


class MovementLine(Body):
    """Has either `change` or `count`."""

    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": [name], "properties": {name: {"type": "integer"}}} for name in ("change", "count")],
            "examples": [{"sku": "000417", "change": -1, "reason": "sale"}],
        }
    )

    sku: str = Field(min_length=1, max_length=64, pattern=r"^[^\x00]*$", description="Exactly as in the catalogue")
    change: Difference | None = Field(None, description="Units in, or out if negative")
    count: Count | None = Field(None, description="The units that there are now")
    reason: Movement.Reason = Field(strict=False)

    @model_validator(mode="after")
    def _has_one_figure(self) -> Self:
        if (self.change is None) == (self.count is None):
            raise ValueError("give either change or count")
        return self


class Movements(Write):
    movements: list[MovementLine] = Field(min_length=1, max_length=MAX_ROWS)

    @property
    def is_snapshot(self) -> bool:
        return any(line.count is not None for line in self.movements)


class Balance(BaseModel):
    sku: str
    quantity: int


class Moved(BaseModel):
    stock: list[Balance] = Field(description="Each part that was named, with what is left of it")
    dry_run: bool
    as_of: datetime


@router.post(
    "/stock/movements", response=responses(Moved, 404, *WRITE_ERRORS), operation_id="move", summary="Change stock"
)
async def move(request: HttpRequest, body: Movements, headers: Header[WriteHeaders]) -> HttpResponse:
    """Applies the movements in order, all or none. 409 if stock would go below zero, and 404 for an unknown SKU."""
    return await write(request, headers, body, lambda key: _record(body, key))


def _record(body: Movements, key: ApiKey) -> Moved:
    skus = list(dict.fromkeys(line.sku for line in body.movements))
    parts = Part.objects.only("sku").in_bulk(skus, field_name="sku")
    if unknown := [sku for sku in skus if sku not in parts]:
        raise ApiError(404, "unknown_sku", f"No part has the SKU {', '.join(map(repr, unknown))}. Nothing was changed.")
    changes = [ledger.Change(parts[line.sku].pk, line.reason, line.change or 0, line.count) for line in body.movements]
    try:
        ledger.record(changes, source=Movement.Source.API, note=key.name)
    except ledger.StockError as refusal:
        raise ApiError(409, "stock_conflict", f"{refusal} Nothing was changed.") from None
    after = Part.objects.only("sku", "quantity").in_bulk(skus, field_name="sku")
    stock = [Balance(sku=sku, quantity=after[sku].quantity) for sku in skus]
    return Moved(stock=stock, dry_run=body.dry_run, as_of=timezone.now().replace(microsecond=0))
