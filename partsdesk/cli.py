"""The `partsdesk` command: Django's own, with a fault of the set-up told in one line."""

import os
import sys
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

CHECKOUT = Path(__file__).resolve().parent.parent


def main() -> None:
    if sys.argv[1:2] == ["test"]:
        sys.exit(run_tests(sys.argv[2:]))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partsdesk.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - Django would put off a bad setting's error, and then bury it
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
    except BrokenPipeError:  # as in `export_parts | head`
        os._exit(1)
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"The database cannot be used: {str(error).strip().splitlines()[0]}")


def run_tests(arguments: list[str]) -> int:
    if not (CHECKOUT / "tests" / "settings.py").exists():
        sys.exit("The tests come with the source. Run `python manage.py test` in a clone.")
    os.chdir(CHECKOUT)
    return int(import_module("pytest").main(arguments))
