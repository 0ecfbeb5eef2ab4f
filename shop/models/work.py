from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Work(models.Model):
    """A row that one process at a time may act on. If that process dies, its lease runs out and another takes over."""

    due_at = models.DateTimeField(_("next try"), default=timezone.now, null=True, db_index=True)  # null once done
    error = models.CharField(_("last error"), max_length=300, blank=True)

    class Meta:
        abstract = True

    @classmethod
    def due(cls) -> "models.QuerySet[Self]":
        return cls._default_manager.filter(due_at__lte=timezone.now()).order_by("due_at")

    def claim(self, lease: timedelta, **changes: object) -> bool:
        """Of all the processes that read this row as due, the condition lets exactly one through."""
        now = timezone.now()
        return self.due_at is not None and self.due_at <= now and self.settle(now + lease, **changes)

    def settle(self, due_at: datetime | None, **changes: object) -> bool:
        """Writes nothing if the row has passed to someone else, since `due_at` is also the token of the lease."""
        changes["due_at"] = due_at
        if not type(self)._default_manager.filter(pk=self.pk, due_at=self.due_at).update(**changes):
            return False
        for name, value in changes.items():
            setattr(self, name, value)
        return True


class Job(Work):
    """When a periodic job runs next."""

    name = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.name


class Mail(Work):
    """The outbox. A mail is written here in the transaction that causes it, and sent afterwards."""

    to = models.EmailField(_("to"))
    subject = models.CharField(_("subject"), max_length=200)
    body = models.TextField()
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)
    sent_at = models.DateTimeField(_("sent"), null=True)

    class Meta:
        verbose_name = _("mail")
        verbose_name_plural = _("outbox")

    def __str__(self) -> str:
        return self.subject
