from django.db import models
from django.utils.translation import gettext_lazy as _

from agent.turn import Stop, Tier

TIERS = {
    Tier.READER.value: _("Built-in reader"),
    Tier.MODEL.value: _("Language model"),
    Tier.FALLBACK.value: _("Reader, in the model's place"),
}
STOPS = {
    Stop.ANSWERED.value: _("Answered"),
    Stop.STEP_LIMIT.value: _("Too many steps"),
    Stop.SIZE_LIMIT.value: _("Too many results"),
    Stop.TIME_LIMIT.value: _("Too slow"),
    Stop.REPEATED_CALL.value: _("Repeated a call"),
    Stop.UNGROUNDED.value: _("Said what no result supports"),
    Stop.CANCELLED.value: _("Stopped by the customer"),
    Stop.MODEL_FAILED.value: _("The model failed"),
    Stop.DAILY_CAP.value: _("Over the daily cap"),
}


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
    state = models.JSONField(default=dict)  # what the next turn needs to know
    tier = models.CharField(_("tier"), max_length=10, choices=TIERS, default=Tier.READER.value)
    model = models.CharField(_("answered by"), max_length=200)
    stop = models.CharField(_("stop reason"), max_length=20, choices=STOPS)
    is_understood = models.BooleanField(_("understood"), default=True)
    steps = models.PositiveIntegerField(_("tool calls"), default=0)
    input_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(_("cost"), max_digits=12, decimal_places=6, null=True, default=0)  # in US dollars
    milliseconds = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(_("when"), auto_now_add=True, db_index=True)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["conversation", "ask_id"], name="one_turn_per_ask")]

    def __str__(self) -> str:
        return self.question
