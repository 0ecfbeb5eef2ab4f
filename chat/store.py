"""Keeping conversations. One is stored with its first turn, so a visitor who only looks leaves nothing behind."""

import secrets
from typing import Any

from django.core import signing
from django.db import transaction

from chat.models import Conversation, StoredTurn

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


@transaction.atomic
def save(key: str, turn: StoredTurn) -> None:
    turn.conversation, _ = Conversation.objects.get_or_create(key=key)
    StoredTurn.objects.bulk_create([turn], ignore_conflicts=True)
