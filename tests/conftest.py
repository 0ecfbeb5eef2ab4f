from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, settings

from inventory.sheets.importing import Import
from inventory.sheets.reading import open_sheet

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
