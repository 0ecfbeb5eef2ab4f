"""Which parts lack the specs that the rules of replacement need."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from inventory.admin.forms import category_label
from inventory.hardware.categories import category_of
from inventory.models import Part

_LISTED = 100


def spec_gaps(request: HttpRequest) -> HttpResponse:
    if not any(request.user.has_perm(f"inventory.{action}_part") for action in ("view", "change")):
        raise PermissionDenied
    parts, gap = Part.objects.filter(archived=False), Q(lacks_specs=True) | Q(category="")
    counts = parts.values("category").annotate(
        parts=Count("id"), gaps=Count("id", filter=gap), gaps_in_stock=Count("id", filter=gap & Q(quantity__gt=0))
    )
    rows = [
        {**row, "label": category_label(row["category"]) or _("No category"), "complete": row["parts"] - row["gaps"]}
        for row in counts.order_by("-gaps_in_stock", "-gaps", "category")
        if category_of(row["category"]).required or not row["category"]
    ]
    chosen = parts.filter(category=request.GET["category"]) if "category" in request.GET else parts
    worklist = [
        (part, _missing(part)) for part in chosen.filter(gap).defer("terms").order_by("-quantity", "id")[:_LISTED]
    ]
    context = {"title": _("Gaps in specs"), "rows": rows, "worklist": worklist, "listed": _LISTED, "opts": Part._meta}
    return render(request, "admin/inventory/part/gaps.html", admin.site.each_context(request) | context)


def _missing(part: Part) -> str:
    category = category_of(part.category)
    absent = [category.spec[name] for name in category.required if name not in part.specs]
    return ", ".join(_(spec.label) for spec in absent) or _("Category")
