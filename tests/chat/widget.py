"""A shop's website with the widget on it, and a browser that blocks third-party cookies and storage."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chat.test_browser import BROWSER, pytestmark  # noqa: F401 - these are skipped with those

PHONE, DESKTOP = {"width": 375, "height": 700}, {"width": 1100, "height": 800}
SITE_STYLE = "html { font-size: 10px } * { letter-spacing: 5px !important } button, dialog { display: none !important }"
SITE_PAGE = """<!doctype html><html lang="{lang}"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="/style.css"><script src="{server}/widget.js" async></script>
<h1>{path}</h1><a class="launcher" href="/offers">Offers</a>"""


class Site(BaseHTTPRequestHandler):
    """A shop's website with overbearing styles, under the policy that the manual asks for."""

    def do_GET(self):
        server, is_style = self.server.partsdesk, self.path == "/style.css"
        page = SITE_PAGE.format(server=server, path=self.path, lang="ro-RO" if self.path == "/ro" else "en")
        allowed = "; ".join(f"{kind}-src {server} 'self'" for kind in ("script", "style", "connect", "frame"))
        self.send_response(200)
        self.send_header("Content-Type", "text/css" if is_style else "text/html")
        self.send_header("Content-Security-Policy", f"default-src 'self'; {allowed}")
        self.end_headers()
        self.wfile.write((SITE_STYLE if is_style else page).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving_a_site(partsdesk):
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.partsdesk = partsdesk.url
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    (profile / "Default").mkdir()
    (profile / "Default" / "Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch_persistent_context(profile, executable_path=BROWSER, viewport=DESKTOP)


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield page
    page.close()
    assert faults == []


def launcher(page):
    return page.get_by_role("button", name="Ask about stock")


def open_and_ask(page, url, text):
    page.goto(url)
    launcher(page).press("Enter")
    chat = page.frame_locator("iframe")
    expect(chat.locator("#question")).to_be_focused()
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")
    expect(chat.locator(".trace")).to_be_visible()
    return chat


def sign_in(page, partsdesk, path):
    page.goto(partsdesk.url + path)
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(re.search(r"with the password (\S+)", partsdesk.log.read_text())[1])
    page.keyboard.press("Enter")
