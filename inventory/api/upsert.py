"""Creating and updating parts by SKU. It is an import whose rows come as JSON."""

from django.http import HttpRequest, HttpResponse
from ninja import Header
from pydantic import BaseModel, Field

from inventory.api.access import Bearer
from inventory.api.errors import responses
from inventory.api.listing import router
from inventory.api.writes import MAX_ROWS, WRITE_ERRORS, Write, WriteHeaders, write
from inventory.models import Movement
from inventory.sheets.columns import COLUMNS, write_cell
from inventory.sheets.importing import Import, Refusal
from inventory.sheets.reading import Row
from shop.models.keys import ApiKey

Cell = str | bool | int | float | list[str] | None
_CODES = ("sku", "mpn", "gtin")
_TEXTS = ("name", "category", "brand", "supplier", "bin")
_EXAMPLE = {"sku": "000417", "name": "Kingston 8GB DDR3L-1600 SO-DIMM", "price": "24.90", "quantity": 3}


class Upsert(Write):
    parts: list[dict[str, Cell]] = Field(
        min_length=1,
        max_length=MAX_ROWS,
        description=f"What is left out stays as it is, and null clears it. The fields are {', '.join(COLUMNS)}",
        examples=[[_EXAMPLE]],
    )


class RowProblem(BaseModel):
    row: int = Field(description="Its place in `parts`, from 1")
    sku: str
    field: str
    text: str


class Upserted(BaseModel):
    created: int
    changed: int
    unchanged: int
    refused: list[RowProblem] = Field(description="Nothing of these rows was written")
    ignored: list[RowProblem] = Field(description="Fields that were left out of rows that were otherwise taken")
    demo_removed: bool = Field(description="The shop's first own parts replace the demo catalogue")
    dry_run: bool


@router.post(
    "/parts",
    auth=Bearer(ApiKey.Scope.WRITE),
    response=responses(Upserted, *WRITE_ERRORS),
    operation_id="upsert_parts",
    summary="Create or update parts",
)
async def upsert_parts(request: HttpRequest, body: Upsert, headers: Header[WriteHeaders]) -> HttpResponse:
    """Each row stands alone: a bad one is listed under `refused`, with HTTP 200, and the others are written."""
    return await write(request, headers, body, lambda key: _import(body, key))


def _import(body: Upsert, key: ApiKey) -> Upserted:
    rows = [_row(number, part) for number, part in enumerate(body.parts, 1)]
    batch = Import()
    batch.prepare(rows)
    replaces_demo = batch.replaces_demo() if body.dry_run else batch.apply(note=key.name, source=Movement.Source.API)

    def problem(refusal: Refusal) -> RowProblem:
        sku = rows[refusal.row - 1].cells["sku"]
        return RowProblem(row=refusal.row, sku=sku, field=refusal.column, text=refusal.cause)

    return Upserted(
        created=len(batch.new),
        changed=batch.changed,
        unchanged=batch.unchanged,
        refused=list(map(problem, batch.refusals)),
        ignored=list(map(problem, batch.rounded_codes)),
        demo_removed=replaces_demo,
        dry_run=body.dry_run,
    )


def _row(number: int, part: dict[str, Cell]) -> Row:
    cells = {name: " ".join(write_cell(value).replace("\x00", "").split()) for name, value in part.items()}
    faults = ((name, cause) for name, value in part.items() if (cause := _fault(name, value)))
    return Row(number, {"sku": ""} | cells, next(faults, None))


def _fault(name: str, value: Cell) -> str | None:
    if name not in COLUMNS:
        return "the catalogue has no such field"
    if name in _CODES and not isinstance(value, str | None):
        return "a code has to be a string, since a number loses its leading zeros"
    if name in _TEXTS and isinstance(value, bool | list):
        return "it has to be a string"
    return None
