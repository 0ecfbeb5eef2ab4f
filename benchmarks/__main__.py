"""Times the lookup against its peers and through each interface, or measures the agent, on a scratch installation."""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

from benchmarks import scripted_server


def main() -> None:
    cli = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    cli.add_argument("--count", type=int, default=10_000, help="how many demo parts to search")
    cli.add_argument("--catalogue", type=Path, help="a CSV file to search in place of the demo")
    cli.add_argument("--questions", type=Path, help="JSON lines of questions or conversations, with their labels")
    cli.add_argument("--no-peers", action="store_true", help="they take long on a large catalogue")
    cli.add_argument("--agent", action="store_true", help="routing and a model turn's CPU time, on a scripted model")
    cli.add_argument("--strands", metavar="FOLDER", help="with --agent: where Strands Agents is installed, as a peer")
    options = cli.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="partsdesk.settings", PARTSDESK_DATA=folder, PARTSDESK_RATE_LIMIT="off"
        )
        os.environ.update(DATABASE_URL="", PARTSDESK_MODEL="", PARTSDESK_DAILY_TOKENS="off", OTEL_SDK_DISABLED="true")
        sys.path[1:1] = [options.strands] if options.strands else []
        django.setup()
        from benchmarks import interfaces, lookup, model_turn, questions, routing

        began = time.perf_counter()
        if options.catalogue:
            call_command("import_parts", options.catalogue)
        else:
            call_command("demo_catalogue", count=options.count)
        print(f"Loading took {time.perf_counter() - began:.1f} s.")
        conversations = questions.read(options.questions) if options.questions else [[q] for q in questions.invent()]
        asked = [question for conversation in conversations for question in conversation]
        if not options.agent:
            lookup.report(asked, with_peers=not options.no_peers)
            interfaces.report([question.text for question in asked])
            return
        with scripted_server.serving() as settings.MODEL_URL:
            settings.MODEL, settings.MODEL_TOOLS = "compatible:scripted", "native"
            asyncio.run(routing.report(conversations))
            model_turn.report([first.text for first, *_ in conversations][:500], with_strands=bool(options.strands))


main()
