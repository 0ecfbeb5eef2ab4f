"""The page in a real browser, against a real first start."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.installation import Installation

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
pytestmark = pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="no Chromium or Chrome on the PATH")

UPGRADE = (
    "Salut! Vreau să fac un upgrade de memorie și aș avea nevoie de un kit de RAM DDR3L de 1600MHz. "
    "Mai avem ceva pe stoc în depozit sau trebuie să dau comandă în altă parte?"
)


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("shop")).serving() as installation:
        yield installation


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER).new_page(viewport={"width": 375, "height": 700})
        faults = []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
        assert faults == []


def ask(page, text):
    page.locator("#question").fill(text)
    page.keyboard.press("Enter")
    return page.locator(".turn").last


def test_ask_see_the_cards_and_reload(first_start, page):
    page.goto(first_start.url)
    expect(page.get_by_text("Demo data")).to_be_visible()
    expect(page.get_by_text("Automated stock assistant")).to_be_visible()

    turn = ask(page, UPGRADE)

    for _before_and_after_the_reload in range(2):
        expect(turn.locator(".reply")).to_contain_text("nu este pe stoc")
        expect(turn.locator(".matches .card").first).to_contain_text("Stoc epuizat")
        expect(turn.locator(".alternatives .card")).to_have_text([re.compile("DDR3L-1333.*Viteză mai mică")] * 3)
        turn.get_by_text("Cum a fost obținut răspunsul").click()
        expect(turn.locator(".trace pre").first).to_contain_text("check_stock(")
        expect(page.locator(".turn")).to_have_count(1)
        assert page.evaluate("[document.documentElement, scroller].every(box => box.scrollWidth <= box.clientWidth)")
        page.reload()

    page.get_by_role("button", name="New chat").click()
    page.reload()
    expect(page.get_by_text("Which part do you need?")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "ro"])
def test_every_example_question_gets_a_result_by_keyboard(first_start, page, language):
    page.goto(f"{first_start.url}/?lang={language}")
    for example in page.locator("#welcome button").all():
        example.press("Enter")
        expect(page.locator(".result .good").first).to_be_visible()
        expect(page.locator(".answer")).to_have_attribute("lang", language)
        page.locator("#restart").press("Enter")


def test_staff_sell_a_part_and_the_chat_says_so(first_start, page):
    page.goto(f"{first_start.url}/admin/inventory/part/?q=DM-000005")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(re.search(r"with the password (\S+)", first_start.log.read_text())[1])
    page.keyboard.press("Enter")
    page.get_by_role("link", name="DM-000005").click()
    page.get_by_role("link", name="Change the stock").click()
    page.get_by_label("Count: there are").check()
    page.get_by_label("Units").fill("41")
    page.keyboard.press("Enter")
    expect(page.get_by_text("now has 41 in stock")).to_be_visible()

    page.goto(first_start.url)
    expect(ask(page, "DM-000005").locator(".card")).to_contain_text("41 in stock")


def test_markup_stays_text_and_a_question_survives_a_restart_of_the_server(tmp_path, page):
    shop, name = Installation(tmp_path), "<img src=x onerror=alert(1)> 120mm fan"
    (tmp_path / "parts.csv").write_text(f"sku,name,price,quantity\nA,{name},9.90,3")
    shop.run("import_parts", "parts.csv")
    with shop.serving():
        page.goto(shop.url)
        expect(ask(page, "<b>hello</b>").locator(".trace")).to_be_visible()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    turn = ask(page, "120mm fan")
    with shop.serving():
        expect(turn.locator(".card h4")).to_have_text(name, timeout=20_000)
    expect(page.locator(".asked")).to_have_text(["You: <b>hello</b>", "You: 120mm fan"])
    expect(page.locator("#log img, #log b")).to_have_count(0)
