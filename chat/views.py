from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from inventory import demo_stock
from inventory.lookup import MAX_QUESTION
from shop.speech import speech_in


@require_safe
def chat_page(request: HttpRequest) -> HttpResponse:
    languages = dict(settings.LANGUAGES)
    if (chosen := request.GET.get("lang", "")) in languages:
        translation.activate(chosen)
    context = {
        "language": translation.get_language(),
        "languages": languages.items(),
        "is_demo": demo_stock.is_loaded(),
        "longest": MAX_QUESTION,
        # A reply's cards are in the language of the question, which need not be the page's.
        "labels": {code: _labels(code) for code in languages},
    }
    return render(request, "chat/page.html", context)


def _labels(language: str) -> dict[str, str]:
    gettext = speech_in(language).gettext
    return {
        "inStock": gettext("{count} in stock"),
        "outOfStock": gettext("Out of stock"),
        "incoming": gettext("{count} on order"),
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
        "offline": gettext("The connection was lost. Reconnecting…"),
    }
