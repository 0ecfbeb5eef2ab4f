"""What to buy: the top of the admin's front page."""

from typing import Any

from django import template
from django.contrib.auth.models import User
from django.db.models import Count, F
from django.utils.translation import gettext as _

from chat import restock
from chat.models.inbox import Message, StockRequest
from inventory.admin.bars import bar
from inventory.admin.demand import table_of
from inventory.demand import report
from inventory.models import Part
from shop import outbox

register = template.Library()
_LISTED = 8


@register.simple_tag
def what_to_buy(user: User) -> dict[str, Any]:
    """Each panel that this person may see."""
    panels = {
        "demand": (_demand, ["inventory.view_miss"]),
        "low": (_low_stock, ["inventory.view_part", "inventory.change_part"]),
        "requests": (_requests, ["chat.view_stockrequest"]),
        "inbox": (_inbox, ["chat.view_message", "chat.change_message"]),
    }
    return {name: panel() for name, (panel, any_of) in panels.items() if any(map(user.has_perm, any_of))}


def _demand() -> dict[str, Any]:
    misses = report.misses_of_the_last(report.USUAL_DAYS)
    return {"days": report.USUAL_DAYS, "totals": report.totals(misses), "rows": table_of(misses, _LISTED)}


def _low_stock() -> dict[str, Any]:
    low = Part.objects.filter(archived=False, reorder_level__gt=0, quantity__lte=F("reorder_level"))
    # Only the ids are sorted, which an index on these three figures can do alone.
    shortest = low.order_by(F("quantity") + F("incoming_quantity") - F("reorder_level"), "id")
    ids = list(shortest.values_list("id", flat=True)[:_LISTED])
    parts, rows = Part.objects.in_bulk(ids), []
    for part in filter(None, map(parts.get, ids)):
        units = [("held", _("In stock"), part.quantity), ("incoming", _("On order"), part.incoming_quantity)]
        rows.append({"part": part, "bar": bar(units, part.reorder_level or 1)})
    return {"count": low.count(), "rows": rows}


def _requests() -> dict[str, Any]:
    waiting = restock.current().filter(state=StockRequest.State.WAITING)
    counts = dict(waiting.values_list("sku").annotate(count=Count("id")).order_by("-count", "sku")[:_LISTED])
    names = dict(Part.objects.filter(sku__in=counts).values_list("sku", "name"))
    rows = [
        {
            "sku": sku,
            "name": names.get(sku, sku),
            "count": count,
            "bar": bar([("held", _("Waiting"), count)], max(counts.values())),
        }
        for sku, count in counts.items()
    ]
    return {"count": waiting.count(), "rows": rows, "can_mail": outbox.can_mail()}


def _inbox() -> dict[str, Any]:
    waiting = Message.objects.filter(done_at=None)
    return {"count": waiting.count(), "oldest": waiting.order_by("id")[:3]}
