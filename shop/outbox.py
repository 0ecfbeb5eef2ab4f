"""Mail that survives a restart and a mail server that is down."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from shop.models.work import Mail

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 10  # with doubling pauses, about a day
_LEASE, _FIRST_PAUSE, _KEPT = timedelta(minutes=5), timedelta(minutes=2), timedelta(days=7)


def can_mail() -> bool:
    return bool(settings.MAIL_URL)


def post(to: str, subject: str, body: str) -> None:
    """Call it in the transaction that gives the reason, so that the mail exists exactly if that does."""
    Mail.objects.create(to=to, subject=" ".join(subject.split())[:200], body=body)


def send_what_is_due() -> None:
    for mail in Mail.due()[:100] if can_mail() else ():
        if mail.claim(_LEASE):
            _send(mail)


def _send(mail: Mail) -> None:
    """It is marked as sent only afterwards. A crash in between sends it twice, under the same Message-ID."""
    mail.attempts += 1
    identity = (
        f"<{mail.pk}.{mail.created_at.timestamp():.0f}@{settings.DEFAULT_FROM_EMAIL.rpartition('@')[2].strip('>')}>"
    )
    try:
        EmailMessage(mail.subject, mail.body, to=[mail.to], headers={"Message-ID": identity}).send()
    except (OSError, ValueError) as error:
        logger.warning("Mail %s was not sent: %s", mail.pk, type(error).__name__)
        pause = _FIRST_PAUSE * 2 ** (mail.attempts - 1)
        mail.error, mail.due_at = str(error)[:300], timezone.now() + pause if mail.attempts < MOST_ATTEMPTS else None
    else:
        mail.error, mail.due_at, mail.sent_at = "", None, timezone.now()
    mail.save(update_fields=["attempts", "error", "due_at", "sent_at"])


def forget_old_mail() -> None:
    """It holds customers' addresses."""
    Mail.objects.filter(created_at__lt=timezone.now() - _KEPT).delete()
