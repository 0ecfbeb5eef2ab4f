from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import connection


class ShopCommand(BaseCommand):
    """A command that works on a new data folder too, and after an upgrade, because it migrates first."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        if connection.vendor == "postgresql":
            # The pool would keep trying for a while, and then give no cause.
            with connection.wrap_database_errors:
                connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        call_command("migrate", verbosity=0, skip_checks=True)
        return super().execute(*args, **options)
