"""Reads the feeds that are due, and imports or holds what they give."""

import logging
import traceback
from collections import Counter
from collections.abc import Collection, Iterable
from copy import copy
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.db import transaction
from django.utils import timezone

from inventory.feeds import doubts, staleness
from inventory.feeds.fetching import FetchError, File, fetch
from inventory.models import Movement
from inventory.models.feeds import Feed, HeldFile
from inventory.sheets.importing import Import
from inventory.sheets.reading import Row, Sheet, SheetError, open_sheet

logger = logging.getLogger(__name__)

_LEASE, _SOON = timedelta(minutes=30), timedelta(seconds=5)


def read_what_is_due() -> None:
    for feed in Feed.due().filter(is_active=True):
        if feed.claim(_LEASE):
            try:
                _read(copy(feed))  # so that after a rollback, this one still has the lease that is stored
            except FetchError as error:
                _fail(feed, error.fault)
            except Exception as error:
                # Without its message, which may quote the file or the URL.
                where = "".join(traceback.format_tb(error.__traceback__))
                logger.error("The feed %r raised %s at\n%s", feed.name, type(error).__name__, where)
                _fail(feed, Feed.Fault.UNEXPECTED)


def _read(feed: Feed) -> None:
    accepted = HeldFile.objects.filter(feed=feed, is_accepted=True).first()
    file = File(bytes(accepted.content), accepted.modified_at, accepted.fetched_at) if accepted else fetch(feed)
    if not accepted and file.fingerprint == feed.seen:  # importing it again would bring back what has been sold since
        _finish(feed)
        return
    try:
        batch, sheet = _prepare(file)
    except SheetError as error:
        _hold(feed, file, doubts.about_refused(file, error), {})
        return
    found = doubts.about(feed, file, batch, sheet)
    if found and not (accepted and batch.accepted):
        _hold(feed, file, found, _outcome(batch))
    else:
        _import(feed, file, batch, sheet.fields, found)


def _prepare(file: File) -> tuple[Import, Sheet]:
    with TemporaryDirectory(prefix="partsdesk-feed-") as folder:
        path = Path(folder, "feed")
        path.write_bytes(file.content)
        sheet, batch = open_sheet(path), Import()
    _catch_up(sheet.rows, file.made_at)
    batch.prepare(sheet.rows)
    return batch, sheet


def _catch_up(rows: Iterable[Row], made_at: datetime) -> None:
    """The file knows nothing of what staff or the API have sold, received or counted since it was made."""
    later = Movement.objects.filter(created_at__gt=made_at, source__in=[Movement.Source.ADMIN, Movement.Source.API])
    moved, counted = Counter[str](), set()
    for sku, reason, change in later.values_list("part__sku", "reason", "change"):
        moved[sku] += change
        if reason == Movement.Reason.COUNT:
            counted.add(sku)
    for row in rows:
        sku, quantity = row.cells["sku"], row.cells.get("quantity", "")
        if sku in counted:
            row.cells.pop("quantity", None)
        elif moved[sku] and quantity.isdecimal():
            row.cells["quantity"] = str(max(0, int(quantity) + moved[sku]))


@transaction.atomic
def _import(feed: Feed, file: File, batch: Import, fields: Collection[str], waived: doubts.Doubts) -> None:
    if batch.is_stale():  # a sale while its rows were read
        feed.settle(timezone.now() + _SOON)
        return
    # Accepting a file that was plainly cut short does not say that this till leaves its last line open.
    was_cut = "open_line" in waived and len(waived) > 1
    if _finish(
        feed,
        seen=file.fingerprint if file.modified_at else "",  # with no date, it is made afresh for every request
        figures_at=file.made_at,
        written=sorted(fields),
        rows=batch.accepted,
        size=len(file.content),
        ends_its_lines=was_cut or not file.has_open_line,
        outcome=_outcome(batch),
    ):
        HeldFile.objects.filter(feed=feed).delete()
        batch.apply(note=feed.name, source=Movement.Source.FEED)
        transaction.on_commit(staleness.forget)


@transaction.atomic
def _hold(feed: Feed, file: File, found: doubts.Doubts, outcome: dict[str, Any]) -> None:
    if _finish(feed, seen=file.fingerprint):
        logger.warning("The feed %r holds a file: %s", feed.name, ", ".join(found))
        HeldFile.objects.filter(feed=feed).delete()
        HeldFile.objects.create(feed=feed, doubts=found, outcome=outcome, **vars(file))


def _fail(feed: Feed, fault: Feed.Fault) -> None:
    if fault is Feed.Fault.BEING_WRITTEN:
        feed.settle(timezone.now() + _SOON, error=fault)
    else:
        logger.warning("The feed %r was not read: %s", feed.name, fault)
        _finish(feed, error=fault)


def _finish(feed: Feed, error: str = "", **changes: object) -> bool:
    now = timezone.now()
    return feed.settle(now + timedelta(minutes=feed.every), read_at=now, error=error, **changes)


def _outcome(batch: Import) -> dict[str, Any]:
    return {
        "usable": batch.accepted,
        "new": len(batch.new),
        "changed": batch.changed,
        "unchanged": batch.unchanged,
        "refused": len(batch.refusals),
        "refused_rows": [refusal.row for refusal in batch.refusals[:10]],
    }
