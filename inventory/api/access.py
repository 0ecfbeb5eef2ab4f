"""Who is calling, what they may do, and how often."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from django.http import HttpRequest
from django.utils import timezone
from ninja.security.http import HttpAuthBase

from inventory.api.errors import ApiError
from shop import rates, threads
from shop.models.keys import ApiKey


@dataclass(frozen=True)
class Caller:
    visitor: str
    key: ApiKey | None  # valid, where there is one

    def count(self, requests: int = 1) -> None:
        """A key has a limit of its own, so that a busy website at the same address never holds up the till."""
        name, per_minute = (f"key {self.key.digest}", self.key.per_minute) if self.key else (self.visitor, None)
        if seconds := rates.seconds_to_wait(name, cost=requests, per_minute=per_minute):
            text = f"Too many requests. Try again in {seconds} seconds."
            raise ApiError(429, "rate_limited", text, {"Retry-After": str(seconds)})


class Bearer(HttpAuthBase):
    """Admits a request before its body is parsed. With no scope, it needs no key."""

    openapi_scheme = "bearer"

    def __init__(self, scope: ApiKey.Scope | None = None) -> None:
        super().__init__()
        self.scope, self.is_async = scope, True

    async def __call__(self, request: HttpRequest) -> Caller:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        offered = scheme.lower() == "bearer"  # any other scheme is meant for a proxy
        key = await threads.reading(ApiKey.find, secret.strip()) if offered else None
        visitor = rates.visitor(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))
        caller = Caller(visitor, key)
        caller.count()
        if key is None:
            # A bad key is refused on a lookup too: its holder would take a visitor's answer for the full one.
            if offered or self.scope:
                raise unauthorized(offered=offered)
        elif self.scope and not key.allows(self.scope):
            raise ApiError(403, "forbidden", f"This route needs the scope {self.scope}, and the key has {key.scope}.")
        elif key.last_used_on != (today := timezone.localdate()):
            _note_use(key.digest, today)
        return caller


def unauthorized(*, offered: bool) -> ApiError:
    text = "The key is unknown or revoked." if offered else "Send a key, as the header Authorization: Bearer KEY."
    return ApiError(401, "unauthorized", text, {"WWW-Authenticate": "Bearer"})


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = vars(request)["auth"]
    return caller


@lru_cache(maxsize=256)  # so that these writes do not pile up behind an import
def _note_use(digest: str, day: date) -> None:
    threads.later(ApiKey.objects.filter(digest=digest).update, last_used_on=day)
