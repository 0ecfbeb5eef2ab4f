"""The chat on the shop's own website.

The site gets a launcher and a frame of the chat page. The socket is the frame's, so the site needs no right to any
socket, and `shop.origins.is_allowed` gives it none.
"""

import logging
from urllib.parse import urlencode

from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import conditional_page, require_safe

from chat import views
from shop import colours
from shop.models import Shop

logger = logging.getLogger(__name__)


@require_safe
@cache_control(max_age=300)
@conditional_page
def script(request: HttpRequest) -> HttpResponse:
    """Shops paste this address into their sites, so it must not depend on where static files are served."""
    source = (settings.ASSETS / "static" / "chat" / "widget.js").read_bytes()
    return HttpResponse(source, content_type="text/javascript; charset=utf-8")


@require_safe
@never_cache
def launcher(request: HttpRequest) -> HttpResponse:
    """What the script needs to draw its button. Any site may read it, so that an unlisted one learns what is wrong."""
    shop, site, language = Shop.load(), request.GET.get("site", ""), views.choose_language(request)
    headers = {"Access-Control-Allow-Origin": "*"}
    if site not in shop.origins():
        return JsonResponse({"error": {"code": "unlisted_site", "text": _refuse(site)}}, status=403, headers=headers)
    look = {
        "frame": f"{reverse('widget-frame')}?{urlencode({'site': site, 'lang': language})}",
        "stylesheet": f"{settings.STATIC_URL}chat/widget.css",
        "language": language,
        "colour": shop.colour,
        "ink": colours.ink_on(shop.colour),
        "title": f"{shop.shown_name}: {gettext('Automated stock assistant')}",
        "open": gettext("Ask about stock"),
        "close": gettext("Close the chat"),
    }
    return JsonResponse(look, headers=headers)


@require_safe
@never_cache
def frame(request: HttpRequest) -> HttpResponseBase:
    """Anyone can claim to be a listed site, but the browser then shows the frame in that site only."""
    shop, site = Shop.load(), request.GET.get("site", "")
    if site not in shop.origins():
        views.choose_language(request)
        return HttpResponse(_refuse(site), status=403, content_type="text/plain; charset=utf-8")

    @csp_replace({"frame-ancestors": [site]})
    @xframe_options_exempt
    def framed(request: HttpRequest) -> HttpResponse:
        return views.render_chat(request, shop, site)

    return framed(request)


def _refuse(site: str) -> str:
    logger.warning("Refused the chat to the site %.300r. If it is yours, add it to Websites in Shop details.", site)
    text = gettext("%(site)s may not show this chat. If it is yours, add it to Websites in the admin's Shop details.")
    return text % {"site": site[:300]}
