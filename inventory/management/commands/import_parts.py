from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from inventory import demo_stock
from inventory.sheets.importing import Import, Refusal
from inventory.sheets.reading import SheetError, open_sheet
from shop.commands import ShopCommand

_REFUSALS_SHOWN = 20


class Command(ShopCommand):
    help = "Creates or updates parts by SKU, from a CSV file. Parts that the file does not name stay as they are."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")
        parser.add_argument("--skip-bad-rows", action="store_true", help="import the other rows when some are refused")

    def handle(self, *, file: Path, dry_run: bool, skip_bad_rows: bool, **options: Any) -> None:
        try:
            sheet, batch = open_sheet(file), Import()
            rows = tqdm(sheet.rows, "Reading", sheet.length, leave=False, unit=" rows", disable=None)
            batch.prepare(rows)
        except SheetError as error:
            raise CommandError(f"{error} Nothing was imported.") from None
        if batch.refusals and not (skip_bad_rows and batch.accepted):
            advice = "Mend these rows, or import the others with --skip-bad-rows." if batch.accepted else ""
            raise CommandError(f"Nothing was imported. {advice}\n{_listed(batch.refusals)}")
        if not batch.accepted:
            raise CommandError("The file has no rows under its header. Nothing was imported.")

        # A file with no new part, such as the demo's own export, leaves the demo in place.
        replaces_demo = bool(batch.new) and demo_stock.is_loaded()
        if replaces_demo and not dry_run:
            demo_stock.replace_with(batch, note=file.name)
        elif not dry_run:
            batch.apply(note=file.name)
        if batch.refusals:
            self.stderr.write(_listed(batch.refusals))
        if batch.rounded_codes:
            self.stderr.write(f"These codes have lost digits, and were left out:\n{_listed(batch.rounded_codes)}")
        if sheet.ignored_columns:
            self.stdout.write(
                f"Ignored these columns, which Partsdesk does not know: {', '.join(sheet.ignored_columns)}."
            )
        if replaces_demo:
            self.stdout.write("The demo catalogue would be removed." if dry_run else "Removed the demo catalogue.")
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} {len(batch.new):,} new, {batch.changed:,} changed, "
            f"{batch.unchanged:,} unchanged, {len(batch.refusals):,} refused."
        )


def _listed(refusals: list[Refusal]) -> str:
    more = [f"And {len(refusals) - _REFUSALS_SHOWN:,} more rows."] if len(refusals) > _REFUSALS_SHOWN else []
    return "\n".join([*map(str, refusals[:_REFUSALS_SHOWN]), *more])
