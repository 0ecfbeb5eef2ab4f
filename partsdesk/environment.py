"""The settings that an owner gives, from the environment or a `.env` file, checked before anything starts."""

import os
import re
import secrets
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import environ
import limits
from django.core.exceptions import ImproperlyConfigured

if Path(".env").is_file():
    environ.Env.read_env(".env", parse_comments=True)


def given(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def refuse(name: str, problem: str) -> NoReturn:
    raise ImproperlyConfigured(f"Bad setting {name}: {problem}.")


def one_of(name: str, choices: Sequence[str]) -> str:
    value = given(name, choices[0]).lower()
    return value if value in choices else refuse(name, f"{value!r} is not one of {', '.join(choices)}")


def whole_number(name: str, default: int) -> int:
    value = given(name, str(default))
    return int(value) if value.isdecimal() else refuse(name, f"{value!r} is not a whole number")


def cap(name: str, default: int) -> Decimal | None:
    if (value := given(name, str(default)).lower()) == "off":
        return None
    is_plain = re.fullmatch(r"[0-9]+(\.[0-9]{1,2})?", value)
    return Decimal(value) if is_plain else refuse(name, f"{value!r} is neither `off` nor a number like {default}")


def url(name: str) -> str:
    value = given(name).rstrip("/")
    if value and not re.fullmatch(r"https?://[\w.-]+(:\d{1,5})?(/\S*)?", value, re.IGNORECASE):
        refuse(name, "it is not a URL that starts with http:// or https://")
    return value


def origin(name: str) -> str:
    parts = urlsplit(url(name))
    return f"{parts.scheme}://{parts.netloc}".lower() if parts.netloc else ""


def data_folder() -> Path:
    folder = Path(given("PARTSDESK_DATA", "data")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        refuse("PARTSDESK_DATA", f"cannot create {folder} ({error.strerror})")
    return folder if os.access(folder, os.W_OK) else refuse("PARTSDESK_DATA", f"{folder} is not writable")


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if not (address := given("DATABASE_URL")):
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA mmap_size=268435456"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "partsdesk.sqlite3",
            "OPTIONS": {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 30},
        }
    if not address.startswith(("postgres://", "postgresql://")):
        refuse("DATABASE_URL", "it has to look like postgresql://user:password@host/database")
    try:
        config: dict[str, Any] = environ.Env.db_url_config(address)
    except ValueError:
        refuse("DATABASE_URL", "its host or port cannot be read")
    config["OPTIONS"] = {"connect_timeout": 5, "pool": {"max_size": 12, "timeout": 10}} | config.get("OPTIONS", {})
    return config | {"CONN_HEALTH_CHECKS": True}


def mail(address: str) -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    if address and not re.fullmatch(r"smtp(\+tls|\+ssl)?://([^/?#]*@)?[\w.-]+:\d{1,5}/?", address):
        refuse("PARTSDESK_MAIL_URL", "it has to look like smtp+tls://user:password@host:587")
    return {"EMAIL_TIMEOUT": 20} | (environ.Env.email_url_config(address) if address else {})


def sender(mail_url: str, public_url: str) -> str:
    address = given("PARTSDESK_MAIL_FROM")
    if mail_url and "@" not in address:
        refuse("PARTSDESK_MAIL_FROM", "mail needs a sender's address, such as shop@example.com")
    if mail_url and not public_url:
        refuse("PARTSDESK_PUBLIC_URL", "the links in mail need it")
    return address or "partsdesk@localhost"


def currency() -> str:
    code = given("PARTSDESK_CURRENCY", "EUR").upper()
    return code if re.fullmatch("[A-Z]{3}", code) else refuse("PARTSDESK_CURRENCY", f"{code!r} is no code like EUR")


def time_zone() -> str:
    zone = given("PARTSDESK_TIME_ZONE", "UTC")
    known = zone == "UTC" or zone in available_timezones()
    return zone if known else refuse("PARTSDESK_TIME_ZONE", f"{zone!r} is no time zone like Europe/Bucharest")


def rate_limit() -> str:
    rate = given("PARTSDESK_RATE_LIMIT", "on").lower()
    rate = {"on": "120/minute", "off": ""}.get(rate, rate)
    try:
        if not rate or limits.parse(rate).amount:
            return rate
    except ValueError:
        pass
    refuse("PARTSDESK_RATE_LIMIT", f"{rate!r} is neither `off` nor a rate like 60/minute")
