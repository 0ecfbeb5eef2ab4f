"""The product's own settings, on a scratch data folder, whatever the developer's environment says."""

import atexit
import os
import shutil
import tempfile

_SETTINGS = """
    CURRENCY DAILY_DOLLARS DAILY_TOKENS MAIL_FROM MAIL_URL
    MODEL MODEL_KEY MODEL_SECONDS MODEL_TOOLS MODEL_URL PROXIES PUBLIC_URL ROUTING
    TIME_ZONE
"""
os.environ.update({f"PARTSDESK_{name}": "" for name in _SETTINGS.split()})  # empty, so that no .env file sets them
os.environ["PARTSDESK_RATE_LIMIT"] = "off"
os.environ["PARTSDESK_DATA"] = tempfile.mkdtemp(prefix="partsdesk-tests-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["PARTSDESK_DATA"], ignore_errors=True)

from partsdesk.settings import *  # noqa: E402, F403
from partsdesk.settings import DATA, DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}  # a file, since lookups run on other threads
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
