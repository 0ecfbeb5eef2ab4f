from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from shop.models.work import Work

_MINUTES = [MinValueValidator(1), MaxValueValidator(30 * 24 * 60)]


class Feed(Work):
    """A file that another program keeps writing, and that is imported on a schedule. Its `error` is a `Fault`."""

    class Fault(models.TextChoices):
        MISSING = "missing", _("There is no such file, or Partsdesk may not read it.")
        NOT_A_SHEET = "not_a_sheet", _("The path has to lead to a CSV, TSV, TXT, XLSX, XLS or ODS file.")
        TOO_LARGE = "too_large", _("The file is larger than 100 MB.")
        BEING_WRITTEN = "being_written", _("The file is still being written.")
        UNREACHABLE = "unreachable", _("The server cannot be reached, or its certificate is not trusted.")
        TOO_SLOW = "too_slow", _("The download took more than two minutes.")
        BROKEN_OFF = "broken_off", _("The download was broken off.")
        DENIED = "denied", _("The server refused the password or key.")
        REDIRECTED = "redirected", _("The server redirects to another address. Enter that one.")
        NO_FILE = "no_file", _("The server answered with an error, and no file.")
        UNEXPECTED = "unexpected", _("The import failed. The server's log says where.")

    name = models.CharField(_("name"), max_length=60, unique=True)
    source = models.CharField(_("file path or URL"), max_length=2000)  # may hold a secret: show `shown_source`
    is_active = models.BooleanField(_("switched on"), default=True)
    is_snapshot = models.BooleanField(
        _("every file lists all of its parts"),
        default=True,
        help_text=_("Untick this if a file lists only what has changed, and so may be short."),
    )
    every = models.PositiveIntegerField(_("minutes between reads"), default=15, validators=_MINUTES)
    overdue_after = models.PositiveIntegerField(
        _("minutes until it is overdue"),
        default=120,
        validators=_MINUTES,
        help_text=_("When its figures are older than this, the chat tells customers how old they are."),
    )
    alert_to = models.EmailField(
        _("send alerts to"), blank=True, help_text=_("One mail when a file is held or the feed is overdue.")
    )
    language = models.CharField(max_length=10, default="en")  # of its alerts
    is_alerted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(_("last read"), null=True)
    seen = models.CharField(max_length=64, blank=True)  # the fingerprint of a file that needs no second reading

    # Of the last file that was imported.
    figures_at = models.DateTimeField(_("figures from"), null=True)
    written = models.JSONField(default=list)  # the catalogue's columns that it had
    rows = models.PositiveIntegerField(default=0)
    size = models.PositiveIntegerField(default=0)
    ends_its_lines = models.BooleanField(default=True)
    outcome = models.JSONField(default=dict)

    class Meta:
        verbose_name = _("feed")
        verbose_name_plural = _("feeds")
        default_permissions = ["view", "change"]
        permissions = [("configure_feed", "Can choose the server files and URLs that feeds read")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_url(self) -> bool:
        return self.source.lower().startswith(("http://", "https://"))

    @property
    def shown_source(self) -> str:
        """A key can be in a URL's user, path or query."""
        if not self.is_url:
            return self.source
        url = urlsplit(self.source)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}/…"

    @property
    def overdue_at(self) -> datetime:
        return (self.figures_at or self.created_at) + timedelta(minutes=self.overdue_after)

    @property
    def is_overdue(self) -> bool:
        return self.is_active and self.overdue_at < timezone.now()


class HeldFile(models.Model):
    """A feed's latest file, which waits for a person. It is in the database so that a worker on any host has it."""

    feed = models.OneToOneField(Feed, models.CASCADE, related_name="held")
    content = models.BinaryField()
    modified_at = models.DateTimeField(null=True)
    fetched_at = models.DateTimeField()
    doubts = models.JSONField()  # the figures of each, by its code
    outcome = models.JSONField()  # what importing it would do
    is_accepted = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.fetched_at:%Y-%m-%d %H:%M}"
