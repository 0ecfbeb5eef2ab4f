"""The screen for a delivery or a shelf count, and the list of those that were confirmed."""

from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from inventory import ledger
from inventory.admin.movements import confirm_undo, stock_keeper
from inventory.admin.overwriting import warn_of_feeds
from inventory.models import Part
from inventory.models.movements import Tally
from inventory.tallies.review import Draft, confirm, newest_movement, parts_in_bin, review
from inventory.tallies.scanning import MOST_LINES, MOST_UNITS, read_lines
from shop.read_only import ReadOnly

_MOST_IN_BIN = 400  # each is a field and may get a question, and Django takes 1,000 fields in a form
_UNITS = "units-"


class TallyForm(forms.Form):
    reference = forms.CharField(max_length=100, required=False)
    lines = forms.CharField(
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "off"}),
    )
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    since = forms.IntegerField(widget=forms.HiddenInput, min_value=0)

    def __init__(self, data: dict[str, Any] | None, kind: Tally.Kind, shelf: list[Part], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.kind = kind
        # A part that has left the bin since the page was opened keeps the figure that was typed for it.
        typed = [name.removeprefix(_UNITS) for name, text in (data or {}).items() if name.startswith(_UNITS) and text]
        known = {int(pk) for pk in typed if pk.isdecimal() and len(pk) < 18} - {part.pk for part in shelf}
        self.shelf = [*shelf, *Part.objects.filter(pk__in=known)]
        for part in self.shelf:
            self.fields[f"{_UNITS}{part.pk}"] = forms.IntegerField(required=False, min_value=0, max_value=MOST_UNITS)

    def shelf_rows(self) -> list[tuple[Part, forms.BoundField]]:
        return [(part, self[f"{_UNITS}{part.pk}"]) for part in self.shelf]

    def clean_lines(self) -> str:
        lines: str = self.cleaned_data["lines"]
        if len(lines.splitlines()) > MOST_LINES:
            raise forms.ValidationError(_("Enter at most %(most)s lines at a time."), params={"most": MOST_LINES})
        return lines

    def draft(self) -> Draft:
        values = self.cleaned_data
        units, problems = read_lines(values["lines"])
        for part, field in self.shelf_rows():
            if values[field.name] is not None:
                units[part.pk] += values[field.name]
        return Draft(values["key"], self.kind, values["reference"], units, problems, values["since"], self.data)


def enter_tally(request: HttpRequest, kind: Tally.Kind) -> HttpResponse:
    user, is_count = stock_keeper(request), kind == Tally.Kind.COUNT
    bin_name = request.GET.get("bin", "").replace("\0", "").strip()[:64] if is_count else ""
    initial = {"since": newest_movement(), "reference": bin_name}
    form = TallyForm(request.POST.dict() or None, kind, _shelf(request, bin_name), initial=initial)
    context: dict[str, Any] = {"form": form, "is_count": is_count, "bin": bin_name, "opts": Tally._meta}
    if form.is_valid():
        draft, warnings = form.draft(), []
        if "confirm" in request.POST:
            try:
                tally = confirm(draft, fingerprint=request.POST["confirm"], user=user)
            except ledger.StockError as refusal:
                warnings.append(str(refusal))
            else:
                messages.success(request, gettext("Recorded: %(tally)s.") % {"tally": tally})
                warn_of_feeds(request, ["quantity"])
                return redirect("admin:inventory_tally_change", tally.pk)
        if earlier := Tally.objects.filter(key=draft.key).first():  # reached with the browser's Back button
            warning = gettext("This page was already recorded as %(tally)s. Confirming it records every line again.")
            warnings.append(warning % {"tally": earlier})
            form.data = {**form.data, "key": uuid4()}
        context |= {"review": review(draft), "warnings": warnings}
        context["uncounted"] = [part for part in form.shelf if part.pk not in draft.units]
    context["title"] = gettext("Count a shelf") if is_count else gettext("Receive a delivery")
    return render(request, "admin/inventory/tally/enter.html", admin.site.each_context(request) | context)


def _shelf(request: HttpRequest, bin_name: str) -> list[Part]:
    if not bin_name:
        return []
    parts = list(parts_in_bin(bin_name)[: _MOST_IN_BIN + 1])
    if not parts:
        messages.warning(request, gettext("No part is kept in bin %(bin)s.") % {"bin": bin_name})
    elif len(parts) > _MOST_IN_BIN:
        warning = gettext("Only the first %(most)s parts of this bin are listed. Scan the others.")
        messages.warning(request, warning % {"most": _MOST_IN_BIN})
    return parts[:_MOST_IN_BIN]


def undo_tally(request: HttpRequest, tally_id: int) -> HttpResponse:
    stock_keeper(request)
    tally = get_object_or_404(Tally, pk=tally_id)
    back = reverse("admin:inventory_tally_change", args=[tally_id])
    return confirm_undo(request, tally.movements.all(), tally.reference, back)


@admin.register(Tally)
class TallyAdmin(ReadOnly, admin.ModelAdmin[Tally]):
    list_display = ["created_at", "kind", "reference", "parts", "user"]
    list_filter = ["kind"]
    list_select_related = ["user"]
    search_fields = ["reference"]
    show_facets = admin.ShowFacets.NEVER

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            *(path(f"{kind}/", guard(enter_tally), {"kind": kind}, f"inventory_tally_{kind}") for kind in Tally.Kind),
            path("<int:tally_id>/undo/", guard(undo_tally), name="inventory_tally_undo"),
            *super().get_urls(),
        ]

    def get_fields(self, request: HttpRequest, obj: Tally | None = None) -> Any:
        return ["created_at", "user", "parts", *(["left_out"] if obj and obj.left_out else [])]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        movements = context["original"].movements.select_related("part", "reversal").order_by("id")
        heading = {"title": str(context["original"]), "subtitle": None}
        return super().render_change_form(request, context | heading | {"movements": movements}, *args, **kwargs)
