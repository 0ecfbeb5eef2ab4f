import asyncio
from typing import Any

from shop.commands import ShopCommand


class Command(ShopCommand):
    help = "Serves the customer's read-only tools over MCP, on standard input and output."

    def handle(self, **options: Any) -> None:
        from agent.mcp_server import serve_stdio

        asyncio.run(serve_stdio())
