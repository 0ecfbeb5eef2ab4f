from decimal import Decimal

import pytest
from django.contrib.auth.models import Permission
from django.utils import translation

from inventory import demo_stock
from inventory.demo import demo_rows
from inventory.lookup import look_up
from inventory.models import Alias, Part, Substitute
from tests.staff import FormValues, part, sell

PARTS = "/admin/inventory/part/"


@pytest.fixture
def form(shop, admin_client):
    """Opens a page now, and gives the function that saves it later."""

    def open_form(sku, page="change", query=""):
        url = f"{PARTS}{part(sku).pk}/{page}/{query}" if sku else f"{PARTS}add/"
        values = FormValues(admin_client.get(url)).values
        return lambda **changes: admin_client.post(url, values | changes)

    return open_form


def listed(response):
    return [found.sku for found in response.context["cl"].result_list]


def test_the_search_is_the_chats_and_also_finds_archived_parts(shop, admin_client):
    Part.objects.filter(sku="G4070").update(archived=True)
    assert listed(admin_client.get(PARTS, {"q": "gefroce rtx4070"})) == ["G4070"]


def test_filters(shop, admin_client):
    assert listed(admin_client.get(PARTS, {"stock": "out", "category": "cpu"})) == ["C136K", "C94"]


def test_a_stale_form_keeps_a_colleagues_sale_and_price(form):
    save = form("S990")
    sell("S990", 3)
    Part.objects.filter(sku="S990").update(price=150)

    assert save(name="Samsung 9100 PRO 2TB NVMe SSD", quantity=99).status_code == 302

    (found,) = look_up("9100 pro").matches
    assert (found.quantity, found.price) == (5, Decimal(150))


def test_a_form_that_was_sent_back_is_still_not_written_over_a_colleagues_work(form, admin_client):
    save = form("S990")
    Part.objects.filter(sku="S990").update(price=150, archived=True, incoming_date="2027-03-01")
    sent_back = save(reorder_level="many")

    admin_client.post(sent_back.wsgi_request.path, FormValues(sent_back).values | {"reorder_level": 2})

    saved = part("S990")
    assert (saved.reorder_level, saved.price, saved.archived, saved.incoming_date.month) == (2, 150, True, 3)


def test_a_stale_form_keeps_a_colleagues_aliases_and_rulings(form):
    renamed, deleted = (Alias.objects.create(part=part("G4070"), text=text) for text in ("old", "gone"))
    Substitute.objects.create(part=part("G4070"), offer=part("G7800"), ruling="pin")
    save = form("G4070")
    Alias.objects.filter(pk=renamed.pk).update(text="new")
    deleted.delete()
    Substitute.objects.update(ruling="block")

    assert save(**{"bin": "A1", "substitutes-0-offer": part("S990").pk}).status_code == 302

    assert [alias.text for alias in Alias.objects.all()] == ["new"]
    assert Substitute.objects.values_list("offer__sku", "ruling").get() == ("S990", "block")


def test_editing_a_row_that_a_colleague_deleted_says_so(form):
    alias = Alias.objects.create(part=part("TONER"), text="old")
    save = form("TONER")
    alias.delete()
    assert "has deleted a row" in save(**{"aliases-0-text": "new"}).text
    assert save(**{"aliases-0-DELETE": "on"}).status_code == 302


def test_an_alias_is_edited_and_deleted(form):
    Alias.objects.create(part=part("TONER"), text="old")
    form("TONER")(**{"aliases-0-text": "new"})
    assert Alias.objects.get().text == "new"
    form("TONER")(**{"aliases-0-DELETE": "on"})
    assert not Alias.objects.exists()


def test_a_link_proposes_an_alias_which_is_saved_once(form):
    save = form("TONER", query="?alias=cartus+%22%3Cnegru%3E")
    assert not Alias.objects.exists()
    assert save().status_code == 302
    assert "already has this one" in save().text
    assert form("TONER", query="?alias=cartus+%22%3Cnegru%3E")().status_code == 302
    assert Alias.objects.get().text == 'cartus "<negru>'


def test_a_corrected_spec_takes_effect_at_once_and_can_be_taken_back(form):
    form("V1600")(correct_memory_type="ddr3l")
    assert look_up("patriot ddr3l").matches[0].sku == "V1600"
    form("V1600")(correct_memory_type="")
    assert look_up("patriot ddr3l").matches == []


def test_a_corrected_category_brings_its_own_spec_fields(form):
    form("KULER")(correct_category="case-fan")
    form("KULER")(correct_pwm="yes")
    assert look_up("120mm pwm fan").matches[0].sku == "KULER"


@pytest.mark.parametrize("text", ["plenty", "-8", "3.200"])
def test_a_spec_that_is_no_plain_number_is_sent_back(form, text):
    assert "Enter a number." in form("V1600")(correct_capacity_gb=text).text
    assert part("V1600").corrected == {}


def test_a_new_part_is_found_with_no_stock(form):
    form(None)(sku="NEW", name="AMD Ryzen 7 9700X", price="349.00")
    answer = look_up("9700x")
    assert (answer.status, answer.matches[0].specs["socket"]) == ("out_of_stock", "AM5")


@pytest.mark.parametrize(("offer", "saved"), [("G7800", True), ("G4070", False)])
def test_a_substitute_is_saved_unless_it_is_the_part_itself(form, offer, saved):
    row = {"substitutes-TOTAL_FORMS": 1, "substitutes-0-offer": part(offer).pk, "substitutes-0-ruling": "block"}
    assert form("G4070")(**row).status_code == (302 if saved else 200)
    assert part("G4070").substitutes.exists() == saved


def test_an_alias_takes_effect_at_once(form):
    form("TONER")(**{"aliases-TOTAL_FORMS": 1, "aliases-0-text": "cartus imprimanta"})
    assert look_up("aveti cartuș imprimantă?").matches[0].sku == "TONER"


@pytest.mark.parametrize(
    ("reason", "units", "left"), [("sale", 3, 5), ("receipt", 3, 11), ("count", 3, 3), ("correction", -1, 7)]
)
def test_a_movement_is_recorded_with_its_reason_and_its_author(form, reason, units, left):
    form("S990", "move")(reason=reason, units=units)
    movement = part("S990").movements.first()
    assert (part("S990").quantity, movement.reason, movement.user.username) == (left, reason, "admin")


@pytest.mark.parametrize("values", [{"units": 3}, {"reason": "sale", "units": 9}, {"reason": "sale", "units": -1}])
def test_a_bad_movement_changes_nothing(form, values):
    assert "errorlist" in form("S990", "move")(**values).text
    assert part("S990").quantity == 8


def test_a_double_click_counts_once(form):
    save = form("S990", "move")
    save(reason="sale", units=2)
    assert "just recorded" in save(reason="sale", units=2).text
    assert part("S990").quantity == 6


def test_a_count_does_not_erase_a_sale_made_meanwhile(form):
    save = form("S990", "move")
    sell("S990", 1)
    assert "has changed" in save(reason="count", units=8).text
    assert part("S990").quantity == 7


def test_someone_who_may_only_look_changes_nothing(shop, client, django_user_model):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_part"))
    client.force_login(viewer)
    url = f"{PARTS}{part('S990').pk}/"
    assert client.get(f"{url}change/").status_code == 200
    assert client.post(f"{url}move/", {"reason": "sale", "units": 1, "latest": 0}).status_code == 403
    assert client.post(f"{PARTS}remove-demo/").status_code == 403


def test_the_history_of_a_part(shop, admin_client):
    sell("S990", 2)
    page = admin_client.get("/admin/inventory/movement/", {"part__id__exact": part("S990").pk})
    assert [movement.change for movement in page.context["cl"].result_list] == [-2, 8]


def test_gaps_are_listed_with_most_stock_first(form, admin_client):
    form("B5")(name="ASUS PRIME B760M-K")
    form("B4")(name="ASUS PRIME B760M-A")
    page = admin_client.get(f"{PARTS}gaps/", {"category": "motherboard"})
    assert [(found.sku, missing) for found, missing in page.context["worklist"]] == [
        ("B5", "Memory type"),
        ("B4", "Memory type"),
    ]
    row = next(row for row in page.context["rows"] if row["category"] == "motherboard")
    assert (row["parts"], row["gaps"], row["gaps_in_stock"]) == (5, 2, 1)


def test_the_demo_goes_in_one_step_and_does_not_come_back(db, admin_client):
    demo_stock.load(demo_rows(30))
    assert "Demo data" in admin_client.get("/").text
    admin_client.post(f"{PARTS}remove-demo/")
    assert not Part.objects.exists()
    assert not demo_stock.is_due()
    assert "Demo data" not in admin_client.get("/").text


def test_the_language_is_switched_and_the_page_kept(shop, admin_client):
    page = admin_client.get(PARTS, {"stock": "out"})
    switch = {"next": FormValues(page).values["next"], "language": "ro"}
    with translation.override("en"):  # the request leaves its language active
        page = admin_client.post("/admin/language/", switch, follow=True)
    assert page.redirect_chain == [(f"{PARTS}?stock=out", 302)]
    assert "Stoc epuizat" in page.text
