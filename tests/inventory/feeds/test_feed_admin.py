import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.contrib.messages.storage.cookie import CookieStorage

from inventory.admin.overwriting import WarnsOfFeeds
from inventory.feeds import syncing
from inventory.models import Part
from inventory.models.feeds import Feed, HeldFile

FEEDS = "/admin/inventory/feed/"
FORM = {"name": "Till", "every": 15, "overdue_after": 120, "is_active": "on", "is_snapshot": "on"}
URL = "http://till:s3cret@127.0.0.1:8123/s3cret?key=s3cret"


@pytest.fixture
def staff(client):
    def with_permissions(*names):
        user = User.objects.create_user("staff", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=names))
        client.force_login(user)
        return client

    return with_permissions


def test_a_saved_url_is_kept_but_never_shown(staff, db):
    client = staff("configure_feed")
    client.post(f"{FEEDS}add/", FORM | {"new_source": URL})
    page = f"{FEEDS}{Feed.objects.get().pk}/"
    client.post(f"{page}change/", FORM | {"every": 5})
    assert Feed.objects.values_list("source", "every").get() == (URL, 5)
    pages = "".join(client.get(url).text for url in (FEEDS, f"{page}change/", f"{page}history/", f"{page}delete/"))
    assert "http://127.0.0.1:8123/…" in pages
    assert "s3cret" not in pages


@pytest.mark.parametrize(
    "source", ["", "stock.csv", "/srv/key", "file:///srv/a.csv", "http://", "http://[x/", "/\0.csv"]
)
def test_a_bad_source_is_refused(admin_client, source):
    assert "new_source" in admin_client.post(f"{FEEDS}add/", FORM | {"new_source": source}).context["adminform"].errors


def test_deciding_on_files_gives_no_right_to_choose_them(staff, till):
    client = staff("view_feed", "change_feed")
    assert "Read now" in client.get(till.page).text
    for url in (f"{FEEDS}add/", till.page, f"{FEEDS}{till.pk}/delete/"):
        assert client.post(url, FORM | {"new_source": URL}).status_code == 403


def test_a_viewer_sees_why_a_file_is_held_and_cannot_decide(staff, till):
    held, client = till.exports(till.listing([0, 0, 0])).held, staff("view_feed")
    assert "set to zero: 3 of 10" in client.get(till.page).text
    assert client.post(f"{FEEDS}{till.pk}/steer/", {"accept": held.pk}).status_code == 403


def test_accepting_imports_the_file_and_records_who_did(staff, till):
    held = till.exports(till.listing([0, 0, 0])).held
    staff("change_feed").post(f"{FEEDS}{till.pk}/steer/", {"accept": held.pk})
    syncing.read_what_is_due()
    assert (Part.objects.filter(quantity=0).count(), LogEntry.objects.get().user.username) == (3, "staff")


def test_a_file_with_nothing_to_import_can_only_be_discarded(admin_client, till):
    held, steer = till.exports("").held, f"{FEEDS}{till.pk}/steer/"
    assert "Nothing was done" in admin_client.post(steer, {"accept": held.pk}, follow=True).text
    admin_client.post(steer, {"discard": held.pk})
    assert not HeldFile.objects.exists()


def test_read_now_does_not_wait_for_the_schedule(admin_client, till):
    till.write(till.listing([7]))
    assert admin_client.get(f"{FEEDS}{till.pk}/steer/").status_code == 405
    admin_client.post(f"{FEEDS}{till.pk}/steer/")
    syncing.read_what_is_due()
    assert Part.objects.get(sku="T0").quantity == 7


@pytest.mark.parametrize("content", ["s3cret,s3cret\ns3cret,1\n", "sku,name,price,quantity\ns3cret,a,s3cret,1\n"])
def test_no_fault_quotes_the_file(admin_client, till, caplog, content):
    till.exports(content)
    page = admin_client.get(till.page).text
    assert "A file is held" in page
    assert "s3cret" not in page + caplog.text


def test_a_feed_can_be_deleted_with_its_held_file(staff, till):
    till.exports("")
    staff("configure_feed").post(f"{FEEDS}{till.pk}/delete/", {"post": "yes"})
    assert (Feed.objects.count(), Part.objects.count()) == (0, 10)


class PartsAdmin(WarnsOfFeeds):
    fields = ["price", "bin"]


@pytest.mark.parametrize(("price", "warnings"), [("5.00", 1), ("9.90", 0)])
def test_editing_what_a_feed_writes_warns_of_it(till, rf, admin_user, price, warnings):
    def visit(request):
        request.user, request._messages, request._dont_enforce_csrf_checks = admin_user, CookieStorage(request), True
        return PartsAdmin(Part, admin.site).change_view(request, str(Part.objects.get(sku="T0").pk))

    assert visit(rf.get("/")).render().text.count("The feed “Till” overwrites this.") == 1
    visit(request := rf.post("/", {"price": price, "bin": "A1"}))
    assert sum("will overwrite" in str(message) for message in request._messages) == warnings
