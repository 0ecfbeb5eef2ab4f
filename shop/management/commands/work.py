from argparse import ArgumentParser
from typing import Any

from shop import worker
from shop.commands import ShopCommand


class Command(ShopCommand):
    help = "Reads feeds, sends mail and expires old records, as `start` also does. Any number may run at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--once", action="store_true", help="do what is due, and exit")

    def handle(self, *, once: bool, **options: Any) -> None:
        for name in worker.names():
            worker.run_if_due(name)
        if not once:
            worker.start().wait()
