from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from xlsxwriter import Workbook

from inventory import demo_stock, ledger
from inventory.feeds import alerts, steering, syncing
from inventory.models import Movement, Part
from inventory.models.feeds import Feed, HeldFile
from inventory.sheets.importing import Import
from inventory.sheets.layout import Mapping, remember
from shop.models.work import Mail


def stock(sku="T0"):
    return Part.objects.get(sku=sku).quantity


def catalogue():
    return list(Part.objects.order_by("sku").values_list("sku", "price", "quantity"))


def test_a_new_export_is_imported_when_the_feed_is_next_due(till):
    till.write(till.listing([7]))
    syncing.read_what_is_due()
    assert stock() == 12
    assert till.is_read().due_at > timezone.now() + timedelta(minutes=14)
    assert Movement.objects.values_list("balance", "source", "note").first() == (7, "feed", "Till")


def test_the_worker_reads_feeds(new_till, run):
    new_till.write(new_till.listing())
    run("work", "--once")
    assert stock() == 12


def test_a_feed_that_is_switched_off_is_not_read(till):
    Feed.objects.update(is_active=False)
    till.exports(till.listing([7]))
    assert stock() == 12


def test_an_old_file_keeps_a_later_sale_and_a_new_export_overwrites_it(till):
    sale = ledger.Change(Part.objects.get(sku="T0").pk, Movement.Reason.SALE, by=-2)
    ledger.record([sale], source=Movement.Source.ADMIN)
    till.is_read()
    assert stock() == 10
    Movement.objects.update(created_at=timezone.now() - timedelta(seconds=45))
    till.exports(till.listing(), age=30)
    assert stock() == 12


@pytest.mark.parametrize(
    ("doubt", "spoil"),
    [
        ("empty", lambda listing: ""),
        ("empty", lambda listing: listing(parts=0)),
        ("open_line", lambda listing: listing()[:-2]),
        ("fewer_rows", lambda listing: listing([7], parts=7)),
        ("fewer_rows", lambda listing: listing(["x", "y", "z", 7])),
        ("zeroes", lambda listing: listing([0, 0, 0])),
        ("reprices", lambda listing: listing(prices=["1.00"] * 3)),
        ("lost_columns", lambda listing: listing().replace("quantity", "other")),
        ("unmapped", lambda listing: listing().replace("sku", "other")),
        ("unreadable", lambda listing: "<html>Please sign in</html>\n"),
        ("unreadable", lambda listing: b"PK\x03\x04 half of a workbook"),
    ],
)
def test_a_doubtful_file_is_held_and_changes_nothing(till, doubt, spoil):
    before, dated = catalogue(), till.feed.figures_at
    feed = till.exports(spoil(till.listing))
    assert (list(feed.held.doubts), catalogue(), feed.figures_at) == ([doubt], before, dated)


def test_a_file_cut_between_its_warehouses_is_held(new_till):
    header, *rows = new_till.listing().splitlines()
    lines = [f"{header},warehouse\n", *(f"{row},{place}\n" for place in ("North", "South") for row in rows)]
    new_till.exports("".join(lines))
    assert (list(new_till.exports("".join(lines[:11])).held.doubts), stock()) == (["smaller"], 24)


def test_a_held_file_is_read_with_the_mapping_that_staff_then_give(till):
    Feed.objects.update(written=[], is_snapshot=False)
    feed = till.exports("Alfa;Beta\nT0;7\n")
    remember(["Alfa", "Beta"], Mapping(["sku", "quantity"]))
    steering.read_now(feed)
    assert (till.is_read().written, stock(), HeldFile.objects.count()) == (["quantity"], 7, 0)


def test_a_workbook_is_imported(new_till):
    with Workbook(content := BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, line in enumerate(new_till.listing().splitlines()):
            sheet.write_row(number, 0, line.split(","))
    new_till.exports(content.getvalue())
    assert stock() == 12


def test_a_fifth_is_not_over_a_fifth_and_missing_rows_stay(till):
    till.exports(till.listing([0, 0], ["1.00"] * 2, parts=8))
    assert (stock("T0"), stock("T9"), HeldFile.objects.count()) == (0, 12, 0)


def test_emptying_the_shelf_is_held_though_most_of_the_catalogue_is_out_of_stock(new_till):
    new_till.exports(new_till.listing([5, 5] + [0] * 8))
    assert "zeroes" in new_till.exports(new_till.listing([0] * 10)).held.doubts


def test_a_file_older_than_the_last_is_held(till):
    assert list(till.exports(till.listing([7]), age=3600).held.doubts) == ["older"]


def test_a_feed_of_changes_may_be_short(till):
    Feed.objects.update(is_snapshot=False)
    till.exports(till.listing([7], parts=1))
    till.exports(till.listing(parts=0))
    assert (stock(), HeldFile.objects.count()) == (7, 0)


def test_a_bad_row_leaves_the_others_to_be_imported(till):
    assert till.exports(till.listing([7, "x"])).outcome["refused_rows"] == [3]
    assert (stock("T0"), stock("T1")) == (7, 12)


def test_accepting_imports_the_file_that_was_held_and_not_a_later_one(till):
    feed = till.exports(till.listing([0, 0, 0]))
    till.write(till.listing([0] * 10))
    assert steering.decide(feed, feed.held.pk, accept=True)
    syncing.read_what_is_due()
    assert (stock("T0"), stock("T9"), HeldFile.objects.count()) == (0, 12, 0)


def test_a_decision_on_a_file_that_was_replaced_does_nothing(till):
    seen = till.exports(till.listing([0, 0, 0])).held.pk
    assert not steering.decide(till.exports(till.listing([0] * 10)), seen, accept=True)
    till.is_read()
    assert stock() == 12


def test_a_discarded_file_is_not_held_again(till):
    feed = till.exports(till.listing([0, 0, 0]))
    steering.decide(feed, feed.held.pk, accept=False)
    till.is_read()
    assert (stock(), HeldFile.objects.count()) == (12, 0)


def test_a_sound_file_ends_the_hold(till):
    till.exports("")
    till.exports(till.listing([7]))
    assert (stock(), HeldFile.objects.count()) == (7, 0)


def test_a_till_that_never_ends_its_last_line_is_held_only_once(new_till):
    feed = new_till.exports(new_till.listing().strip())
    steering.decide(feed, feed.held.pk, accept=True)
    new_till.is_read()
    new_till.exports(new_till.listing([7]).strip())
    assert stock() == 7


def test_accepting_one_cut_file_does_not_let_the_next_through(till):
    feed = till.exports(till.listing(parts=5)[:-2])
    steering.decide(feed, feed.held.pk, accept=True)
    assert till.is_read().rows == 5
    assert list(till.exports(till.listing()[:-2]).held.doubts) == ["open_line"]


def test_a_read_that_lost_its_lease_writes_nothing(till, monkeypatch):
    fetch = syncing.fetch

    def overtaken(feed):
        steering.read_now(feed)
        return fetch(feed)

    monkeypatch.setattr(syncing, "fetch", overtaken)
    till.exports(till.listing([7]))
    assert stock() == 12


def test_an_import_that_breaks_is_reported_without_its_message_and_tried_again(till, monkeypatch, caplog):
    content = till.listing([7])

    def broken(self, **options):
        raise ValueError(content)

    with monkeypatch.context() as patch:
        patch.setattr(Import, "apply", broken)
        assert till.exports(content).error == "unexpected"
    assert "ValueError" in caplog.text
    assert "Cable" not in caplog.text
    assert (till.is_read().error, stock()) == ("", 7)


def test_a_feeds_parts_replace_the_demo(new_till):
    demo_stock.load([{"sku": "D1", "name": "Demo cable", "price": "1.00", "quantity": "1"}])
    new_till.exports(new_till.listing())
    assert (Part.objects.count(), demo_stock.is_loaded()) == (10, False)


def test_staff_get_one_mail_for_each_spell_of_trouble(till, settings):
    settings.MAIL_URL = "smtp://127.0.0.1:25"  # the outbox is not run here
    Feed.objects.update(alert_to="owner@example.com")
    for content in ("", "\n", till.listing()):
        till.exports(content)
        alerts.alert_staff()
    Feed.objects.update(figures_at=timezone.now() - timedelta(days=1))
    alerts.alert_staff()
    alerts.alert_staff()
    assert [mail.subject for mail in Mail.objects.order_by("id")] == [
        "The feed “Till” holds a file for you.",
        "The feed “Till” is overdue.",
    ]


def test_what_was_sold_or_counted_after_the_file_was_made_is_kept(till):
    till.write(till.listing([4, 4, 4]), age=30)
    sold, counted = (Part.objects.get(sku=sku).pk for sku in ("T0", "T1"))
    changes = [ledger.Change(sold, Movement.Reason.SALE, by=-3), ledger.Change(counted, Movement.Reason.COUNT, to=7)]
    ledger.record(changes, source=Movement.Source.API)
    till.is_read()
    assert [Part.objects.get(sku=sku).quantity for sku in ("T0", "T1", "T2")] == [1, 7, 4]


def test_changes_by_warehouse_are_held(till):
    Feed.objects.update(is_snapshot=False)
    till.exports("sku,name,price,warehouse,quantity\nT0,Cable 0,9.90,Shop,1\n", age=30)
    assert (Part.objects.get(sku="T0").quantity, list(HeldFile.objects.get().doubts)) == (12, ["warehouses"])
