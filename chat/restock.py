"""Telling a customer by email that a part is back."""

from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from chat.models.inbox import Message, StockRequest
from inventory.models import Part
from shop import outbox
from shop.models import Shop

State = StockRequest.State

DAYS_TO_CONFIRM, DAYS_WAITING, DAYS_FINISHED = 2, 180, 7
SLOTS = 3  # unconfirmed requests of one mailbox
MOST_IN_AN_HOUR = 100  # unconfirmed requests of all visitors together


class BusyError(Exception):
    """So many requests are unconfirmed that someone is using the shop to send mail."""


@transaction.atomic
def ask(part: Part, email: str, language: str) -> None:
    """Whether a mail went out is not returned: it would tell a stranger who has asked for what."""
    lately = StockRequest.objects.filter(created_at__gt=timezone.now() - timedelta(hours=1), state=State.UNCONFIRMED)
    if lately.count() >= MOST_IN_AN_HOUR:
        raise BusyError
    email = email.lower()
    for slot in range(SLOTS):
        try:
            with transaction.atomic():
                request = StockRequest.objects.create(
                    sku=part.sku, email=email, language=language, mailbox=_mailbox_of(email), slot=slot
                )
        except IntegrityError:
            continue
        _mail("confirm", request, part)
        return


def current() -> QuerySet[StockRequest]:
    """A link stops working on time, even if the job that deletes its request is late."""
    return StockRequest.objects.exclude(_is_expired())


def confirm(request: StockRequest) -> None:
    StockRequest.objects.filter(pk=request.pk, state=State.UNCONFIRMED).update(state=State.WAITING, slot=None)


def withdraw(request: StockRequest) -> None:
    """An unconfirmed one keeps its slot, so that saying no invites no more mail."""
    _finish(request, State.WITHDRAWN, State.UNCONFIRMED, State.WAITING)


def tell_those_waiting() -> None:
    in_stock = Part.objects.filter(quantity__gt=0, archived=False)
    due = current().filter(Exists(in_stock.filter(sku=OuterRef("sku"))), state=State.WAITING)
    for request in due.order_by("id")[:500] if outbox.can_mail() else ():
        with transaction.atomic():
            if (part := in_stock.filter(sku=request.sku).first()) and _finish(request, State.TOLD, State.WAITING):
                _mail("back", request, part)


def follow_the_sku(old: str, new: str, **_signal: object) -> None:
    for model in (StockRequest, Message):
        model.objects.filter(sku=old).update(sku=new)


def expire_requests() -> None:
    StockRequest.objects.filter(_is_expired()).delete()


def _is_expired() -> Q:
    now = timezone.now()
    return (
        Q(slot__isnull=False, created_at__lt=now - timedelta(DAYS_TO_CONFIRM))
        | Q(state=State.WAITING, created_at__lt=now - timedelta(DAYS_WAITING))
        | Q(finished_at__lt=now - timedelta(DAYS_FINISHED))
    )


def _finish(request: StockRequest, state: State, *allowed: State) -> bool:
    """Of two processes, or of a mail and a withdrawal, the condition lets one through."""
    unfinished = StockRequest.objects.filter(pk=request.pk, state__in=allowed)
    return bool(unfinished.update(state=state, email=None, finished_at=timezone.now()))


def _mailbox_of(email: str) -> str:
    """Many servers deliver a.na+1@ and ana+2@ to one person."""
    local, _, domain = email.rpartition("@")
    plain = local.partition("+")[0].replace(".", "")
    return salted_hmac("chat.restock", f"{plain}@{domain}", algorithm="sha256").hexdigest()


def _mail(template: str, request: StockRequest, part: Part) -> None:
    """A template's first line is the subject. Nothing that the visitor typed is in it."""
    assert request.email
    context = {
        "shop": Shop.load().name or "Partsdesk",
        "part": part,
        "part_name": " ".join(part.name.split()),
        "link": settings.PUBLIC_URL + reverse("stock_request", args=[request.token]),
        "days": DAYS_TO_CONFIRM,
    }
    with translation.override(request.language):
        subject, _, body = render_to_string(f"chat/requests/{template}.txt", context).strip().partition("\n")
    outbox.post(request.email, subject, body.strip() + "\n")
