import os
import time

import pytest
from django.utils import timezone

from inventory.feeds import staleness, syncing
from inventory.models.feeds import Feed


class Till:
    """Writes exports of ten parts, and has them read."""

    def __init__(self, path):
        self.path = path
        self.pk = Feed.objects.create(name="Till", source=str(path)).pk
        self.page = f"/admin/inventory/feed/{self.pk}/change/"

    @property
    def feed(self):
        return Feed.objects.get(pk=self.pk)

    @staticmethod
    def listing(quantities=(), prices=(), parts=10):
        quantities, prices = dict(enumerate(quantities)), dict(enumerate(prices))
        rows = (f"T{n},Cable {n},{prices.get(n, '9.90')},{quantities.get(n, 12)}\n" for n in range(parts))
        return "sku,name,price,quantity\n" + "".join(rows)

    def write(self, content, age=60):
        self.path.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(self.path, (time.time() - age,) * 2)

    def exports(self, content, age=60):
        self.write(content, age)
        return self.is_read()

    def is_read(self):
        Feed.objects.update(due_at=timezone.now())
        syncing.read_what_is_due()
        staleness.forget()
        return self.feed


@pytest.fixture
def new_till(db, tmp_path):
    yield Till(tmp_path / "stock.csv")
    staleness.forget()


@pytest.fixture
def till(new_till):
    new_till.exports(new_till.listing())
    return new_till
