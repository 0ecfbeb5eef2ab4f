import pytest
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType

from inventory import roles
from inventory.models import Part
from tests.staff import FormValues, part, signed_in

PARTS = "/admin/inventory/part/"


def codenames(role):
    return set(Group.objects.get(name=role).permissions.values_list("codename", flat=True))


def page_of(sku):
    return f"{PARTS}{part(sku).pk}/change/"


def test_a_manager_has_everything_but_users_groups_and_the_sources_of_feeds(db):
    ours = Permission.objects.filter(content_type__app_label__in=["inventory", "chat", "shop"])
    assert codenames("Manager") == {one.codename for one in ours} - {"configure_feed"} >= {"view_cost", "change_shop"}
    assert signed_in("Manager").get("/admin/auth/user/").status_code == 403


def test_a_clerk_reads_conversations_but_deletes_none(db):
    assert signed_in("Clerk").get("/admin/chat/conversation/").status_code == 200
    assert "delete_conversation" not in codenames("Clerk")


def test_an_upgrade_extends_a_role_only_if_staff_left_it_alone(db):
    Group.objects.get(name="Clerk").permissions.remove(Permission.objects.get(codename="change_part"))
    narrowed = codenames("Clerk")
    Permission.objects.create(codename="new", content_type=ContentType.objects.get(model="conversation"))
    roles.provide()
    assert codenames("Clerk") == narrowed
    assert "new" in codenames("Manager")


def test_a_deleted_role_stays_deleted(db):
    Group.objects.filter(name="Clerk").delete()
    roles.provide()
    assert [group.name for group in Group.objects.all()] == ["Manager"]


def test_a_new_user_with_a_role_can_work_at_once(admin_client, client):
    values = FormValues(admin_client.get("/admin/auth/user/add/")).values
    account = {"username": "ana", "password1": "shelf-and-box", "password2": "shelf-and-box"}
    admin_client.post("/admin/auth/user/add/", values | account | {"role": Group.objects.get(name="Clerk").pk})
    assert client.login(username="ana", password="shelf-and-box")
    assert client.get("/admin/inventory/tally/delivery/").status_code == 200
    assert not User.objects.get(username="ana").is_superuser


@pytest.mark.parametrize(("role", "sees"), [("Clerk", False), ("Manager", True)])
def test_who_sees_the_cost_and_the_supplier(shop, role, sees):
    client = signed_in(role)
    page = client.get(page_of("L1333")).text
    assert ("11.11" in page, "Secret Wholesale" in page, "HIDDEN-BIN" in page) == (sees, sees, True)
    for probe in ("cost__gt=11", "cost=11.11", "supplier__startswith=S"):
        assert client.get(f"{PARTS}?{probe}").status_code == (200 if sees else 400)


@pytest.mark.parametrize(("role", "saved"), [("Clerk", ("21.00", "11.11")), ("Manager", ("1.00", "2.00"))])
def test_who_changes_a_price_or_a_cost(shop, role, saved):
    client = signed_in(role)
    values = FormValues(client.get(page_of("L1333"))).values
    client.post(page_of("L1333"), values | {"price": "1", "cost": "2", "bin": "A1"})
    assert (str(part("L1333").price), str(part("L1333").cost), part("L1333").bin) == (*saved, "A1")


def test_adding_a_part_takes_the_right_to_set_prices(db):
    clerk = signed_in("Clerk")
    Group.objects.get(name="Clerk").permissions.add(Permission.objects.get(codename="add_part"))
    assert clerk.post(f"{PARTS}add/", {"sku": "NEW", "name": "Fan", "price": "1"}).status_code == 403
    assert not Part.objects.exists()
