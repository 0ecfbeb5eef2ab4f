import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from shop import colours, threads
from shop.models import Shop
from tests.chat.test_socket import Visitor

SITE = "https://shop.example"


@pytest.fixture
def listed(db):
    Shop(pk=1, name="<b>Bit</b>", sites=f"{SITE}\nhttps://other.example", details={"contact": {"ro": "<i>021"}}).save()


def test_only_the_listed_site_that_asked_may_frame_the_chat(listed, client):
    framed = client.get("/widget/chat", {"site": SITE})
    policy = framed["Content-Security-Policy"].split("; ")
    assert {f"frame-ancestors {SITE}", "default-src 'self'"} <= set(policy)
    assert "X-Frame-Options" not in framed
    assert not framed.cookies
    assert "frame-ancestors 'none'" in client.get("/", {"site": SITE})["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/widget/chat", "/widget/launcher"])
@pytest.mark.parametrize("site", ["https://www.shop.example", "http://shop.example", f"{SITE}:8443", "null", ""])
def test_an_unlisted_site_is_refused_and_the_log_names_it_and_the_setting(listed, client, caplog, path, site):
    refusal = client.get(path, {"site": site})
    assert refusal.status_code == 403
    assert "may not show this chat" in refusal.text
    assert f"{site!r}. If it is yours, add it to Websites in Shop details" in caplog.text


async def test_a_listed_site_still_cannot_open_a_socket(transactional_db):
    await threads.writing(Shop(pk=1, sites=SITE).save)
    assert not (await Visitor(origin=SITE).connect())[0]


def test_the_shops_name_and_contact_show_as_text(listed, client):
    page = client.get("/").text
    assert "<h1>&lt;b&gt;Bit&lt;/b&gt;</h1>" in page
    assert "<dd>&lt;i&gt;021</dd>" in page


@pytest.mark.parametrize(("address", "offered"), [("", False), ("smtp://mail.example:25", True)])
def test_mail_is_offered_only_if_it_can_be_sent(db, client, settings, address, offered):
    settings.MAIL_URL = address
    assert ("data-can-mail" in client.get("/").text) == offered


def test_contrast_is_that_of_wcag():
    assert colours.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colours.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


@given(colour=st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}"))
@example(colour="#FFFFFF")
@example(colour="#777777")
def test_any_colour_is_readable_on_the_pages_backgrounds_in_light_and_dark(db, client, settings, colour):
    Shop(pk=1, colour=colour).save()
    brand, ink, *accents = re.findall(r"#\w{6}", client.get("/theme.css").text)
    stylesheet = (settings.ASSETS / "static" / "chat" / "chat.css").read_text()
    backgrounds = re.findall(r"--page: (#\w{6});\s+--surface: (#\w{6});", stylesheet)
    assert brand == colour
    assert colours.contrast(brand, ink) >= 4.5
    for accent, scheme in zip(accents, backgrounds, strict=True):
        assert min(colours.contrast(accent, background) for background in scheme) >= 4.5


def test_a_colour_that_is_readable_already_is_left_alone():
    assert colours.readable_on("#f6f7f7", "#0f766e") == "#0f766e"
