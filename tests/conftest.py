from io import StringIO
from pathlib import Path

import httpx
import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, settings

from agent.llm import http, providers
from agent.llm import model as language_model
from inventory.sheets.importing import Import
from inventory.sheets.reading import open_sheet
from tests.scripted_model import Server

SHOP = Path(__file__).with_name("shop.csv")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def stock_the_shop():
    batch = Import()
    batch.prepare(open_sheet(SHOP).rows)
    assert not batch.refusals
    batch.apply()


@pytest.fixture
def shop(db):
    """A small shop whose parts have titles and almost no spec columns, as a till exports them."""
    stock_the_shop()


@pytest.fixture
def open_shop(transactional_db):
    """The same shop, committed, for code that reads it from other threads."""
    stock_the_shop()


@pytest.fixture
def run(transactional_db):
    """Runs a command, and gives what it printed."""

    def run(*arguments):
        printed = StringIO()
        call_command(*map(str, arguments), stdout=printed, stderr=printed)
        return printed.getvalue()

    return run


@pytest.fixture
def model(settings, monkeypatch):
    """Connects a language model that gives these replies in turn, and the last one ever after."""
    settings.MODEL, settings.MODEL_URL, settings.ROUTING = "compatible:scripted", "http://model.test/v1", "model"
    monkeypatch.setattr(language_model, "PAUSES", (0, 0))
    providers.connect.cache_clear()

    def script(*replies):
        server = Server(replies)
        monkeypatch.setattr(http, "client", lambda: httpx.AsyncClient(transport=httpx.MockTransport(server.serve)))
        return server

    return script
