from collections.abc import Iterable

from inventory.hardware.categories.cpu import SOCKET
from inventory.hardware.category import Category
from inventory.hardware.facts.platforms import same_mount, vendor_terms
from inventory.hardware.rules import Caveat, Never, gained, less, lost, more, other
from inventory.hardware.specs import Facts, Spec, Specs, Value, bare_numbers, term
from inventory.hardware.text import gettext_noop as _

_RADIATORS = (120, 140, 240, 280, 360, 420)
_IN_USE = {"AM4", "AM5", "LGA1200", "LGA1700", "LGA1851"}


def mounts(sockets: Iterable[str]) -> set[str]:
    return {alike for socket in sockets for alike in same_mount(socket)}


def _socket_terms(socket: str) -> Iterable[str]:
    return [*vendor_terms(socket), *(term("socket", alike) for alike in same_mount(socket))]


def _infer(specs: Specs, facts: Facts) -> Specs:
    size = specs.get("size_mm", 0)
    kind = specs.get("cooler_type") or ("liquid" if size >= 240 else "air" if "height_mm" in specs else None)
    if kind == "liquid":
        return {"cooler_type": kind, "height_mm": None}
    # In the title of an air cooler, 120 mm is the size of its fan.
    heights = [mm for mm in facts.get("mm", ()) if 20 <= mm <= 200 and mm not in (80, 92, 120, 140)]
    height = (
        specs["height_mm"] if "height_mm" in specs and not facts.get("mm") else round(heights[0]) if heights else None
    )
    return {
        "cooler_type": kind,
        "height_mm": height,
        "low_profile": height <= 80 if height else specs.get("low_profile"),
    }


def _loses_a_current_socket(asked: Value, offered: Value) -> bool:
    """The customer's socket is not known, so every one that they are likely to have must be kept."""
    return bool(((mounts(asked) & _IN_USE) or mounts(asked)) - mounts(offered))


COOLER = Category(
    "cpu-cooler",
    _("CPU cooler"),
    nouns={
        "en": "cooler, coolers, cpu cooler, cpu fan, cpu cooling, tower cooler, cpu heatsink",
        "ro": "coolere, coolerul, cooler procesor, cooler cpu, racire, racitor, sistem de racire, ventilator procesor",
    },
    precedence=7,
    evidence={"cooler_type": 4, "mm": 1, "socket": 0.5, "airflow": 1},
    lines="""
        kraken, freezer, assassin, masterliquid, coreliquid, ryujin, ryuo, galahad, nautilus, gammaxx, frozn, liqmax,
        mugen, fuma, hyper, peerless, nh
    """,
    models=r"a[kg][4-6]\d0|h1[0-7][05]i|l[est][357]20",
    specs=(
        Spec("cooler_type", _("Cooler type"), bare={"air": "air", "aer": "air"}),
        Spec(
            "size_mm",
            _("Radiator or fan size"),
            "mm",
            int,
            "{} mm",
            _RADIATORS,
            bare_numbers(*_RADIATORS[2:]),
            bare_competes=True,
            pick=max,
        ),
        Spec("height_mm", _("Height"), "mm", int, "↕ {} mm", range(20, 201)),
        Spec("low_profile", _("Low profile"), type=bool, shown_as=_("low profile")),
        Spec(
            "supported_sockets",
            _("Sockets"),
            "socket",
            list,
            bare=SOCKET.bare,
            bare_competes=True,
            implies=_socket_terms,
        ),
    ),
    phrases={
        ("cooler_type", "liquid"): "aio, aios, liquid, water, liquid cooler, water cooler, liquid cooling, "
        "water cooling, lichid, apa, racire cu apa, racire pe apa, racire cu lichid",
        ("cooler_type", "air"): "air cooler, air coolers, air cooling, pe aer, cu aer",
    },
    hints={r"nh-[lc]\d|axp-?\d|is-\d\d": {"low_profile": True}},
    infer=_infer,
    usual={"low_profile": False},
    from_host=("socket",),
    headline=("size_mm", "height_mm", "color"),
    rules=(
        Never("supported_sockets", _loses_a_current_socket, required=True),
        Never("low_profile", lost),
        Never("height_mm", lambda asked, offered: offered <= 80 and asked >= 140),  # clearly undersized
        Never("size_mm", lambda asked, offered: offered * 2 <= asked),
    ),
    caveats=(
        Caveat(
            "low_profile", gained, "low_profile_cooler", _("A low-profile cooler, which cools less"), downgrade=True
        ),
        Caveat(
            "cooler_type",
            other,
            "other_cooling",
            _("One is an air cooler and the other a liquid one: check the room in your case"),
            downgrade=True,
        ),
        Caveat(
            "supported_sockets",
            lambda asked, offered: bool(mounts(asked) - mounts(offered)),
            "fewer_sockets",
            _("It fits fewer of the older sockets: check that yours is listed"),
        ),
        Caveat(
            "size_mm", more, "larger_radiator", _("%(offered)s instead of %(asked)s: check that your case takes it")
        ),
        Caveat("size_mm", less, "smaller_radiator", _("%(offered)s instead of %(asked)s: it cools less"), True),
        Caveat(
            "height_mm",
            more,
            "taller_cooler",
            _("Taller: %(offered)s instead of %(asked)s. Check the room in your case"),
        ),
    ),
    closeness=("low_profile", "cooler_type", "size_mm"),
)
