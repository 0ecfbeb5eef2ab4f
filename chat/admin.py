from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from chat.models import Conversation, StoredTurn
from shop.read_only import ReadOnly


class TurnInline(ReadOnly, admin.TabularInline[StoredTurn, Conversation]):
    model = StoredTurn
    readonly_fields = ["created_at"]
    fields = ["created_at", "question", "reply", "model", "stop"]


@admin.register(Conversation)
class ConversationAdmin(admin.ModelAdmin[Conversation]):
    list_display = ["started_at", "opening", "length"]
    readonly_fields = ["started_at"]
    inlines = [TurnInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        turns = StoredTurn.objects.filter(conversation=OuterRef("pk"))
        length = turns.order_by().values("conversation").annotate(count=Count("id")).values("count")
        return (
            super()
            .get_queryset(request)
            .annotate(opening=Subquery(turns.values("question")[:1]), length=Subquery(length))
        )

    @admin.display(description=_("first question"))
    def opening(self, conversation: Conversation) -> str:
        return str(vars(conversation)["opening"])[:120]

    @admin.display(description=_("turns"))
    def length(self, conversation: Conversation) -> int:
        return int(vars(conversation)["length"] or 0)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Conversation | None = None) -> bool:
        return False
