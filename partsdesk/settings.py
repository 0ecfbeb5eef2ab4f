from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from partsdesk import environment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package; a clone has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA = environment.data_folder()
CURRENCY = environment.currency()
RATE_LIMIT = environment.rate_limit()
PUBLIC_URL = environment.origin("PARTSDESK_PUBLIC_URL")
PROXIES = environment.whole_number("PARTSDESK_PROXIES", 0)
MODEL = environment.given("PARTSDESK_MODEL")
MODEL_URL = environment.url("PARTSDESK_MODEL_URL")
MODEL_KEY = environment.given("PARTSDESK_MODEL_KEY")
MODEL_TOOLS = environment.one_of("PARTSDESK_MODEL_TOOLS", ["native", "json"])
MODEL_SECONDS = environment.whole_number("PARTSDESK_MODEL_SECONDS", 30)
DAILY_DOLLARS = environment.cap("PARTSDESK_DAILY_DOLLARS", 2)
DAILY_TOKENS = environment.cap("PARTSDESK_DAILY_TOKENS", 2_000_000)
ROUTING = environment.one_of("PARTSDESK_ROUTING", ["auto", "model"])

MAIL_URL = environment.given("PARTSDESK_MAIL_URL")
globals().update(environment.mail(MAIL_URL))
DEFAULT_FROM_EMAIL = environment.sender(MAIL_URL, PUBLIC_URL)

DEBUG = False
SECRET_KEY = environment.secret_key(DATA)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [urlsplit(PUBLIC_URL).hostname])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]

INSTALLED_APPS = [
    "partsdesk",
    "chat",
    "agent",
    "inventory",
    "shop",
    "ninja",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "partsdesk.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": environment.database(DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGES = [("en", "English"), ("ro", "Română")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}

django_stubs_ext.monkeypatch()
