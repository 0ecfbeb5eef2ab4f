"""Graphics chips: how fast each is, and what it draws."""

import re
from dataclasses import dataclass

from inventory.hardware.text import listed, rows, squeeze

# Each entry is a model, its tier and its reference board power in watts. A tier is a rough index of gaming speed,
# with the RTX 4060 at 100: good for telling a step up from a step down, and never shown as a measurement.
_CHIPS = """
    GeForce GT  | 610 2 29, 630 4 50, 640 6 65, 710 3 19, 730 5 38, 740 8 64, 1030 11 30
    GeForce GTX | 650 9 64, 650 Ti 13 110, 660 18 140, 660 Ti 21 150, 670 24 170, 680 27 195
    GeForce GTX | 750 15 55, 750 Ti 18 60, 760 22 170, 770 28 230, 780 34 250, 780 Ti 39 250
    GeForce GTX | 950 23 90, 960 27 120, 970 41 145, 980 47 165, 980 Ti 57 250
    GeForce GTX | 1050 23 75, 1050 Ti 29 75, 1060 46 120, 1070 62 150, 1070 Ti 70 180, 1080 74 180, 1080 Ti 94 250
    GeForce GTX | 1630 21 75, 1650 36 75, 1650 SUPER 48 100, 1660 54 120, 1660 SUPER 60 125, 1660 Ti 62 120
    GeForce RTX | 2060 73 160, 2060 SUPER 82 175, 2070 85 175, 2070 SUPER 96 215, 2080 102 215
    GeForce RTX | 2080 SUPER 107 250, 2080 Ti 124 250
    GeForce RTX | 3050 61 130, 3060 85 170, 3060 Ti 110 200, 3070 126 220, 3070 Ti 135 290, 3080 162 320
    GeForce RTX | 3080 Ti 178 350, 3090 182 350, 3090 Ti 200 450
    GeForce RTX | 4060 100 115, 4060 Ti 123 160, 4070 160 200, 4070 SUPER 184 220, 4070 Ti 197 285
    GeForce RTX | 4070 Ti SUPER 213 285, 4080 245 320, 4080 SUPER 249 320, 4090 315 450
    GeForce RTX | 5050 98 130, 5060 124 145, 5060 Ti 142 180, 5070 193 250, 5070 Ti 243 300, 5080 277 360, 5090 410 575
    Radeon R7   | 240 5 30, 250 8 65, 260X 16 115, 360 15 100, 370 21 110
    Radeon R9   | 270 21 150, 270X 23 180, 280 27 200, 280X 31 250, 290 39 275, 290X 42 290
    Radeon R9   | 380 29 190, 380X 32 190, 390 42 275, 390X 45 275
    Radeon RX   | 460 19 75, 470 39 120, 480 45 150, 550 13 50, 560 21 75, 570 41 150, 580 47 185, 590 52 225
    Radeon RX   | Vega 56 67 210, Vega 64 73 295
    Radeon RX   | 5500 XT 49 130, 5600 XT 73 150, 5700 80 180, 5700 XT 89 225
    Radeon RX   | 6400 35 53, 6500 XT 44 107, 6600 82 132, 6600 XT 94 160, 6650 XT 98 176, 6700 106 175
    Radeon RX   | 6700 XT 116 230, 6750 XT 122 250, 6800 143 250, 6800 XT 163 300, 6900 XT 174 300, 6950 XT 186 335
    Radeon RX   | 7600 100 165, 7600 XT 105 190, 7700 XT 141 245, 7800 XT 168 263, 7900 GRE 183 260
    Radeon RX   | 7900 XT 216 315, 7900 XTX 250 355
    Radeon RX   | 9060 118 132, 9060 XT 136 160, 9070 GRE 180 220, 9070 210 220, 9070 XT 235 304
    Radeon      | VII 92 295
    Arc         | A310 20 75, A380 30 75, A580 75 185, A750 86 225, A770 93 225, B570 95 150, B580 108 190
"""


@dataclass(frozen=True)
class Chip:
    name: str
    tier: int
    watts: int


CHIPS = {
    f"{family} {model}": Chip(f"{family} {model}", int(tier), int(watts))
    for family, entries in rows(_CHIPS)
    for model, tier, watts in (entry.rsplit(" ", 2) for entry in listed(entries))
}
_SUFFIXES = {"ti": "Ti", "tis": "Ti SUPER", "tisuper": "Ti SUPER", "s": "SUPER"}
_MODEL = re.compile(r"(?<![A-Za-z])([A-Z]?\d{3,4})(.*)")

# "4070" -> "GeForce RTX". No two makers' current lines share a number, so the number alone names the family.
FAMILY_OF_NUMBER = {model[1].lower(): name[: model.start()].strip() for name in CHIPS if (model := _MODEL.search(name))}


def chip_name(family: str, number: str, suffix: str) -> str:
    """The usual spelling, also of a chip that the table lacks or that was never made."""
    suffix = squeeze(suffix)
    if suffix == "s" and f"{family} {number} SUPER" not in CHIPS:
        suffix = ""  # "any 4090s?" is a plural
    joint = "" if suffix in ("", "x") else " "
    return f"{family} {number.upper()}{joint}{_SUFFIXES.get(suffix, suffix.upper())}"


def short_model(chip: str) -> str:
    """What people call it: `4070ti`."""
    model = _MODEL.search(chip)
    return squeeze(model[0].lower()) if model else ""


def vendor_of(chip: str) -> str:
    return "AMD" if chip.startswith("Radeon") else "Intel" if chip.startswith("Arc") else "NVIDIA"
