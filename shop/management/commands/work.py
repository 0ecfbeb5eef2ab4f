from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from shop import worker
from shop.commands import ShopCommand


class Command(ShopCommand):
    help = "Reads feeds, sends mail and expires old records, as `start` also does. Any number may run at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--once", action="store_true", help="do what is due, and exit")

    def handle(self, *, once: bool, **options: Any) -> None:
        if not once:
            self.stdout.write("Doing the background work. Stop with Ctrl+C.")
            self.stdout.flush()
            worker.start().wait()
        elif failed := [name for name in worker.names() if not worker.run_if_due(name)]:
            raise CommandError(f"These jobs failed: {', '.join(failed)}.")
