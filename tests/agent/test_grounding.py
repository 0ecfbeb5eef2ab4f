from datetime import date

import pytest

from agent.customer import CUSTOMER, TOOLS
from agent.digests import digest
from agent.grounding import fault_in
from agent.language import language_of
from agent.turn import Round, Step, ToolCall, Turn
from inventory.models import Part
from shop.models import Shop
from tests.agent.scenes import DETAILS, SCENES
from tests.scripted_model import look_up, say


@pytest.fixture
def scenes(shop):
    Shop(1, details=DETAILS).save()
    Part.objects.filter(sku="G4070").update(incoming_quantity=4, incoming_date=date(2099, 3, 15))

    def played(question, calls):
        language = language_of(question, "en")
        tools = [(TOOLS[call.name], call.arguments) for call in calls]
        results = [tool.function(**dict(tool.arguments(**given)), language=language) for tool, given in tools]
        steps = [Step(ToolCall(c.name, c.arguments), r, digest(r)) for c, r in zip(calls, results, strict=True)]
        return Turn(question, language, CUSTOMER, rounds=[Round(steps=steps)])

    return [(played(question, calls), true, false) for question, calls, true, false in SCENES.values()]


def test_ordinary_true_replies_pass(scenes):
    faults = {reply: fault_in(reply.strip(), turn) for turn, true, _ in scenes for reply in true.splitlines()}
    refused = [f"{reply.strip()}: {fault}" for reply, fault in faults.items() if fault]
    assert not refused, "\n".join(refused)


def test_what_the_results_do_not_support_is_refused(scenes):
    replies = ((turn, reply.strip()) for turn, _, false in scenes for reply in false.splitlines())
    passed = [f"{turn.text}: {reply}" for turn, reply in replies if not fault_in(reply, turn)]
    assert not passed, "\n".join(passed)


async def test_the_reader_takes_over_from_the_first_false_sentence(ask, model):
    model(look_up("7800x3d"), say("Good news. It costs 7 EUR. Goodbye."))
    outcome = await ask("7800x3d?")
    assert outcome.text == "Good news. \n\nWe have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR."
    assert (outcome.end.model, outcome.end.stop) == ("reader", "ungrounded")


async def test_an_answer_about_a_part_with_no_lookup_is_replaced(ask, model):
    model(say("Of course."))
    assert (await ask("7800x3d?")).text == "We have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR."


async def test_a_price_from_an_earlier_turn_is_not_repeated_without_a_lookup(ask, model):
    model(look_up("7800x3d"), say("It costs 389.00 EUR."), say("Still 389.00 EUR."))
    outcome = await ask("7800x3d?", "how much was it?")
    assert (outcome.end.stop, outcome.skus("matches")) == ("ungrounded", ["C78"])
