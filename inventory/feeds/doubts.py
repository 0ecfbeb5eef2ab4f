"""Why a file should wait for a person. A doubt is a code with figures, and never quotes the file."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, Q
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext, gettext_noop

from inventory.feeds.fetching import File
from inventory.models import Part
from inventory.models.feeds import Feed
from inventory.sheets.importing import Import
from inventory.sheets.layout import UnmappedError
from inventory.sheets.reading import Sheet, SheetError

Doubts = dict[str, dict[str, Any]]

_TEXTS = {
    "empty": gettext_noop("The file is empty, or has no row that can be imported."),
    "unreadable": gettext_noop("The file cannot be imported, and may be cut short. Upload it by hand to see why."),
    "unmapped": gettext_noop("Its columns are not known. Upload it once by hand, and map them."),
    "open_line": gettext_noop("Its last line has no line ending, so it may be cut short."),
    "fewer_rows": gettext_noop("It may be cut short. Usable rows: %(rows)s, against %(before)s in the last file."),
    "smaller": gettext_noop("It may be cut short. Its size is %(size)s, against %(before)s for the last file."),
    "lost_columns": gettext_noop("It lacks columns that the last file had: %(columns)s."),
    "warehouses": gettext_noop("It lists changes by warehouse, so the stock of those that it omits would be lost."),
    "older": gettext_noop("It is older than the last file."),
    "zeroes": gettext_noop("Parts whose stock it would set to zero: %(count)s of %(parts)s."),
    "reprices": gettext_noop("Parts whose price it would change: %(count)s of %(parts)s."),
}


def explained(doubts: Doubts) -> list[str]:
    return [gettext(text) % doubts[code] for code, text in _TEXTS.items() if code in doubts]


def about_refused(file: File, error: SheetError) -> Doubts:
    """The error's own message may quote the file."""
    if not file.content.strip():
        return {"empty": {}}
    return {"unmapped" if isinstance(error, UnmappedError) else "unreadable": {}}


def about(feed: Feed, file: File, batch: Import, sheet: Sheet) -> Doubts:
    if not batch.accepted and (feed.is_snapshot or batch.refusals):
        return {"empty": {}}
    if not feed.is_snapshot and sheet.warehouses and "quantity" in sheet.fields:
        return {"warehouses": {}}
    return dict([*_against_the_last_file(feed, file, batch, sheet.fields), *_against_the_catalogue(batch)])


def _against_the_last_file(
    feed: Feed, file: File, batch: Import, fields: Collection[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    # A cut in the last cell turns 12 into 1, and nothing else shows it.
    if feed.ends_its_lines and file.has_open_line:
        yield "open_line", {}
    if feed.is_snapshot and _is_over_a_fifth(feed.rows - batch.accepted, feed.rows):
        yield "fewer_rows", {"rows": batch.accepted, "before": feed.rows}
    elif feed.is_snapshot and _is_over_a_fifth(feed.size - len(file.content), feed.size):
        # A file that lists one warehouse after another can lose the last ones, and still name every part.
        yield "smaller", {"size": filesizeformat(len(file.content)), "before": filesizeformat(feed.size)}
    if lost := [name for name in feed.written if name not in fields]:
        yield "lost_columns", {"columns": ", ".join(lost)}
    if feed.figures_at and file.made_at < feed.figures_at:
        yield "older", {}


def _against_the_catalogue(batch: Import) -> Iterator[tuple[str, dict[str, Any]]]:
    if not (batch.zeroed or batch.repriced):
        return
    counts = Part.objects.filter(archived=False).aggregate(parts=Count("id"), stocked=Count("id", Q(quantity__gt=0)))
    # Where most of the catalogue is long out of stock, the whole shelf is less than a fifth of it.
    if _is_over_a_fifth(batch.zeroed, counts["parts"]) or batch.zeroed * 2 > counts["stocked"]:
        yield "zeroes", {"count": batch.zeroed, "parts": counts["parts"]}
    if _is_over_a_fifth(batch.repriced, counts["parts"]):
        yield "reprices", {"count": batch.repriced, "parts": counts["parts"]}


def _is_over_a_fifth(some: int, of: int) -> bool:
    return some * 5 > of
