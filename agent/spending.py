"""What language models cost, and the daily cap: in dollars, or in tokens where a model has no known price."""

import math
from decimal import Decimal
from functools import cache

from django.conf import settings
from django.db import connection
from django.utils import timezone

from agent.llm.model import LanguageModel
from agent.models import Spending
from agent.turn import Usage
from shop import threads

_TABLE = Spending._meta.db_table


def cost_of(model: LanguageModel, usage: Usage) -> Decimal | None:
    import genai_prices  # it takes a moment to load, and most shops have no model

    if not model.priced_as:
        return None
    used = genai_prices.Usage(input_tokens=usage.input, output_tokens=usage.output, cache_read_tokens=usage.cached)
    try:
        return genai_prices.calc_price(used, model.name, provider_id=model.priced_as).total_price
    except LookupError:
        return None


@cache
def has_a_price(model: LanguageModel) -> bool:
    return bool(cost_of(model, Usage(1000, 1000)))


def today() -> tuple[Decimal, int]:
    """The dollars spent, and the tokens of models with no price."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT microdollars, unpriced_tokens FROM {_TABLE} WHERE day = %s", [timezone.localdate()])
        microdollars, tokens = cursor.fetchone() or (0, 0)
    return Decimal(microdollars).scaleb(-6), tokens


def is_over_the_cap(model: LanguageModel) -> bool:
    dollars, tokens = today()
    used, cap = (dollars, settings.DAILY_DOLLARS) if has_a_price(model) else (tokens, settings.DAILY_TOKENS)
    return cap is not None and used >= cap


def record(model: LanguageModel, usage: Usage) -> Decimal | None:
    """Gives the cost at once. The customer does not wait for it to be written."""
    if not usage.total:
        return Decimal(0)
    cost = cost_of(model, usage) if has_a_price(model) else None
    threads.later(_add, math.ceil((cost or 0) * 10**6), usage.total if cost is None else 0)
    return cost


def _add(microdollars: int, tokens: int) -> None:
    statement = f"""INSERT INTO {_TABLE} (day, microdollars, unpriced_tokens) VALUES (%s, %s, %s)
        ON CONFLICT (day) DO UPDATE SET microdollars = {_TABLE}.microdollars + excluded.microdollars,
        unpriced_tokens = {_TABLE}.unpriced_tokens + excluded.unpriced_tokens"""
    with connection.cursor() as cursor:
        cursor.execute(statement, [timezone.localdate(), microdollars, tokens])
