"""What every write goes through: one transaction, at most once, and never an older snapshot over a newer one."""

import hashlib
import json
import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from pydantic import BaseModel, Field

from inventory.api.access import caller_of, unauthorized
from inventory.api.bodies import Body, Moment, json_response
from inventory.api.errors import ApiError
from shop import threads
from shop.models.keys import ApiKey, KeptAnswer

logger = logging.getLogger(__name__)
MAX_ROWS = 1000
WRITE_ERRORS = (403, 409, 413, 503)
_ANSWERS_KEPT = timedelta(days=30)
_CLOCK_ERROR = timedelta(minutes=5)
_RETRY = "Send the request again, with the same Idempotency-Key."


class WriteHeaders(BaseModel):
    idempotency_key: str | None = Field(
        None,
        alias="Idempotency-Key",
        max_length=200,
        pattern=r"^[^\x00]*$",
        description="Your own id for this request. Sent again, it repeats the first answer and changes nothing",
    )


class Write(Body):
    dry_run: bool = Field(False, description="Answer as if it were done, and change nothing")
    as_of: Moment | None = Field(
        None, description="When your system had these figures. A snapshot older than this key's newest write is refused"
    )

    @property
    def is_snapshot(self) -> bool:
        """Whether it states figures outright. Differences add up to the same in any order."""
        return True


async def write(
    request: HttpRequest, headers: WriteHeaders, body: Write, work: Callable[[ApiKey], BaseModel]
) -> HttpResponse:
    key = caller_of(request).key
    assert key
    try:
        return await threads.writing(_once, key.pk, headers.idempotency_key, body, work)
    except ApiError:
        raise
    except OperationalError as fault:
        logger.warning("%s waits for the database: %s", request.path, fault)
        raise ApiError(503, "busy", f"The database is busy or away. {_RETRY}", {"Retry-After": "5"}) from None
    except Exception:
        logger.exception("%s failed", request.path)
        raise ApiError(500, "write_failed", f"The write failed. {_RETRY}") from None


@transaction.atomic
def _once(key_id: int, idempotency_key: str | None, body: Write, work: Callable[[ApiKey], BaseModel]) -> HttpResponse:
    # With this lock, a retry in another process waits for the first attempt, and then finds its answer.
    if not (key := ApiKey.live().select_for_update().filter(pk=key_id).first()):
        raise unauthorized(offered=True)  # revoked while it waited
    if body.dry_run or not idempotency_key:
        return _attempt(key, body, work)

    digest = _digest(body)
    if kept := KeptAnswer.objects.filter(key=key, idempotency_key=idempotency_key).first():
        if kept.request_digest != digest:
            raise ApiError(409, "idempotency_key_reused", "This Idempotency-Key was used for a different request.")
        response = json_response(kept.body, kept.status)
        response["Idempotent-Replayed"] = "true"
        return response
    response = _attempt(key, body, work)
    KeptAnswer.objects.create(
        key=key, idempotency_key=idempotency_key, request_digest=digest, status=response.status_code, body=response.text
    )
    return response


def _attempt(key: ApiKey, body: Write, work: Callable[[ApiKey], BaseModel]) -> HttpResponse:
    """A refusal is an answer too: a sale that was turned down must not go through on a late retry."""
    try:
        with transaction.atomic():
            if body.as_of:
                _keep_in_order(key, body.as_of, is_snapshot=body.is_snapshot)
            answer = work(key)
            transaction.set_rollback(body.dry_run)
    except ApiError as refusal:
        return refusal.response
    return json_response(answer)


def _keep_in_order(key: ApiKey, as_of: datetime, *, is_snapshot: bool) -> None:
    if as_of > timezone.now() + _CLOCK_ERROR:  # it would shut out every snapshot until then
        raise ApiError(409, "future_as_of", "as_of is in the future. Check your clock and its time zone.")
    if key.newest_as_of is None or as_of > key.newest_as_of:
        ApiKey.objects.filter(pk=key.pk).update(newest_as_of=as_of)
    elif is_snapshot and as_of < key.newest_as_of:
        raise ApiError(409, "stale_snapshot", f"This key has sent newer figures, as of {key.newest_as_of.isoformat()}.")


def _digest(body: Write) -> str:
    """Of what it means, so spacing and the order of fields do not count, nor does an option that an upgrade adds."""
    meaning = json.dumps(body.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
    return hashlib.sha256(meaning.encode()).hexdigest()


def forget_old_answers() -> None:
    KeptAnswer.objects.filter(created_at__lt=timezone.now() - _ANSWERS_KEPT).delete()
