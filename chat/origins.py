"""Which web pages may open a socket. Browsers let any page try, so the server has to tell them apart."""

import logging

from django.conf import settings
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)


def is_allowed(origin: str | None, host: str) -> bool:
    """A program sends no origin, and has no visitor's browser to misuse."""
    own_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    if own_host and (
        origin is None
        or origin.lower() in (f"http://{host}".lower(), f"https://{host}".lower(), settings.PUBLIC_URL or None)
    ):
        return True
    logger.warning(
        "Refused a chat from the origin %r on the host %r. If it is yours, set PARTSDESK_PUBLIC_URL to it.",
        origin,
        host,
    )
    return False
