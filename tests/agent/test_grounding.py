import pytest

from shop import threads
from shop.models import Shop
from tests.scripted_model import Call, look_up, say

TOTAL = [Call({"items": [{"sku": "C78", "quantity": 2}, {"sku": "C56"}]}, "total_price")]
FIT = [Call({"parts": ["7800x3d", "b550 board"]}, "check_fit")]
DELIVERY = [Call({"subject": "delivery"}, "shop_details")]


@pytest.fixture(autouse=True)
async def details(open_shop):
    await threads.writing(Shop(1, details={"delivery": {"en": "By courier in 2 days, for 5 EUR."}}).save)


@pytest.mark.parametrize(
    ("calls", "sentence"),
    [
        (look_up("7800x3d"), "We have 12 left at 399."),
        (look_up("7800x3d"), "It costs 7 EUR."),
        (look_up("7800x3d"), "It is yours for 7."),
        (look_up("7800x3d"), "There are twelve in stock."),
        (look_up("7800x3d"), "There are fifteen here."),
        (look_up("7800x3d"), "We have **8** units."),
        (look_up("7800x3d"), "We have only one left."),
        (look_up("7800x3d"), "Sorry, it is out of stock."),
        (look_up("7800x3d"), "Order it as ZX-99120 today."),
        (look_up("7800x3d"), "Its code is SKU C7."),
        (look_up("7800x3d"), "It is compatible with your board."),
        (look_up("7800x3d"), "See https://shop.example/deal"),
        (look_up("7800x3d"), "I have reserved it for you."),
        (look_up("7800x3d"), "Ți l-am rezervat."),
        (look_up("7800x3d"), "I can give you a discount."),
        (look_up("7800x3d", "ryzen 5600"), "The 7800X3D is 109.00 EUR and the 5600 is 389.00 EUR."),
        (look_up("7800x3d", "rtx 4070"), "The 7800X3D is sold out, but the MSI 4070 is in stock."),
        (look_up("rtx 4070"), "Splendid, it is in stock."),
        (look_up("rtx 4070"), "Da, este pe stoc."),
        (look_up("rtx 4070"), "The MSI Ventus is available."),
        (look_up("rtx 4070"), "The MSI Ventus costs 499.00 EUR."),  # another card's price
        (look_up("rtx 4060 under 300"), "The Zotac costs 300 EUR."),  # the budget
        (TOTAL, "The total is 800 EUR."),
        (TOTAL, "The total is 778.00 EUR."),  # one line's amount
        (FIT, "Yes, go ahead."),
        (DELIVERY, "It takes 3 days."),
        (DELIVERY, "It is in stock."),
    ],
)
async def test_what_the_results_do_not_support_never_reaches_the_customer(ask, model, calls, sentence):
    model(calls, say(sentence))
    outcome = await ask("what about under 300?")
    assert (outcome.end.model, outcome.end.stop) == ("reader", "ungrounded")
    assert sentence not in outcome.text
    assert outcome.text.strip()


@pytest.mark.parametrize(
    ("calls", "reply"),
    [
        (
            look_up("rtx 4070"),
            "The MSI RTX 4070 is out of stock. The Sapphire RX 7800 XT is available instead, at €499.",
        ),
        (look_up("rtx 4070"), "The MSI is sold out, but we have the Sapphire at 499.00 EUR."),
        (look_up("7800x3d", "ryzen 5600"), "The 7800X3D is 389.00 EUR and the 5600 is 109.00 EUR."),
        (look_up("7800x3d"), "Avem 7 bucăți pe stoc, la 389,00 EUR. Nu pot face rezervări."),
        (look_up("7800x3d"), "It has 8 cores. I cannot reserve it or give a discount."),
        (look_up("rtx 4060 under 300"), "We have the Zotac at 289.00 EUR, within your budget of 300 EUR."),
        (TOTAL, "The total is 887.00 EUR."),
        (FIT, "No, they are not compatible."),
        (DELIVERY, "Yes, we deliver in 2 days, for 5 EUR."),
    ],
)
async def test_what_they_support_passes(ask, model, calls, reply):
    model(calls, say(reply))
    assert (await ask("well?")).text == reply


async def test_an_answer_about_a_part_with_no_lookup_is_replaced(ask, model):
    model(say("Of course."))
    assert (await ask("7800x3d?")).text == "We have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR."


async def test_a_price_from_an_earlier_turn_is_not_repeated_without_a_lookup(ask, model):
    model(look_up("7800x3d"), say("It costs 389.00 EUR."), say("Still 389.00 EUR."))
    outcome = await ask("7800x3d?", "how much was it?")
    assert (outcome.end.stop, outcome.skus("matches")) == ("ungrounded", ["C78"])
