import pytest

from agent import customer
from agent.language import language_of


def calls(outcome):
    return [(step.call.name, dict(step.call.arguments)) for step in outcome.steps]


async def test_the_part_is_extracted_and_the_reply_has_the_rows_figures(ask):
    outcome = await ask("Hello, do you happen to have 2 of the Ryzen 7800X3D? Thanks!")
    assert calls(outcome) == [("check_stock", {"component": "ryzen 7800x3d", "quantity": 2})]
    assert outcome.text == "We have AMD Ryzen 7 7800X3D: 7 in stock, at 389.00 EUR. 2 of them come to 778.00 EUR."


async def test_a_romanian_reply_offers_the_alternative_with_its_difference(ask):
    outcome = await ask("aveți 8gb ddr3l 1600 pentru laptop?")
    assert "nu este pe stoc" in outcome.text
    assert "la 21,00 EUR. Viteză mai mică: 1333 MT/s în loc de 1600 MT/s." in outcome.text


async def test_limits_reach_the_lookup(ask):
    outcome = await ask("I'd like an rtx 4060 or so, but not from Zotac, and under 300 euro")
    assert [part.sku for part in outcome.steps[0].result.matches] == ["G4060"]


async def test_several_parts_make_several_lookups(ask):
    outcome = await ask("I need a CPU, a mobo and some memory")
    assert [step.result.matches[0].category for step in outcome.steps] == ["cpu", "motherboard", "ram"]


async def test_where_the_offers_go_into_different_machines_it_asks_which(ask):
    assert (await ask("8gb ddr3l")).text.endswith("Is it for a laptop (SO-DIMM) or for a desktop (DIMM)?")


@pytest.mark.parametrize(
    "question",
    [
        "Does a 7800X3D work with my B550 board?",
        "ryzen 7800x3d merge pe b550?",
        "merge ryzen 7800x3d pe b550?",
        "e compatibil 7800x3d cu b550m?",
        "can i put a 7800x3d in a b550?",
    ],
)
async def test_a_question_of_fit_is_checked(ask, question):
    outcome = await ask(question)
    assert outcome.text in (
        "No, they do not go together. The processor needs AM5, and the board has AM4.",
        "Nu, nu sunt compatibile. Procesorul cere AM5, iar placa are AM4.",
    )


async def test_asking_for_a_part_that_fits_is_a_lookup(ask):
    (step,) = (await ask("do you have a board compatible with a ryzen 7800x3d?")).steps
    assert [part.sku for part in step.result.matches] == ["B650", "B650E"]


async def test_an_owned_power_supply_is_held_against_the_card(ask):
    assert "too little" in (await ask("i have a 250w psu, can it handle a rtx 4070 ti?")).text


async def test_a_requirement_that_cannot_be_checked_is_named(ask):
    assert "I could not check this part of your question: touchscreen." in (await ask("a touchscreen monitor")).text


async def test_a_greeting_makes_no_lookup(ask):
    outcome = await ask("hi there")
    assert (outcome.steps, outcome.text[:21]) == ([], "I can check the stock")


async def test_a_failed_lookup_is_never_told_as_not_carried(ask, monkeypatch):
    monkeypatch.setattr(customer, "look_up", lambda *arguments, **options: 1 / 0)
    assert (await ask("rtx 4070")).text.startswith("I could not check")


@pytest.mark.parametrize(
    ("text", "before", "language"),
    [
        ("aveti rtx 4070?", "en", "ro"),
        ("placa video sub 1500", "en", "ro"),
        ("do you have an rtx 4070?", "ro", "en"),
        ("ASUS TUF Gaming B650-PLUS WiFi", "ro", "ro"),
        ("7800x3d", "en", "en"),
    ],
)
def test_the_language_follows_the_words_around_the_part(text, before, language):
    assert language_of(text, before) == language
