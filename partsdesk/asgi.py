import os
from typing import Any

import django
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIHandler
from django.http import Http404, HttpRequest, HttpResponseNotAllowed
from django.http.response import HttpResponseBase

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partsdesk.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402 - these need the apps to be loaded
from django.core.handlers.exception import convert_exception_to_response  # noqa: E402
from django.urls import path, re_path  # noqa: E402

from agent import mcp_route  # noqa: E402
from chat.consumers import ChatConsumer, Refusal  # noqa: E402
from inventory.api import error  # noqa: E402


class ApiHandler(ASGIHandler):
    """Serves JSON without the pages' middleware. Sessions and CSRF have no part in it, and each costs a thread hop."""

    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware = self._template_response_middleware = self._exception_middleware = []  # type: ignore[var-annotated]
        self._middleware_chain = convert_exception_to_response(self._respond)

    async def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
            response: HttpResponseBase = await self._get_response_async(request)  # type: ignore[attr-defined]
        except DisallowedHost:
            response = error(
                400, "invalid_request", "This host name is not the shop's. Set PARTSDESK_PUBLIC_URL to it."
            )
        except Http404:
            response = error(404, "not_found", "There is no such route. The routes are listed at /api/v1/docs.")
        if isinstance(response, HttpResponseNotAllowed):
            allowed = response["Allow"]
            response = error(405, "method_not_allowed", f"This route takes {allowed}.")
            response["Allow"] = allowed
        response["X-Content-Type-Options"] = "nosniff"
        return response


_pages, _api = ASGIHandler(), ApiHandler()


async def _http(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"] in ("/mcp", "/mcp/"):
        return await mcp_route.application(scope, receive, send)
    is_json = scope["path"].startswith(("/api/", "/healthz")) and scope["path"] != "/api/v1/docs"
    return await (_api if is_json else _pages)(scope, receive, send)


_sockets: list[Any] = [path("ws/chat", ChatConsumer.as_asgi()), re_path("", Refusal.as_asgi())]  # type: ignore[arg-type]
application = ProtocolTypeRouter({"http": _http, "websocket": URLRouter(_sockets)})
