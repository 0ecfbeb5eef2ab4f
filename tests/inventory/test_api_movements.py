from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from inventory.api import writes
from inventory.models import Movement, Part
from shop import threads
from shop.models.keys import KeptAnswer
from tests.inventory.api_client import Program, refusal


@pytest.fixture
def till(open_shop):
    return Program.with_key(scope="stock")


def held(sku):
    return Part.objects.get(sku=sku).quantity


def counted(sku, count):
    return {"sku": sku, "count": count, "reason": "count"}


def test_movements_apply_in_order_and_name_the_key(till):
    response = till.move(("L1333", -2), counted("SNV2S/500G", 7), ("SNV2S/500G", -1.0))
    assert response.json()["stock"] == [{"sku": "L1333", "quantity": 4}, {"sku": "SNV2S/500G", "quantity": 6}]
    written = Movement.objects.filter(source="api").order_by("id").values_list("change", "reason", "note")
    assert list(written) == [(-2, "sale", "till"), (-23, "count", "till"), (-1, "sale", "till")]


def test_one_line_that_cannot_be_met_changes_nothing(till):
    assert refusal(till.move(("L1333", -1), ("L1600", -1))) == (409, "stock_conflict")
    unknown = till.move(("L1333", -1), ("l1333", -1))
    assert refusal(unknown) == (404, "unknown_sku")
    assert "'l1333'" in unknown.text
    assert held("L1333") == 6


def test_a_bad_body_is_refused_and_its_place_named(till):
    for figures in ({}, {"change": 1, "count": 1}, {"change": True}, {"change": 1.5}, {"count": -1}, {"chnage": 1}):
        response = till.move(("L1333", -1), {"sku": "L1333", "reason": "sale", **figures})
        assert refusal(response) == (400, "invalid_request")
        assert response.json()["error"]["text"].startswith("movements.1")
    assert refusal(till.move(("L1333", -1), dryrun=True)) == (400, "invalid_request")
    assert refusal(till.move(*[("L1333", 1)] * 1001)) == (400, "invalid_request")
    for content in (b"", b"{", b"[]", b"null", b"\xff", b'{"movements": [{"sku": "\\ud800"}]}', b"[" * 9999):
        assert refusal(till.send("POST", "stock/movements", content=content)) == (400, "invalid_request")
    assert refusal(till.send("POST", "stock/movements", content=b" " * 3_000_000)) == (413, "too_large")
    assert held("L1333") == 6


def test_a_dry_run_changes_nothing_and_leaves_its_idempotency_key_free(till):
    assert till.move(("L1333", -2), dry_run=True, once="a").json()["stock"][0]["quantity"] == 4
    assert held("L1333") == 6
    assert till.move(("L1333", -2), once="a").is_success
    assert held("L1333") == 4


def test_retries_that_race_in_several_writers_count_once(till, monkeypatch):
    with ThreadPoolExecutor(6) as writers, ThreadPoolExecutor(6) as clients:
        monkeypatch.setattr(threads, "_WRITER", writers)  # each has its own connection, as a process would
        responses = list(clients.map(lambda _: till.move(("L1333", -1), once="order-1"), range(12)))
    assert {(response.status_code, response.text) for response in responses} == {(200, responses[0].text)}
    assert sum("Idempotent-Replayed" in response.headers for response in responses) == 11
    assert held("L1333") == 5


def test_an_idempotency_key_belongs_to_one_request_of_one_program(till):
    till.move(("L1333", -1), once="1")
    assert till.move({"reason": "sale", "count": None, "change": -1, "sku": "L1333"}, once="1").is_success
    assert refusal(till.move(("L1333", -2), once="1")) == (409, "idempotency_key_reused")
    assert Program.with_key("second till").move(("L1333", -1), once="1").is_success
    assert held("L1333") == 4


def test_a_refused_sale_stays_refused_when_it_is_repeated(till):
    first = till.move(("L1600", -1), once="a")
    till.move(counted("L1600", 5))
    again = till.move(("L1600", -1), once="a")
    assert (again.status_code, again.text, held("L1600")) == (409, first.text, 5)


@pytest.mark.parametrize(("fault", "answer"), [(OperationalError, (503, "busy")), (OSError, (500, "write_failed"))])
def test_a_write_whose_answer_cannot_be_kept_is_undone_and_can_be_retried(till, monkeypatch, fault, answer):
    def fail(*arguments, **options):
        raise fault

    with monkeypatch.context() as broken:
        broken.setattr(KeptAnswer, "save", fail)
        assert refusal(till.move(("L1333", -1), once="a")) == answer
    assert till.move(("L1333", -1), once="a").json()["stock"][0]["quantity"] == 5


def test_only_old_answers_are_forgotten(till):
    for once, days in (("old", 31), ("recent", 29)):
        till.move(("L1333", -1), once=once)
        KeptAnswer.objects.filter(idempotency_key=once).update(created_at=timezone.now() - timedelta(days))
    writes.forget_old_answers()
    assert [str(kept) for kept in KeptAnswer.objects.all()] == ["recent"]


def test_a_late_snapshot_overwrites_no_newer_one(till):
    assert till.move(counted("L1333", 3), as_of="2020-01-01T12:00:00+02:00").is_success
    assert refusal(till.move(counted("L1333", 9), as_of="2020-01-01T09:59:00Z")) == (409, "stale_snapshot")
    assert refusal(till.move(counted("L1333", 9), as_of="9999-12-31T23:59:59-12:00")) == (409, "future_as_of")
    assert till.move(counted("L1600", 1), as_of="2020-01-01T10:00:00Z").is_success
    assert till.move(("L1333", -1), as_of="2020-01-01T08:00:00Z").is_success
    assert held("L1333") == 2
