import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection, transaction
from django.utils import timezone

from inventory import catalogue, demo_stock, ledger
from inventory.api import listing
from inventory.demo import demo_rows
from inventory.models import Movement, Part
from tests.inventory.api_client import Program, refusal

NEW = {"sku": "0077", "name": "Kingston 8GB DDR4-3200 DIMM", "price": "24.90", "quantity": 3}


@pytest.fixture
def site(open_shop):
    Part.objects.update(updated_at=timezone.now() - timedelta(days=1))
    return Program.with_key("site")


def one_pass(program, since=None, between_pages=lambda: None):
    parts, cursor = [], None
    while True:
        page = program.get("parts", updated_since=since, cursor=cursor, limit=20).json()
        parts += page["parts"]
        if not (cursor := page["next_cursor"]):
            return parts, page["next_updated_since"]
        between_pages()


def test_a_pass_lists_every_part_once_as_a_lookup_shows_it(site):
    parts, since = one_pass(site)
    assert sorted(part["sku"] for part in parts) == sorted(Part.objects.values_list("sku", flat=True))
    assert parts[0].items() > site.get("stock", code=parts[0]["sku"]).json()["matches"][0].items()
    assert one_pass(site, since)[0] == []
    assert refusal(site.get("parts", cursor="page-2")) == (400, "invalid_request")
    assert refusal(site.get("parts", updated_since="2027-01-02T10:00:00")) == (400, "invalid_request")


def test_the_next_pass_has_what_was_archived_renamed_or_sold_behind_the_cursor(site, monkeypatch):
    monkeypatch.setattr(listing, "_OVERLAP", timedelta())
    first, since = one_pass(site, between_pages=lambda: site.move(("L1333", -1)))
    part = Part.objects.get(sku="L1600")
    part.sku, part.archived = "OLD", True
    catalogue.save(part, ["sku", "archived"])
    changed = [(part["id"], part["sku"], part["archived"], part["quantity"]) for part in one_pass(site, since)[0]]
    assert changed == [(first[0]["id"], "OLD", True, 0), (first[1]["id"], "L1333", False, 4)]


def test_a_write_that_commits_long_after_its_stamp_is_not_missed(site, monkeypatch):
    monkeypatch.setattr(listing, "_OVERLAP", timedelta())
    stamped, may_commit = threading.Event(), threading.Event()

    def slow_import():
        with transaction.atomic():
            change = ledger.Change(Part.objects.get(sku="L1600").pk, Movement.Reason.COUNT, to=8)
            time.sleep(0.1)  # in place of the overlap, for the moment between reading two clocks
            ledger.record([change], source=Movement.Source.IMPORT)
            stamped.set()
            may_commit.wait(10)
        connection.close()

    with ThreadPoolExecutor(1) as importer:
        importer.submit(slow_import)
        assert stamped.wait(10)
        parts, since = one_pass(site)
        may_commit.set()
    assert parts[0]["quantity"] == 0
    assert [(part["sku"], part["quantity"]) for part in one_pass(site, since)[0]] == [("L1600", 8)]


def test_an_upsert_creates_and_changes_and_a_repeat_does_nothing(site):
    rows = [NEW, {"sku": "L1333", "name": "Crucial 8GB PC3L-10600S SO-DIMM", "price": 19.5, "quantity": 2}]
    for options, counts in (({"dry_run": True}, (1, 1, 0)), ({}, (1, 1, 0)), ({}, (0, 0, 2))):
        answer = site.post("parts", parts=rows, **options).json()
        assert (answer["created"], answer["changed"], answer["unchanged"]) == counts
    found = site.get("stock", code="0077").json()["matches"][0]
    assert (found["price"], found["quantity"], found["specs"]["memory_type"]) == ("24.90", 3, "DDR4")
    assert Part.objects.get(sku="L1333").price == Decimal("19.50")
    assert sorted(Movement.objects.filter(source="api", note="site").values_list("change", flat=True)) == [-4, 3]


def test_a_part_that_exists_may_give_only_some_fields(site):
    answer = site.post("parts", parts=[{"sku": "L1333", "price": "20.00"}, {"sku": "NEW", "price": "1.00"}]).json()
    assert (answer["changed"], [row["sku"] for row in answer["refused"]]) == (1, ["NEW"])
    part = Part.objects.get(sku="L1333")
    assert (part.price, part.quantity, part.bin) == (20, 6, "HIDDEN-BIN")


def test_each_bad_row_is_named_and_the_others_are_written(site):
    faults = [{"price": "1.299"}, {"sku": 42}, {"prize": "1"}, {"quantity": -1}, {"name": True}, {"sku": "0077"}]
    rows = [NEW, *(NEW | {"sku": f"B{n}"} | fault for n, fault in enumerate(faults))]
    answer = site.post("parts", parts=rows).json()
    named = [(row["row"], row["field"]) for row in answer["refused"]]
    assert named == [(2, "price"), (3, "sku"), (4, "prize"), (5, "quantity"), (6, "name"), (7, "sku")]
    assert (answer["created"], Part.objects.filter(name=NEW["name"]).count()) == (1, 1)


def test_private_fields_are_written_and_never_read_back(site):
    written = site.post("parts", parts=[NEW | {"cost": "17.77", "supplier": "Secret Ltd", "bin": "HIDDEN-2"}])
    assert Part.objects.values_list("cost", "bin").get(sku="0077") == (Decimal("17.77"), "HIDDEN-2")
    for response in (written, site.get("parts"), site.post("stock/batch", lines=[{"code": "0077"}])):
        assert response.is_success
        assert not any(private in response.text for private in ('"17.77', '"cost"', "Secret", "HIDDEN"))


def test_demo_parts_are_listed_only_on_request_and_give_way_to_own_parts(transactional_db):
    demo_stock.load(demo_rows(30))
    site = Program.with_key()
    assert [len(site.get("parts", demo=demo).json()["parts"]) for demo in (None, True)] == [0, 30]
    assert site.post("parts", parts=[NEW], dry_run=True).json()["demo_removed"]
    assert demo_stock.is_loaded()
    site.post("parts", parts=[NEW])
    assert [part["sku"] for part in site.get("parts", demo=True).json()["parts"]] == ["0077"]
