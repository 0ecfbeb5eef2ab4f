from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test import Client

from inventory import catalogue, demo_stock
from inventory.models import Movement, Part
from inventory.models.movements import Tally
from inventory.tallies.scanning import MOST_LINES, read_lines
from tests.staff import FormValues, part, sell, signed_in

TALLIES = "/admin/inventory/tally/"


class Screen:
    def __init__(self, client, page):
        self.client, self.url = client, TALLIES + page
        self.page = client.get(self.url)

    def check(self, **typed):
        self.page = self.client.post(self.url, FormValues(self.page).values | typed)
        return self

    def confirm(self, **typed):
        form = FormValues(self.page)
        return self.client.post(self.url, form.values | form.confirm | typed)


@pytest.fixture
def clerk(shop):
    return signed_in("Clerk")


def add_part(sku, **codes):
    catalogue.save(Part(sku=sku, name="Bracket", price=1, **codes))


def stock(*skus):
    return [part(sku).quantity for sku in skus]


def receive(clerk, lines, reference=""):
    Screen(clerk, "delivery/").check(lines=lines, reference=reference).confirm()
    return Tally.objects.first()


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("R32B", 1),
        ("0740617319736\r\n740617319736\r\n\r\n", 2),
        ("r32b 7", 7),
        ("R32B\t7\t", 7),
        ("R32B ; 7", 7),
        ("R32B,7", 7),
        ("KF436C18BBK2/32 x 7", 7),
        ("kf436c18bbk232 7\nR32B", 8),
    ],
)
def test_ways_to_write_a_line(shop, text, units):
    assert read_lines(text) == ({part("R32B").pk: units}, [])


@pytest.mark.parametrize(
    "line",
    [
        "R32X",
        "R1 6",
        "R1,6",
        "R16 -3",
        "R16 1.5",
        "R16 1,5",
        "R16;3,000",
        "R16;",
        "R16;2;38",
        "R16 40617319",
        "\t5",
        "-",
    ],
)
def test_a_doubtful_line_is_listed_and_not_guessed_at(shop, line):
    units, (problem,) = read_lines(f"\n{line}")
    assert (units, problem.number, problem.line) == ({}, 2, line)


def test_codes_are_text(db):
    for sku in ("0042", "42", "12.50", "1250"):
        add_part(sku)
    assert read_lines("0042 1\n12.50 2") == ({part("0042").pk: 1, part("12.50").pk: 2}, [])


def test_an_ambiguous_line_names_its_candidates(shop):
    add_part("OPEN-BOX", gtin="0740617319736")
    add_part("LONG", mpn="R16 200")
    units, problems = read_lines("0740617319736\nR16 200\nR16 200;3")
    assert [{hit.sku for hit in problem.candidates} for problem in problems] == [{"R32B", "OPEN-BOX"}, {"LONG", "R16"}]
    assert units == {part("LONG").pk: 3}


def test_a_delivery_is_shown_first_and_then_added(clerk):
    screen = Screen(clerk, "delivery/").check(lines="S990 7\nNOPE 2\nR16", reference="F 12")
    assert all(text in screen.page.text for text in ("add 7", "No part has this code"))
    assert stock("S990", "R16") == [8, 12]
    sell("S990", 1)

    assert "NOPE 2" in clerk.get(screen.confirm().url).text

    assert stock("S990", "R16") == [14, 13]
    movement = part("S990").movements.first()
    assert (movement.reason, movement.note, movement.user.username) == ("receipt", "F 12", "clerk")


def test_only_what_was_shown_is_confirmed(clerk):
    screen = Screen(clerk, "delivery/").check(lines="S990 7")
    assert "changed since you checked" in screen.confirm(lines="S990 70").text
    assert stock("S990") == [8]


def test_two_clicks_at_once_add_once(open_shop):
    clerk, both_ready = signed_in("Clerk"), Barrier(2)
    screen = Screen(clerk, "delivery/").check(lines="S990 7", reference="F1")
    form = FormValues(screen.page)

    def click(_):
        browser = Client()
        browser.cookies = clerk.cookies
        both_ready.wait()
        try:
            return browser.post(screen.url, form.values | form.confirm).url
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(click, range(2))) == {f"{TALLIES}{Tally.objects.get().pk}/change/"}
    assert stock("S990") == [15]


def test_a_page_used_again_says_so(clerk):
    screen = Screen(clerk, "delivery/").check(lines="S990 7")
    screen.confirm()
    assert "already recorded" in screen.check(lines="R16 1").page.text
    screen.confirm()
    assert stock("S990", "R16") == [15, 13]


def test_a_repeated_invoice_is_warned_of_unless_it_was_undone(clerk):
    def warned():
        return "already been received" in Screen(clerk, "delivery/").check(lines="R16", reference="fx-12").page.text

    tally = receive(clerk, "S990 7", "FX 12")
    assert warned()
    clerk.post(f"{TALLIES}{tally.pk}/undo/")
    assert not warned()


def test_too_many_lines_are_refused_and_kept(clerk):
    page = Screen(clerk, "delivery/").check(lines="R16\n" * (MOST_LINES + 1)).page
    assert "at most 2000 lines" in page.text
    assert FormValues(page).values["lines"].count("R16") == MOST_LINES + 1


def test_a_count_from_a_bin_sets_only_what_was_counted(clerk):
    Part.objects.filter(sku__in=["S990", "R16", "C78"]).update(bin="A1")
    screen = Screen(clerk, "count/?bin=a1")
    Part.objects.filter(sku="S990").update(bin="B2")
    screen.check(**{f"units-{part('S990').pk}": 7, f"units-{part('C78').pk}": 0}, lines="R32B\nR32B")
    assert "set to 7" in screen.page.text
    assert [left.sku for left in screen.page.context["uncounted"]] == ["R16"]
    screen.confirm()
    assert stock("S990", "C78", "R16", "R32B") == [7, 0, 12, 2]


@pytest.mark.parametrize(("answer", "left"), [("before", 4), ("after", 7)])
def test_a_sale_during_a_count_has_to_be_settled(clerk, answer, left):
    screen = Screen(clerk, "count/").check(lines="S990 7")
    sell("S990", 3)
    screen.page = screen.confirm()
    assert "Moved during the count: -3 (Sale)" in screen.page.text
    assert "say whether you counted it" in screen.confirm().text
    assert stock("S990") == [5]
    screen.confirm(**{screen.page.context["review"].lines[0].question: answer})
    assert stock("S990") == [left]


def test_a_delivery_is_undone_once_and_is_on_order_again(clerk):
    Part.objects.filter(sku="S990").update(incoming_quantity=5)
    tally = receive(clerk, "S990 7\nR16 2")
    clerk.post(f"/admin/inventory/movement/{part('R16').movements.first().pk}/undo/")
    assert stock("S990", "R16") == [15, 12]

    clerk.post(f"{TALLIES}{tally.pk}/undo/")
    assert "nothing left to undo" in clerk.post(f"{TALLIES}{tally.pk}/undo/").text
    assert "nothing left to undo" in clerk.post(f"/admin/inventory/movement/{Movement.objects.first().pk}/undo/").text

    assert (stock("S990", "R16"), part("S990").incoming_quantity) == ([8, 12], 5)
    assert [movement.change for movement in part("S990").movements.all()] == [-7, 7, 8]


def test_undoing_a_count_keeps_a_later_sale(clerk):
    Screen(clerk, "count/").check(lines="S990 80").confirm()
    sell("S990", 1)
    clerk.post(f"{TALLIES}{Tally.objects.get().pk}/undo/")
    assert stock("S990") == [7]


def test_nothing_is_undone_if_some_of_it_was_sold(clerk):
    tally = receive(clerk, "R16 2\nR32 2")
    sell("R32", 1)
    assert "R32 has 1 in stock" in clerk.post(f"{TALLIES}{tally.pk}/undo/").text
    assert stock("R16", "R32") == [14, 1]


def test_a_later_count_stands(clerk):
    tally = receive(clerk, "S990 2\nR16 2")
    Screen(clerk, "count/").check(lines="S990 8").confirm()
    assert "counted since" in clerk.get(f"{TALLIES}{tally.pk}/undo/").text
    clerk.post(f"{TALLIES}{tally.pk}/undo/")
    assert stock("S990", "R16") == [8, 12]


def test_practice_on_the_demo_does_not_keep_it_from_being_removed(clerk):
    Part.objects.update(is_demo=True)
    clerk.post(f"{TALLIES}{receive(clerk, 'S990 2').pk}/undo/")
    demo_stock.remove()
    connection.check_constraints()
    assert not Movement.objects.exists()


def test_someone_who_may_only_look_records_and_undoes_nothing(clerk):
    tally = receive(clerk, "S990 2")
    Permission.objects.get(codename="add_movement").group_set.clear()
    pages = ("tally/delivery", "tally/count", f"tally/{tally.pk}/undo", f"movement/{tally.movements.get().pk}/undo")
    assert {clerk.post(f"/admin/inventory/{page}/").status_code for page in pages} == {403}
