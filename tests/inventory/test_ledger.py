from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import Sum

from inventory.ledger import Change, StockError, record
from inventory.models import Movement, Part

SALE, COUNT, ADMIN = Movement.Reason.SALE, Movement.Reason.COUNT, Movement.Source.ADMIN


def part(sku):
    return Part.objects.get(sku=sku)


def test_movements_add_up_to_the_quantity(shop):
    cpu = part("C78").pk
    record([Change(cpu, SALE, by=-2), Change(cpu, COUNT, to=9), Change(cpu, COUNT, to=9)], source=ADMIN)
    assert list(part("C78").movements.order_by("id").values_list("change", "balance")) == [(7, 7), (-2, 5), (4, 9)]
    assert part("C78").quantity == part("C78").movements.aggregate(total=Sum("change"))["total"] == 9


def test_a_batch_that_cannot_be_met_changes_nothing(shop):
    with pytest.raises(StockError, match="C146K has 2 in stock, so 3 cannot be taken"):
        record([Change(part("C78").pk, SALE, by=-1), Change(part("C146K").pk, SALE, by=-3)], source=ADMIN)
    assert part("C78").quantity == 7


def test_the_database_itself_refuses_negative_stock(shop):
    with pytest.raises(IntegrityError), transaction.atomic():
        Part.objects.update(quantity=-1)


def test_a_movement_cannot_be_rewritten(shop):
    with pytest.raises(TypeError):
        Movement.objects.first().save()


def take_with_the_ledger(part_id, both_ready):
    both_ready.wait()
    record([Change(part_id, SALE, by=-3)], source=ADMIN)


def take_with_no_guard(part_id, both_ready):
    held = Part.objects.get(pk=part_id).quantity
    both_ready.wait()
    Part.objects.filter(pk=part_id).update(quantity=held - 3)


@pytest.mark.parametrize(("take", "winners"), [(take_with_the_ledger, 1), (take_with_no_guard, 2)])
def test_of_two_buyers_of_the_last_three_one_wins(open_shop, take, winners):
    """The unguarded control oversells, which shows that the test does see the race."""
    part_id, both_ready = part("B650").pk, Barrier(2)

    def buy(_):
        try:
            take(part_id, both_ready)
        except StockError:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(buy, range(2))) == winners
    assert part("B650").quantity == 0


@pytest.mark.parametrize(
    ("reason", "units", "incoming", "expected"),
    [("receipt", 4, 6, True), ("receipt", 12, 0, False), ("return", 4, 10, True)],
)
def test_what_is_received_is_no_longer_on_order(shop, reason, units, incoming, expected):
    Part.objects.filter(sku="C78").update(incoming_quantity=10, incoming_date="2027-03-01")
    record([Change(part("C78").pk, Movement.Reason(reason), by=units // 2)] * 2, source=ADMIN)
    assert (part("C78").incoming_quantity, bool(part("C78").incoming_date)) == (incoming, expected)


def test_the_database_itself_refuses_a_second_reversal(shop):
    reversal = Change(part("C78").pk, Movement.Reason.CORRECTION, by=-1, reverses=part("C78").movements.get())
    with pytest.raises(IntegrityError):
        record([reversal, reversal], source=ADMIN)
