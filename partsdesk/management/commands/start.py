import gc
import secrets
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.base import CommandError

from agent.dialogue.state import State
from agent.dialogue.understanding import understand
from agent.llm.providers import configured_model
from inventory import demo_stock
from shop import worker
from shop.commands import ShopCommand
from shop.models import Memo

_LARGEST_FRAME = 65_536  # bytes


class Command(ShopCommand):
    help = "Migrates and serves. The first start loads the demo catalogue and creates an admin."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-demo", action="store_true", help="begin with an empty catalogue")

    def handle(self, *, host: str, port: int, no_demo: bool, **options: Any) -> None:
        model = configured_model()
        _check_address(host, port)
        if demo_stock.is_due() and not no_demo:
            call_command("demo_catalogue", stdout=self.stdout)
        demo_stock.settle()
        self._create_admin()

        everywhere = host in ("0.0.0.0", "::")
        name = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append("*" if everywhere else name)
        url = settings.PUBLIC_URL or f"http://{name}:{port}"
        answering = model.name if model else "the built-in reader"
        _serve(
            host,
            port,
            lambda: self._say(f"Chat:  {url}/ (answered by {answering})\nAdmin: {url}/admin/\nStop with Ctrl+C."),
        )

    def _create_admin(self) -> None:
        if not Memo.recall("admin_created") and not User.objects.exists():
            password = secrets.token_urlsafe(12)
            User.objects.create_superuser("admin", password=password)
            self._say(f"Created the user admin, with the password {password}\nNote it now: it is not shown again.")
        Memo.note("admin_created")

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {host}:{port}: {cause}. Choose another with --host or --port.") from None


def _serve(host: str, port: int, announce: Any) -> None:
    # Importing Daphne installs its event loop, which no other command should get.
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server
    from django.db import connection

    from partsdesk.asgi import application

    understand("4070", State())  # loads the word lists, so that the first customer does not wait for them
    connection.close()
    gc.freeze()
    worker.start()
    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=_LARGEST_FRAME,
        websocket_max_frame_size=_LARGEST_FRAME,
        server_name="partsdesk",
        ready_callable=announce,
    )
    server.run()
    if server.abort_start:
        raise CommandError(f"Cannot listen on {host}:{port}.")
