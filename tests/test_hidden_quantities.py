import json

import httpx
import pytest
from django.db.models import F
from mcp import Client

from agent.mcp_server import SERVER
from chat.models import StoredTurn
from inventory import catalogue
from inventory.lookup import look_up, look_up_code, look_up_part
from inventory.lookup.asking import ask
from inventory.lookup.matches import Matcher
from inventory.lookup.skus import parts_by_sku
from inventory.lookup.totals import look_up_total
from inventory.models import Part
from partsdesk.asgi import application
from shop import threads
from shop.models import Shop
from tests.chat.test_socket import Visitor, reply
from tests.inventory.api_client import Program
from tests.scripted_model import Call, say

ON_THE_SHELF, ON_ORDER = 73519, 86243
QUESTIONS = [
    "7800x3d",
    "30 x 7800x3d",
    "rtx 4070",  # an alternative
    "samsung 995 pro",  # look-alikes
    "990 pro under 10",
    "does a 7800x3d work with the b650 tomahawk?",
]
ITEMS = {"items": [{"sku": "C78", "quantity": 90000}, {"sku": "G4070"}]}


def show_quantities(shown):
    Shop.objects.update_or_create(pk=1, defaults={"shows_quantities": shown})


@pytest.fixture
def hidden(shop):
    show_quantities(False)


@pytest.fixture
def hidden_and_open(open_shop):
    show_quantities(False)


async def from_the_api():
    queries = [*({"q": question} for question in QUESTIONS), {"code": "C78", "quantity": 90000}]
    async with httpx.AsyncClient(transport=httpx.ASGITransport(application), base_url="http://localhost") as http:
        responses = [await http.get("/api/v1/stock", params=query) for query in queries]
        responses.append(await http.get("/api/v1/fit", params={"part": ["7800x3d", "b650 tomahawk"]}))
    return [response.raise_for_status().json() for response in responses]


async def from_mcp():
    calls = [
        *(("check_stock", {"component": question}) for question in QUESTIONS),
        ("check_stock", {"component": "cpu", "sku": "C78", "quantity": 90000}),
        ("check_fit", {"parts": ["7800x3d", "b650 tomahawk"]}),
        ("total_price", ITEMS),
    ]
    async with Client(SERVER) as client:
        results = [await client.call_tool(*call) for call in calls]
    assert not any(result.is_error for result in results)
    return [result.model_dump(mode="json") for result in results]


async def from_the_chat():
    """As it is sent, as it is stored, and as it is shown again. A turn's trace has all that a model was given."""
    async with Visitor() as visitor:
        frames = [await visitor.ask(text, str(at)) for at, text in enumerate([*QUESTIONS, "what is the total?"])]
    stored = await threads.writing(lambda: list(StoredTurn.objects.values_list("frames", "reply", "state")))
    async with Visitor(f"token={visitor.hello['token']}") as returning:
        return [frames, stored, returning.hello["history"]]


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize("interface", ["api", "mcp", "reader", "model"])
async def test_a_telltale_quantity_comes_out_only_if_the_shop_shows_it(open_shop, request, interface, shown):
    await threads.writing(Part.objects.filter(quantity__gt=0).update, quantity=ON_THE_SHELF)
    await threads.writing(Part.objects.update, incoming_quantity=ON_ORDER)
    await threads.writing(show_quantities, shown)
    if interface == "model":
        calls = [Call({"component": "7800x3d", "quantity": 90000}), Call(ITEMS, "total_price")]
        request.getfixturevalue("model")(calls, say("See the cards."))
    told = json.dumps(await {"api": from_the_api, "mcp": from_mcp}.get(interface, from_the_chat)())
    assert (str(ON_THE_SHELF) in told, str(ON_ORDER) in told) == (shown, shown)


@pytest.mark.parametrize("wanted", [5, 6, 30])
def test_no_question_tells_apart_two_shelves_that_differ_only_above_the_cap(hidden, wanted):
    def answers():
        texts = ["ssd", "ddr4", "thermal paste", "7800x3d", "rtx 4070", "8gb ddr3 1600", "cheaper than the 990 pro"]
        found = [
            *(look_up(text, quantity=wanted, limit=2) for text in texts),
            *(look_up(f"{text}, {wanted} pieces") for text in texts),
            look_up_code("twin", quantity=wanted),
            look_up_part(parts_by_sku(["C78"])["C78"], "cpu", quantity=wanted),
            look_up_total([("C78", wanted), ("S990", wanted)]),
        ]
        meant = [Matcher(ask(f"{text}, {wanted} pieces"), limit=1).find().hits for text in texts]
        return [answer.model_dump(exclude={"as_of"}) for answer in found], [h.sku for hits in meant for h in hits]

    for part in Part.objects.filter(sku__in=["C56", "C78"]):
        part.mpn = "twin"
        catalogue.save(part)
    Part.objects.filter(quantity__gte=5).update(quantity=5)
    scarce = answers()
    for odd in (0, 1):
        Part.objects.filter(quantity__gte=5).update(quantity=5 + (F("id") + odd) % 2 * 2000)
        assert answers() == scarce


@pytest.mark.parametrize(
    ("sku", "wanted", "expected"),
    [
        ("G4070", 30, ("out_of_stock", 0, False, False)),
        ("P850", 4, ("in_stock", 4, False, False)),
        ("P850", 30, ("too_few", 4, False, False)),
        ("R5", 5, ("in_stock", 5, True, False)),
        ("R5", 6, ("in_stock", 5, True, True)),
        ("SATA", 6, ("in_stock", 5, True, True)),
    ],
)
def test_an_answer_says_what_it_vouches_for(hidden, sku, wanted, expected):
    answer = look_up_code(sku, quantity=wanted)
    part = answer.matches[0]
    assert (answer.status, part.quantity, part.quantity_is_capped, answer.needs_confirming) == expected
    assert answer.quantity == wanted


def test_staff_and_callers_with_a_key_get_exact_figures(hidden):
    for answer in (
        look_up("30 x 7800x3d", exact_quantities=True),
        look_up_code("C78", quantity=30, exact_quantities=True),
        look_up_part(parts_by_sku(["C78"])["C78"], "cpu", quantity=30, exact_quantities=True),
    ):
        part = answer.matches[0]
        assert (answer.status, part.quantity, part.quantity_is_capped) == ("too_few", 7, False)
    assert look_up_total([("C78", 30)], exact_quantities=True).total_in_stock == 7 * 389


def test_the_api_gives_exact_figures_only_for_a_key(hidden_and_open):
    till, batch = Program.with_key(scope="read"), {"lines": [{"code": "C78"}]}
    for caller, quantity in ((till, 7), (Program(), 5)):
        assert caller.get("stock", code="C78").json()["matches"][0]["quantity"] == quantity
        assert caller.post("stock/batch", **batch).json()["results"][0]["matches"][0]["quantity"] == quantity


def test_a_change_of_the_setting_holds_for_the_next_lookup(shop):
    seen = [look_up("7800x3d").matches[0].quantity]
    for shown in (False, True):
        show_quantities(shown)
        seen.append(look_up("7800x3d").matches[0].quantity)
    assert seen == [7, 5, 7]


async def test_the_reader_neither_promises_nor_denies_a_larger_number(hidden_and_open):
    async with Visitor() as visitor:
        few = reply(await visitor.ask("2 x 7800x3d", "1"))
        many = reply(await visitor.ask("make it 30", "2"))
        total = reply(await visitor.ask("what is the total?", "3"))
        short = reply(await visitor.ask("also 3 x nzxt h510, and the total", "4"))
    assert few == "We have AMD Ryzen 7 7800X3D: 5 or more in stock, at 389.00 EUR. 2 of them come to 778.00 EUR."
    assert many.endswith("The shop's staff can confirm whether there are 30, which would come to 11,670.00 EUR.")
    confirm = "The shop's staff can confirm whether there is enough of: AMD Ryzen 7 7800X3D."
    assert total.endswith(f"The total is 11,670.00 EUR, VAT included. {confirm}")
    assert short.endswith(f"There is not enough in stock of: NZXT H510 ATX Mid Tower Case Black. {confirm}")


async def test_a_model_is_not_told_that_a_larger_number_is_in_stock(hidden_and_open, model):
    model([Call({"component": "7800x3d", "quantity": 30}), Call(ITEMS, "total_price")], say("We have 30 in stock."))
    async with Visitor() as visitor:
        frames = await visitor.ask("30 x 7800x3d")
    stock, total = (json.loads(call["digest"]) for call in frames[-2]["calls"])
    assert stock["status"] == total["status"] == "only_staff_can_confirm_that_many"
    assert stock["matches"][0]["in_stock"] == "5 or more"
    assert "of_what_is_in_stock" not in total
    assert reply(frames).startswith("We have AMD Ryzen 7 7800X3D: 5 or more in stock")


@pytest.mark.parametrize(
    ("wanted", "sentence", "stop"),
    [
        (1, "We have only 5 left.", "ungrounded"),
        (1, "Yes, it is in stock.", "answered"),
        (30, "Yes, it is in stock.", "ungrounded"),
        (30, "Da, avem cel puțin 5.", "ungrounded"),
        (30, "Sorry, there are not enough in stock.", "ungrounded"),
        (30, "No.", "ungrounded"),
        (1, "We have at least 5 in stock.", "answered"),
    ],
)
async def test_a_model_says_no_more_than_a_capped_quantity_does(hidden_and_open, model, wanted, sentence, stop):
    model([Call({"component": "7800x3d", "quantity": wanted})], say(sentence))
    async with Visitor() as visitor:
        assert (await visitor.ask(f"{wanted} x 7800x3d"))[-2]["stop"] == stop
