"""The pages on which a customer leaves contact details: plain forms, apart from the chat and its models."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

import limits
from django.conf import settings
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from chat import restock, store
from chat.models import Conversation
from chat.models.inbox import Message
from chat.requests_forms import MessageForm, NotifyForm
from inventory.models import Part
from shop import outbox, rates
from shop.models import Shop

View = Callable[..., HttpResponse]

SUBMISSIONS = limits.parse("10/hour")  # of one visitor: each makes a mail, or work for a person
_LIMITER = limits.strategies.FixedWindowRateLimiter(limits.storage.MemoryStorage())


def _customer_page(view: View) -> View:
    @never_cache
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def page(request: HttpRequest, **arguments: str) -> HttpResponse:
        _speak(request.GET.get("lang", ""))
        if wait := rates.seconds_to_wait(_visitor(request)):
            response = _notice(request, _("Please wait a moment"), _("That is too many requests at once."), 429)
            response["Retry-After"] = wait
            return response
        return view(request, **arguments)

    return page


@_customer_page
def notify(request: HttpRequest) -> HttpResponse:
    if not (part := _part(request.GET.get("sku", ""))):
        return _notice(request, _("We cannot find that part"), _("Ask for the part again in the chat."), 404)
    if "sent" in request.GET:
        return _render(request, "notify_sent", part=part, slots=restock.SLOTS)
    if part.quantity or not outbox.can_mail():
        return _render(request, "notify", part=part)
    form, status = NotifyForm(_posted(request), label_suffix=""), 200
    if form.is_valid():
        try:
            if _may_submit(request):
                restock.ask(part, form.cleaned_data["email"], translation.get_language())
                return _to_the_receipt(request, part)
        except restock.BusyError:
            pass
        status = _refuse(form)
    return _render(request, "notify", status, part=part, form=form, days=restock.DAYS_WAITING)


@_customer_page
def stock_request(request: HttpRequest, token: str) -> HttpResponse:
    """Mail scanners open every link, so only the page's buttons act."""
    if not (asked := restock.current().filter(token=token).first()):
        return _notice(request, _("This link has expired"), _("Ask for the part again in the chat."), 404)
    if act := {"confirm": restock.confirm, "withdraw": restock.withdraw}.get(request.POST.get("action", "")):
        act(asked)
        return redirect(request.get_full_path())
    _speak(request.GET.get("lang", asked.language))
    return _render(request, "stock_request", asked=asked, part=_part(asked.sku))


@_customer_page
def message(request: HttpRequest) -> HttpResponse:
    if "sent" in request.GET:
        return _notice(request, _("Your message was sent"), _("A person at the shop will read it, and answer you."))
    part = _part(request.GET.get("sku", ""))
    conversation = Conversation.objects.filter(key=store.key_for(request.GET.get("token", ""))).first()
    form, status = MessageForm(_posted(request), label_suffix=""), 200
    if form.is_valid():
        if _may_submit(request):
            written = {name: form.cleaned_data[name] for name in MessageForm.Meta.fields}
            written |= {"sku": part.sku if part else "", "conversation": conversation, "done_at": None}
            if not Message.objects.filter(**written).exists():  # as after a double click
                Message.objects.create(**written, language=translation.get_language())
            return _to_the_receipt(request)
        status = _refuse(form)
    return _render(request, "message", status, part=part, form=form, conversation=conversation)


def _speak(language: str) -> None:
    if language in dict(settings.LANGUAGES):
        translation.activate(language)


def _part(sku: str) -> Part | None:
    return None if "\x00" in sku else Part.objects.filter(sku=sku, archived=False).first()


def _posted(request: HttpRequest) -> Any:
    """A browser counts a line break as one character, and sends it as two."""
    return {name: text.replace("\r\n", "\n") for name, text in request.POST.dict().items()} or None


def _visitor(request: HttpRequest) -> str:
    return rates.visitor(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", ""))


def _may_submit(request: HttpRequest) -> bool:
    return not settings.RATE_LIMIT or _LIMITER.hit(SUBMISSIONS, _visitor(request))


def _refuse(form: BaseForm) -> int:
    form.add_error(None, _("That is too many requests for now. Please try again in an hour."))
    return 429


def _to_the_receipt(request: HttpRequest, part: Part | None = None) -> HttpResponse:
    query = {"sent": 1, "lang": translation.get_language()} | ({"sku": part.sku} if part else {})
    return redirect(f"{request.path}?{urlencode(query)}")


def _notice(request: HttpRequest, title: str, text: str, status: int = 200) -> HttpResponse:
    return _render(request, "page", status, title=title, text=text)


def _render(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    context |= {"shop": Shop.load(), "language": translation.get_language(), "languages": settings.LANGUAGES}
    return render(request, f"chat/requests/{template}.html", context, status=status)
