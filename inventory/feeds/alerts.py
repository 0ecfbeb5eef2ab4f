"""One mail when a feed needs a person, and no more until it has been well again."""

from django.conf import settings
from django.db import transaction
from django.urls import reverse

from inventory.models.feeds import Feed, HeldFile
from shop import outbox
from shop.speech import speech_in


def alert_staff() -> None:
    if not outbox.can_mail():
        return
    holding = set(HeldFile.objects.filter(is_accepted=False).values_list("feed", flat=True))
    for feed in Feed.objects.filter(is_active=True).exclude(alert_to=""):
        in_trouble = feed.pk in holding or feed.is_overdue
        if in_trouble != feed.is_alerted:
            with transaction.atomic():
                unchanged = Feed.objects.filter(pk=feed.pk, is_alerted=feed.is_alerted)
                if unchanged.update(is_alerted=in_trouble) and in_trouble:
                    _post(feed, is_held=feed.pk in holding)


def _post(feed: Feed, *, is_held: bool) -> None:
    gettext = speech_in(feed.language).gettext
    text = (
        gettext("The feed “%(name)s” holds a file for you.") if is_held else gettext("The feed “%(name)s” is overdue.")
    )
    subject, link = text % {"name": feed.name}, reverse("admin:inventory_feed_change", args=[feed.pk])
    outbox.post(feed.alert_to, subject, f"{subject}\n\n{settings.PUBLIC_URL}{link}\n")
