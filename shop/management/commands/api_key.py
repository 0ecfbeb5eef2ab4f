from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError

from shop.commands import ShopCommand
from shop.models.keys import ApiKey


class Command(ShopCommand):
    help = "Creates a key for the API, and prints it as the last line. Without an option, the key only reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the program that will use it, such as till")
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--stock", action="store_true", help="it may also change stock")
        choice.add_argument("--write", action="store_true", help="it may also change stock, parts and prices")
        choice.add_argument("--revoke", action="store_true", help="revoke the key of this name, and create none")

    def handle(self, *, name: str, stock: bool, write: bool, revoke: bool, **options: Any) -> None:
        name = name.strip()
        existing = ApiKey.live().filter(name=name).first()
        if revoke:
            if not existing:
                raise CommandError(f"No key is named {name!r}.")
            existing.revoke()
            self.stdout.write(f"Revoked the key {name!r}.")
        elif existing:
            raise CommandError(f"A key is named {name!r} already. Choose another name, or first use --revoke.")
        else:
            self._issue(name, ApiKey.Scope.WRITE if write else ApiKey.Scope.STOCK if stock else ApiKey.Scope.READ)

    def _issue(self, name: str, scope: ApiKey.Scope) -> None:
        key = ApiKey(name=name, scope=scope)
        try:
            ApiKey._meta.get_field("name").clean(name, key)
        except ValidationError as error:
            raise CommandError(f"Bad name: {error.messages[0]}") from None
        secret = key.issue()
        self.stderr.write(f"Created the key {name!r}, with the scope {scope}. It is not shown again.", style_func=str)
        self.stdout.write(secret)
