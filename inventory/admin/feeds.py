from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from inventory.admin.feed_form import FeedForm
from inventory.feeds import doubts, steering
from inventory.models.feeds import Feed, HeldFile


@admin.register(Feed)
class FeedAdmin(admin.ModelAdmin[Feed]):
    """`change_feed` lets a person read now, accept and discard. Only `configure_feed` opens the form."""

    form = FeedForm
    actions = None
    list_display = ["name", "state", "figures_at", "read_at", "reads_from"]
    ordering = ["name"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.steer))
        return [path("<int:feed_id>/steer/", view, name="inventory_feed_steer"), *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: Feed | None = None) -> Any:
        source = ["new_source"] if self.has_change_permission(request) else []
        return ["name", *source, "every", "overdue_after", "alert_to", "is_snapshot", "is_active"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("inventory.configure_feed")

    def has_change_permission(self, request: HttpRequest, obj: Feed | None = None) -> bool:
        return self.has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Feed | None = None) -> bool:
        return self.has_add_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Feed | None = None) -> bool:
        return super().has_view_permission(request, obj) or self.has_add_permission(request)

    def save_model(self, request: HttpRequest, obj: Feed, form: Any, change: bool) -> None:
        obj.language = get_language()
        steering.configure(obj, {*form.changed_data, "language"} - {"new_source"}, form.cleaned_data["new_source"])

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if kwargs.get("obj"):
            feed = Feed.objects.get(pk=kwargs["obj"].pk)  # as it is stored, whatever a refused form has put into it
            held = HeldFile.objects.defer("content").filter(feed=feed).first()
            context |= {
                "feed": feed,
                "state": self.state(feed),
                "fault": Feed.Fault(feed.error).label if feed.error else "",
                "held": held,
                "doubts": doubts.explained(held.doubts) if held else [],
                "may_steer": request.user.has_perm("inventory.change_feed"),
            }
        return super().render_change_form(request, context, *args, **kwargs)

    def steer(self, request: HttpRequest, feed_id: int) -> HttpResponse:
        if not request.user.has_perm("inventory.change_feed"):
            raise PermissionDenied
        feed = get_object_or_404(Feed, pk=feed_id)
        accepted, discarded = request.POST.get("accept", ""), request.POST.get("discard", "")
        if not feed.is_active:
            messages.error(request, _("This feed is switched off."))
        elif not (accepted or discarded):
            steering.read_now(feed)
            messages.success(request, _("The feed will be read in a few seconds. Reload this page to see the result."))
        elif (held := accepted or discarded).isdecimal() and steering.decide(feed, int(held), accept=bool(accepted)):
            done = _("The file was accepted, and is being imported.") if accepted else _("The file was discarded.")
            self.log_change(request, feed, str(done))
            messages.success(request, done)
        else:
            messages.error(request, _("That file is no longer waiting. Nothing was done."))
        return redirect("admin:inventory_feed_change", feed.pk)

    @admin.display(description=_("file path or URL"))
    def reads_from(self, feed: Feed) -> str:
        return feed.shown_source

    @admin.display(description=_("state"))
    def state(self, feed: Feed) -> str:
        states = [
            (not feed.is_active, _("Switched off")),
            (HeldFile.objects.filter(feed=feed, is_accepted=False).exists(), _("A file is held")),
            (feed.is_overdue, _("Overdue")),
            (feed.error, _("The last read failed")),
            (not feed.read_at or (feed.due_at and feed.due_at <= timezone.now()), _("Waiting to be read")),
            (not feed.figures_at, _("Nothing imported yet")),
        ]
        return str(next((label for holds, label in states if holds), _("Up to date")))
