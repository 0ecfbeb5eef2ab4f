from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet, URLField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from inventory import catalogue, demo_stock
from inventory.admin.forms import PartForm, category_label, correction_fields
from inventory.admin.gaps import spec_gaps
from inventory.admin.inlines import AliasInline, SubstituteInline
from inventory.admin.movements import move_stock
from inventory.admin.overwriting import WarnsOfFeeds
from inventory.lookup import MAX_QUESTION
from inventory.lookup.asking import ask
from inventory.lookup.matches import Matcher
from inventory.lookup.similar import find_similar
from inventory.models import Part

_MOST_FOUND = 10_000
_BUYING = ("cost", "supplier")


class StockFilter(admin.SimpleListFilter):
    title, parameter_name = _("stock"), "stock"
    _CHOICES = {
        "in": (_("In stock"), Q(quantity__gt=0)),
        "low": (_("At or below the reorder level"), Q(reorder_level__gt=0, quantity__lte=F("reorder_level"))),
        "out": (_("Out of stock"), Q(quantity=0)),
        "incoming": (_("On order"), Q(incoming_quantity__gt=0)),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(value, label) for value, (label, _test) in self._CHOICES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Part]) -> QuerySet[Part]:
        chosen = self._CHOICES.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class CategoryFilter(admin.SimpleListFilter):
    title, parameter_name = _("category"), "category"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        slugs = Part.objects.exclude(category="").values_list("category", flat=True).distinct()
        return sorted(((slug, category_label(slug)) for slug in slugs), key=lambda choice: choice[1])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Part]) -> QuerySet[Part]:
        return queryset.filter(category=self.value()) if self.value() else queryset


@admin.register(Part)
class PartAdmin(WarnsOfFeeds):
    form = PartForm
    formfield_overrides = {URLField: {"assume_scheme": "https"}}
    inlines = [AliasInline, SubstituteInline]
    list_display = ["sku", "name", "kind", "price", "quantity", "bin"]
    list_display_links = ["sku", "name"]
    list_filter = [StockFilter, CategoryFilter, "archived"]
    ordering = ["sku"]
    readonly_fields = ["stock", "history"]
    search_fields = ["name"]  # only to show the box: see get_search_results
    search_help_text = _("The chat's own search: a name, specs, a SKU, a part number or a barcode.")
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("gaps/", guard(spec_gaps), name="inventory_part_gaps"),
            path("remove-demo/", guard(remove_demo), name="inventory_part_remove_demo"),
            path("<int:part_id>/move/", guard(move_stock), name="inventory_part_move"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"is_demo": demo_stock.is_loaded(), **(extra_context or {})})

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Part], search_term: str
    ) -> tuple[QuerySet[Part], bool]:
        if not search_term.strip():
            return queryset, False
        found = Matcher(ask(search_term[:MAX_QUESTION]), limit=_MOST_FOUND, with_archived=True, cap=None).find()
        hits = found.hits or find_similar(found.wish)
        if request.resolver_match and request.resolver_match.url_name == "inventory_part_changelist":
            if hits and not found.hits:
                messages.info(request, _("Nothing matches. These parts have similar names."))
            elif len(hits) == _MOST_FOUND:
                messages.info(
                    request, _("Only the first 10,000 matches are searched. Narrow the search to see the others.")
                )
        return queryset.filter(id__in=[hit.id for hit in hits]), False

    def get_fieldsets(self, request: HttpRequest, obj: Part | None = None) -> Any:
        explanation = _("Read from the name and the imported file. What you enter here wins over both, and is kept.")
        editable = self.has_change_permission(request, obj) or obj is None
        buying = _BUYING if request.user.has_perm("inventory.view_cost") else ()
        corrections = {"fields": list(correction_fields(obj)), "description": explanation}
        return [
            (None, {"fields": ["sku", "name", "price", *(["stock"] if obj else []), "mpn", "gtin", "url", "archived"]}),
            *([(_("Specs"), corrections)] if editable else []),
            (_("Restocking"), {"fields": ["reorder_level", "incoming_quantity", "incoming_date"]}),
            (_("For staff only"), {"fields": [*buying, "bin"]}),
            *([(_("Latest movements"), {"fields": ["history"], "classes": ["unlabelled"]})] if obj else []),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Part | None = None) -> list[str]:
        return [*self.readonly_fields, *([] if request.user.has_perm("inventory.change_price") else ["price"])]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django filters by any column that the address names, and `?cost__gt=50` would give a cost away."""
        if lookup.partition("__")[0] in _BUYING and not (request and request.user.has_perm("inventory.view_cost")):
            return False
        return super().lookup_allowed(lookup, value, request)

    def get_formset_kwargs(self, request: HttpRequest, obj: Part, inline: Any, prefix: str) -> dict[str, Any]:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        if isinstance(inline, AliasInline) and (text := inline.suggested(request, obj)):
            kwargs["initial"] = [{"text": text}]
        return kwargs

    def get_form(self, request: HttpRequest, obj: Part | None = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(
            request, obj, change, form=type("PartForm", (PartForm,), correction_fields(obj)), **kwargs
        )

    def save_model(self, request: HttpRequest, obj: Part, form: Any, change: bool) -> None:
        form.store()

    def save_related(self, request: HttpRequest, form: forms.ModelForm[Part], formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        catalogue.save(Part.objects.get(pk=form.instance.pk))  # its aliases may have changed

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and request.user.has_perm("inventory.change_price")

    def has_delete_permission(self, request: HttpRequest, obj: Part | None = None) -> bool:
        return False  # its movements would go with it: a part is archived instead

    @admin.display(description=_("category"), ordering="category")
    def kind(self, part: Part) -> str:
        return category_label(part.category)

    @admin.display(description=_("In stock"))
    def stock(self, part: Part) -> str:
        link = reverse("admin:inventory_part_move", args=[part.pk])
        return format_html(
            '<strong>{}</strong> <a class="button" href="{}">{}</a>', part.quantity, link, _("Change the stock")
        )

    @admin.display(description=_("Latest movements"))
    def history(self, part: Part) -> str:
        movements = part.movements.select_related("user", "reversal")[:10]
        return render_to_string("admin/inventory/part/history.html", {"part": part, "movements": movements})


def remove_demo(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm("inventory.delete_part"):
        raise PermissionDenied
    if request.method == "POST":
        demo_stock.remove()
        messages.success(request, _("The demo catalogue was removed."))
    return redirect("admin:inventory_part_changelist")
