"""How often one visitor, or one API key, may ask."""

import math
import time
from collections.abc import Mapping
from functools import cache
from typing import Any

import limits
from django.conf import settings

from shop.origins import header

_LIMITER = limits.strategies.FixedWindowRateLimiter(limits.storage.MemoryStorage())
_parse = cache(limits.parse)


def visitor(address: str, forwarded_for: str) -> str:
    """Anyone can write an X-Forwarded-For header, so only the entries that the shop's own proxies added count."""
    hops = [hop.strip() for hop in forwarded_for.split(",") if hop.strip()]
    return hops[-settings.PROXIES] if 0 < settings.PROXIES <= len(hops) else address


def visitor_of(scope: Mapping[str, Any]) -> str:
    """Of an ASGI request."""
    return visitor((scope.get("client") or [""])[0], header(scope, b"x-forwarded-for") or "")


def seconds_to_wait(visitor: str, *, cost: int = 1, per_minute: int | None = None) -> int:
    """Counts `cost` requests, and gives 0 if they are within the limit: `per_minute`, or else that of all visitors."""
    if not settings.RATE_LIMIT:
        return 0
    rate = _parse(f"{per_minute}/minute" if per_minute else settings.RATE_LIMIT)
    if _LIMITER.hit(rate, visitor, cost=min(cost, rate.amount)):  # what costs more than the limit would never pass
        return 0
    return max(1, math.ceil(_LIMITER.get_window_stats(rate, visitor).reset_time - time.time()))
