from decimal import Decimal

import pytest

from inventory import catalogue, ledger
from inventory.lookup import look_up, look_up_code
from inventory.lookup.asking import ask
from inventory.models import Alias, Movement, Part, Substitute

pytestmark = pytest.mark.usefixtures("shop")

UPGRADE = (
    "Salut! Vreau să fac un upgrade de memorie și aș avea nevoie de un kit de RAM DDR3L de 1600MHz pentru laptop. "
    "Mai avem ceva pe stoc în depozit sau trebuie să dau comandă în altă parte?"
)


def skus(parts):
    return [part.sku for part in parts]


FOUND = {
    "short names and glued or split tokens": {
        "7800x3d": "C78",
        "7800 x 3d": "C78",
        "13600 KF": "C136KF",
        "i513600k": "C136K",
        "rtx4070ti": "G4070T",
        "4070": "G4070",
        "7800 xt": "G7800",
        "990pro": "S990",
        "990 evo": "SEVO",
        "nzxt h510": "K210",
        "b650": "B650",
        "b650tomahawk": "B650",
        "b760m-k ddr 4": "B4",
        "intel nuc": "NUC",
    },
    "codes": {
        "mzv9p2t0bw": "S990",
        "MZ V9P2T0BW": "S990",
        "do you have KF436C18BBK2/32?": "R32B",
        "740617319736": "R32B",
        "SNV2S/500G": "SNV2S/500G",
        "<G4060>": "G4060",
        "`G4060`": "G4060",
        "0042": "0042",
        "42": "42",
        "is 12.50 in stock": "12.50",
    },
    "typos in words": {
        "gefroce rtx4070": "G4070",
        "samsnug 990 pro": "S990",
        "b650 tomahwak": "B650",
        "ripjawz": "R32",
    },
    "units and spellings": {
        "samsung 2000 GB": "S990",
        "12cm fan": "F120",
        "quiet 120mm fan": "F120",
        "ddr4 16": "R16",
        "7800 xt 16": "G7800",
        "samsung ssd tb 2": "S990",
        "samsung two terabyte ssd": "S990",
        "asus motherboard ddr5 1700": "B5",
        "psu 750 or 850w": "P850",
        "27 inch qhd": "M27",
        "24 inch monitor": "M24",
        "32gb ddr4 3600 MT/s": "R32B",
        "2 x 8gb pc4-25600": "R16",
        "ddr3 1.35v 1333": "L1333",
        "cable sata": "SATA",
        "кулер": "KULER",
        "toner": "TONER",
    },
    "sentences": {
        "Evening all, my nephew's birthday is on Friday and he is dreaming of a 7800X3D. Any left?": "C78",
        "my rtx 4060 died so I'm looking for a 7800 xt": "G7800",
        "The fan broke, and I need an rtx 4070 ti to drive two screens": "G4070T",
        "am sursa de 450w si vreau o placa video rtx 4070 ti, se poate?": "G4070T",
        "buna ziua, aveti un monitor de 27?": "M27",
        "nu aveti cumva ryzen 5600?": "C56",
        "a motherboard for my 7800x3d under 200": "B650",
        "ddr3l 1600 for my laptop": "L1600",
        "Pentru un ryzen 7800x3d îmi trebuie b650 tomahawk": "B650",
        "building in an NR200 so I need the Seasonic Focus": "P850",
        "For my 7800x3d I picked the B650 Tomahawk, DDR5 version": "B650",
        "my wife gave the green light so 990 pro here i come": "S990",
        "Running a 4060 and want to step up to a 4070 Ti": "G4070T",
        "imi trebe rtx 4070 ti, se mai vinde?": "G4070T",
        "is the 7800 xt still 450 euro?": "G7800",
        "990 pro, livrare in max 2 zile": "S990",
        "32 de giga ddr4 la 3600": "R32B",
        "ddr4 3.6GHz 16GB x2": "R32B",
        "8192MB ddr3l 1333": "L1333",
        "120 millimetre fan": "F120",
        "mi-a pocnit sursa aseara, aveti ceva Seasonic de 850w?": "P850",
        "what would the b650 tomahawk set me back?": "B650",
        "vreau rtx 4070 ti pentru fiul meu": "G4070T",
        "monitor de 27 de inch": "M27",
        "Pe B450-ul meu aș pune un Ryzen 5600": "C56",
        "Pot plăti cu cardul i5 13600k?": "C136K",
        "imi trebuie ssd samsung 2tb pana in weekend": "S990",
        "Is there a monitor under 90 in your store?": "M24",
        "Thinking of giving AMD a go with the RX 7800 XT": "G7800",
        "Is the 990 pro 2tb orderable?": "S990",
        "The PC has 8GB now, I want 32gb ddr4 3600": "R32B",
        "what psu do i need for an rtx 4070 ti?": "P850",
        "ram for my ryzen 7800x3d": "R5",
        "The RTX 4060 in my PC is dying. RX 7800 XT Sapphire Pulse?": "G7800",
        "Am vândut RTX 4060, cât face un RX 7800 XT?": "G7800",
        "It shipped with a Transcend 830S. Kingston NV2?": "SNV2S/500G",
        "a friend has the 4060, i'd go for the 7800 xt": "G7800",
        "Got an SF600, want an rtx 4070 ti": "G4070T",
        "going from a 4060 to a 4070 ti": "G4070T",
        "7800x3d please. Is a 650W psu enough?": "C78",
        "I don't want the 990 evo, I want the 990 pro": "S990",
        "in locul unui wd blue vreau un samsung 2tb": "S990",
        "my 7800x3d died, I need a working one": "C78",
        UPGRADE: "L1600",
    },
    "limits": {
        "rtx 4060 not zotac": "G4060",
        "placa video sub 290 euro": "G4060Z",
        "ssd, at least 2 TB, samsung": "S990",
        "monitor 144hz or more": "M27",
        "gpu over 600": "G4070T",
        "monitor <100": "M24",
        "nu vreau sa dau mai mult de 100 pe un monitor": "M24",
        "i have 100 for a monitor": "M24",
        "monitor in jur de 300": "M27",
        "psu for gaming pc 850w": "P850",
        "ssd for dell laptop 500gb": "SNV2S/500G",
        "a monitor that doesn't cost over 100": "M24",
        "gpu with more than 12gb": "G7800",
        "gpu 450-500": "G7800",
        "gpu shorter than 25cm under 300": "G4060Z",
        "ddr4 3200 16gb fără ecc": "R16",
    },
    "titles from other shops": {
        "SAMSUNG 990 PRO SSD 2TB NVMe M.2 PCIe Gen4, M.2 2280 Internal Solid State Hard Drive, Seq. Read Speeds Up to "
        "7,450 MB/s for High End Computing, Gaming, and Heavy Duty Workstations": "S990",
        "GIGABYTE GeForce RTX 4060 Eagle OC 8G Graphics Card, 3X WINDFORCE Fans, 8GB 128-bit GDDR6, HDMI 2.1": "G4060",
        "Procesor Intel® Core™ i5-13600KF, pana la 5.1 GHz turbo, 24MB, Socket LGA1700, fara video integrat": "C136KF",
        "Refurbished: MSI MAG B650 TOMAHAWK WIFI AM5 AMD B650 SATA 6Gb/s DDR5 ATX Motherboard": "B650",
        "Video Card: Sapphire PULSE Radeon RX 7800 XT 16 GB Video Card ($479.99 @ Newegg)": "G7800",
    },
}


@pytest.mark.parametrize(("question", "sku"), [case for cases in FOUND.values() for case in cases.items()])
def test_a_question_finds_just_the_part_that_it_means(question, sku):
    assert skus(look_up(question).matches) == [sku]


@pytest.mark.parametrize(
    "question",
    [
        "rtx 4070 super",
        "i5 13600",
        "i7 13600k",
        "rtx 4060 16gb",
        "rtx 4060 aorus",
        "colorful rtx 4060",
        "samsung 990 pro 4tb",
        "MZ-V9P2T0BW 1tb",
        "8gb ddr3 1333",
        "rtx 4090",  # a cable has it in its name
        "rtx 4050",  # and a laptop this one
        "1250",
        "asus prime b760m-k wifi",
        "samsung 42",  # 42 is a SKU, of something else
        "Corsair Vengeance RGB 32GB (2x16GB) DDR5-6000 CL30 not white",
        "laptop battery",
        "hdmi 2.1 cable",
        "corsair void headset",
        "wifi camera",
        "mouse pad",
        "990 pro with heatsink",
        "GIGABYTE GeForce RTX 4060 WINDFORCE OC 8G Graphics Card, 2X Fans, 8GB 128-bit GDDR6, HDMI 2.1",
    ],
)
def test_a_near_twin_is_not_carried(question):
    answer = look_up(question)
    assert (answer.status, answer.matches) == ("not_carried", [])


@pytest.mark.parametrize(
    "question",
    [
        "hello!",
        "mulțumesc frumos",
        "write me a poem",
        "???",
        "are you open on saturday",
        "and the ti?",
        "the white one",
        "I have an RTX 4070, and need a microphone",
    ],
)
def test_a_message_that_names_no_part_is_unclear(question):
    answer = look_up(question)
    assert (answer.status, answer.matches, answer.alternatives, answer.similar) == ("unclear", [], [], [])


@pytest.mark.parametrize("question", ["C++ (x16", "100%", '"; DROP TABLE inventory_part; --', "NOT OR *", "a\\'b"])
def test_punctuation_is_only_text(question):
    assert look_up(question).status in ("unclear", "not_carried")


def test_ddr3l_is_replaced_by_slower_ddr3l_and_never_by_ddr3():
    answer = look_up(UPGRADE, language="ro")
    assert (answer.status, skus(answer.alternatives)) == ("out_of_stock", ["L1333"])
    assert [(note.code, note.text) for note in answer.alternatives[0].notes] == [
        ("slower_memory", "Viteză mai mică: 1333 MT/s în loc de 1600 MT/s")
    ]


def test_a_true_match_on_the_shelf_comes_before_one_that_is_out():
    answer = look_up("ddr3l 1600")
    assert (answer.status, skus(answer.matches), answer.alternatives) == ("in_stock", ["D1600", "L1600"], [])


def test_desktop_memory_comes_before_cheaper_server_memory():
    assert skus(look_up("32gb ddr4").matches) == ["R32B", "R32S", "R32"]


def test_the_cheapest_is_the_true_minimum_whatever_the_limit():
    answer = look_up("cheapest 2 TB SSD", limit=1)
    assert (skus(answer.matches), answer.total) == (["SCHEAP"], 2)


def test_the_best_within_a_budget_is_taken_for_the_dearest():
    assert skus(look_up("best gpu under 600", limit=1).matches) == ["G7800"]


def test_a_part_that_covers_the_quantity_comes_first():
    assert skus(look_up("I need 5 rtx 4060", limit=1).matches) == ["G4060"]


@pytest.mark.parametrize(
    "question",
    [
        "10 x 990 pro",
        "990 pro, 10 pcs",
        "zece bucati 990 pro",
        "I need ten 990 pro",
        "990 pro qty 10",
        "990 pro 2tb x 10",
    ],
)
def test_more_than_the_stock_is_too_few(question):
    answer = look_up(question)
    assert (answer.status, answer.quantity) == ("too_few", 10)


def test_rog_is_a_line_of_asus_unless_it_is_romanian_for_please():
    assert look_up("do you have the asus rog ally?").matches == []
    assert skus(look_up("un asus b760m-k ddr5 te rog").matches) == ["B5"]


def test_a_part_that_does_not_go_with_the_customers_is_not_said_to_be_missing():
    assert look_up("ryzen 7 7800x3d for my b550").emptied_by == "fit"
    assert look_up("ryzen 9 7950x for my b550").emptied_by is None


def test_a_large_count_is_read_before_a_times_sign():
    answer = look_up("500 x 7800x3d")
    assert (answer.status, answer.quantity) == ("too_few", 500)


@pytest.mark.parametrize(
    "question",
    [
        "120 x 25mm fan",
        "b650 board with 4 ram slots",
        "Gigabyte RTX 4060 EAGLE OC 8GB GDDR6 128-bit, 2x HDMI 2.1, 2x DP 1.4",
    ],
)
def test_a_count_of_something_else_is_no_quantity(question):
    assert look_up(question).quantity == 1


def test_an_offer_that_lacks_a_feature_is_not_equivalent():
    offer = look_up("27 inch 1440p curved monitor").alternatives[0]
    assert (offer.sku, offer.verdict, offer.notes[0].text) == ("M27", "check", "Its listing does not say: curved")


def test_a_side_detail_that_no_part_lists_is_named_as_unchecked():
    assert look_up("120mm fan 1800 rpm").unchecked == ["1800 rpm"]


def test_repeating_a_word_does_not_grow_the_search():
    def clauses(repeats):
        return next(ask("1-" * repeats).question.wishes[0].readings()).clauses

    assert clauses(1000) == clauses(5)


@pytest.mark.parametrize(
    ("name", "question", "found"),
    [
        ('Acer BC270U 27" 1440p VA Monitor', '27" monitor, not VA', ["M27"]),
        ("Corsair ValueSelect 32GB (1x32GB) DDR4-3600", "ddr4 3600 32gb single stick", ["NEW"]),
        ("ASRock Challenger Arc A750 8GB", "arc a 750", ["NEW"]),
        ("MSI B650 PC MATE AM5 ATX", "msi b650 pc mate", ["NEW"]),
        ("be quiet! Straight Power 11 850W", "straight power 850w", ["NEW"]),
        ("Cooler Master Hyper 212 Air Cooler", "Cooler CPU Cooler Master Hyper 212", ["NEW"]),
    ],
)
def test_a_small_word_that_narrows_the_search_is_kept(name, question, found):
    catalogue.save(Part(sku="NEW", name=name, price=Decimal(10)))
    assert skus(look_up(question).matches) == found


def add(*names, mpn=""):
    for number, name in enumerate(names):
        catalogue.save(Part(sku=f"NEW{number}", name=name, mpn=mpn, price=Decimal(10 + number)))


@pytest.mark.parametrize(
    ("names", "question", "found"),
    [
        (["XFX Radeon R9 290X 4GB", "Corsair Crystal 280X Case"], "crystal 290x", []),
        (["MSI Radeon R7 370 4GB", "Thermaltake View 370 Case"], "view 370", ["NEW1"]),
        (["Thermaltake View 380 XL ARGB Case", "Thermaltake View 380 ARGB Case"], "thermaltake view 380", ["NEW1"]),
        (["MSI X870 GAMING PLUS", "MSI X870E GAMING PLUS"], "x870 e gaming plus", ["NEW1"]),
        (["ASUS TUF GAMING B650-E", "ASUS TUF GAMING B650E-PLUS"], "tuf b650 e", ["NEW0"]),
        (["Sabrent Rocket 1TB NVMe SSD"], "sabrent rockt", ["NEW0"]),
        (
            ["Kingston FURY Beast 32GB (4x8GB) DDR4-3600 CL18"],
            "Memorie Kingston FURY Beast 32GB DDR4 3600MHz CL18 Dual Channel Kit",
            ["R32B"],
        ),
        (
            ["Zotac GeForce GTX 1630 4GB"],
            "ZOTAC GeForce GTX 1630 4GB GDDR6 64-bit Super Compact Graphics Card, DisplayPort 1.4, HDMI 2.0b",
            ["NEW0"],
        ),
    ],
)
def test_a_part_is_told_from_its_neighbour(names, question, found):
    add(*names)
    assert skus(look_up(question).matches) == found


@pytest.mark.parametrize(
    ("mpn", "question", "found"),
    [
        ("32M2C5501/00", "32m2c5501", ["NEW0"]),
        ("32M2C5501/32", "32m2c5501", []),
        ("Nova", "nova", ["NEW0"]),
        ("Nova", "nova case", []),
        ("X9-20", "philips x9-20", ["NEW0"]),
        ("X9-20", "asus x9-20", []),
    ],
)
def test_a_part_number_needs_no_region_and_a_short_one_yields_to_the_rest(mpn, question, found):
    add('Philips Evnia 32" Monitor', mpn=mpn)
    assert skus(look_up(question).matches) == found


def test_an_exclusion_is_named_as_unchecked_where_a_match_does_not_list_that_spec():
    assert look_up("monitor, no TN").unchecked == []
    add('KTC H24S17 24" Full HD 180Hz Monitor')
    assert look_up("monitor, no TN").unchecked == ["tn"]


@pytest.mark.parametrize("question", ["case for a 420mm gpu", "case that fits a gpu of at least 420mm"])
def test_a_case_has_room_for_the_card_that_it_is_for(question):
    roomy = {"max_gpu_length_mm": "450"}
    catalogue.save(Part(sku="NEW", name="Corsair 7000X Full Tower Case", price=Decimal(10), corrected=roomy))
    answer = look_up(question)
    assert (skus(answer.matches), answer.unchecked) == (["NEW"], [])


def test_a_limit_that_fits_no_spec_is_named_as_unchecked_beside_a_host():
    assert look_up("psu for my rtx 4070, at least 165hz").unchecked == ["165hz"]


def test_a_budget_that_rules_everything_out_is_named():
    answer = look_up("GPU under 100")
    assert (answer.matches, answer.alternatives, answer.emptied_by, answer.max_price) == ([], [], "budget", 100)
    assert answer.similar[0].sku == "G4060Z"


@pytest.mark.parametrize(
    ("budget", "amount"),
    [
        ("1.500 lei", "1500"),
        ("€1,299.90", "1299.90"),
        ("1,5k", "1500"),
        ("1 500 lei", "1500"),
        ("2 mii", "2000"),
        ("o suta de euro", "100"),
    ],
)
def test_a_budget_is_read_as_people_write_it(budget, amount):
    assert look_up(f"placa video pana in {budget}").max_price == Decimal(amount)


def test_the_start_of_a_part_number_lists_the_part_as_similar():
    answer = look_up("MZ-V9P")
    assert (answer.matches, skus(answer.similar)) == ([], ["S990"])


def test_alternatives_keep_to_the_budget_and_the_exclusions():
    assert set(skus(look_up("rtx 4070").alternatives)) == {"G4070T", "G7800"}
    assert skus(look_up("rtx 4070 under 600").alternatives) == ["G7800"]
    assert skus(look_up("rtx 4070, no amd").alternatives) == ["G4070T"]


def test_a_part_that_the_shop_never_sold_gets_alternatives_from_its_specs():
    assert skus(look_up("Crucial Ballistix 16GB DDR4 3200").alternatives)[0] == "R16"


def test_a_part_of_which_too_little_is_known_gets_no_alternatives():
    assert look_up("Corsair Dominator memory").alternatives == []


def test_a_processor_that_keeps_the_graphics_ranks_first():
    assert skus(look_up("13600k").alternatives) == ["C146K", "C136KF"]


@pytest.mark.parametrize("sku", ["C94", "PSFX"])
def test_with_nothing_safe_on_the_shelf_nothing_is_offered(sku):
    assert look_up_code(sku).alternatives == []


def test_asking_for_something_cheaper_gives_alternatives_to_a_part_in_stock():
    assert skus(look_up("anything cheaper than the 990 pro?").alternatives) == ["SCHEAP"]


@pytest.mark.parametrize("code", ["MZ-V9P2T0B", "990 pro", "042", "1250", "", "-"])
def test_a_lookup_by_code_never_guesses(code):
    assert look_up_code(code).matches == []


def test_a_sale_shows_at_once():
    part = Part.objects.get(sku="C78")
    ledger.record([ledger.Change(part.pk, Movement.Reason.SALE, by=-7)], source=Movement.Source.ADMIN)
    assert look_up("7800x3d").status == "out_of_stock"


def test_a_price_change_shows_at_once_in_budgets():
    Part.objects.filter(sku="G7800").update(price=50)
    assert skus(look_up("gpu under 100").matches) == ["G7800"]


def test_an_archived_part_is_neither_found_nor_offered():
    Part.objects.filter(sku="G7800").update(archived=True)
    assert look_up("7800 xt").matches == look_up_code("G7800").matches == []
    assert skus(look_up("rtx 4070").alternatives) == ["G4070T"]


def test_no_private_field_is_in_an_answer():
    answer = look_up("8gb ddr3l 1600 sodimm").model_dump_json()
    assert "L1333" in answer
    assert not any(secret in answer for secret in ("11.11", "Secret Wholesale", "HIDDEN-BIN"))


def test_an_alias_finds_its_part_but_is_no_code():
    part = Part.objects.get(sku="S990")
    Alias.objects.create(part=part, text="the big speedy one")
    catalogue.save(part)
    assert skus(look_up("do you have the big speedy one?").matches) == ["S990"]
    assert look_up_code("big speedy").matches == []


def rule(sku, offer, ruling):
    Substitute.objects.create(part=Part.objects.get(sku=sku), offer=Part.objects.get(sku=offer), ruling=ruling)


def test_a_block_beats_the_rules():
    rule("G4070", "G7800", "block")
    assert skus(look_up("rtx 4070").alternatives) == ["G4070T"]


def test_a_pin_beats_the_ranking():
    rule("C136K", "C136KF", "pin")
    assert skus(look_up("13600k").alternatives) == ["C136KF", "C146K"]


def test_a_pin_never_beats_a_hard_rule():
    rule("L1600", "V1600", "pin")
    assert skus(look_up_code("L1600").alternatives) == ["L1333"]


def test_a_pin_serves_where_there_are_no_rules():
    rule("42", "0042", "pin")
    (offer,) = look_up_code("42", quantity=20).alternatives
    assert (offer.sku, offer.verdict, offer.notes[0].code) == ("0042", "check", "chosen_by_staff")


def test_an_upgraded_reader_reads_stored_parts_again_and_keeps_corrections(monkeypatch):
    Part.objects.filter(sku="V1600").update(corrected={"memory_type": "DDR3L"}, specs={}, terms="stale", category="")
    monkeypatch.setattr(catalogue, "reader_version", lambda: "newer")

    catalogue.reread_if_reader_changed()

    assert skus(look_up("patriot ddr3l 1600").matches) == ["V1600"]
