from django.db import models
from django.utils.translation import gettext_lazy as _


class Conversation(models.Model):
    key = models.CharField(max_length=32, unique=True, editable=False)
    started_at = models.DateTimeField(_("started"), auto_now_add=True)

    class Meta:
        verbose_name = _("conversation")
        verbose_name_plural = _("conversations")

    def __str__(self) -> str:
        return f"#{self.pk}"


class StoredTurn(models.Model):
    """A finished turn, with the frames that the customer got, so that it can be shown again exactly."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    ask_id = models.CharField(max_length=100)
    question = models.TextField(_("question"))
    reply = models.TextField(_("reply"))
    language = models.CharField(_("language"), max_length=8)
    frames = models.JSONField()
    model = models.CharField(_("answered by"), max_length=200)
    stop = models.CharField(_("stop reason"), max_length=20)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["conversation", "ask_id"], name="one_turn_per_ask")]

    def __str__(self) -> str:
        return self.question
