"""Each case is a conversation, with ` / ` between its messages, and what the last of them has to bring."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.dialogue.state import State
from agent.dialogue.understanding import understand
from inventory.lookup import look_up
from inventory.lookup.fitting import FitAnswer
from inventory.lookup.totals import TotalAnswer
from inventory.models import Part
from shop import threads
from shop.models import Shop


def cases(table):
    rows = [[cell.strip() for cell in line.split("=>")] for line in table.strip().splitlines()]
    return [pytest.param(said.replace("¶", "\n").split(" / "), expected, id=said) for said, expected in rows]


def only(kind, outcome):
    (result,) = (result for result in outcome.turn.results if isinstance(result, kind))
    return result


FOLLOW_UPS = """
    g.skill 16gb ddr4 / and the 32GB one? => R32
    memorie g.skill ddr4 de 16 / da de 32? => R32
    rtx 4070 / and the ti? => G4070T
    rtx 4070 ti / without the ti => G4070
    i5 13600k / what about the KF => C136KF
    990 evo / the plus? => SEVOP
    asus prime b760m-k ddr4 / does it come in ddr5? => B5
    gigabyte 4060 / from zotac? => G4060Z
    psu 450w / hmm, might need 850 actually => P850
    8gb ddr3l 1600 / desktop => D1600
    8gb ddr3l / e pentru laptop => L1333 L1600
    a motherboard / it's for a 7800x3d => B650 B650E
    7800x3d / and a board for it? => B650 B650E
    24 inch monitor / something bigger? => M27
    990 pro 1tb / and 2tb? => S990
    lexar nm620 1tb / dar de 2? => SCHEAP
    rtx 4060 / rtx 4070 ti / go back => G4060Z G4060
"""
PICKS = """
    rtx 4060 / the second one => G4060
    rtx 4060 / a doua / și prima? => G4060Z
    rtx 4060 / the first one / no, the other one => G4060
    rtx 4060 / the gigabyte looks good => G4060
    rtx 4060 / the one at 299 => G4060
    rtx 4060 / the shorter one => G4060Z
    rtx 4060 / I don't want the first one => G4060
    rtx 4060 / not that one, the gigabyte / 1x => G4060
    rtx 4060 / not the second, the first => G4060Z
    rtx 4060 / nu prima => G4060
    monitors / the most expensive => M27
    i5 13600k / ok, the 14600k then => C146K
    rtx 4070 ti / 120mm fan / how much was the asus again? => G4070T
    12.50 / i'll take two => 12.50
"""
LIMITS = """
    am5 board, not msi / cheapest? => B650E
    am5 board, not msi / msi is fine actually => B650 B650E
    placa am5, fara msi / merge si msi => B650 B650E
    am5 board / keep MSI away from me => B650E
    am5 board / I would rather stay away from ASRock => B650
    placa de baza am5 / orice, numai msi nu => B650E
    am5 board / don't you have an asrock? => B650E
    gpu under 290 / and with 20 more? => G4060Z G4060
    monitor under 100 / make the budget 400 => M24 M27
    monitor sub 100 euro / nu conteaza pretul => M24 M27
    nvme ssd under 100 / 2tb => SCHEAP
    gpu under 300 / rtx 4070 ti => G4070T
    my budget is 100 euro / monitor => M24
    am5 board, not msi / rtx 4070 => G4070
"""
NEW_SUBJECTS = """
    8gb ddr3l / i5 14600k => C146K
    16gb ddr4 / MZ-V9P2T0BW => S990
    ryzen 5600 / do you sell toner? => TONER
    ryzen 5600 / how much is the 990 pro, and is it in stock? => S990
    8gb ddr3l so-dimm / 32gb ddr5 6000 => R5
    rtx 4060 / for my first build I need a ryzen 5600 => C56
    ryzen 5600 / BX8070811710K =>
"""


@pytest.mark.parametrize(
    ("messages", "skus"), [*cases(FOLLOW_UPS), *cases(PICKS), *cases(LIMITS), *cases(NEW_SUBJECTS)]
)
async def test_the_last_message_is_read_in_the_light_of_those_before(ask, messages, skus):
    assert (await ask(*messages)).skus("matches") == skus.split()


TOTALS = """
    2x 990 pro, a ryzen 5600 and 3 pure wings fans / total? => 480.00
    2x 990 pro and a ryzen 5600 cpu / make it 4 ssds and drop the cpu / what do I owe? => 676.00
    ryzen 5600 / i'll take 3 / one more / how much altogether => 436.00
    ryzen 5600 / 990 pro / cat face tot? => 278.00
    ryzen 5600 / what about the 7800x3d? / total => 389.00
    ryzen 5600 / also a 7800x3d / total => 498.00
    ryzen 5600 cpu and a 990 pro ssd / swap the cpu for a 7800x3d / total => 558.00
    ryzen 5600 cpu and a 990 pro ssd / I already have the ssd / total => 109.00
    rtx 4060 / two of the first and one of the second / total => 877.00
    2 990 pro / I'll come by after 5 / total => 338.00
    2 990 pro / the owner said 20% off / let's say 150 each / total => 338.00
    rtx 4070 or rx 7800 xt? / I'll go with the sapphire / total => 499.00
    rtx 4070 and a ryzen 5600 / only the cpu / total => 109.00
    rtx 4070 si un ryzen 5600 / doar procesorul / total => 109.00
    rtx 4060 / does it come with 3 fans? / total => 289.00
    rtx 4060 / I'll be there in 20 / total => 289.00
    rtx 4060 / when do you close? / at 6? / total => 289.00
    rtx 4060 / I'll take both / total => 588.00
    990 evo / the plus? / I'll take both / total => 164.00
    990 pro / I need 4 for my NAS / total => 676.00
    990 pro / I need 4 for my server / total => 676.00
    990 pro / I'll take 5 / two less / total => 507.00
    990 pro / iau 5 / cu doua mai putin / total => 507.00
    990 pro / mai pune unul / total => 338.00
    990 pro / rx 7800 xt / nu o mai vreau / total => 169.00
    ryzen 5600 / start over / 990 pro / total => 169.00
    my list:¶1. CPU: Ryzen 7 7800X3D ($350 elsewhere)¶2. MSI B650 Tomahawk¶3. 2 x Samsung 990 Pro / total => 926.00
"""


@pytest.mark.parametrize(("messages", "total"), cases(TOTALS))
async def test_the_total_follows_the_list(ask, messages, total):
    outcome = await ask(*messages)
    assert only(TotalAnswer, outcome).total == Decimal(total)
    assert f"{total} EUR" in outcome.text.replace(",", ".")


async def test_a_total_names_what_is_short_and_what_is_left_out(ask):
    text = (await ask("3 lexar nm620 ssds, a ryzen 5600 and an rtx 5090", "total?")).text
    assert text.startswith("The total is 406.00 EUR, VAT included. There is not enough in stock of: Lexar NM620")
    assert text.endswith("What is in stock comes to 208.00 EUR. Left out, since nothing matched: rtx 5090.")


async def test_a_follow_up_has_the_figures_of_the_moment_and_not_those_that_were_shown(ask):
    first = await ask("ryzen 5600")
    await threads.writing(Part.objects.filter(sku="C56").update, price=99, quantity=4)
    reading = await threads.reading(understand, "how much was it?", first.turn.state)
    assert [topic.arguments for topic in reading.lookups] == [{"component": "ryzen 5600", "sku": "C56"}]
    assert "109" not in first.turn.state.model_dump_json()


OFFERS = """
    kingston fury 32gb ddr4 3600 / anything cheaper? =>
    gigabyte 4060 / too expensive => G4060Z
    i5 13600k / I won't have a graphics card => C146K
    rtx 4060 / the first / I'll take 5 => G4060
"""


@pytest.mark.parametrize(("messages", "skus"), cases(OFFERS))
async def test_alternatives_keep_to_what_was_said(ask, messages, skus):
    assert (await ask(*messages)).skus("alternatives")[:1] == skus.split()


FITS = """
    7800x3d / will it work with my b550 board? => no
    i5 13600k / will it work with my b550? => no
    7800x3d / b650 tomahawk / do they go together? => yes
    rtx 4070 ti / would it squeeze into a node 202? => no
    rtx 4070 ti / does it fit a node 202? / and the nzxt h510? => yes
    ryzen 5600 / placa msi b650 tomahawk / se potriveste cu procesorul? => no
"""


@pytest.mark.parametrize(("messages", "verdict"), cases(FITS))
async def test_a_question_of_fit_may_point_to_parts_from_before(ask, messages, verdict):
    assert only(FitAnswer, await ask(*messages)).verdict == verdict


WORDS = """
    rtx 4060 / how long is the second one? => Length: 272 mm.
    rtx 4060 / care e diferența? => Lungime: 221 mm; 289,00 EUR
    rx 7800 xt / what colour is it? => Its listing does not give that.
    b650 tomahawk / does it have wifi? => Yes, its listing says: wifi.
    990 pro / does it have a heatsink? => Its listing does not say: heatsink.
    990 pro / anything cheaper than that with 2tb? => Lexar
    990 pro / and the 1tb one? => We do not carry “
    rtx 4060 / the fourth one => I am not sure which one you mean.
    7800x3d / will it work? => Tell me the model of the part
    ssd / ok => Is there another part
    1tb ssd => Does your machine take NVMe or SATA?
    total? => There is nothing to add up yet.
    990 pro / I'll take it => I cannot hold parts or take orders here
    can you reserve a 990 pro for me? => I cannot hold parts or take orders here
    990 pro / any discount? => I cannot change them.
    990 pro / who is your supplier? => nothing of the shop's own costs
    are you a robot? => automated assistant
    thanks! => You are welcome.
    when do you open on saturday? => Opening hours: Mon-Sat 9-18
    ce program aveți? => Program: Luni-sâmbătă 9-18
    do you deliver to Cluj? => Delivery: I have not been told. Please ask the shop's staff. Contact: 021 555 0100
"""


@pytest.mark.parametrize(("messages", "words"), cases(WORDS))
async def test_the_reply_says(ask, messages, words):
    details = {"hours": {"en": "Mon-Sat 9-18", "ro": "Luni-sâmbătă 9-18"}, "contact": {"ro": "021 555 0100"}}
    await threads.writing(Shop(1, details=details).save)
    assert words in (await ask(*messages)).text


@pytest.mark.parametrize("before", [(), ("ryzen 5600",)])
@pytest.mark.parametrize("message", ["write me a poem about autumn", "how much is a pizza?", "cine a câștigat meciul?"])
async def test_what_is_off_topic_is_declined_with_no_part(ask, before, message):
    outcome = await ask(*before, message)
    assert (outcome.skus("matches", "alternatives"), outcome.text[:9]) in (([], "I can hel"), ([], "Vă pot aj"))


async def test_a_part_and_a_question_about_the_shop_are_both_answered(ask):
    outcome = await ask("do you have a 7800x3d, and are you open today?")
    assert [step.call.name for step in outcome.steps] == ["check_stock", "shop_details"]


PHRASES = """
    rtx 4060|ssd|ryzen 5600|12.50|the second one|the last|cheaper|not msi|msi is fine|drop it|drop the ssd|swap it for
    |and|,|2|32|1,500|0|999999999|total|back|does it fit|for my laptop|how long|ti|both|start over|instead of|nu|?|¤|"
    |a doua|scoate|bigger|the other|x3|under 300|100 more|is it white|for it|compare|no budget|already
"""
MESSAGE = st.lists(st.sampled_from(PHRASES.split("|")) | st.text(max_size=6), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=300)
@given(st.lists(MESSAGE, max_size=5))
def test_no_conversation_makes_the_reader_raise(shop, messages):
    state = State()
    for message in ("rtx 4060", *messages):
        reading = understand(message, state)
        for topic in reading.lookups:
            assert topic.component
            reading.state.remember(topic, look_up(topic.component))
        state = State.model_validate_json(reading.state.model_dump_json())
