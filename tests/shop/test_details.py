import pytest

from shop.details import look_up_detail
from shop.models import Shop

PAGE = "/admin/shop/shop/1/change/"


def test_staff_edit_the_details_on_one_page_and_a_missing_language_falls_back(admin_client):
    assert admin_client.get("/admin/shop/shop/").url == PAGE
    texts = {"hours_en": "9 to 5", "hours_ro": "9-17", "contact_ro": "021 555 0100"}
    texts |= {"colour": "#0f766e", "days_kept": 90}
    assert admin_client.post(PAGE, texts).status_code == 302
    assert [look_up_detail("hours", language).text for language in ("en", "ro")] == ["9 to 5", "9-17"]
    assert look_up_detail("address", "en").model_dump() == {
        "subject": "address",
        "text": None,
        "contact": "021 555 0100",
    }
    assert "9 to 5" in admin_client.get(PAGE).text


def test_they_are_not_for_every_member_of_staff_to_change(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    assert client.post(PAGE, {"hours_en": "never"}).status_code == 403


def save_sites(client, *lines):
    return client.post(PAGE, {"colour": "#0f766e", "days_kept": 90, "sites": "\r\n".join(lines)})


def test_websites_are_saved_as_browsers_write_their_origins(admin_client):
    save_sites(
        admin_client, " Shop.Example/offers?a=1 ", "", "HTTPS://shop.example:443", "http://localhost:3000/", "plăci.ro"
    )
    assert Shop.load().sites.split("\n") == ["https://shop.example", "http://localhost:3000", "https://xn--plci-1sa.ro"]


@pytest.mark.parametrize(
    "line",
    ["*", "*.shop.example", "ftp://shop.example", "a.example b.example", "a.example;", "me@a.example", "a:99999"],
)
def test_what_is_not_one_website_is_named_and_nothing_is_saved(admin_client, line):
    assert f"“{line}” is not the address of one website" in save_sites(admin_client, "shop.example", line).text
    assert Shop.load().origins() == []


def test_too_many_websites_are_refused(admin_client):
    assert "at most 50 websites" in save_sites(admin_client, *(f"{n}.example" for n in range(51))).text


def test_the_tag_to_copy_has_the_public_address(admin_client, settings):
    assert "Set PARTSDESK_PUBLIC_URL" in admin_client.get(PAGE).text
    settings.PUBLIC_URL = "https://stock.example"
    page = admin_client.get(PAGE).text
    assert "&lt;script src=&quot;https://stock.example/widget.js&quot; async&gt;" in page
    assert "Set PARTSDESK_PUBLIC_URL" not in page


def test_a_form_left_open_does_not_undo_a_colleagues_change(admin_client):
    Shop(1, vat_rate=21).save()
    opened = {"colour": "#0f766e", "days_kept": 90, "vat_rate": 19}
    admin_client.post(PAGE, opened | {f"initial-{name}": value for name, value in opened.items()} | {"name": "Bits"})
    assert (Shop.load().name, Shop.load().vat_rate) == ("Bits", 21)
