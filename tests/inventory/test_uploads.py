from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from inventory import demo_stock, ledger
from inventory.demo import demo_rows
from inventory.models import Movement, Part
from inventory.models.uploads import Upload
from inventory.sheets import tables, uploading
from inventory.sheets.importing import Import
from inventory.sheets.reading import open_sheet

pytestmark = pytest.mark.django_db
ROOT = "/admin/inventory/upload/"
HEADER = "sku,name,price,quantity"


class Owner:
    def __init__(self, client):
        self.client = client

    def post(self, url, data):
        self.client.post(url, data)
        uploading.work_on_uploads()
        self.upload = Upload.objects.first()
        self.url = f"{ROOT}{self.upload.pk}/"
        return self.client.get(f"{self.url}change/", follow=True).text

    def send(self, text):
        return self.post(f"{ROOT}add/", {"file": SimpleUploadedFile("stock.csv", text.encode())})

    def map(self, *roles, **more):
        return self.post(f"{self.url}mapping/", {f"column_{place}": role for place, role in enumerate(roles)} | more)

    def confirm(self, fingerprint=None):
        return self.post(f"{self.url}change/", {"import": "1", "fingerprint": fingerprint or self.upload.fingerprint})


@pytest.fixture
def owner(admin_client):
    return Owner(admin_client)


def sell_one(sku):
    ledger.record([ledger.Change(Part.objects.get(sku=sku).pk, Movement.Reason.SALE, -1)], source=Movement.Source.API)


def test_nothing_is_written_until_the_preview_is_confirmed(owner):
    demo_stock.load(demo_rows(5))
    page = owner.send(f"{HEADER}\nA,<b>Fan</b>,5,2\nB,Hub,x,1")
    assert "Importing removes the demo" in page
    assert "&lt;b&gt;Fan" in page
    assert Part.objects.count() == 5

    assert "The file was imported" in owner.confirm()
    owner.confirm()

    assert list(Movement.objects.values_list("part__sku", "change", "user__username")) == [("A", 2, "admin")]
    assert Part.objects.count() == 1


def test_a_mapping_is_asked_for_once_and_then_serves_every_entrance(owner):
    text = "Ce;Cum;Unde;Cat;Cate\nA;Fan;Nord;5,50;2\nA;Fan;Sud;5,50;3"
    assert "Which column is which?" in owner.send(text)
    roles = ("sku", "name", "warehouse", "price", "quantity")
    owner.map(*roles)
    owner.map(*roles, for_sale=["Sud"])
    owner.confirm()
    assert Part.objects.get().quantity == 3

    assert "Quantity: 3 → <strong>7" in owner.send(text.replace(";3", ";7"))
    assert open_sheet(owner.upload.path).fields == {"name", "price", "quantity"}


def test_a_mapping_with_two_prices_is_sent_back(owner):
    owner.send("Ce;Cum;Cat\nA;1;2")
    answer = owner.client.post(
        f"{owner.url}mapping/", {"column_0": "sku", "column_1": "price", "column_2": "net_price"}
    )
    assert "more than one column for the same thing: Cum, Cat" in answer.text


def test_refused_rows_are_downloaded_with_reasons_and_can_be_sent_again(owner):
    owner.send(f"{HEADER}\nA,Fan,5,2\nB,=Hub(),soon,1")
    text = owner.client.get(f"{owner.url}refused/").getvalue().decode("utf-8-sig")
    assert text.splitlines()[1] == "\"Row 3, column price: 'soon' is not a number.\",B,'=Hub(),soon,1"
    owner.send(text.replace(",soon,", ",6,"))
    owner.confirm()
    assert Part.objects.get().name == "=Hub()"


def test_a_sale_after_the_preview_brings_a_new_preview(owner, shop):
    owner.send("sku,quantity\nL1333,9")
    seen = owner.upload.fingerprint
    sell_one("L1333")
    assert "The catalogue changed after the preview" in owner.confirm()
    owner.confirm(seen)
    assert Part.objects.get(sku="L1333").quantity == 5
    owner.confirm()
    assert Part.objects.get(sku="L1333").quantity == 9


def test_a_sale_while_the_rows_are_read_is_not_overwritten(owner, shop, monkeypatch):
    owner.send("sku,quantity\nL1333,9")
    prepare = Import.prepare
    monkeypatch.setattr(Import, "prepare", lambda batch, rows: (prepare(batch, rows), sell_one("L1333")))
    owner.confirm()
    assert (Part.objects.get(sku="L1333").quantity, owner.upload.state) == (5, "reading")


def test_the_page_shows_progress_and_a_dead_workers_upload_is_taken_over(owner):
    owner.send(f"{HEADER}\nA,Fan,5,2")
    Upload.objects.update(state="importing", progress=40, due_at=timezone.now() - timedelta(seconds=1))
    answer = owner.client.get(f"{owner.url}change/")
    assert (answer["Refresh"], 'value="40"' in answer.text) == ("1", True)
    uploading.work_on_uploads()
    assert Part.objects.get().quantity == 2


def test_a_file_past_the_limit_is_not_kept(owner, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 5)
    assert "the limit is" in owner.client.post(f"{ROOT}add/", {"file": SimpleUploadedFile("a.csv", b"123456")}).text
    assert not Upload.objects.exists()


def test_old_uploads_are_forgotten_with_their_files(owner):
    assert "no header" in owner.send("1,2\n3,4")
    Upload.objects.update(created_at=timezone.now() - timedelta(days=31))
    uploading.forget_old_uploads()
    assert not Upload.objects.exists()
    assert not owner.upload.path.exists()


def test_staff_who_may_not_change_prices_get_no_page(owner, client):
    owner.send(f"{HEADER}\nA,Fan,x,2")
    clerk = User.objects.create_user("clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=["add_part", "change_part"]))
    client.force_login(clerk)
    for url in (ROOT, f"{ROOT}add/", *(f"{owner.url}{page}/" for page in ("change", "mapping", "refused", "history"))):
        assert client.get(url).status_code == client.post(url, {"discard": "1"}).status_code == 403
    assert ROOT not in client.get("/admin/").text
