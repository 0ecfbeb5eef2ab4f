import httpx
import pytest
from mcp import Client, StdioServerParameters

from agent.mcp_server import SERVER
from partsdesk.asgi import application
from tests.conftest import SHOP
from tests.installation import MANAGE, Installation

PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("mcp"))
    assert installation.run("import_parts", SHOP).returncode == 0
    with installation.serving():
        yield installation


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_the_sdks_client_gets_the_same_answer_as_the_api(installation, transport, mode):
    stdio = StdioServerParameters(command=MANAGE[0], args=[MANAGE[1], "mcp"], cwd=installation.folder)
    async with Client(f"{installation.url}/mcp" if transport == "http" else stdio, mode=mode) as client:
        tools = (await client.list_tools()).tools
        result = await client.call_tool("check_stock", {"component": "8gb ddr3l 1600 laptop"})
    from_the_api = httpx.get(f"{installation.url}/api/v1/stock?q=8gb ddr3l 1600 laptop", trust_env=False).json()
    assert result.structured_content | {"as_of": ""} == from_the_api | {"as_of": ""}
    assert "Secret Wholesale" not in result.content[0].text
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == dict.fromkeys(
        ["check_stock", "check_fit", "total_price", "shop_details"], True
    )


@pytest.mark.parametrize(
    ("name", "arguments", "told"),
    [
        ("check_stock", {}, "component"),
        ("check_stock", {"component": "x" * 2001}, "2000"),
        ("check_stock", {"component": "5600", "qty": 50}, "qty: No such argument. The arguments are component, quant"),
        ("total_price", {"items": [{"sku": "C56", "qty": 2}]}, "The arguments are sku, quantity"),
        ("sell", {}, "no such tool"),
    ],
)
async def test_a_bad_call_is_an_error_and_no_empty_shelf(open_shop, name, arguments, told):
    async with Client(SERVER) as client:
        result = await client.call_tool(name, arguments)
    assert result.is_error
    assert told in result.content[0].text


async def test_a_sku_with_a_slash_and_a_total_work(open_shop):
    async with Client(SERVER) as client:
        result = await client.call_tool(
            "total_price", {"items": [{"sku": "SNV2S/500G", "quantity": 3}, {"sku": "gone"}]}
        )
    assert (result.structured_content["total"], result.structured_content["unknown"]) == ("105.00", ["gone"])


async def post(host="localhost", client="10.0.0.1", json=PING, **headers):
    transport = httpx.ASGITransport(application, client=(client, 1))
    async with httpx.AsyncClient(transport=transport, base_url=f"http://{host}") as http:
        return await http.post("/mcp", json=json, headers={"Accept": "application/json, text/event-stream", **headers})


async def test_another_host_or_origin_is_refused():
    assert (await post()).status_code == 200
    assert (await post(host="rebound.example")).status_code == 403
    assert (await post(Origin="https://other.example")).status_code == 403


async def test_a_huge_request_is_refused():
    assert (await post(json=PING | {"params": {"x": "x" * 100_000}})).status_code == 413


async def test_both_transports_are_rate_limited(settings, open_shop):
    settings.RATE_LIMIT = "1/day"
    first, second = await post(client="10.0.0.2"), await post(client="10.0.0.2")
    assert (first.status_code, second.status_code, int(second.headers["Retry-After"]) > 0) == (200, 429, True)
    async with Client(SERVER) as client:
        results = [await client.call_tool("check_stock", {"component": "5600"}) for _ in range(2)]
    assert [result.is_error for result in results] == [False, True]
