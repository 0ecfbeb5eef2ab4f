"""What the assistant can do for a customer. All of it only reads."""

from typing import Annotated

from pydantic import Field

from agent.digests import fit_digest, stock_digest
from agent.tools import TOOLS, tool
from inventory.lookup import MAX_QUESTION, StockAnswer, look_up
from inventory.lookup.fitting import MAX_PARTS, FitAnswer, look_up_fit
from inventory.models import MAX_QUANTITY

__all__ = ["TOOLS", "check_fit", "check_stock"]

Description = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION)]


@tool(digest=stock_digest)
def check_stock(
    component: Annotated[
        Description, Field(description="One part, in the customer's words, with any budget or exclusion")
    ],
    quantity: Annotated[int, Field(ge=1, le=MAX_QUANTITY, description="How many are needed")] = 1,
    *,
    language: str = "en",
) -> StockAnswer:
    """Live stock, price and safe alternatives for one part. Call it before saying anything of stock or price, once
    for each part. Do not call it for greetings or for questions that name no part."""
    return look_up(component, quantity=quantity if quantity > 1 else None, language=language)


@tool(digest=fit_digest)
def check_fit(
    parts: Annotated[
        list[Description], Field(min_length=2, max_length=MAX_PARTS, description="Each part's name or SKU")
    ],
    *,
    language: str = "en",
) -> FitAnswer:
    """Whether two or more parts work together, including parts that the customer already owns. Call it for any
    question of compatibility. Do not call it for stock or prices."""
    return look_up_fit(parts, language=language)
