import re

import pytest
from django.contrib.auth.models import Permission
from django.core.management.base import CommandError

from shop.models.keys import ApiKey
from tests.inventory.api_client import Program, refusal

KEYS = "/admin/shop/apikey/"
PART = {"sku": "A", "name": "Thermal paste", "price": "5.00", "quantity": 1}


def statuses(program):
    calls = program.get("stock", code="A"), program.get("parts"), program.post("parts", parts=[PART])
    return [response.status_code for response in (*calls, program.move(("A", 1)))]


def test_each_scope_opens_its_own_routes_and_no_more(run):
    def program(*arguments):
        return Program(run("api_key", *arguments).splitlines()[-1])

    assert statuses(program("erp", "--write")) == [200, 200, 200, 200]
    assert statuses(program("till", "--stock")) == [200, 200, 403, 200]
    assert statuses(program("site")) == [200, 200, 403, 403]
    assert statuses(Program()) == [200, 401, 401, 401]
    assert statuses(Program("wrong")) == [401, 401, 401, 401]
    assert Program().get("parts").headers["WWW-Authenticate"] == "Bearer"
    assert Program().send("GET", "stock?q=ram", {"Authorization": "Basic cHJveHk6cHc="}).is_success


def test_the_command_stores_no_secret_and_frees_a_name_by_revoking(run):
    secret = run("api_key", "till").splitlines()[-1]
    assert secret[8:] not in str(ApiKey.objects.values().get())
    for arguments in (["till"], [" "], ["x" * 61], ["other", "--revoke"]):
        with pytest.raises(CommandError):
            run("api_key", *arguments)
    run("api_key", "till", "--revoke")
    assert refusal(Program(secret).get("parts")) == (401, "unauthorized")
    assert Program(run("api_key", "till").splitlines()[-1]).get("parts").is_success


def test_a_key_has_a_limit_of_its_own(transactional_db, settings):
    settings.RATE_LIMIT = "1/day"
    till, other = Program.with_key(per_minute=3), Program.with_key("other")
    assert [Program(f"guess-{n}").get("parts").status_code for n in range(2)] == [401, 429]
    responses = [till.get("parts") for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 60
    assert other.get("parts").is_success


def test_a_long_batch_counts_as_several_requests(transactional_db, settings):
    settings.RATE_LIMIT = "1/day"
    site = Program.with_key(per_minute=15)
    assert [site.post("stock/batch", lines=[{"code": "A"}] * 100).status_code for _ in range(2)] == [200, 429]


def test_the_admin_shows_a_key_once_and_revokes_it(transactional_db, admin_client):
    form = {"name": "till", "scope": "stock", "per_minute": 600}
    page = admin_client.post(f"{KEYS}add/", form)
    secret, key = re.search(r"pd_\w{48}", page.text)[0], ApiKey.objects.get()
    assert "no-store" in page["Cache-Control"]
    assert "has this name already" in admin_client.post(f"{KEYS}add/", form).text  # as on a reload
    for url in (KEYS, f"{KEYS}{key.pk}/change/", f"{KEYS}{key.pk}/revoke/"):
        page = admin_client.get(url)
        assert (page.status_code, secret in page.text) == (200, False)
    assert Program(secret).get("parts").is_success

    admin_client.post(f"{KEYS}{key.pk}/revoke/")
    admin_client.post(f"{KEYS}{key.pk}/change/", {"scope": "write", "per_minute": 5})
    assert ApiKey.objects.values_list("scope", "per_minute").get() == ("stock", 5)
    assert refusal(Program(secret).get("parts")) == (401, "unauthorized")


def test_staff_cannot_make_a_key_that_does_more_than_they_may(client, django_user_model):
    clerk = django_user_model.objects.create_user("clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=["add_apikey", "view_part", "add_movement"]))
    client.force_login(clerk)
    for scope in ApiKey.Scope.values:
        client.post(f"{KEYS}add/", {"name": scope, "scope": scope, "per_minute": 60})
    assert {key.scope for key in ApiKey.objects.all()} == {"read", "stock"}
    assert client.post(f"{KEYS}{ApiKey.objects.first().pk}/revoke/").status_code == 403
