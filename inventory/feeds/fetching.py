"""Gets a feed's file, within limits. A failure is one of a few fixed faults, so it can repeat no secret or content."""

import asyncio
import hashlib
import logging
import ssl
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import httpx
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from inventory.models.feeds import Feed

MAX_BYTES = 100_000_000
MAX_SECONDS = 120.0
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SETTLED = 3  # seconds without a write, after which a file counts as finished

logging.getLogger("httpx").setLevel(logging.WARNING)  # below that, it logs whole URLs


class FetchError(Exception):
    def __init__(self, fault: Feed.Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class File:
    content: bytes
    modified_at: datetime | None  # a server need not say
    fetched_at: datetime = field(default_factory=timezone.now)

    @property
    def made_at(self) -> datetime:
        """The age of its figures. A till that has stopped leaves a file that still reads well."""
        return min(self.modified_at or self.fetched_at, self.fetched_at)

    @property
    def has_open_line(self) -> bool:
        """Whether it is text that stops within a line. A workbook that is cut short does not open at all."""
        ending = self.content[-8:].rstrip(b"\0\x1a ")  # UTF-16 and DOS put these after the line ending
        return not self.content.startswith(_WORKBOOKS) and not ending.endswith((b"\n", b"\r"))

    @property
    def fingerprint(self) -> str:
        """With the date, since a new export that repeats the figures confirms them."""
        return hashlib.sha256(hashlib.sha256(self.content).digest() + str(self.modified_at).encode()).hexdigest()


def fetch(feed: Feed) -> File:
    try:
        return asyncio.run(_download(feed.source)) if feed.is_url else _read(Path(feed.source).resolve())
    except TimeoutError:
        fault = Feed.Fault.TOO_SLOW
    except (httpx.ReadError, httpx.RemoteProtocolError):
        fault = Feed.Fault.BROKEN_OFF
    except (httpx.HTTPError, httpx.InvalidURL):
        fault = Feed.Fault.UNREACHABLE
    except OSError:
        fault = Feed.Fault.MISSING
    raise FetchError(fault)


def _read(path: Path) -> File:
    """Links have been resolved, so none leads to the secret key or the database. Opening a pipe would never return."""
    before = path.stat()
    if path.suffix.lower() not in SUFFIXES or not path.is_file():
        raise FetchError(Feed.Fault.NOT_A_SHEET)
    if before.st_size > MAX_BYTES:
        raise FetchError(Feed.Fault.TOO_LARGE)
    with path.open("rb") as file:
        content = file.read(MAX_BYTES)
    after = path.stat()
    has_changed = (after.st_mtime_ns, after.st_size) != (before.st_mtime_ns, len(content))
    if has_changed or abs(time.time() - after.st_mtime) < _SETTLED:
        raise FetchError(Feed.Fault.BEING_WRITTEN)
    return File(content, datetime.fromtimestamp(after.st_mtime, UTC))


async def _download(url: str) -> File:
    """Async for the sake of one deadline over all of it: httpx's own begin anew with every byte."""
    content = bytearray()
    async with (
        asyncio.timeout(MAX_SECONDS),
        httpx.AsyncClient(
            timeout=httpx.Timeout(None, connect=10), verify=ssl.create_default_context(), trust_env=False
        ) as client,
        # Uncompressed, so that the limit holds for the memory too.
        client.stream("GET", url, headers={"Accept-Encoding": "identity"}) as response,
    ):
        _check(response)
        async for piece in response.aiter_raw():
            content += piece
            if len(content) > MAX_BYTES:
                raise FetchError(Feed.Fault.TOO_LARGE)
    modified = parse_http_date_safe(response.headers.get("Last-Modified", ""))
    return File(bytes(content), datetime.fromtimestamp(modified, UTC) if modified else None)


def _check(response: httpx.Response) -> None:
    """A redirect is not followed, since it would let the other server choose what this one reads."""
    if response.has_redirect_location:
        raise FetchError(Feed.Fault.REDIRECTED)
    if response.status_code in (401, 403):
        raise FetchError(Feed.Fault.DENIED)
    if response.status_code != 200:
        raise FetchError(Feed.Fault.NO_FILE)
    if int(response.headers.get("Content-Length", 0)) > MAX_BYTES:
        raise FetchError(Feed.Fault.TOO_LARGE)
