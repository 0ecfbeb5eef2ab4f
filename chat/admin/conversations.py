import json
from typing import Any

from django.contrib import admin
from django.db.models import Count, Exists, F, OuterRef, QuerySet, Subquery, Sum
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from chat import store
from chat.models import STOPS, Conversation, StoredTurn
from chat.usage import usage

_TURNS = StoredTurn.objects.filter(conversation=OuterRef("pk"))
_MOST_SHOWN = 200  # turns of one conversation


class StopFilter(admin.SimpleListFilter):
    title, parameter_name = _("stop reason"), "stop"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(STOPS.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Conversation]) -> QuerySet[Conversation]:
        return queryset.filter(Exists(_TURNS.filter(stop=self.value()))) if self.value() else queryset


@admin.register(Conversation)
class ConversationAdmin(admin.ModelAdmin[Conversation]):
    list_display = ["started_at", "opening", "length", "tokens"]
    list_filter = [StopFilter]
    readonly_fields = ["started_at"]
    show_full_result_count = False

    def get_urls(self) -> list[URLPattern]:
        return [path("usage/", self.admin_site.admin_view(usage), name="chat_usage"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        turns = _TURNS.order_by().values("conversation")
        return (
            super()
            .get_queryset(request)
            .annotate(
                opening=Subquery(_TURNS.values("question")[:1]),
                length=Subquery(turns.annotate(count=Count("id")).values("count")),
                tokens=Subquery(turns.annotate(sum=Sum(F("input_tokens") + F("output_tokens"))).values("sum")),
            )
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        latest = list(context["original"].turns.order_by("-id")[:_MOST_SHOWN])
        turns = [(turn, _trace_of(turn)) for turn in reversed(latest)]
        return super().render_change_form(request, context | {"turns": turns}, *args, **kwargs)

    def delete_model(self, request: HttpRequest, obj: Conversation) -> None:
        store.forget(obj.key)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Conversation]) -> None:
        store.delete(queryset)

    @admin.display(description=_("first question"))
    def opening(self, conversation: Conversation) -> str:
        return str(vars(conversation)["opening"])[:120]

    @admin.display(description=_("turns"))
    def length(self, conversation: Conversation) -> int:
        return int(vars(conversation)["length"] or 0)

    @admin.display(description=_("Tokens"))
    def tokens(self, conversation: Conversation) -> int:
        return int(vars(conversation)["tokens"] or 0)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Conversation | None = None) -> bool:
        return False


def _trace_of(turn: StoredTurn) -> dict[str, Any]:
    trace: dict[str, Any] = next((frame for frame in turn.frames if frame["type"] == "trace"), {})
    calls = [call | {"arguments": json.dumps(call["arguments"], ensure_ascii=False)} for call in trace.get("calls", ())]
    return {
        "calls": calls,
        "request": trace.get("request") and json.dumps(trace["request"], indent=2, ensure_ascii=False),
    }
