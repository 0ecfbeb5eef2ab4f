"""Keeping conversations. One is stored with its first turn, so a visitor who only looks leaves nothing behind."""

import secrets
from datetime import timedelta
from typing import Any

from django.core import signing
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from chat.models import Conversation, StoredTurn
from inventory.batches import batched
from inventory.demand import misses
from shop.models import Shop

TURNS_SHOWN = 50
_SALT = "chat.conversation"


def key_for(token: str) -> str:
    """The conversation that a token resumes, or a new one if the token is not ours."""
    try:
        return signing.Signer(salt=_SALT).unsign(token)
    except signing.BadSignature:
        return secrets.token_hex(16)


def token_for(key: str) -> str:
    return signing.Signer(salt=_SALT).sign(key)


def history(key: str) -> list[StoredTurn]:
    return list(StoredTurn.objects.filter(conversation__key=key).order_by("-id")[:TURNS_SHOWN])[::-1]


def replay_of(key: str, ask_id: str) -> tuple[list[dict[str, Any]], dict[str, Any]] | None:
    """A stored turn's frames, and the state that it left."""
    found = StoredTurn.objects.filter(conversation__key=key, ask_id=ask_id).values_list("frames", "state")
    return next(iter(found), None)


def save(key: str, turn: StoredTurn) -> None:
    answers = [frame["answer"] for frame in turn.frames if frame["type"] == "parts"]
    missed = misses.misses_in(turn.question, answers, is_understood=turn.is_understood)
    with transaction.atomic():
        turn.conversation, _ = Conversation.objects.get_or_create(key=key)
        StoredTurn.objects.bulk_create([turn], ignore_conflicts=True)
        misses.record(turn.conversation.pk, missed)


def forget(key: str) -> None:
    delete(Conversation.objects.filter(key=key))


@transaction.atomic
def delete(conversations: QuerySet[Conversation]) -> None:
    """As if they had never been: their missed demand goes too."""
    for ids in batched(list(conversations.values_list("id", flat=True))):
        misses.discard(ids)
        Conversation.objects.filter(id__in=ids).delete()


def expire_conversations() -> None:
    """In short transactions, so that no chat waits for it."""
    cutoff = timezone.now() - timedelta(Shop.load().days_kept)
    later_turns = StoredTurn.objects.filter(conversation=OuterRef("pk"), created_at__gte=cutoff)
    expired = Conversation.objects.filter(~Exists(later_turns), started_at__lt=cutoff)
    for some in batched(list(expired.values_list("id", flat=True))):
        with transaction.atomic():
            ids = list(expired.filter(id__in=some).select_for_update().values_list("id", flat=True))
            misses.detach(ids)
            Conversation.objects.filter(id__in=ids).delete()
