"""Times the lookup against its peers, and through each interface, on a scratch installation."""

import argparse
import os
import tempfile
import time
from pathlib import Path

import django
from django.core.management import call_command


def main() -> None:
    cli = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    cli.add_argument("--count", type=int, default=10_000, help="how many demo parts to search")
    cli.add_argument("--catalogue", type=Path, help="a CSV file to search in place of the demo")
    cli.add_argument("--questions", type=Path, help='JSON lines of {"q": text, "accept": [every right SKU]}')
    cli.add_argument("--no-peers", action="store_true", help="they take long on a large catalogue")
    options = cli.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="partsdesk.settings", PARTSDESK_DATA=folder, PARTSDESK_RATE_LIMIT="off"
        )
        os.environ.update(DATABASE_URL="", PARTSDESK_MODEL="")
        django.setup()
        from benchmarks import interfaces, lookup, questions

        began = time.perf_counter()
        if options.catalogue:
            call_command("import_parts", options.catalogue)
        else:
            call_command("demo_catalogue", count=options.count)
        print(f"Loading took {time.perf_counter() - began:.1f} s.")
        asked = questions.read(options.questions) if options.questions else questions.invent()
        lookup.report(asked, with_peers=not options.no_peers)
        interfaces.report([question.text for question in asked])


main()
