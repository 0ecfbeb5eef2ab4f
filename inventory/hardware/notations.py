"""Ways of writing facts that several categories share, and the side details that titles are full of."""

import re

from inventory.hardware.specs import BEFORE_UNIT, Notation, Value, measure

_COUNTS = {"one": 1, "un": 1, "doi": 2, "four": 4, "patru": 4, "twin": 2, "two": 2, "triple": 3, "three": 3, "five": 5}
DECIMAL = r"(?:\d{1,2}[.,]\d{1,2}|\d{1,5})"

# Recognised only so that their numbers are not taken for a model or a capacity.
DETAILS = tuple(
    Notation(pattern)
    for pattern in (
        r"\d[\d.,]{0,7}[ -]?(?:mb ?/ ?s(?:ec)?|gb ?/ ?s(?:ec)?(?! (?:ethernet|network|lan))|mbs|iops|tbw|dba?)",
        r"(?!(?:1024|2048|4096|8192|16384) ?mb)"
        r"\d[\d.,]{0,6}[ -]?(?:k?hz(?<=khz)|ghz|bits?|biti|ms|nm|nits|cd/m2?|dpi|fps|mb|threads?|fire|lanes?)",
        r"\d{1,2}[ -]?(?:years?|ani|luni|pins?|pini|phases?|slots?|sloturi|heat ?pipes?|[pe]-cores?)",
        r"\d{1,2}p ?\+ ?\d{1,2}e",
        r"\d{1,2}(?:st|nd|rd|th)(?![ -]?gen)",
        r"(?:usb|hdmi|displayport|dp|bluetooth|thunderbolt|dlss|xmp|rdna|directx|opengl|hdr|rev\.?|nvme(?= \d\.\d))"
        r" ?\d{1,4}(?:\.\d[ab]?)?(?: ?gen ?\d(?:x\d)?)?(?:,? type[ -]?[ac])?",
        r"usb[ -](?:type[ -]?)?[ac]|type[ -][ac]",
        r"(?!(?:5400|5900|7200))\d[\d.,]{0,5}[ -]?rpm",
        r"[1248]rx(?:4|8|16)",
        r"hdmi|displayport|vga|dvi|vesa|bluetooth|freesync|g-?sync|hdr",
        r"(?:atx|eps) ?12v(?: v?\d\.\d\d?)?|atx ?(?:3(?:\.\d)?|2\.\d\d?)",
        r"(?:dual|triple|single|quad)[ -](?:fans?|slot|channel(?! kit)|bios|band|tower|chamber)",
        # Praise, whose first word would otherwise be taken for a variant of the model.
        r"(?:super|ultra)[ -](?:compact|fast|quiet|silent|low|high|thin|light(?:weight)?|smooth|durable|efficient)",
        r"(?:16:9|16:10|21:9|32:9|1[05]00r|1800r|12vhpwr|12v-2x6)",
    )
)


def _square_frame(match: re.Match[str]) -> dict[str, Value]:
    return {"mm": int(match[1]), "thickness": int(match[3])} if match[1] == match[2] else {}


UNITS = (
    measure("gb", rf"({DECIMAL})[ -]?(?:tb|tera(?:bytes?|biti|i)?)|(\d{{1,2}}) ?t(?!-)", times=1000),
    measure("gb", rf"(\d{{1,5}}){BEFORE_UNIT}(?:gb|gigs?|giga(?:bytes|biti)?|gib)"),
    measure("gb", r"(?<!\d-\d\d-)(\d\d?|1[02][08]|2[45][06]|480|5[01][02])g"),  # but "11201-17-20G" is a part number
    Notation(r"(one|un|two|doi|four|patru)[ -](?:tb|tera\w*)", lambda match: {"gb": 1000 * _COUNTS[match[1]]}),
    measure("gb", r"(\d\d?) ?(?:gr|grams?|grame)|(\d\d?) g(?= thermal|$)"),  # "4g" is one fact, on a card or a paste
    Notation(r"(1024|2048|4096|8192|16384) ?mb", lambda match: {"gb": int(match[1]) // 1024}),
    measure("gb", r"tb (\d\d?)", times=1000),
    measure("gb", r"gb (\d{1,3})(?![ -]?[a-z])"),
    measure("hz", r"hz (\d{2,3})"),
    measure("watts", rf"(\d{{2,4}}){BEFORE_UNIT}(?:w|watts?|wat+i)"),
    measure("watts", r"(\d(?:[.,]\d\d?)?) ?(?:kw|k ?watts?|kilowatts?)", times=1000),
    Notation(r"(\d{2,3}) ?x ?(\d{2,3}) ?x ?(\d{2,3}) ?(?:mm)?", _square_frame),
    measure("mm", rf"(\d{{2,3}}(?:[.,]\d)?){BEFORE_UNIT}(?:mm|mill?imet(?:ri|res?|ers?))"),
    measure(
        "mm", rf"(?!1[01] )({DECIMAL})[ -]?(?:cm|centimet\w+)", times=10
    ),  # no part is 10 cm; a "Pure Power 10 CM" is modular
    Notation(r"\d[\d.,]{0,6} ?cfm", lambda match: {"airflow": True}),
    Notation(r"(twin|two|triple|three|five)[ -]pack", lambda match: {"pack": _COUNTS[match[1]]}),
    measure("pack", r"(\d\d?)[ -]?pack|(?:pack|set) (?:of|de) (\d\d?)|set (\d\d?)(?: ?buc(?:ati)?|(?= vent))"),
)

# English and Romanian side by side: shops mix the two in one title.
PHRASES: dict[tuple[str, Value], str] = {
    ("color", "Black"): "black, negru, neagra, negre, negri",
    ("color", "White"): "white, alb, alba, albe, albi",
    ("color", "Grey"): "grey, gray, gri",
    ("color", "Red"): "red, rosu, rosie",
    ("color", "Blue"): "blue, albastru, albastra",
    ("color", "Green"): "green, verde",
    ("color", "Pink"): "pink, roz",
    ("color", "Purple"): "purple, mov",
    ("color", "Yellow"): "yellow, galben",
    ("color", "Orange"): "orange, portocaliu",
    ("color", "Brown"): "brown, maro",
    ("used", True): "used, refurbished, renewed, open box, second hand, sh, resigilat, resigilata, reconditionat",
    ("lighting", "RGB"): "rgb, argb, a rgb, addressable rgb, drgb, d rgb, iluminare rgb, lights, luminite",
    ("link", "wireless"): "wireless, fara fir, cordless",
    ("link", "wired"): "wired, cu fir",
    ("curved", True): "curved, curbat, curbate",
    ("mechanical", True): "mechanical, mecanica, mecanice",
    ("low_profile", True): "low profile",
}
