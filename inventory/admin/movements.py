from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from inventory import ledger, undoing
from inventory.admin.forms import MovementForm
from inventory.admin.overwriting import warn_of_feeds
from inventory.models import Movement, Part
from shop.read_only import ReadOnly


@admin.register(Movement)
class MovementAdmin(ReadOnly, admin.ModelAdmin[Movement]):
    fields = ["created_at", "part", "change", "balance", "reason", "source", "user", "note", "tally", "reverses"]
    list_display = ["created_at", "part", "change", "balance", "reason", "source", "user", "note", "undoing"]
    list_filter = ["reason", "source"]
    list_select_related = ["part", "user", "reversal"]
    search_fields = ["part__sku__exact"]
    search_help_text = gettext_lazy("A whole SKU.")
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def get_urls(self) -> list[URLPattern]:
        undo = self.admin_site.admin_view(undo_movement)
        return [path("<int:movement_id>/undo/", undo, name="inventory_movement_undo"), *super().get_urls()]

    @admin.display(description=gettext_lazy("Undo"))
    def undoing(self, movement: Movement) -> str:
        return render_to_string("admin/inventory/movement/undo_link.html", {"movement": movement})


def stock_keeper(request: HttpRequest) -> User:
    """The signed-in user, who has to be allowed to move stock."""
    if not isinstance(user := request.user, User) or not user.has_perm("inventory.add_movement"):
        raise PermissionDenied
    return user


def undo_movement(request: HttpRequest, movement_id: int) -> HttpResponse:
    stock_keeper(request)
    movement = get_object_or_404(Movement, pk=movement_id)
    back = reverse("admin:inventory_part_change", args=[movement.part_id])
    return confirm_undo(request, Movement.objects.filter(pk=movement_id), movement.note, back)


def confirm_undo(request: HttpRequest, movements: QuerySet[Movement], note: str, back: str) -> HttpResponse:
    user = stock_keeper(request)
    if request.method == "POST":
        try:
            count = undoing.undo(movements, user=user, note=note)
        except ledger.StockError as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, _("Movements undone: %(count)s.") % {"count": count})
            warn_of_feeds(request, ["quantity"])
            return redirect(back)
    steps = undoing.plan(movements)
    context = {
        "title": _("Undo"),
        "steps": steps,
        "possible": any(not step.obstacle for step in steps),
        "back": back,
        "opts": Movement._meta,
    }
    return render(request, "admin/inventory/movement/undo.html", admin.site.each_context(request) | context)


def move_stock(request: HttpRequest, part_id: int) -> HttpResponse:
    user, part = stock_keeper(request), get_object_or_404(Part, pk=part_id)
    form = MovementForm(request.POST or None, initial={"latest": _latest(part)})
    if form.is_valid():
        try:
            with transaction.atomic():
                ledger.lock([part_id])
                _refuse_if_overtaken(part, form, user)
                ledger.record(
                    [form.change(part)], source=Movement.Source.ADMIN, user=user, note=form.cleaned_data["note"]
                )
        except ledger.StockError as refusal:
            form = MovementForm({**request.POST.dict(), "latest": _latest(part)})
            form.add_error(None, str(refusal))
        else:
            part.refresh_from_db()
            messages.success(
                request, _("%(sku)s now has %(quantity)s in stock.") % {"sku": part.sku, "quantity": part.quantity}
            )
            warn_of_feeds(request, ["quantity"])
            return redirect("admin:inventory_part_change", part.pk)
    context = {"title": _("Change the stock"), "part": part, "form": form, "opts": Part._meta}
    return render(request, "admin/inventory/part/move.html", admin.site.each_context(request) | context)


def _latest(part: Part) -> int:
    return part.movements.values_list("id", flat=True).first() or 0


def _refuse_if_overtaken(part: Part, form: MovementForm, user: User) -> None:
    """A count would erase a sale made meanwhile, and a double click would be counted twice."""
    change, since = form.change(part), part.movements.filter(id__gt=form.cleaned_data["latest"])
    if change.to is not None and since.exists():
        raise ledger.StockError(
            _("The stock has changed since you opened this page. Check your count, and save again.")
        )
    if since.filter(user=user, reason=change.reason, change=change.by).exists():
        raise ledger.StockError(_("You have just recorded this movement. Save again only if it is a second one."))
