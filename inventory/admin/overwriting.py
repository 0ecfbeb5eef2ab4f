"""Tells staff that a feed will overwrite what they change."""

from collections.abc import Collection
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _

from inventory.models import Part
from inventory.models.feeds import Feed


def feeds_by_field() -> dict[str, str]:
    feeds = Feed.objects.filter(is_active=True).values_list("name", "written")
    return {field: name for name, written in feeds for field in written}


def warn_of_feeds(request: HttpRequest, changed: Collection[str]) -> None:
    """After a change to these fields of a part, such as "price" or "quantity"."""
    feeds = feeds_by_field()
    for field in Part._meta.concrete_fields:
        if field.name in feeds and field.name in changed:
            text = _(
                "The feed “%(feed)s” will overwrite “%(field)s” if it lists this part. Change it at the source too."
            )
            messages.warning(request, text % {"feed": feeds[field.name], "field": field.verbose_name})


class WarnsOfFeeds(admin.ModelAdmin[Part]):
    """For the parts' admin: a note under each field that a feed writes, and a warning once one is changed."""

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form = context["adminform"].form
        for name, feed in feeds_by_field().items():
            if name in form.fields:
                note = _("The feed “%(feed)s” overwrites this.") % {"feed": feed}
                form[name].help_text = format_html("{} <strong>{}</strong>", form[name].help_text, note)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if change:
            warn_of_feeds(request, form.changed_data)
