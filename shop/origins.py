"""Which web pages may open a socket or call `/mcp`. Browsers let any page try, so the server has to tell them apart."""

import logging
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)

_USUAL_PORTS = {"http": 80, "https": 443}
# All that a content security policy can name, less its wildcards.
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


def origin_of(address: str) -> str | None:
    """The origin of an address that a person typed, as a browser writes it. None if it is not one website's."""
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    is_one_word = len(address.split()) == 1
    if not is_one_word or parts.scheme not in _USUAL_PORTS or "@" in parts.netloc or not _HOST.fullmatch(host):
        return None
    return f"{parts.scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}")


def header(scope: Mapping[str, Any], name: bytes) -> str | None:
    """Of an ASGI request. One that is given several times is a list with commas."""
    values = [value.decode("latin-1") for key, value in scope["headers"] if key == name]
    return ",".join(values) if values else None


def is_allowed(scope: Mapping[str, Any]) -> bool:
    """A program sends no origin, and has no visitor's browser to misuse.

    The websites that show the widget are left out on purpose. They only frame the chat, and one on a neighbouring
    domain would open a socket with the cookies of any member of staff who visits it.
    """
    origin, host = header(scope, b"origin"), header(scope, b"host") or ""
    own_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    if own_host and (
        origin is None
        or origin.lower() in (f"http://{host}".lower(), f"https://{host}".lower(), settings.PUBLIC_URL or None)
    ):
        return True
    logger.warning(
        "Refused the origin %r on the host %r. If Partsdesk itself is served there, set PARTSDESK_PUBLIC_URL to it.",
        origin,
        host,
    )
    return False
