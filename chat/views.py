from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from inventory import demo_stock
from inventory.lookup import MAX_QUESTION
from shop import colours, outbox
from shop.details import LABELS, Subject, look_up_detail
from shop.models import Shop
from shop.speech import speech_in

_CONTACT: tuple[Subject, ...] = ("contact", "address", "hours")
# Of the backgrounds in chat.css, the one in each scheme on which a colour is hardest to read.
_LIGHT, _DARK = "#f6f7f7", "#1a2120"


@require_safe
def chat_page(request: HttpRequest) -> HttpResponse:
    return render_chat(request, Shop.load())


@require_safe
@cache_control(no_cache=True)
@conditional_page
def theme(request: HttpRequest) -> HttpResponse:
    """The shop's colour. It is a stylesheet because pages may have no inline style."""
    colour = Shop.load().colour
    context = {
        "brand": colour,
        "on_brand": colours.ink_on(colour),
        "on_light": colours.readable_on(_LIGHT, colour),
        "on_dark": colours.readable_on(_DARK, colour),
    }
    return render(request, "chat/theme.css", context, content_type="text/css")


def choose_language(request: HttpRequest) -> str:
    """That of `?lang=`, or else the browser's."""
    if (chosen := request.GET.get("lang", "")) in dict(settings.LANGUAGES):
        translation.activate(chosen)
    return translation.get_language()


def render_chat(request: HttpRequest, shop: Shop, site: str = "") -> HttpResponse:
    """`site` is the origin of the website that frames the page, if one does."""
    language = choose_language(request)
    details = ((LABELS[subject], look_up_detail(subject, language).text) for subject in _CONTACT)
    context = {
        "name": shop.shown_name,
        "contact": [(translation.gettext(label), text) for label, text in details if text],
        "site": site,
        "can_mail": outbox.can_mail(),
        "language": language,
        "languages": settings.LANGUAGES,
        "is_demo": demo_stock.is_loaded(),
        "longest": MAX_QUESTION,
        # A reply's cards are in the language of the question, which need not be the page's.
        "labels": {code: _labels(code) for code, _name in settings.LANGUAGES},
    }
    return render(request, "chat/page.html", context)


def _labels(language: str) -> dict[str, str]:
    gettext = speech_in(language).gettext
    return {
        "inStock": gettext("{count} in stock"),
        "atLeastInStock": gettext("{count}+ in stock"),
        "outOfStock": gettext("Out of stock"),
        "incoming": gettext("{count} on order"),
        "notify": gettext("Tell me when it is back"),
        "message": gettext("Leave a message"),
        "demo": gettext("Demo"),
        "matches": gettext("Matches"),
        "someMatches": gettext("Matches: the first {shown} of {total}"),
        "alternatives": gettext("Alternatives in stock"),
        "similar": gettext("The closest, which may not fit"),
        "overBudget": gettext("Outside your budget"),
        "showMore": gettext("Show {count} more"),
        "equivalent": gettext("Equivalent"),
        "check": gettext("Check first"),
        "asOf": gettext("Stock as of {time}"),
        "yes": gettext("Fits"),
        "yes_if": gettext("Fits, on a condition"),
        "no": gettext("Does not fit"),
        "cannot_tell": gettext("Cannot tell"),
        "checked": gettext("Checked"),
        "notChecked": gettext("Not checked"),
        "total": gettext("Total"),
        "stop": gettext("Stop waiting"),
        "how": gettext("How this was answered"),
        "byReader": gettext("The built-in reader answered. It follows rules, and no language model saw your message."),
        "byModel": gettext("The language model {model} answered. It saw only the request below, never the catalogue."),
        "byFallback": gettext("The built-in reader answered in place of the language model."),
        "toolCall": gettext("Tool call"),
        "digest": gettext("Its result, as a model is given it"),
        "request": gettext("Exactly what the model saw"),
        "you": gettext("You"),
        "assistant": gettext("Assistant"),
        "thinking": gettext("Checking…"),
        "deleted": gettext("The conversation was deleted."),
        "offline": gettext("The connection was lost. Reconnecting…"),
    }
