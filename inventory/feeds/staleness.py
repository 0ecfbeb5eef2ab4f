"""How old the figures are, when a feed is overdue."""

import time
from datetime import datetime
from functools import lru_cache

from inventory.models.feeds import Feed

_REMEMBERED = 10  # seconds: every lookup asks, and must not cost a query for it


def stale_since() -> datetime | None:
    """The date of the oldest overdue figures. Parts do not record their feed, so it goes for all of them."""
    return _stale_since(time.monotonic() // _REMEMBERED)


@lru_cache(maxsize=1)
def _stale_since(period: float) -> datetime | None:
    dates = (
        feed.figures_at.replace(microsecond=0)
        for feed in Feed.objects.only("is_active", "figures_at", "overdue_after", "written").exclude(figures_at=None)
        if feed.figures_at and feed.is_overdue and {"quantity", "price"} & {*feed.written}
    )
    return min(dates, default=None)


forget = _stale_since.cache_clear
