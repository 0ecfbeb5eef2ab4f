"""How often one visitor may ask."""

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


def seconds_to_wait(visitor: str) -> int:
    """Counts one request, and gives 0 if it is within the limit."""
    if not settings.RATE_LIMIT or _LIMITER.hit(rate := _parse(settings.RATE_LIMIT), visitor):
        return 0
    return max(1, math.ceil(_LIMITER.get_window_stats(rate, visitor).reset_time - time.time()))
