import re
from collections.abc import Iterable
from functools import lru_cache

from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Caveat, Must, less, other
from inventory.hardware.specs import BEFORE_UNIT, Facts, Notation, Spec, Specs, Value, measure, number, term
from inventory.hardware.text import gettext_noop as _

_NAMES = {
    "1024x768": "",
    "1366x768": "768p",
    "1440x900": "",
    "1280x1024": "sxga",
    "1600x900": "900p",
    "1680x1050": "",
    "1920x1080": "1080p, fhd, full hd, 1080 p",
    "1920x1200": "1200p, wuxga",
    "2560x1080": "wfhd, uwfhd",
    "2560x1440": "1440p, qhd, wqhd, 2k, quad hd, 1440 p",
    "2560x1600": "1600p, wqxga",
    "3840x1080": "",
    "3440x1440": "uwqhd, uw qhd",
    "3840x1600": "",
    "5120x1440": "dqhd, dual qhd",
    "3840x2160": "2160p, 4k, 4 k, uhd, ultra hd",
    "5120x2160": "5k2k",
    "5120x2880": "5k",
    "7680x4320": "8k",
}
_PANELS = {"ips": "IPS", "va": "VA", "tn": "TN"}
_SIZES = {str(size): size for size in (19, 21.5, 22, 23, 23.6, 23.8, 24, 24.5, 25, 27, 28, 31.5, 32, 34, 38, 49)}


@lru_cache(maxsize=256)
def _size(resolution: str) -> tuple[int, int]:
    width, height = re.findall(r"\d+", resolution)[:2] if re.fullmatch(r"\d+x\d+", resolution) else (0, 1)
    return int(width), int(height)


def _is_ultrawide(resolution: str) -> bool:
    width, height = _size(resolution)
    return width > 2 * height


@lru_cache(maxsize=256)
def _as_sharp(asked: Value) -> Iterable[Value]:
    width, height = _size(asked)
    return [
        offered
        for offered in _NAMES
        if width and _is_ultrawide(offered) == _is_ultrawide(asked)
        if _size(offered)[0] >= width and _size(offered)[1] >= height
    ]


def _panel_terms(panel: str) -> Iterable[str]:
    return [term("panel", "OLED")] if "OLED" in panel else []


def _infer(specs: Specs, facts: Facts) -> Specs:
    wider = {"2560x1440": "3440x1440", "1920x1080": "2560x1080"}  # "WQHD" gives only the height of an ultrawide
    is_wide = ("ultrawide" in facts or specs.get("screen_in") == 34) and specs.get("screen_in", 0) < 45
    return {"resolution": wider[specs["resolution"]]} if is_wide and specs.get("resolution") in wider else {}


MONITOR = Category(
    "monitor",
    _("Monitor"),
    nouns={
        "en": "monitor, monitors, screen, screens, display, displays",
        "ro": "monitoare, monitorul, monitoarele, ecran, ecrane",
    },
    evidence={"inch": 2, "resolution": 1.5, "hz": 2, "panel": 2, "ultrawide": 3},
    lines="ultragear, ultrasharp, odyssey, optix, mobiuz, zowie, agon, evnia, viewfinity, prolite",
    specs=(
        Spec("screen_in", _("Screen size"), "inch", float, '{}"', bare=_SIZES),
        Spec(
            "resolution",
            _("Resolution"),
            pick=lambda given: max(given, key=_is_ultrawide),  # "WQHD (3440 x 1440)" is the latter
            implies=lambda resolution: [term("ultrawide", True)] if _is_ultrawide(resolution) else [],
            scale=tuple(_NAMES),
        ),
        Spec("refresh_hz", _("Refresh rate"), "hz", int, "{} Hz", bare={str(n): n for n in (75, 144, 165, 180, 240)}),
        Spec("panel", _("Panel"), bare=_PANELS, implies=_panel_terms),
    ),
    notations=(
        Notation(r"([1-7]\d{3}) ?[x*] ?([6-9]\d\d|\d{4})p?", lambda match: {"resolution": f"{match[1]}x{match[2]}"}),
        Notation(
            rf'(\d\d(?:[.,]\d\d?)?){BEFORE_UNIT}(?:"|(?:inch(?:es|i)?|inci|toli)\b)'
            r"|(?![1-9]0 )(\d\d(?:[.,]\d)?)(?:-?in| in(?! sto| (?:the|your|my|a|total)\b))\b",  # not "under 50 in all"
            lambda match: {"inch": number(match[1] or match[2])},
            ends="",
        ),
        measure("hz", rf"(\d{{2,3}}){BEFORE_UNIT}(?:hz|hertz|herti)"),
    ),
    phrases={("resolution", resolution): names for resolution, names in _NAMES.items()}
    | {
        ("panel", "IPS"): "ips, nano ips, fast ips, rapid ips",
        ("panel", "OLED"): "oled, woled",
        ("panel", "QD-OLED"): "qd oled",
        ("ultrawide", True): "ultrawide, ultra wide, super ultrawide, super ultra wide",
    },
    infer=_infer,
    identity=("screen_in",),
    headline=("screen_in", "resolution", "refresh_hz", "panel"),
    rules=(Must("resolution", _as_sharp), AtLeast("refresh_hz", share=0.8, required=False)),
    caveats=(
        Caveat(
            "screen_in",
            lambda asked, offered: abs(offered - asked) > 0.6,
            "other_screen_size",
            _("%(offered)s instead of %(asked)s"),
        ),
        Caveat(
            "resolution",
            other,
            "higher_resolution",
            _("%(offered)s instead of %(asked)s: it asks more of your graphics card"),
        ),
        Caveat("refresh_hz", less, "lower_refresh", _("Slower: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat("panel", other, "other_panel", _("%(offered)s instead of %(asked)s")),
    ),
    closeness=("resolution", "screen_in", "refresh_hz", "panel"),
)
