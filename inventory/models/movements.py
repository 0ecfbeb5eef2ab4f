from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from inventory.models.parts import Part


class Movement(models.Model):
    """One line of the stock ledger. It is never changed: a mistake is put right by another movement."""

    class Reason(models.TextChoices):
        SALE = "sale", _("Sale")
        RECEIPT = "receipt", _("Receipt")
        RETURN = "return", _("Return")
        WRITE_OFF = "write_off", _("Write-off")
        COUNT = "count", _("Count")
        CORRECTION = "correction", _("Correction")

    class Source(models.TextChoices):
        ADMIN = "admin", _("Admin")
        IMPORT = "import", _("Import")
        FEED = "feed", _("Feed")
        API = "api", _("API")
        DEMO = "demo", _("Demo")

    part = models.ForeignKey(Part, models.PROTECT, related_name="movements", verbose_name=_("part"))
    change = models.IntegerField(_("change"))
    balance = models.PositiveIntegerField(_("stock after"))
    reason = models.CharField(_("reason"), max_length=20, choices=Reason)
    source = models.CharField(_("source"), max_length=20, choices=Source)
    note = models.CharField(_("note"), max_length=200, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, verbose_name=_("by"))
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        verbose_name = _("stock movement")
        verbose_name_plural = _("stock movements")
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.change:+} ({self.get_reason_display()})"

    def save(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("Movements are written by ledger.record, and never changed.")
