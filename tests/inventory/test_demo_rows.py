import os
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import islice
from pathlib import Path

import pytest

from inventory.demo import demo_rows
from inventory.demo.tables import variants

Row = dict[str, str]

ROWS = list(demo_rows(10_000))
CATEGORIES = {
    *("ram", "cpu", "motherboard", "gpu", "storage", "psu", "case", "cpu-cooler", "case-fan", "monitor"),
    *("mini-pc", "network-card", "keyboard", "mouse", "thermal-paste", "cable"),
}


def having(rows: list[Row] = ROWS, **values: str) -> list[Row]:
    found = [row for row in rows if values.items() <= row.items()]
    assert found, f"No row has {values}"
    return found


def in_stock(rows: list[Row]) -> list[Row]:
    return [row for row in rows if int(row["quantity"]) > 0]


@pytest.mark.parametrize("count", [0, 1, 50, 500])
def test_a_small_catalogue_is_the_start_of_a_large_one(count: int) -> None:
    assert list(demo_rows(count)) == ROWS[:count]


def test_another_process_gives_the_same_rows() -> None:
    printed = subprocess.check_output(
        [sys.executable, "-c", "from inventory.demo import demo_rows; print(ascii(list(demo_rows(500))))"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    assert printed.strip() == ascii(ROWS[:500])


def test_rows_are_made_only_when_asked_for() -> None:
    assert list(islice(demo_rows(10**9), 3)) == ROWS[:3]


@pytest.mark.parametrize("column", ["sku", "name", "mpn", "gtin"])
def test_ten_thousand_rows_are_all_different(column: str) -> None:
    assert len({row[column].casefold() for row in ROWS}) == 10_000


def test_further_lots_repeat_a_product_under_a_new_sku_and_barcode() -> None:
    rows = list(demo_rows(25_000))
    assert len({row["sku"] for row in rows}) == len({row["gtin"] for row in rows}) == 25_000
    assert len(having(rows, name=rows[0]["name"])) > 1


def test_fifty_rows_cover_every_category() -> None:
    assert {row["category"] for row in ROWS[:50]} == CATEGORIES


def test_no_category_dominates() -> None:
    assert max(Counter(row["category"] for row in ROWS).values()) <= 3_000


def test_no_value_is_blank_or_shows_the_table_notation() -> None:
    values = {value for row in ROWS for value in row.values()}
    assert [value for value in values if re.search(r"^$|^-$|^ | $|  | ,|[{}*=]", value)] == []


def test_barcodes_are_valid_in_store_ean_13() -> None:
    for row in ROWS:
        assert re.fullmatch(r"2\d{12}", row["gtin"])
        assert sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(row["gtin"])) % 10 == 0


def test_every_part_sells_above_its_cost() -> None:
    for row in ROWS:
        assert re.fullmatch(r"\d+\.\d\d", row["price"])
        assert 0 < Decimal(row["cost"]) < Decimal(row["price"])


def test_about_a_fifth_is_sold_out_and_only_that_is_on_order() -> None:
    assert 1_800 < len(having(quantity="0")) < 2_300
    assert {row["quantity"] for row in ROWS if "incoming_quantity" in row} == {"0"}


@pytest.mark.parametrize("count", [50, 500, 25_000])
def test_ddr3l_1600_is_sold_out_while_its_stand_in_and_look_alike_are_stocked(count: int) -> None:
    rows = list(demo_rows(count))
    assert in_stock(having(rows, memory_type="DDR3L", speed_mhz="1600")) == []
    assert in_stock(having(rows, memory_type="DDR3", speed_mhz="1600", voltage_v="1.5"))
    for form in ("DIMM", "SO-DIMM"):
        stand_ins = having(rows, memory_type="DDR3L", speed_mhz="1333", form_factor=form, ecc="no")
        assert in_stock(stand_ins) == stand_ins
        assert {"4", "8"} <= {row["capacity_gb"] for row in stand_ins}


@pytest.mark.parametrize("part", ["RTX 4070 SUPER", "Ryzen 7 7800X3D", "Samsung 990 PRO 2TB", "B650 ", "Intel NUC"])
def test_the_parts_visitors_ask_for_are_in_stock(part: str) -> None:
    assert any(part in row["name"] for row in in_stock(ROWS))


@pytest.mark.parametrize(
    ("generation", "speeds", "largest_unbuffered"),
    [
        ("DDR2", range(400, 1067), 4),
        ("DDR3", range(800, 2401), 8),
        ("DDR3L", range(800, 1867), 8),
        ("DDR4", range(2133, 5001), 32),
        ("DDR5", range(4800, 8401), 64),
    ],
)
def test_memory_stays_within_its_generation(generation: str, speeds: range, largest_unbuffered: int) -> None:
    for row in having(category="ram", memory_type=generation):
        assert int(row["speed_mhz"]) in speeds
        if row["registered"] == "yes":
            assert (row["ecc"], row["form_factor"]) == ("yes", "DIMM")
        else:
            assert int(row["capacity_gb"]) / int(row["modules"]) <= largest_unbuffered


@pytest.mark.parametrize(
    "impossible",
    [
        r"^EVGA .*(RTX [45]0|Radeon|Arc)",
        r"^(Sapphire|PowerColor|XFX|ASRock) .*GeForce",
        r"^(ZOTAC|Palit|Gainward|PNY|Inno3D) .*Radeon",
        r"(Vengeance LPX|Ripjaws V|Ballistix|HyperX) .*DDR5",
        r"(Trident Z5|Flare X5|Lancer) .*DDR4",
        r"(AM5|LGA1851) DDR[34]",
        r"(AM4|LGA1200|LGA115\d) DDR5",
        r"\b(D4|DDR4) LGA1700 DDR5",
        r"H100i.*(280|360|420)mm",
        r"NUC(5|6CAY).*DDR[45]",
        r"(IronWolf|Red Plus|Red Pro) .*SMR",
    ],
)
def test_no_name_describes_a_part_that_was_never_made(impossible: str) -> None:
    pattern = re.compile(impossible)
    assert [row["name"] for row in ROWS if pattern.search(row["name"])] == []


@pytest.mark.parametrize(
    ("chip", "sizes"),
    [
        ("GeForce RTX 3070", {"8"}),
        ("GeForce RTX 4070 SUPER", {"12"}),
        ("GeForce RTX 4070 Ti SUPER", {"16"}),
        ("GeForce RTX 5060 Ti", {"8", "16"}),
        ("GeForce RTX 5090", {"32"}),
        ("Radeon RX 7900 XT", {"20"}),
        ("Arc B580", {"12"}),
    ],
)
def test_a_graphics_chip_has_its_own_memory_sizes(chip: str, sizes: set[str]) -> None:
    assert {row["vram_gb"] for row in having(chipset=chip)} == sizes


def test_f_processors_and_plain_am4_ryzens_have_no_graphics() -> None:
    for row in having(category="cpu"):
        plain_am4 = row["socket"] == "AM4" and not re.search(r"\dGT? ", row["name"])
        lacks_graphics = plain_am4 or re.search(r"\dK?F ", row["name"])
        assert row["integrated_graphics"] == ("no" if lacks_graphics else "yes")


def test_a_mini_itx_board_has_two_memory_slots() -> None:
    assert {row["memory_slots"] for row in having(category="motherboard", form_factor="Mini-ITX")} == {"2"}


def test_only_nvme_has_a_pcie_generation_and_only_hard_drives_a_recording_method() -> None:
    for row in having(category="storage"):
        assert ("pcie_gen" in row) == (row["interface"] == "NVMe")
        assert ("recording" in row) == (row["storage_type"] == "HDD")


def test_a_barebone_says_so_and_has_no_memory_or_drive() -> None:
    for row in having(category="mini-pc"):
        bare = row["barebone"] == "yes"
        assert bare == ("Barebone" in row["name"]) == ("memory_gb" not in row) == ("storage_gb" not in row)


def test_a_mistyped_key_in_a_table_is_an_error_and_not_a_missing_product() -> None:
    with pytest.raises(LookupError, match="chip 4007"):
        variants("line | chip\nDual | 4070,4007", "chip | vram\n4070 | 12")
