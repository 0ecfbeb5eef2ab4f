"""Mail that survives a restart and a mail server that is down."""

import logging
from datetime import timedelta
from email.utils import parseaddr
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.validators import validate_email
from django.utils import timezone
from django.utils.encoding import punycode

from shop.models.work import Mail

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 10  # with doubling pauses, 17 hours
_NO_SUCH_MAILBOX = (550, 551, 553)
_LEASE, _FIRST_PAUSE, _KEPT = timedelta(minutes=5), timedelta(minutes=2), timedelta(days=7)


def can_mail() -> bool:
    return bool(settings.MAIL_URL)


def post(to: str, subject: str, body: str) -> None:
    """Call it in the transaction that gives the reason, so that the mail exists exactly if that does."""
    Mail.objects.create(to=to, subject=" ".join(subject.split())[:200], body=body)


def send_what_is_due() -> None:
    for mail in Mail.due()[:100] if can_mail() else ():
        if mail.claim(_LEASE, attempts=mail.attempts + 1):
            _send(mail)


def _send(mail: Mail) -> None:
    """It is marked as sent only afterwards. A crash in between sends it twice, under the same Message-ID."""
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {
        "Message-ID": f"<{mail.pk}.{mail.created_at.timestamp():.0f}@{punycode(domain)}>",
        "Auto-Submitted": "auto-generated",  # so that no out-of-office reply comes back
    }
    try:
        validate_email(mail.to)
        EmailMessage(mail.subject, mail.body, to=[mail.to], headers=headers).send()
    except (OSError, ValueError, ValidationError) as error:
        logger.warning("Mail %s was not sent: %s", mail.pk, type(error).__name__)  # its text may hold the address
        gives_up = mail.attempts >= MOST_ATTEMPTS or _is_undeliverable(error)
        next_try = None if gives_up else timezone.now() + _FIRST_PAUSE * 2 ** (mail.attempts - 1)
        mail.settle(next_try, error=(str(error) or type(error).__name__)[:300])
    else:
        mail.settle(None, error="", sent_at=timezone.now())


def _is_undeliverable(error: Exception) -> bool:
    """A refused password or sender is worth more tries, since the owner can mend it. A refused recipient is not."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code in _NO_SUCH_MAILBOX for code, _ in error.recipients.values())
    return isinstance(error, ValidationError)


def forget_old_mail() -> None:
    """It holds customers' addresses."""
    Mail.objects.filter(created_at__lt=timezone.now() - _KEPT).delete()
