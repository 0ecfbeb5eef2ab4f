from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from chat.models.inbox import Message, StockRequest
from inventory.models import Part


class DoneFilter(admin.SimpleListFilter):
    title, parameter_name = _("state"), "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("open", _("To do")), ("done", _("Done"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Message]) -> QuerySet[Message]:
        return queryset.filter(done_at__isnull=self.value() == "open") if self.value() else queryset


class _FromACustomer(admin.ModelAdmin[Any]):
    """Staff neither write such rows nor edit them."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        name = Subquery(Part.objects.filter(sku=OuterRef("sku")).values("name"))
        rows: QuerySet[Any] = super().get_queryset(request).annotate(part_name=name)
        return rows

    @admin.display(description=_("part"), ordering="sku")
    def part(self, row: Message | StockRequest) -> str:
        return f"{row.sku} {vars(row)['part_name'] or ''}".strip() or "-"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Message)
class MessageAdmin(_FromACustomer):
    actions = ["mark_done", "reopen"]
    fields = ["created_at", "name", "contact", "language", "part", "text", "chat", "done_at"]
    list_display = ["created_at", "opening", "name", "contact", "part", "is_done"]
    list_display_links = ["created_at", "opening"]
    list_filter = [DoneFilter]
    search_fields = ["name", "contact", "text", "sku"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.set_state))
        return [path("<int:message_id>/state/", view, name="chat_message_state"), *super().get_urls()]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        return [F("done_at").desc(nulls_first=True), "id"]  # whoever has waited longest is on top

    def set_state(self, request: HttpRequest, message_id: int) -> HttpResponse:
        if not self.has_handle_permission(request):
            raise PermissionDenied
        one = Message.objects.filter(pk=get_object_or_404(Message, pk=message_id).pk)
        (self.reopen if "reopen" in request.POST else self.mark_done)(request, one)
        return redirect("admin:chat_message_changelist")

    @admin.action(description=_("Mark as done"), permissions=["handle"])
    def mark_done(self, request: HttpRequest, queryset: QuerySet[Message]) -> None:
        queryset.filter(done_at=None).update(done_at=timezone.now())

    @admin.action(description=_("Open again"), permissions=["handle"])
    def reopen(self, request: HttpRequest, queryset: QuerySet[Message]) -> None:
        queryset.update(done_at=None)

    @admin.display(description=_("message"))
    def opening(self, message: Message) -> str:
        return Truncator(message.text).chars(80)

    @admin.display(description=_("Done"), boolean=True, ordering="done_at")
    def is_done(self, message: Message) -> bool:
        return message.done_at is not None

    @admin.display(description=_("conversation"))
    def chat(self, message: Message) -> str:
        if not (number := message.conversation_id):
            return "-"
        return format_html('<a href="{}">#{}</a>', reverse("admin:chat_conversation_change", args=[number]), number)

    def has_handle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("chat.change_message")


@admin.register(StockRequest)
class StockRequestAdmin(_FromACustomer):
    """The token is left out: it acts for the customer."""

    fields = list_display = ("created_at", "part", "email", "state")
    list_filter = ["state"]
    ordering = ["-id"]
    search_fields = ["email", "sku"]
