from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from inventory.sheets.exporting import write_csv, write_xlsx
from shop.commands import ShopCommand


class Command(ShopCommand):
    help = (
        "Writes the whole catalogue, private columns included, as CSV on standard output or as CSV or XLSX in a file."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?")

    def handle(self, *, file: Path | None, **options: Any) -> None:
        if file is None:
            write_csv(self.stdout)
            return
        if file.suffix.lower() not in (".csv", ".xlsx"):
            raise CommandError("The file's name has to end in .csv or .xlsx.")
        try:
            if file.suffix.lower() == ".xlsx":
                write_xlsx(file)
            else:
                with file.open("w", encoding="utf-8-sig", newline="") as text:  # the mark tells Excel that it is UTF-8
                    write_csv(text)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {file}.")
