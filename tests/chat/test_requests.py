import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from chat import jobs, requests_views, restock, store
from chat.models import Conversation, StoredTurn
from chat.models.inbox import Message, StockRequest
from inventory import catalogue, demo_stock, ledger
from inventory.models import Movement, Part
from inventory.models.demand import Miss
from shop import outbox

NOTIFY = "/notify?sku=G4070&lang=en"
NOTE = {"text": "Keep one <b>for me</b>", "contact": "+40 722 123 456", "name": "Ana", "consent": "on"}


@pytest.fixture(autouse=True)
def parts(db):
    for sku, name in [("G4070", "MSI GeForce RTX 4070 VENTUS 2X 12G OC"), ("SNV2S/500G", "Kingston NV2 500 GB")]:
        catalogue.save(Part(sku=sku, name=name, price=1))


@pytest.fixture(autouse=True)
def mail(db, settings, mailoutbox):
    """Sends what is due, and gives all that was ever sent."""
    settings.MAIL_URL, settings.PUBLIC_URL = "smtp://localhost:25", "https://shop.example"

    def sent():
        restock.tell_those_waiting()
        outbox.send_what_is_due()
        return mailoutbox

    return sent


def stock(sku, quantity):
    count = ledger.Change(Part.objects.get(sku=sku).pk, Movement.Reason.COUNT, to=quantity)
    ledger.record([count], source=Movement.Source.ADMIN)


def link_in(mail):
    return re.search(r"https://shop\.example(/notify/\w+)", mail.body)[1]


def ago(days):
    return timezone.now() - timedelta(days)


@pytest.fixture
def link(client, mail):
    assert "Check your email" in client.post(NOTIFY, {"email": "ana@example.com"}, follow=True).text
    return link_in(mail()[0])


def test_a_customer_who_confirmed_is_told_once_when_the_part_is_back(client, mail, link):
    assert "We will email you" in client.post(link, {"action": "confirm"}, follow=True).text
    assert len(mail()) == 1
    for quantity in (2, 0, 5):
        stock("G4070", quantity)
        mail()
    _confirmation, back = mail()
    assert back.to == ["ana@example.com"]
    assert back.subject == "Partsdesk: MSI GeForce RTX 4070 VENTUS 2X 12G OC is back in stock"
    assert StockRequest.objects.get().email is None


def test_opening_the_link_confirms_nothing(client, mail, link):
    assert "Yes, email me" in client.get(f"{link}?action=confirm").text
    stock("G4070", 2)
    assert len(mail()) == 1


def test_a_withdrawn_request_is_not_told_and_cannot_be_revived(client, mail, link):
    for action in ("confirm", "withdraw", "confirm"):
        page = client.post(link, {"action": action}, follow=True)
    stock("G4070", 2)
    assert "withdrawn" in page.text
    assert len(mail()) == 1


def test_asking_again_sends_nothing_and_looks_like_a_first_request(client, mail, link):
    again, first = (client.post(NOTIFY, {"email": email}, follow=True) for email in ("ANA@example.com", "bo@b.example"))
    assert (again.redirect_chain, again.text) == (first.redirect_chain, first.text)
    assert [one.to for one in mail()] == [["ana@example.com"], ["bo@b.example"]]


def test_a_mailbox_gets_three_unconfirmed_mails_however_it_is_spelt(client, mail, link):
    client.post(link, {"action": "withdraw"})
    for email in ["a.na@example.com", '"ana"@example.com', *(f"ana+{n}@Example.com" for n in range(5))]:
        client.post(NOTIFY, {"email": email})
    assert len(mail()) == 3
    client.post(link_in(mail()[1]), {"action": "confirm"})
    client.post(NOTIFY, {"email": "ana@example.com"})
    assert len(mail()) == 4


def test_the_whole_shop_sends_only_so_many_links_an_hour(client, mail, link, monkeypatch):
    monkeypatch.setattr(restock, "MOST_IN_AN_HOUR", 1)
    assert client.post(NOTIFY, {"email": "bo@example.com"}).status_code == 429
    assert len(mail()) == 1


@pytest.mark.parametrize(
    "email", ["", "ana", "a@b.example\nBcc: c@d.example", "a@b.example, c@d.example", "a\x00@b.ro"]
)
def test_a_bad_address_is_refused(client, email):
    assert client.post(NOTIFY, {"email": email}).context["form"].errors
    assert not StockRequest.objects.exists()


@pytest.mark.parametrize("path", ["/notify", "/notify?sku=none", "/notify?sku=%00", "/notify/0123abc"])
def test_an_unknown_part_or_link_gets_a_page_that_says_so(client, path):
    page = client.get(path)
    assert (page.status_code, "in the chat" in page.text) == (404, True)


def test_no_address_is_taken_for_a_part_in_stock_or_without_a_mail_server(client, settings):
    stock("SNV2S/500G", 1)
    assert "in stock now" in client.post("/notify?sku=SNV2S%2F500G", {"email": "ana@example.com"}).text
    settings.MAIL_URL = ""
    assert "/message?sku=G4070" in client.post(NOTIFY, {"email": "ana@example.com"}).text
    assert not StockRequest.objects.exists()


def test_the_link_opens_in_the_language_of_the_request(client, mail):
    client.post("/notify?sku=G4070&lang=ro", {"email": "ana@example.com"})
    assert '<html lang="ro">' in client.get(link_in(mail()[0])).text


@pytest.mark.parametrize(
    ("action", "field", "days"), [("", "created_at", 2), ("confirm", "created_at", 180), ("withdraw", "finished_at", 7)]
)
def test_a_request_expires(client, link, action, field, days):
    client.post(link, {"action": action})
    StockRequest.objects.update(**{field: ago(days - 0.1)})
    restock.expire_requests()
    assert client.get(link).status_code == 200
    StockRequest.objects.update(**{field: ago(days + 0.1)})
    assert client.post(link, {"action": "confirm"}).status_code == 404
    restock.expire_requests()
    assert not StockRequest.objects.exists()


def test_a_request_does_not_hold_up_removing_the_demo(client, mail, link):
    client.post(link, {"action": "confirm"})
    Part.objects.update(is_demo=True)
    demo_stock.remove()
    assert "withdrawn" in client.post(link, {"action": "withdraw"}, follow=True).text


def test_staff_see_who_waits_but_never_the_link(admin_client, client, link):
    client.post(link, {"action": "confirm"})
    assert [
        (row["sku"], row["count"]) for row in admin_client.get("/admin/").context["panels"]["requests"]["rows"]
    ] == [("G4070", 1)]
    for page in ("?state__exact=waiting&sku=G4070", f"{StockRequest.objects.get().pk}/change/"):
        text = admin_client.get(f"/admin/chat/stockrequest/{page}").text
        assert "ana@example.com" in text
        assert link.removeprefix("/notify/") not in text


def test_a_message_reaches_the_inbox_once_with_its_part_and_conversation(client, admin_client):
    store.save("key", StoredTurn(ask_id="1", question="rtx 4070", frames=[]))
    turns = list(StoredTurn.objects.values())
    for _ in range(2):
        assert "was sent" in client.post(f"/message?sku=G4070&token={store.token_for('key')}", NOTE, follow=True).text
    page = admin_client.get(f"/admin/chat/message/{Message.objects.get().pk}/change/").text
    conversation = f"/admin/chat/conversation/{Conversation.objects.get().pk}/change/"
    assert all(text in page for text in ("&lt;b&gt;for me", "+40 722 123 456", "VENTUS", conversation))
    assert list(StoredTurn.objects.values()) == turns


def test_a_forged_token_links_no_conversation(client):
    store.save("key", StoredTurn(ask_id="1", frames=[]))
    client.post("/message?token=key:forged&sku=none", NOTE)
    assert list(Message.objects.values_list("conversation", "sku")) == [(None, "")]


@pytest.mark.parametrize("fault", [{"consent": ""}, {"contact": "later"}, {"text": " "}, {"text": "x" * 2001}])
def test_a_faulty_message_is_refused_and_keeps_what_was_typed(client, fault):
    page = client.post("/message", NOTE | fault)
    assert list(page.context["form"].errors) == list(fault)
    assert 'value="Ana"' in page.text
    assert not Message.objects.exists()


def test_another_site_cannot_post_the_forms():
    browser = Client(enforce_csrf_checks=True)
    assert {browser.post(path, NOTE).status_code for path in ("/message", NOTIFY)} == {403}


def test_one_visitor_can_submit_only_so_often(client, settings):
    settings.RATE_LIMIT, most = "100/minute", requests_views.SUBMISSIONS.amount
    for number in range(most + 1):
        page = client.post("/message", NOTE | {"text": f"note {number}"}, REMOTE_ADDR="192.0.2.1")
    assert (page.status_code, f"note {most}" in page.text, Message.objects.count()) == (429, True, most)
    assert client.post(NOTIFY, {"email": "ana@example.com"}, REMOTE_ADDR="192.0.2.1").status_code == 429
    assert client.post("/message", NOTE, REMOTE_ADDR="192.0.2.2").status_code == 302


def test_staff_mark_a_message_done_and_open_it_again(client, admin_client):
    client.post("/message", NOTE)
    number = Message.objects.get().pk
    admin_client.post(f"/admin/chat/message/{number}/state/")
    assert "Ana" in admin_client.get("/admin/chat/message/?state=done").text
    assert "Ana" not in admin_client.get("/admin/chat/message/?state=open").text
    admin_client.post("/admin/chat/message/", {"action": "reopen", "_selected_action": number})
    assert Message.objects.get().done_at is None


def test_reading_the_inbox_is_not_enough_to_close_a_message(client, django_user_model):
    client.post("/message", NOTE)
    reader = django_user_model.objects.create_user("reader", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_message"))
    client.force_login(reader)
    number = Message.objects.get().pk
    assert client.post(f"/admin/chat/message/{number}/state/").status_code == 403
    client.post("/admin/chat/message/", {"action": "mark_done", "_selected_action": number})
    assert Message.objects.get().done_at is None


def test_only_handled_messages_expire_and_an_open_one_outlives_its_conversation():
    store.save("key", StoredTurn(ask_id="1", frames=[]))
    for text, done_at in [("open", None), ("lately", ago(89)), ("long ago", ago(91))]:
        Message.objects.create(text=text, done_at=done_at, conversation=Conversation.objects.get())
    Message.objects.update(created_at=ago(400))
    store.forget("key")
    jobs.expire_messages()
    assert {message.text for message in Message.objects.all()} == {"open", "lately"}


def test_a_request_and_missed_demand_follow_a_part_to_its_new_sku(mail):
    part = Part.objects.get(sku="G4070")
    restock.ask(part, "ana@example.com", "en")
    restock.confirm(StockRequest.objects.get())
    Miss.objects.create(sku="G4070", kind=Miss.Kind.OUT_OF_STOCK)
    part.sku = "NEW"
    catalogue.save(part, ["sku"])
    stock("NEW", 1)
    assert (len(mail()), Miss.objects.get().sku) == (2, "NEW")
