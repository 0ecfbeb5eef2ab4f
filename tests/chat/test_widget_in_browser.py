"""The widget in a real browser that blocks third-party cookies and storage, on a site of another origin."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.chat.widget import DESKTOP, PHONE, SITE_PAGE, launcher, open_and_ask, pytestmark, serving_a_site, sign_in  # noqa: F401
from tests.installation import Installation


@pytest.fixture(scope="module")
def partsdesk(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("shop"))
    installation.environment |= {
        "PARTSDESK_PUBLIC_URL": installation.url,
        "PARTSDESK_MAIL_URL": "smtp://127.0.0.1:2525",  # so that mail is on offer; none is sent
        "PARTSDESK_MAIL_FROM": "shop@shop.example",
    }
    with installation.serving("--no-demo"):
        yield installation


@pytest.fixture(scope="module")
def site(partsdesk, browser):
    """Its address, once the owner has listed it."""
    with serving_a_site(partsdesk) as url:
        parts = (
            f"sku,name,price,quantity,url\nC78,AMD Ryzen 7 7800X3D,379,7,{url}/c78\nS/1&2,Samsung 990 PRO 2TB,169,0,"
        )
        (partsdesk.folder / "parts.csv").write_text(parts)
        assert partsdesk.run("import_parts", "parts.csv").returncode == 0

        page = browser.new_page()
        sign_in(page, partsdesk, "/admin/shop/shop/")
        for field, text in {
            "name": "Bit & Byte",
            "colour": "#ffdd00",
            "sites": f"{url}/",
            "contact_en": "0100",
        }.items():
            page.locator(f"#id_{field}").fill(text)
        page.get_by_role("button", name="Copy").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        assert page.locator("#widget-tag").input_value() in SITE_PAGE.format(server=partsdesk.url, path="", lang="")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator(".messagelist .success")).to_be_visible()
        page.close()
        yield url


def target_of(link):
    expect(link).to_have_attribute("target", "_blank")
    parts = urlsplit(link.get_attribute("href"))
    return parts.path, {name: value for name, (value,) in parse_qs(parts.query).items()}


def test_the_conversation_and_the_panel_follow_a_customer_through_the_site(site, page):
    chat = open_and_ask(page, site, "7800x3d")
    expect(chat.locator("header")).to_contain_text(re.compile(r"Bit & Byte\s+Automated stock assistant"))
    expect(chat.locator("#contact summary")).to_have_text("Contact: 0100")
    assert (
        chat.locator("body").evaluate("() => { try { sessionStorage } catch (e) { return e.name } }") == "SecurityError"
    )

    chat.get_by_role("link", name="AMD Ryzen 7 7800X3D", exact=True).click()
    expect(page.locator("h1")).to_have_text("/c78")
    expect(chat.locator(".card")).to_contain_text("7 in stock")
    expect(page.locator("body")).to_be_focused()

    chat.locator("#question").press("Escape")
    expect(launcher(page)).to_be_focused()
    page.get_by_role("link", name="Offers").click()
    expect(launcher(page)).to_be_visible()
    expect(page.locator("iframe")).to_have_count(0)


def test_on_a_phone_it_fills_the_screen_and_makes_way_for_a_product_page(site, page):
    page.set_viewport_size(PHONE)
    chat = open_and_ask(page, site, "7800x3d")
    assert page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **PHONE}
    expect(page.locator("dialog:modal")).to_have_accessible_name("Bit & Byte: Automated stock assistant")

    chat.get_by_role("link", name="AMD Ryzen 7 7800X3D", exact=True).click()
    expect(page.locator("h1")).to_have_text("/c78")
    launcher(page).click()
    expect(chat.locator(".card")).to_contain_text("7 in stock")
    page.get_by_role("button", name="Close the chat").click()
    expect(launcher(page)).to_be_focused()


def test_it_neither_takes_nor_leaks_styles_and_is_in_the_sites_language(site, page):
    page.goto(f"{site}/ro")
    button = page.locator("button.launcher")
    looks = {"letter-spacing": "normal", "font-size": "16px", "background-color": "rgb(255, 221, 0)"}
    for name, value in looks.items():
        expect(button).to_have_css(name, value)
    expect(page.get_by_role("link", name="Offers")).to_have_css("position", "static")
    button.click()
    expect(page.frame_locator("iframe").locator("header")).to_contain_text("Asistent automat de stoc")


def test_an_unlisted_site_gets_no_launcher_and_is_told_why(partsdesk, site, page):
    unlisted = site.replace("localhost", "127.0.0.1")
    with page.expect_console_message(lambda message: message.text.startswith("Partsdesk:")) as said:
        page.goto(unlisted)
    assert f"{unlisted} may not show this chat" in said.value.text
    assert f"Refused the chat to the site '{unlisted}'" in partsdesk.log.read_text()
    expect(page.locator("partsdesk-chat")).to_have_count(0)


def test_the_browser_shows_a_sites_frame_in_no_other_site(partsdesk, site, browser):
    page = browser.new_page()
    page.goto(site.replace("localhost", "127.0.0.1"))
    add_frame = "src => document.body.append(Object.assign(document.createElement('iframe'), { src }))"
    with page.expect_console_message(lambda message: f"frame-ancestors {site}" in message.text):
        page.evaluate(add_frame, f"{partsdesk.url}/widget/chat?site={site}")
    expect(page.frame_locator("iframe").locator("#question")).to_have_count(0)
    page.close()


def test_a_card_leads_to_the_shop_and_a_conversation_can_be_deleted(site, page):
    chat = open_and_ask(page, site, "samsung 990 pro")
    path, query = target_of(chat.locator("#message"))
    assert (path, sorted(query)) == ("/message", ["lang", "token"])
    card = chat.locator(".card")
    assert target_of(card.get_by_text("Leave a message")) == ("/message", query | {"sku": "S/1&2"})
    assert target_of(card.get_by_text("Tell me when it is back")) == ("/notify", {"sku": "S/1&2", "lang": "en"})

    chat.get_by_role("button", name="Delete this conversation").click()
    expect(chat.get_by_role("status")).to_have_text("The conversation was deleted.")
    expect(chat.locator(".turn")).to_have_count(0)
    assert target_of(chat.locator("#message"))[1]["token"] != query["token"]
    chat.get_by_role("button", name="Do you have an RTX 4070 Super?").click()
    expect(chat.locator(".trace")).to_have_count(1)


def test_a_deletion_outlasts_a_dropped_connection_and_a_refusal_is_shown(partsdesk, page):
    def serve(socket):
        def hear(frame):
            heard.append(json.loads(frame))
            if len(heard) == 1:
                socket.close()
            else:
                socket.send(json.dumps({"type": "error", "id": None, "code": "not_deleted", "text": "Not deleted."}))

        socket.on_message(hear)
        socket.send(json.dumps({"type": "hello", "token": "t", "history": [{"id": "1", "text": "hi", "frames": []}]}))

    heard = []
    page.route_web_socket("**/ws/chat*", serve)
    page.goto(partsdesk.url)
    page.get_by_role("button", name="Delete this conversation").click()
    expect(page.get_by_role("status")).to_have_text("Not deleted.")
    expect(page.locator(".turn")).to_have_count(1)
    assert heard == [{"type": "forget"}] * 2


def test_a_capped_quantity_shows_as_a_least_and_is_never_short(partsdesk, page):
    def part(quantity, is_capped):
        return {"name": "Fan", "sku": "F", "highlights": [], "quantity": quantity, "quantity_is_capped": is_capped}

    common = {"currency": "EUR", "as_of": "2027-01-02T10:15:00Z", "total": 1}
    stock = {"matches": [part(5, True) | {"price": "9", "currency": "EUR"}], "alternatives": [], "similar": []}
    total = {"lines": [{"part": part(*held), "quantity": 8, "amount": "72"} for held in ((5, True), (3, False))]}
    frames = [
        {"type": kind, "answer": common | answer, "language": "en"}
        for kind, answer in (("parts", stock), ("total", total))
    ]
    hello = {"type": "hello", "token": "t", "history": [{"id": "1", "text": "8 fans", "frames": frames}]}
    page.route_web_socket("**/ws/chat*", lambda socket: socket.send(json.dumps(hello)))
    page.goto(partsdesk.url)
    expect(page.locator(".card .stock")).to_have_text("5+ in stock")
    expect(page.locator(".total .codes")).to_have_text(["5+ in stock", "3 in stock"])
    expect(page.locator(".total .bad")).to_have_text(["3 in stock"])
    expect(page.get_by_text("Tell me when it is back")).to_have_count(0)
