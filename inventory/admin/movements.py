from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from inventory import ledger
from inventory.admin.forms import MovementForm
from inventory.models import Movement, Part
from shop.read_only import ReadOnly


@admin.register(Movement)
class MovementAdmin(ReadOnly, admin.ModelAdmin[Movement]):
    list_display = ["created_at", "part", "change", "balance", "reason", "source", "user", "note"]
    list_filter = ["reason", "source"]
    list_select_related = ["part", "user"]
    search_fields = ["part__sku__exact"]
    show_full_result_count = False


def move_stock(request: HttpRequest, part_id: int) -> HttpResponse:
    if not isinstance(user := request.user, User) or not user.has_perm("inventory.add_movement"):
        raise PermissionDenied
    part = get_object_or_404(Part, pk=part_id)
    form = MovementForm(request.POST or None, initial={"latest": _latest(part)})
    if form.is_valid():
        try:
            with transaction.atomic():
                Part.objects.select_for_update().get(pk=part_id)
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
