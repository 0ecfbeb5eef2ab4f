"""The pages of missed demand: the list, its export, and what staff do about one row."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.widgets import AutocompleteSelect
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from inventory import catalogue
from inventory.admin.bars import bar
from inventory.demand import report
from inventory.demand.misses import LONGEST
from inventory.hardware.categories import category_of
from inventory.hardware.replacement import Need, Verdict
from inventory.models import Alias, Part, Substitute
from inventory.models.demand import Miss

_PERIODS = (7, report.USUAL_DAYS, 90, 365)  # days
_LISTED, _CONVERSATIONS_LISTED = 200, 20


@admin.register(Miss)
class MissAdmin(admin.ModelAdmin[Miss]):
    """Staff see sums and never a single miss, so none of Django's own pages is routed."""

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("", guard(_list), name="inventory_miss_changelist"),
            path("export/", guard(_export), name="inventory_miss_export"),
            path("<slug:subject>/", guard(_row), name="inventory_miss_row"),
            path("<slug:subject>/dismiss/", guard(_dismiss), name="inventory_miss_dismiss"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Miss | None = None) -> bool:
        return False


def _part_field(label: Any) -> "forms.ModelChoiceField[Part]":
    widget = AutocompleteSelect(Substitute._meta.get_field("offer"), admin.site)
    return forms.ModelChoiceField(Part.objects.filter(archived=False), label=label, widget=widget)


class _AliasForm(forms.Form):
    title, permission = _("Add an alias"), "inventory.add_alias"
    explanation = _("Only if it is another name for a part that you sell: the chat will answer that you have it.")

    text = forms.CharField(label=_("Asked for as"), max_length=LONGEST, widget=forms.TextInput({"class": "vTextField"}))
    part = _part_field(_("Part"))

    def __init__(self, demand: report.Demand, data: Any) -> None:
        super().__init__(data, initial={"text": demand.words})

    @transaction.atomic
    def store(self) -> Part:
        part = Part.objects.select_for_update().get(pk=self.cleaned_data["part"].pk)
        Alias.objects.get_or_create(part=part, text=self.cleaned_data["text"])
        catalogue.save(part)
        return part


class _SubstituteForm(forms.Form):
    title, permission = _("Add a substitute"), "inventory.add_substitute"
    explanation = _("The chat offers it first, as long as it is in stock and this part is not.")

    offer = _part_field(_("Part"))

    def __init__(self, part: Part, data: Any) -> None:
        super().__init__(data)
        self.missed = part

    def clean_offer(self) -> Part:
        offer: Part = self.cleaned_data["offer"]
        if offer == self.missed:
            raise forms.ValidationError(_("A part cannot be its own substitute."))
        if Substitute.objects.filter(part=self.missed, offer=offer, ruling=Substitute.Ruling.BLOCK).exists():
            raise forms.ValidationError(_("It is marked as never to be offered. Change that on the part's page."))
        need = Need(category_of(self.missed.category), self.missed.specs)
        if offer.category == self.missed.category and need.judge(offer.specs).verdict is Verdict.NEVER:
            raise forms.ValidationError(_("By its specs it cannot replace this part, so the chat would not offer it."))
        return offer

    def store(self) -> Part:
        pin = {"ruling": Substitute.Ruling.PIN}
        Substitute.objects.get_or_create(part=self.missed, offer=self.cleaned_data["offer"], defaults=pin)
        return self.missed


def table_of(misses: QuerySet[Miss], most: int) -> list[dict[str, Any]]:
    """The rows of `admin/inventory/miss/table.html`."""
    demands = list(report.demands(misses, most))
    return [
        {
            "demand": demand,
            "bar": bar(((kind, kind.label, n) for kind, n in demand.kinds.items()), demands[0].conversations),
        }
        for demand in demands
    ]


def _list(request: HttpRequest) -> HttpResponse:
    days, kind, misses = _chosen(request)
    context = {
        "title": _("Missed demand"),
        "days": days,
        "periods": _PERIODS,
        "chosen": kind,
        "totals": report.totals(report.misses_of_the_last(days)),
        "rows": table_of(misses, _LISTED),
        "listed": _LISTED,
    }
    return render(request, "admin/inventory/miss/list.html", admin.site.each_context(request) | context)


def _export(request: HttpRequest) -> HttpResponse:
    response = HttpResponse("", "text/csv; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="missed-demand.csv"'
    response.write("\N{BYTE ORDER MARK}")  # without it, Excel garbles Romanian letters
    report.write_csv(response, _chosen(request)[2])
    return response


def _chosen(request: HttpRequest) -> tuple[int, str, QuerySet[Miss]]:
    _require(request, "inventory.view_miss")
    days = {str(days): days for days in _PERIODS}.get(request.GET.get("days", ""), report.USUAL_DAYS)
    misses = report.misses_of_the_last(days)
    if (kind := request.GET.get("kind", "")) in Miss.Kind.values:
        return days, kind, misses.filter(kind=kind)
    return days, "", misses


def _row(request: HttpRequest, subject: str) -> HttpResponse:
    _require(request, "inventory.view_miss")
    misses = report.misses_of_the_last(max(_PERIODS)).filter(subject=subject)
    if not (rows := table_of(misses, 1)):
        raise Http404
    demand, data = rows[0]["demand"], request.POST if request.method == "POST" else None
    form = _SubstituteForm(demand.part, data) if demand.part else _AliasForm(demand, data)
    needed = ["inventory.change_part", form.permission]
    if form.is_bound:
        _require(request, *needed)
        if form.is_valid():
            part = form.store()
            admin.site.get_model_admin(Part).log_change(request, part, str(form.title))
            messages.success(request, _("Saved on %(part)s. The chat uses it from now on.") % {"part": part})
            return redirect("admin:inventory_miss_changelist")
    conversations = misses.exclude(conversation=None).order_by("-conversation").values_list("conversation", "day")
    context = {
        "title": demand.name,
        "subject": subject,
        "rows": rows,
        "days": max(_PERIODS),
        "form": form if request.user.has_perms(needed) else None,
        "conversations": conversations[:_CONVERSATIONS_LISTED],
    }
    return render(request, "admin/inventory/miss/row.html", admin.site.each_context(request) | context)


@require_POST
def _dismiss(request: HttpRequest, subject: str) -> HttpResponse:
    _require(request, "inventory.view_miss", "inventory.delete_miss")
    Miss.objects.filter(subject=subject).delete()
    messages.success(request, _("The row was dismissed. It comes back if someone asks again."))
    return redirect("admin:inventory_miss_changelist")


def _require(request: HttpRequest, *permissions: str) -> None:
    if not request.user.has_perms(permissions):
        raise PermissionDenied
