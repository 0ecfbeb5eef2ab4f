from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from shop.models.work import Work


class Upload(Work):
    """A shop's file on its way into the catalogue. It is due while it waits to be read or imported."""

    class State(models.TextChoices):
        READING = "reading", _("Being read")
        UNMAPPED = "unmapped", _("Needs mapping")
        PREVIEW = "preview", _("Ready to import")
        IMPORTING = "importing", _("Being imported")
        DONE = "done", _("Imported")
        REFUSED = "refused", _("Refused")

    name = models.CharField(_("file"), max_length=200)
    key = models.UUIDField(default=uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, verbose_name=_("by"))
    language = models.CharField(max_length=10, default="en")
    created_at = models.DateTimeField(_("when"), auto_now_add=True)
    state = models.CharField(_("state"), max_length=10, choices=State, default=State.READING)
    progress = models.PositiveSmallIntegerField(default=0)  # percent
    sheets = models.JSONField(default=list)  # each one's header, first rows and mapping; the one in use comes first
    mapping = models.JSONField(null=True)  # as staff corrected it
    preview = models.JSONField(default=dict)
    fingerprint = models.CharField(max_length=64, blank=True)  # of what the preview shows

    class Meta:
        verbose_name = _("upload")
        verbose_name_plural = _("uploads")
        ordering = ["-id"]
        default_permissions = ()  # it is for whoever may write parts and prices

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> Path:
        return Path(settings.DATA) / "uploads" / self.key.hex

    @property
    def refused_path(self) -> Path:
        return self.path.with_suffix(".refused.csv")

    @property
    def is_busy(self) -> bool:
        return self.state in (self.State.READING, self.State.IMPORTING)


class SavedMapping(models.Model):
    """What staff said about the columns of every file that has a certain header."""

    key = models.CharField(max_length=64, primary_key=True)  # a hash of the header
    mapping = models.JSONField()

    def __str__(self) -> str:
        return self.key
