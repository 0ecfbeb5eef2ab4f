"""An upload's steps: stored, previewed, perhaps mapped anew, and imported. The long ones run in the background."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from time import monotonic
from typing import Any

from django.contrib.auth.models import User
from django.core.files import File
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from inventory.models.uploads import Upload
from inventory.sheets.importing import Import
from inventory.sheets.layout import Layout, Mapping, UnmappedError, choose, layouts_of, remember
from inventory.sheets.preview import preview_of, samples_of, write_refused
from inventory.sheets.reading import read_sheet
from inventory.sheets.rows import Row
from inventory.sheets.tables import SheetError, open_tables

logger = logging.getLogger(__name__)
State = Upload.State
LEASE = timedelta(minutes=5)  # renewed as rows are read
KEPT = timedelta(days=30)


class _SupersededError(Exception):
    """The upload was deleted, or another process has taken it over."""


def receive(file: "File[Any]", *, user: User) -> Upload:
    upload = Upload(name=(file.name or "")[-200:], user=user, language=translation.get_language())
    upload.path.parent.mkdir(mode=0o700, exist_ok=True)
    with upload.path.open("wb") as stored:
        stored.writelines(file.chunks())
    upload.save()
    return upload


def read_again(upload: Upload, mapping: Mapping | None = None) -> None:
    waiting = Upload.objects.filter(pk=upload.pk, state__in=[State.UNMAPPED, State.PREVIEW, State.REFUSED])
    waiting.update(**_queued(State.READING), **({"mapping": vars(mapping)} if mapping else {}))


def confirm(upload: Upload, *, fingerprint: str, user: User) -> bool:
    """The fingerprint is that of the preview that the person saw. A second click finds nothing left to confirm."""
    shown = Upload.objects.filter(pk=upload.pk, state=State.PREVIEW, fingerprint=fingerprint)
    return bool(shown.update(**_queued(State.IMPORTING), user=user))


def discard(upload: Upload) -> None:
    for path in (upload.path, upload.refused_path):
        path.unlink(missing_ok=True)
    upload.delete()


def forget_old_uploads() -> None:
    for upload in Upload.objects.filter(created_at__lt=timezone.now() - KEPT, due_at=None):
        discard(upload)


def work_on_uploads() -> None:
    for upload in Upload.due():
        if upload.claim(LEASE):
            with translation.override(upload.language):
                try:
                    _attempt(upload)
                except _SupersededError:
                    continue


def _queued(state: State) -> dict[str, Any]:
    language = translation.get_language()
    return {"state": state, "due_at": timezone.now(), "progress": 0, "error": "", "language": language}


def _attempt(upload: Upload) -> None:
    try:
        _advance(upload)
    except SheetError as error:
        state = State.UNMAPPED if isinstance(error, UnmappedError) else State.REFUSED
        _store(upload, state=state, error=str(error)[:300], preview={}, due_at=None)
    except _SupersededError:
        raise
    except Exception:
        logger.exception("The upload %s failed", upload.pk)
        cause = _("Something went wrong, and nothing was imported. The server's log has the cause.")
        _store(upload, state=State.REFUSED, error=cause, preview={}, due_at=None)


def _advance(upload: Upload) -> None:
    layout = _layout(upload)
    sheet, batch = read_sheet(layout), Import()
    batch.prepare(_with_progress(upload, sheet.rows))
    if not batch.accepted and not batch.refusals:
        raise SheetError(_("The file has no rows of parts under its header."))
    if batch.refusals:
        write_refused(upload.refused_path, layout, sheet, batch)
    fingerprint = batch.fingerprint()
    outcome = {"preview": preview_of(sheet, batch), "fingerprint": fingerprint, "due_at": None}
    if upload.state == State.READING:
        _store(upload, state=State.PREVIEW, **outcome)
    elif fingerprint != upload.fingerprint:
        _store(upload, state=State.PREVIEW, error=_moved(), **outcome)
    else:
        _store(upload, progress=100, due_at=timezone.now() + LEASE * 6)  # nothing can renew it while it writes
        _apply(upload, layout, batch, outcome)


@transaction.atomic
def _apply(upload: Upload, layout: Layout, batch: Import, outcome: dict[str, Any]) -> None:
    if batch.is_stale():
        _store(upload, state=State.READING, error=_moved(), progress=0, due_at=timezone.now())
        return
    held = Upload.objects.filter(pk=upload.pk, due_at=upload.due_at)
    if not held.update(state=State.DONE, **outcome):
        raise _SupersededError
    batch.apply(note=upload.name, user=upload.user)
    if upload.mapping:
        remember(layout.header, layout.mapping)


def _moved() -> str:
    return _("The catalogue changed after the preview, so nothing was imported. Check this new preview.")


def _layout(upload: Upload) -> Layout:
    layouts = layouts_of(open_tables(upload.path))
    if upload.mapping:
        mapping = Mapping(**upload.mapping)
        layouts.sort(key=lambda layout: layout.table.name != mapping.sheet)
        layouts[0] = replace(layouts[0], mapping=mapping, is_chosen=True)
    sheets = [
        vars(one.mapping) | {"name": one.table.name, "header": one.header, "samples": samples_of(one)}
        for one in layouts
    ]
    _store(upload, sheets=sheets)
    return choose(layouts[:1] if upload.mapping else layouts)


def _with_progress(upload: Upload, rows: Sequence[Row]) -> Iterator[Row]:
    told = 0.0
    for done, row in enumerate(rows):
        if monotonic() - told > 1:
            _store(upload, progress=10 + 89 * done // len(rows), due_at=timezone.now() + LEASE)
            told = monotonic()
        yield row


def _store(upload: Upload, **values: Any) -> None:
    """Writes only while this process still holds the lease."""
    if not Upload.objects.filter(pk=upload.pk, due_at=upload.due_at).update(**values):
        raise _SupersededError
    for name, value in values.items():
        setattr(upload, name, value)
