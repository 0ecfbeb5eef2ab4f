"""Kinds of wording, each against the few parts that it could be confused between."""

from decimal import Decimal

import pytest

from inventory import catalogue, ledger
from inventory.lookup import look_up
from inventory.lookup.asking import ask
from inventory.models import Movement, Part

pytestmark = pytest.mark.usefixtures("shop")


def add(*names, mpn=""):
    for number, name in enumerate(names):
        catalogue.save(Part(sku=f"NEW{number}", name=name, mpn=mpn, price=Decimal(10 + number)))


def stock(*skus):
    changes = [ledger.Change(part.pk, Movement.Reason.COUNT, to=5) for part in Part.objects.filter(sku__in=skus)]
    ledger.record(changes, source=Movement.Source.ADMIN)


def found(question):
    return [part.sku for part in look_up(question).matches]


def wishes(question):
    return [(wish.as_text(), wish.limits.quantity) for wish in ask(question).question.wishes]


def test_radeon_graphics_cards_are_no_processors():
    add("AMD Ryzen 7 5700G AM4 processor with Radeon Graphics")
    assert found("any radeon graphics cards") == ["G7800"]


@pytest.mark.parametrize(
    "question", ["32gb ddr4 desktop kit", "rami ddr4 32, for my calculator", "32gb ram for my b550 board"]
)
def test_memory_for_a_desktop_is_not_registered(question):
    assert found(question) == ["R32B", "R32"]


@pytest.mark.parametrize("question", ["32gb ddr4 rdimm for my pc", "32gb ddr4 ecc for my xeon desktop"])
def test_registered_memory_may_be_asked_for(question):
    assert found(question) == ["R32S"]


@pytest.mark.parametrize("question", ["ram for my am5 pc", "32gb for my ddr5 board", "ram, for my core i5 pc ddr5"])
def test_a_host_narrows_by_its_memory_type_or_socket(question):
    assert found(question) == ["R5"]


@pytest.mark.parametrize("question", ["AX210 wifi card", "intel be200 wifi card"])
def test_a_cnvio_module_does_not_replace_a_pcie_one(question):
    add(*(f"Intel {chip} Wi-Fi 6 M.2 2230 wireless network card" for chip in ("AX210", "AX211", "AX200")))
    stock("NEW1", "NEW2")
    assert [part.sku for part in look_up(question).alternatives] == ["NEW2"]


def test_a_cable_is_one_whatever_it_connects():
    assert found("12vhpwr adapter cable") == ["CABLE"]


def test_a_model_of_two_small_halves_is_told_from_chatter():
    assert found("cool. mx-6, got any?") == ["0042"]


@pytest.mark.parametrize(
    ("question", "items"),
    [
        (
            "can i get a kingston nv2, three p14 fans and the be quiet 550w",
            [("kingston nv2", None), ("p14 fans", 3), ("be quiet 550w", None)],
        ),
        ("a 990 pro plus an rm750e", [("990 pro", None), ("rm750e", None)]),
        ("990 evo plus and the mx-6", [("990 evo plus", None), ("mx-6", None)]),
        ("nv2, nm620, mx-6", [("nv2", None), ("nm620", None), ("mx-6", None)]),
        ("doua p14 si o sursa de 550w", [("p14", 2), ("sursa 550w", None)]),
        ("a 990 pro, the 2tb one", [("990 pro 2tb", None)]),
        ("a noctua paste, the nt-h2", [("noctua paste nt-h2", None)]),
        ("nzxt h510 black and white", [("nzxt h510 black white", None)]),
    ],
)
def test_a_list_has_a_wish_for_each_item(question, items):
    assert wishes(question) == items


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("NZXT H510 ATX Mid Tower Case White", "Let me know if the NZXT H510 comes in white at your store"),
        ("Crucial 16GB DDR4-3200 SO-DIMM", "Vreau să-i pun laptopului o plăcuță de 16 GB DDR4"),
        ("Patriot Viper 32GB (4x8GB) DDR4-3600", "4 sticks ddr4 3600 32gb total"),
        ("Patriot Viper 32GB (4x8GB) DDR4-3600", "32gb ddr4 in four sticks"),
        ("Patriot Viper 32GB (4x8GB) DDR4-3600", "kit de 4 placute de 8gb ddr4"),
        ("ASUS PRIME Z790-P WIFI DDR5 ATX", "z790p wifi"),
        ("ASUS PRIME Z790-P WIFI DDR5 ATX", "z790 board max. 250"),
        ('Acer CG437K 43" 4K 120Hz Monitor', "4 k monitor"),
        ("Thermalright TGFX650 650W power supply", "thermalright tgfx 650"),
        ("Intel Core i7 5960X", "Trying to keep an old X99 rig alive, would you happen to stock the i7-5960X?"),
    ],
)
def test_a_requirement_is_kept_wherever_it_stands(name, question):
    add(name)
    assert found(question) == ["NEW0"]
    wish = ask(question).question.wishes[0]
    assert (found(wish.as_text()), wish.limits.quantity) == (["NEW0"], None)


@pytest.mark.parametrize("question", ["asus rog loki 850w", "msi mag pano case", "does the nzxt h510 come in white"])
def test_a_name_or_a_colour_that_the_shop_lacks_is_not_dropped(question):
    add("ASUS ROG Strix 850W 80+ Gold power supply", "MSI MAG Nano ATX Mid Tower Case")
    assert look_up(question).status == "not_carried"


def test_a_side_detail_that_is_demanded_is_named_as_unchecked():
    assert look_up("ssd 2tb min. 5000 mb/s").unchecked == ["5000 mb/s"]


def test_a_part_number_is_found_without_its_market():
    add('HP ZR22w 21.5" Monitor', mpn="VM626A8#ABA")
    assert found("VM626A8") == ["NEW0"]


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (
            'BenQ PD3225U 31.5" 4K 60Hz IPS Monitor',
            "Monitor BenQ DesignVue PD3225U 31.5 inch UHD IPS 5 ms 60 Hz Thunderbolt HDR",
        ),
        (
            "Corsair HX850 850W Fully Modular 80+ Platinum",
            "CORSAIR HX Series HX850 850W ATX12V v2.4 / EPS12V 2.92 80 PLUS PLATINUM Full Modular Power Supply",
        ),
        (
            "Rapoo VT1 Pro Mouse",
            "Rapoo VT1 Pro Ergonomic Mouse, 26K DPI Sensor, Lightweight 63g, 6 Programmable Buttons",
        ),
        (
            'Western Digital Gold 8TB 3.5" HDD 7200RPM SATA',
            'WD Gold 8TB Enterprise Class Internal Hard Drive - 7200 RPM Class, SATA 6 Gb/s, 256 MB Cache, 3.5"',
        ),
        ("Keychron K5 Pro RGB Wired Keyboard", "kb keychron k5pro"),
    ],
)
def test_a_part_is_recognised_among_words_that_its_title_lacks(name, question):
    add(name)
    assert found(question) == ["NEW0"]


def test_what_is_let_go_beside_a_name_is_unchecked():
    add("Rapoo VT1 Pro Mouse")
    title = "Rapoo VT1 Pro Ergonomic Mouse, 26K DPI Sensor, Lightweight 63g, 6 Programmable Buttons"
    assert look_up(title).unchecked == ["ergonomic"]


@pytest.mark.parametrize(
    ("name", "sibling", "question"),
    [
        ("Glorious Model I 2 Wireless Mouse", "Glorious Model O Wireless Mouse", "Glorious Model I 2 wireless, today?"),
        ("EVGA NU Audio Pro Sound Card", "EVGA XR1 Pro Capture Card", "evga nu audio pro"),
        ("ASRock A620 AM-X WiFi AM5", "ASRock A620M Pro RS AM5", "asrock a620 am-x wifi"),
        ('ASUS ROG Swift 27" Monitor', 'ASUS TUF 27" Monitor', "rog swift de la asus"),
        ("Xigmatek Crystal 200mm Fan", "Xigmatek Nimbus 200mm Fan", "crystal by xigmatek"),
        ("ARCTIC Liquid Freezer II 280", "ARCTIC Liquid Freezer III 280", "liquid freezer 2 280"),
        ("be quiet! Pure Power 10 700W", "be quiet! Pure Power 11 700W", "pure power ten 700w"),
    ],
)
def test_a_name_may_hold_grammar_and_numerals(name, sibling, question):
    add(name, sibling)
    assert found(question) == ["NEW0"]


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("Thermalright Frost Tower 140 CPU Cooler", "thermalright frost commander 140"),
        ("Raidmax Vortex ATX Mid Tower Case", "raidmax vortex 600w"),
        ("Rapoo VT1 Mouse", "Rapoo VT1 Pro Mouse, 26K DPI Sensor, Lightweight 63g, 6 Programmable Buttons"),
        ("Noctua NH-D15 CPU Cooler", "noctua nh-d15 mounting kit"),
        ("Patriot Viper 32GB DDR4-3600 DIMM", "patriot viper 32gb for my laptop"),
        ("XFX XTR 550W 80+ Gold power supply", "550w platinum psu"),
        ('MSI MAG321QR 32" 1440p IPS Monitor', "32 inch 1440p va monitor"),
        ("Corsair Dominator Titanium 64GB DDR5-6000", "dominator platinum 64gb 6000"),
        ("AMD Ryzen 3 1200", "vertex gx 1200"),
        ("Sapphire 11201-17-20G Radeon HD 7770 1 GB", "20gb graphics card"),
    ],
)
def test_a_neighbour_is_not_taken_for_a_part_that_the_shop_lacks(name, question):
    add(name)
    assert found(question) == []


def test_an_unknown_word_after_a_name_is_unchecked_and_a_known_one_is_another_model():
    add("HYTE Y70 ATX Mid Tower Case")
    assert look_up("hyte y70 touch").unchecked == ["touch"]
    catalogue.save(Part(sku="TOUCH", name="HYTE Y60 Touch ATX Mid Tower Case", price=Decimal(10)))
    assert found("hyte y70 touch") == []


def test_a_code_does_not_swallow_the_suffix_after_it():
    add("Gigabyte Z790 EAGLE DDR5 ATX", mpn="Z790 EAGLE")
    assert found("z790 eagle ax") == []


def test_a_budget_binds_a_recognised_part():
    add("Keychron K5 Pro RGB Wired Keyboard")
    assert look_up("kb keychron k5pro under 5 euro").emptied_by == "budget"


@pytest.mark.parametrize(
    ("question", "quantity"),
    [
        ("my office requires four 990 pro", 4),
        ("3 tubes of mx-6", 3),
        ("opt ssd-uri 990 pro", 8),
        ("2 placi asus b760m-k", 2),
    ],
)
def test_a_count_is_read_after_prose_and_before_a_container(shop, question, quantity):
    answer = look_up(question)
    assert (answer.quantity, bool(answer.matches)) == (quantity, True)


def test_a_named_part_over_the_budget_still_has_alternatives_within_it(shop):
    answer = look_up("gigabyte eagle 4060, can spend 290 max")
    assert (answer.emptied_by, [part.sku for part in answer.alternatives]) == ("budget", ["G4060Z"])
