"""Which web pages may open a socket or call `/mcp`. Browsers let any page try, so the server has to tell them apart."""

import logging
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)


def header(scope: Mapping[str, Any], name: bytes) -> str | None:
    """Of an ASGI request. One that is given several times is a list with commas."""
    values = [value.decode("latin-1") for key, value in scope["headers"] if key == name]
    return ",".join(values) if values else None


def is_allowed(scope: Mapping[str, Any]) -> bool:
    """A program sends no origin, and has no visitor's browser to misuse."""
    origin, host = header(scope, b"origin"), header(scope, b"host") or ""
    own_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    if own_host and (
        origin is None
        or origin.lower() in (f"http://{host}".lower(), f"https://{host}".lower(), settings.PUBLIC_URL or None)
    ):
        return True
    logger.warning(
        "Refused the origin %r on the host %r. If it is yours, set PARTSDESK_PUBLIC_URL to it.", origin, host
    )
    return False
