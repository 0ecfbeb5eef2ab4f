from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Miss(models.Model):
    """One thing that one conversation asked for and did not get."""

    class Kind(models.TextChoices):
        OUT_OF_STOCK = "out_of_stock", _("Out of stock")
        TOO_FEW = "too_few", _("Too few")
        NOT_CARRIED = "not_carried", _("Not carried")
        NOT_UNDERSTOOD = "not_understood", _("Not understood")

    subject = models.CharField(max_length=32, db_index=True)  # the same for every spelling of one thing
    sku = models.CharField(max_length=64, blank=True)  # no foreign key, so that removing the demo is never held up
    words = models.CharField(max_length=100, blank=True)  # what was asked for, where no part matched
    is_free_text = models.BooleanField(default=False)  # the words name no known kind of part, and may be anything
    kind = models.CharField(max_length=20, choices=Kind)
    wanted = models.PositiveIntegerField(default=1)
    had_alternative = models.BooleanField(default=False)
    day = models.DateField(default=timezone.localdate, db_index=True)
    conversation = models.BigIntegerField(null=True)  # its id, until it expires

    class Meta:
        verbose_name = verbose_name_plural = _("missed demand")
        default_permissions = ["view", "delete"]
        constraints = [models.UniqueConstraint(fields=["conversation", "subject"], name="one_miss_per_conversation")]

    def __str__(self) -> str:
        return self.sku or self.words
