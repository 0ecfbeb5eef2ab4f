from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from inventory.feeds import staleness
from inventory.lookup import look_up
from inventory.models.feeds import Feed
from tests import scripted_model

THEN = datetime(2020, 3, 5, 12, 5, tzinfo=UTC)
SENTENCE = "These figures are from 5 March at 14:05, so please confirm them with the shop."


@pytest.fixture(autouse=True)
def _overdue(open_shop, settings):
    settings.TIME_ZONE = "Europe/Bucharest"
    Feed.objects.create(name="Till", source="/srv/stock.csv", figures_at=THEN, written=["quantity", "sku"])
    staleness.forget()
    yield
    staleness.forget()


async def test_the_reader_says_once_how_old_the_figures_are(ask):
    assert (await ask("a 7800x3d and an rtx 4070")).text.count(SENTENCE) == 1


async def test_it_is_said_after_a_model_that_leaves_it_out(ask, model):
    model(scripted_model.look_up("7800x3d"), scripted_model.say("Yes, it is in stock."))
    answered = await ask("7800x3d?")
    assert answered.text == f"Yes, it is in stock.\n\n{SENTENCE}"
    assert "5 March 2020, 14:05" in answered.steps[0].digest


def test_the_api_gives_the_date(client):
    assert client.get("/api/v1/stock?q=7800x3d").json()["stale_since"] == "2020-03-05T12:05:00Z"


@pytest.mark.parametrize("change", [{"is_active": False}, {"written": ["sku", "bin"]}, {"figures_at": None}, None])
def test_only_overdue_stock_or_prices_count(change):
    Feed.objects.update(**change or {"figures_at": timezone.now()})
    assert look_up("7800x3d").stale_since is None


def test_lookups_do_not_each_ask_for_the_feeds():
    with CaptureQueriesContext(connection) as queries:
        assert {look_up("7800x3d").stale_since for _ in range(20)} == {THEN}
    assert sum("inventory_feed" in query["sql"] for query in queries) <= 2
