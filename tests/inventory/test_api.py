import httpx
import pytest

from inventory.api import lookups
from partsdesk.asgi import application


@pytest.fixture
async def http(open_shop):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(application), base_url="http://localhost") as client:
        yield client


async def test_free_text_gives_the_stock_answer(http):
    answer = (await http.get("/api/v1/stock", params={"q": "8gb ddr3l 1600 laptop"})).json()
    assert (answer["status"], answer["total"], answer["similar"]) == ("out_of_stock", 1, [])
    assert answer["as_of"].endswith("Z")
    assert answer["matches"][0].items() >= {"sku": "L1600", "price": "24.00", "currency": "EUR", "quantity": 0}.items()
    assert answer["alternatives"][0]["notes"][0]["code"] == "slower_memory"


async def test_a_code_with_a_slash_and_a_quantity(http):
    answer = (await http.get("/api/v1/stock", params={"code": "SNV2S/500G", "quantity": 31})).json()
    assert (answer["status"], answer["matches"][0]["sku"]) == ("too_few", "SNV2S/500G")


async def test_a_cart_gets_an_answer_for_each_line(http):
    lines = [{"code": "L1333", "quantity": 7}, {"code": "L1334"}, {"code": ""}, {"code": "ct102464bf1339"}]
    response = await http.post("/api/v1/stock/batch", json={"lines": lines})
    found = [(line["status"], [part["sku"] for part in line["matches"]]) for line in response.json()["results"]]
    assert found == [("too_few", ["L1333"]), ("not_carried", []), ("not_carried", []), ("in_stock", ["L1333"])]
    assert (await http.post("/api/v1/stock/batch", json={"lines": lines * 51})).status_code == 400


async def test_fit(http):
    answer = (await http.get("/api/v1/fit", params={"part": ["C78", "b550 board"], "lang": "ro"})).json()
    assert (answer["verdict"], answer["checked"][0]["text"]) == ("no", "Procesorul cere AM5, iar placa are AM4")


@pytest.mark.parametrize(
    ("method", "url", "status"),
    [
        ("GET", "/api/v1/stock", 400),
        ("GET", "/api/v1/stock?q=a&code=b", 400),
        ("GET", "/api/v1/stock?q=ram&limit=0", 400),
        ("GET", "/api/v1/stock?q=" + "x" * 2001, 400),
        ("GET", "/api/v1/fit?part=ram", 400),
        ("GET", "/api/v1/stock?" + "a=1&" * 1100, 400),
        ("GET", "/api/v1/", 404),
        ("GET", "/api/v1/nothing", 404),
        ("POST", "/api/v1/stock", 405),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_errors_have_one_shape(http, method, url, status):
    response = await http.request(method, url)
    assert (response.status_code, set(response.json()["error"])) == (status, {"code", "text"})


async def test_a_failed_lookup_is_an_error_and_never_an_empty_shelf(http, monkeypatch):
    monkeypatch.setattr(lookups, "look_up", lambda *arguments, **options: 1 / 0)
    response = await http.get("/api/v1/stock?q=ram")
    assert (response.status_code, response.json()["error"]["code"]) == (500, "lookup_failed")


async def test_past_the_rate_limit_a_forged_address_does_not_help(http, settings):
    settings.RATE_LIMIT = "2/hour"
    responses = [await http.get("/api/v1/stock?q=ram", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert int(responses[-1].headers["Retry-After"]) > 0


async def test_another_host_is_refused(http):
    assert (await http.get("/api/v1/stock?q=ram", headers={"Host": "rebound.example"})).status_code == 400


async def test_health_and_docs(http):
    assert (await http.get("/healthz")).json() == {"status": "ok"}
    assert "/api/v1/stock" in (await http.get("/api/v1/openapi.json")).json()["paths"]
    docs = await http.get("/api/v1/docs")
    assert "default-src 'self'" in docs.headers["Content-Security-Policy"]
    assert "https://" not in docs.text
