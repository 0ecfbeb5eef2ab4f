"""What a person is told about an import before it is written."""

import csv
from itertools import islice
from pathlib import Path
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from inventory.sheets import warehouses
from inventory.sheets.columns import guard
from inventory.sheets.importing import Import
from inventory.sheets.layout import Layout
from inventory.sheets.reading import Sheet

SHOWN = 20  # rows of each kind


def notes_on(sheet: Sheet, batch: Import) -> list[str]:
    notes = list(sheet.notes)
    if batch.drafts:
        notes.append(_("Unpublished products that are left out: %s.") % batch.drafts)
    if batch.rounded_codes:
        facts = {"count": len(batch.rounded_codes), "first": batch.rounded_codes[0]}
        notes.append(_("Codes that have lost digits, and are left out: %(count)s. %(first)s") % facts)
    if sheet.ignored_columns:
        notes.append(_("These columns are ignored: %s.") % ", ".join(sheet.ignored_columns))
    return notes


def preview_of(sheet: Sheet, batch: Import) -> dict[str, Any]:
    """As JSON, for the upload's page."""
    stock = {part.sku: quantity for part, quantity in batch.counts}
    return {
        "new": len(batch.new),
        "changed": batch.changed,
        "unchanged": batch.unchanged,
        "refused": len(batch.refusals),
        "accepted": batch.accepted,
        "repriced": batch.repriced,
        "zeroed": batch.zeroed,
        "replaces_demo": batch.replaces_demo(),
        "notes": notes_on(sheet, batch),
        "warehouses": sheet.warehouses,
        "new_parts": [
            [part.sku, part.name, part.category, str(part.price), stock.get(part.sku, 0)] for part in batch.new[:SHOWN]
        ],
        "edits": [
            [edit.part.sku, edit.part.name, [[column, *texts] for column, texts in edit.cells.items()]]
            for edit in batch.edits[:SHOWN]
        ],
        "refusals": [vars(refusal) for refusal in batch.refusals[:SHOWN]],
    }


def samples_of(layout: Layout) -> list[list[str]]:
    """A few cells of each column, by which to know it."""
    records = [cells for _number, cells in islice(layout.records(), 10) if sum(map(bool, cells)) > 1]
    return [
        [Truncator(cells[place]).chars(40) for cells in records if any(cells[place : place + 1])][:3]
        for place in range(len(layout.header))
    ]


def write_refused(path: Path, layout: Layout, sheet: Sheet, batch: Import) -> None:
    """The refused rows as the file had them, after their reasons, so that they can be mended and uploaded again."""
    reasons = {refusal.row: str(refusal) for refusal in batch.refusals}
    reasons |= {other: reasons[row.number] for row in sheet.rows if row.number in reasons for other in row.summed}
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=layout.table.separator or ",")
        writer.writerows([guard(title)] for title in layout.titles if title)  # they may say that prices lack VAT
        writer.writerow(map(guard, ["", *layout.header]))  # with no heading added, its saved mapping still applies
        for number, cells in layout.records():
            if number in reasons or warehouses.named_in(" ".join(filter(None, cells))):
                writer.writerow(map(guard, [reasons.get(number, ""), *cells]))
