import csv
from datetime import timedelta
from itertools import count

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from chat import store
from chat.models import Conversation, StoredTurn
from inventory import demo_stock
from inventory.demand import report
from inventory.lookup import look_up
from inventory.models import Alias, Part, Substitute
from inventory.models.demand import Miss
from shop import threads
from shop.models import Shop
from tests.chat.test_socket import Visitor

LIST = "/admin/inventory/miss/"
_ids = count()


def ask(key, *questions):
    for question in questions:
        frames = [{"type": "parts", "answer": look_up(question).model_dump(mode="json")}]
        store.save(key, StoredTurn(ask_id=str(next(_ids)), question=question, frames=frames))


def baffle(key, question):
    turn = StoredTurn(ask_id=str(next(_ids)), question=question, frames=[])
    turn.is_understood = False
    store.save(key, turn)


def demands():
    return list(report.demands(report.misses_of_the_last(30)))


def figures():
    return [
        (demand.part.sku if demand.part else demand.words, {kind.value: n for kind, n in demand.kinds.items() if n})
        for demand in demands()
    ]


def staff(client, django_user_model, *permissions):
    user = django_user_model.objects.create_user("clerk", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(user)


async def test_the_chat_records_demand_and_the_api_does_not(open_shop, async_client):
    assert (await async_client.get("/api/v1/stock?q=rtx+5080")).json()["status"] == "not_carried"
    async with Visitor() as visitor:
        await visitor.ask("hello", "1")
        await visitor.ask("do you have an RTX 4070 and a Ryzen 9 9950X?", "2")
    assert {(miss.sku or miss.words, miss.kind) for miss in await threads.reading(list, Miss.objects.all())} == {
        ("G4070", "out_of_stock"),
        ("ryzen 9 9950x", "not_carried"),
    }


def test_a_part_counts_once_for_each_conversation_whatever_its_spelling(shop):
    ask("a", "rtx 4070", "3 x gefroce rtx4070", "rtx 4070")
    ask("b", "MSI Ventus 4070")
    assert figures() == [("G4070", {"out_of_stock": 2})]
    assert demands()[0].most_wanted == 3


@pytest.mark.parametrize(
    "spellings",
    [
        ["rtx 5090", "RTX5090", "nvidia gefroce rtx 5090 graphics card", "placă video 5090 sub 3000"],
        ["samsung 9100 pro 4tb", "4 TB 9100 PRO Samsung SSD", "9100pro 4000gb samsung"],
        ["noctua nh-d15", "NHD15 noctua cooler"],
        ["ryzen 9 9950x", "AMD 9950X", "9950x cpu"],
        ["64gb ddr5 sodimm", "DDR5 64 GB for my laptop"],
    ],
)
def test_spellings_of_a_part_that_is_not_carried_make_one_row(shop, spellings):
    for spelling in spellings:
        ask(spelling[:32], spelling)
    assert [kinds for _, kinds in figures()] == [{"not_carried": len(spellings)}]


def test_different_parts_that_are_not_carried_stay_apart(shop):
    ask("a", "rtx 5070", "rtx 5070 ti", "asus rtx 5070", "ssd of at least 8 TB", "ssd of at least 16 TB")
    assert len(figures()) == 5


def test_misses_are_split_by_kind_and_say_whether_an_alternative_was_shown(shop):
    ask("a", "20 x 7800x3d", "8gb ddr3l 1600 laptop", "7800x3d", "7800x3d under 10")
    baffle("a", "the thing that goes whirr")
    assert dict(figures()) == {
        "C78": {"too_few": 1},
        "L1600": {"out_of_stock": 1},
        "the thing that goes whirr": {"not_understood": 1},
    }
    assert [demand.part.sku for demand in demands() if demand.with_alternative] == ["L1600"]


def test_a_part_in_stock_or_over_the_budget_is_no_miss(shop):
    ask("a", "7800x3d", "7800x3d under 10")
    assert not figures()


@pytest.mark.parametrize(
    "contact", ["ana@pop.ro", "0722 123 456", "+40 (722) 123-456", "(415) 555-0123", "722123456", "https://t.me/ana"]
)
def test_contact_details_are_never_recorded(db, contact):
    ask("a", f"rtx 5090 {contact}", contact)
    baffle("a", f"ring me on {contact} please")
    assert sorted(Miss.objects.values_list("words", flat=True)) == ["ring me on please", "rtx 5090"]


def test_demand_outlives_an_expired_conversation_without_its_id_or_free_text(shop):
    Shop(pk=1, days_kept=10).save()
    ask("old", "rtx 4070", "rtx 5090")
    baffle("old", "I am Ion Popescu")
    ask("resumed", "rtx 4070")
    long_ago = timezone.now() - timedelta(11)
    StoredTurn.objects.update(created_at=long_ago)
    Conversation.objects.update(started_at=long_ago)
    ask("resumed", "7800x3d")
    store.expire_conversations()
    assert Conversation.objects.get().key == "resumed"
    assert StoredTurn.objects.count() == 2
    assert dict(figures()) == {"G4070": {"out_of_stock": 2}, "rtx 5090": {"not_carried": 1}, "": {"not_understood": 1}}
    assert Miss.objects.exclude(conversation=None).count() == 1


def test_deleting_a_conversation_takes_its_demand_along(shop, admin_client):
    for key in "abcd":
        ask(key, "rtx 4070")
    ids = dict(Conversation.objects.values_list("key", "id"))
    store.forget("a")
    admin_client.post(f"/admin/chat/conversation/{ids['b']}/delete/", {"post": "yes"})
    admin_client.post(
        "/admin/chat/conversation/", {"action": "delete_selected", "_selected_action": ids["c"], "post": "yes"}
    )
    assert [turn.conversation.key for turn in StoredTurn.objects.all()] == ["d"]
    assert figures() == [("G4070", {"out_of_stock": 1})]


def test_a_row_can_be_dismissed(shop, admin_client):
    ask("a", "rtx 4070", "rtx 5090")
    dismiss = f"{LIST}{Miss.objects.get(sku='').subject}/dismiss/"
    assert admin_client.get(dismiss).status_code == 405
    admin_client.post(dismiss)
    assert figures() == [("G4070", {"out_of_stock": 1})]


def test_demand_for_demo_parts_goes_with_the_demo(shop):
    ask("a", "rtx 4070")
    Part.objects.update(is_demo=True)
    demo_stock.remove()
    assert not figures()


def test_the_list_and_its_export_follow_the_period_and_the_kind(shop, admin_client):
    ask("a", "rtx 4070", "rtx 5090")
    Miss.objects.filter(sku="").update(day=timezone.localdate() - timedelta(40))
    for query, expected in [("?days=x", [True, False]), ("?days=90&kind=not_carried", [False, True])]:
        for page in (LIST, f"{LIST}export/"):
            text = admin_client.get(page + query).text
            assert [name in text for name in ("VENTUS", "rtx 5090")] == expected


def test_a_customers_words_stay_text_in_the_page_and_the_export(db, admin_client):
    baffle("a", '=HYPERLINK("x");=1+1 <b>')
    assert "=1+1 &lt;b&gt;" in admin_client.get("/admin/").text
    export = admin_client.get(f"{LIST}export/").content.decode("utf-8-sig")
    [row] = csv.DictReader(export.splitlines())
    assert (row["asked_for"], row["not_understood"]) == ('\'=HYPERLINK("x");=1+1 <b>', "1")


def test_an_alias_added_from_a_row_answers_the_next_customer(shop, admin_client):
    ask("a", "zorblax paste")
    row, paste = f"{LIST}{demands()[0].subject}/", Part.objects.get(sku="0042")
    text = admin_client.get(row).context["form"]["text"].value()
    admin_client.post(row, {"text": text, "part": paste.pk})
    assert [match.sku for match in look_up("do you have zorblax paste?").matches] == ["0042"]


def test_a_substitute_added_from_a_row_is_offered_first(shop, admin_client):
    ask("a", "rtx 4070")
    row, ids = f"{LIST}{demands()[0].subject}/", dict(Part.objects.values_list("sku", "id"))
    Substitute.objects.create(part_id=ids["G4070"], offer_id=ids["G4070T"], ruling="block")
    for refused in ("G4070", "G4070T", "G4060"):
        assert admin_client.post(row, {"offer": ids[refused]}).context["form"].errors
    admin_client.post(row, {"offer": ids["G7800"]})
    assert Substitute.objects.get(ruling="pin").offer.sku == look_up("rtx 4070").alternatives[0].sku == "G7800"


def test_the_front_page_lists_low_stock_with_the_largest_shortfall_first(shop, admin_client):
    for sku, level, incoming in [("G4070", 5, 4), ("L1600", 3, 0), ("C78", 1, 0)]:
        Part.objects.filter(sku=sku).update(reorder_level=level, incoming_quantity=incoming)
    Part.objects.filter(sku="C56").update(reorder_level=900, archived=True)
    low = admin_client.get("/admin/").context["panels"]["low"]
    assert [(row["part"].sku, [one.width for one in row["bar"]]) for row in low["rows"]] == [
        ("L1600", []),
        ("G4070", [800]),
    ]


@pytest.mark.parametrize(
    ("permission", "panels"),
    [("", []), ("view_part", ["low"]), ("view_miss", ["demand"]), ("view_message", ["inbox"])],
)
def test_the_front_page_shows_only_what_a_person_may_see(db, client, django_user_model, permission, panels):
    staff(client, django_user_model, permission)
    assert list(client.get("/admin/").context["panels"]) == panels


def test_demand_is_closed_to_staff_without_the_permission(db, client, django_user_model):
    ask("a", "rtx 5090")
    staff(client, django_user_model, "view_part")
    assert {client.get(LIST + page).status_code for page in ("", "export/", f"{demands()[0].subject}/")} == {403}


def test_seeing_demand_is_not_enough_to_act_on_it(shop, client, django_user_model):
    ask("a", "rtx 5090")
    staff(client, django_user_model, "view_miss")
    row = f"{LIST}{demands()[0].subject}/"
    assert "/admin/chat/conversation/" not in client.get(row).text
    assert client.post(row, {"text": "rtx 5090", "part": Part.objects.first().pk}).status_code == 403
    assert client.post(f"{row}dismiss/").status_code == 403
    assert (Alias.objects.count(), Miss.objects.count()) == (0, 1)
