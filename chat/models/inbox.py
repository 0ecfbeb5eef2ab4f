"""What customers leave with their contact details. No model and no conversation ever reads it."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from chat.models.conversations import Conversation


def new_token() -> str:
    return secrets.token_hex(20)


class StockRequest(models.Model):
    """A wish to be told, once, that a part is back. Written through `chat.restock`."""

    class State(models.TextChoices):
        UNCONFIRMED = "unconfirmed", _("Not confirmed")
        WAITING = "waiting", _("Waiting")
        TOLD = "told", _("Told")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    sku = models.CharField(_("SKU"), max_length=64)  # no foreign key, so that removing the demo is never held up
    email = models.EmailField(_("email address"), null=True)  # noqa: DJ001 - null once finished, and so not unique
    language = models.CharField(_("language"), max_length=8)
    token = models.CharField(max_length=40, unique=True, default=new_token)
    state = models.CharField(_("state"), max_length=12, choices=State, default=State.UNCONFIRMED, db_index=True)
    # Until it is confirmed, a request holds one of its mailbox's few slots. A count could be raced.
    mailbox = models.CharField(max_length=64)
    slot = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(_("when"), auto_now_add=True, db_index=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("back-in-stock request")
        verbose_name_plural = _("back-in-stock requests")
        default_permissions = ["view", "delete"]
        constraints = [
            models.UniqueConstraint(fields=["email", "sku"], name="one_open_request_per_part"),
            models.UniqueConstraint(fields=["mailbox", "slot"], name="one_request_per_slot"),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"  # the admin's log keeps this for ever


class Message(models.Model):
    """For a person. It exists only if the customer agreed to be contacted."""

    name = models.CharField(_("name"), max_length=100, blank=True)
    contact = models.CharField(_("email or phone"), max_length=254)
    text = models.TextField(_("message"), max_length=2000)
    sku = models.CharField(_("SKU"), max_length=64, blank=True)
    language = models.CharField(_("language"), max_length=8)
    conversation = models.ForeignKey(Conversation, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(_("when"), auto_now_add=True)
    done_at = models.DateTimeField(_("done on"), null=True, db_index=True)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("inbox")
        default_permissions = ["view", "change", "delete"]

    def __str__(self) -> str:
        return f"#{self.pk}"  # the admin's log keeps this for ever
