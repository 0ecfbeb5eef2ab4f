from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from inventory.models.parts import Part


class Tally(models.Model):
    """A delivery or a shelf count: movements that were confirmed together, and can be undone together."""

    class Kind(models.TextChoices):
        DELIVERY = "delivery", _("Goods received")
        COUNT = "count", _("Shelf count")

    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    reference = models.CharField(_("invoice or note"), max_length=100, blank=True)
    parts = models.PositiveIntegerField(_("parts"))
    left_out = models.TextField(_("lines left out"), blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, verbose_name=_("by"))
    created_at = models.DateTimeField(_("when"), auto_now_add=True)
    # The form that it came from, and what that form showed: together they tell a double click from a reused page.
    key = models.UUIDField(unique=True, editable=False)
    fingerprint = models.CharField(max_length=64, editable=False)

    class Meta:
        verbose_name = _("delivery or count")
        verbose_name_plural = _("deliveries and counts")
        ordering = ["-id"]
        default_permissions = ["view"]  # making one takes the permission to add movements

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.reference or f'#{self.pk}'}"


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
    tally = models.ForeignKey(
        Tally, models.PROTECT, null=True, blank=True, related_name="movements", verbose_name=_("delivery or count")
    )
    # Unique, so nothing is undone twice. DO_NOTHING lets the demo's movements go in one statement.
    reverses = models.OneToOneField(
        "self", models.DO_NOTHING, null=True, blank=True, related_name="reversal", verbose_name=_("undoes")
    )
    # What it did to the part's incoming quantity, which undoing it has to put back.
    incoming_change = models.IntegerField(default=0, db_default=0, editable=False)

    class Meta:
        verbose_name = _("stock movement")
        verbose_name_plural = _("stock movements")
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.change:+} ({self.get_reason_display()})"

    def save(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("Movements are written by ledger.record, and never changed.")
