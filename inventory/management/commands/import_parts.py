import gc
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from inventory.sheets.importing import Import, Refusal
from inventory.sheets.preview import SHOWN, notes_on
from inventory.sheets.reading import SheetError, open_sheet
from shop.commands import ShopCommand


class Command(ShopCommand):
    help = (
        "Creates or updates parts by SKU, from a CSV, TSV, XLSX, XLS or ODS file. "
        "Parts that the file does not name stay as they are."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")
        parser.add_argument("--skip-bad-rows", action="store_true", help="import the other rows when some are refused")

    def handle(self, *, file: Path, dry_run: bool, skip_bad_rows: bool, **options: Any) -> None:
        gc.disable()  # it would go through all the rows again and again, and find nothing to free
        try:
            self._import(file, dry_run=dry_run, skip_bad_rows=skip_bad_rows)
        finally:
            gc.enable()

    def _import(self, file: Path, *, dry_run: bool, skip_bad_rows: bool) -> None:
        try:
            sheet, batch = open_sheet(file), Import()
        except SheetError as error:
            raise CommandError(f"{error} Nothing was imported.") from None
        batch.prepare(tqdm(sheet.rows, "Reading", leave=False, unit=" rows", disable=None))
        notes = notes_on(sheet, batch)
        if batch.refusals and not (skip_bad_rows and batch.accepted):
            advice = " Mend these rows, or import the others with --skip-bad-rows." if batch.accepted else ""
            raise CommandError("\n".join([f"Nothing was imported.{advice}", _listed(batch.refusals), *notes]))
        if not batch.accepted:
            raise CommandError("The file has no rows of parts under its header. Nothing was imported.")

        replaces_demo = batch.replaces_demo() if dry_run else batch.apply(note=file.name)
        if batch.refusals:
            self.stderr.write(_listed(batch.refusals))
        for note in notes:
            self.stdout.write(note)
        if replaces_demo:
            self.stdout.write("The demo catalogue would be removed." if dry_run else "Removed the demo catalogue.")
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} {len(batch.new):,} new, {batch.changed:,} changed, "
            f"{batch.unchanged:,} unchanged, {len(batch.refusals):,} refused."
        )


def _listed(refusals: list[Refusal]) -> str:
    more = [f"And {len(refusals) - SHOWN:,} more rows."] if len(refusals) > SHOWN else []
    return "\n".join([*map(str, refusals[:SHOWN]), *more])
