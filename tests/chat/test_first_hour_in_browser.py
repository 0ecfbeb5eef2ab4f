"""An owner's first hour, from the demo to an answer about one of the shop's own parts on the shop's own site."""

import pytest
from playwright.sync_api import expect

from tests.chat.widget import open_and_ask, pytestmark, serving_a_site, sign_in  # noqa: F401
from tests.installation import Installation

TILL_EXPORT = """Situaţie stocuri la 02.01.2027;;;;
;;;;
Cod;Denumire;Preţ achiziţie;La raft;Stoc
00417;Memorie Kingston 8GB DDR3L 1600MHz SO-DIMM;71,00;119,90;3
00418;Placă video Gigabyte GeForce RTX 4060 EAGLE OC 8GB;1.210,00;1.549,00;4
;TOTAL;;;7
""".encode("cp1250")


@pytest.fixture
def partsdesk(tmp_path):
    installation = Installation(tmp_path)
    installation.environment |= {"PARTSDESK_PUBLIC_URL": installation.url, "PARTSDESK_CURRENCY": "RON"}
    with installation.serving("--no-demo"):
        assert installation.run("demo_catalogue", "--count", 100).returncode == 0  # the whole demo takes longer
        yield installation


def test_from_the_demo_to_a_right_answer_on_the_shops_site(partsdesk, page):
    sign_in(page, partsdesk, "/admin/inventory/part/")
    page.locator(".demo-notice").get_by_role("button").click()
    expect(page.get_by_text("The demo catalogue was removed.")).to_be_visible()

    page.goto(f"{partsdesk.url}/admin/inventory/upload/add/")
    page.locator("#id_file").set_input_files({"name": "stoc.csv", "mimeType": "text/csv", "buffer": TILL_EXPORT})
    page.get_by_role("button", name="Show the preview").click()
    page.get_by_role("link", name="Correct the mapping").click()
    page.get_by_label("La raft").select_option("price")
    page.get_by_role("button", name="Show the preview").click()
    page.get_by_role("button", name="Import the file").click()
    expect(page.get_by_text("The file was imported.")).to_be_visible(timeout=30_000)

    with serving_a_site(partsdesk) as site:
        page.goto(f"{partsdesk.url}/admin/shop/shop/")
        page.locator("#id_sites").fill(site)
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator(".messagelist .success")).to_be_visible()

        chat = open_and_ask(page, site, "aveți rtx 4060?")
        expect(chat.locator(".reply")).to_contain_text("EAGLE OC 8GB: 4 buc. pe stoc, la 1.549,00 RON")
