"""The admin's page of who answered, and at what cost."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Avg, Count, F, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from agent import spending
from agent.llm.providers import configured_model
from agent.turn import Stop
from chat.models import STOPS, TIERS, Conversation, StoredTurn

_DAYS = 30
_MEASURES = {
    "turns": Count("id"),
    "calls": Sum("steps"),
    "tokens": Sum(F("input_tokens") + F("output_tokens")),
    "dollars": Sum("cost", default=0),
    "time": Avg("milliseconds"),
}


@dataclass(frozen=True)
class Bar:
    x: int
    y: int  # of its top, in thousandths of the chart's height
    height: int
    tier: str
    title: str


def usage(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm("chat.view_conversation"):
        raise PermissionDenied
    days = [timezone.localdate() - timedelta(back) for back in reversed(range(_DAYS))]
    by_day = {day: _by_tier(day, day) for day in days}
    recent = StoredTurn.objects.filter(created_at__gte=_start_of(days[0]))
    stops = recent.exclude(stop=Stop.ANSWERED).values_list("stop").annotate(Count("id")).order_by("-id__count")
    dollars, tokens = spending.today()
    model = configured_model()
    charts = {
        "turns": _("Turns"),
        "tokens": _("Tokens"),
        "dollars": _("Cost, US dollars"),
        "calls": _("Tool calls"),
        "time": _("Mean time, ms"),
    }
    context = {
        "title": _("Usage"),
        "opts": Conversation._meta,
        "model": model,
        "has_a_price": model is not None and spending.has_a_price(model),
        "today": {"dollars": dollars, "tokens": tokens},
        "cap": {"dollars": settings.DAILY_DOLLARS, "tokens": settings.DAILY_TOKENS},
        "days": days,
        "tiers": [row | {"label": TIERS[row["tier"]]} for row in _by_tier(days[0], days[-1])],
        "charts": [chart for name, label in charts.items() if (chart := _chart(label, name, by_day))["bars"]],
        "stops": [(stop, STOPS[stop], count) for stop, count in stops],
    }
    return render(request, "admin/chat/usage.html", admin.site.each_context(request) | context)


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())


def _by_tier(first: date, last: date) -> list[dict[str, Any]]:
    """A range of times uses the index, which grouping by day in the shop's time zone would not."""
    turns = StoredTurn.objects.filter(created_at__gte=_start_of(first), created_at__lt=_start_of(last + timedelta(1)))
    return [dict(row) for row in turns.values("tier").annotate(**_MEASURES).order_by("-tier")]


def _chart(label: str, name: str, by_day: dict[date, list[dict[str, Any]]]) -> dict[str, Any]:
    """Each day's tiers are stacked. For the mean time, a tier's bar is its share of that mean."""

    def value(row: dict[str, Any], rows: list[dict[str, Any]]) -> float:
        return float(row[name]) * (row["turns"] / sum(other["turns"] for other in rows) if name == "time" else 1)

    top = max(sum(value(row, rows) for row in rows) for rows in by_day.values())
    bars = []
    for x, (day, rows) in enumerate(by_day.items()):
        y = 1000
        for row in (row for row in rows if row[name]):
            y -= (height := round(1000 * value(row, rows) / top))
            title = f"{formats.date_format(day, 'j F')}, {TIERS[row['tier']]}: {_written(row[name], name)}"
            bars.append(Bar(10 * x + 1, y, height, row["tier"], title))
    return {"label": label, "top": _written(top, name), "bars": bars}


def _written(number: float | Decimal, name: str) -> str:
    places = 4 if name == "dollars" else 0
    return formats.number_format(f"{number:.{places}f}", places, force_grouping=True)
