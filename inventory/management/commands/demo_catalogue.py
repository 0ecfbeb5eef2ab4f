from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from inventory import demo_stock
from inventory.demo import demo_rows
from shop.commands import ShopCommand

MOST = 2_000_000


class Command(ShopCommand):
    help = "Generates a demo catalogue, in place of any earlier one, or removes it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--count", type=int, default=10_000, help="how many parts (default: 10,000)")
        choice.add_argument("--remove", action="store_true", help="remove the demo's parts, and nothing else")

    def handle(self, *, count: int, remove: bool, **options: Any) -> None:
        if remove:
            self.stdout.write(f"Removed {demo_stock.remove():,} demo parts.")
            return
        if not 1 <= count <= MOST:
            raise CommandError(f"--count has to be from 1 to {MOST:,}.")
        try:
            demo_stock.load(tqdm(demo_rows(count), "Loading the demo", count, leave=False, unit=" parts", disable=None))
        except demo_stock.OwnPartsError:
            raise CommandError(
                "This shop has parts of its own, and the demo would be offered to its customers. "
                "Set PARTSDESK_DATA to an empty folder to try the demo."
            ) from None
        self.stdout.write(f"Loaded {count:,} demo parts.")
