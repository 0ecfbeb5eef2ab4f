import re

from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Caveat, Must, Never, changes, gained, less, lost, more, other, table
from inventory.hardware.specs import BEFORE_UNIT, Facts, Notation, Spec, Specs, Value, bare_numbers, measure, number
from inventory.hardware.text import gettext_noop as _

SPEEDS: tuple[int, ...] = (
    *(533, 667, 800, 1066, 1333, 1600, 1866, 2133, 2400, 2666, 2800, 2933, 3000, 3200, 3333, 3466, 3600, 3733),
    *(3800, 3866, 4000, 4133, 4266, 4400, 4600, *range(4800, 9800, 200)),
)
_ROUNDED = {666: 667, 1067: 1066, 1867: 1866, 2667: 2666}
_SPEED = "|".join(map(str, (*SPEEDS, *_ROUNDED))) + r"|(?<=-)\d{3,4}"
_CHANNELS = {"dual": 2, "triple": 3, "quad": 4}
_STICK = r"(1|2|4|8|12|16|24|32|48|64|96|128)"


def _speed(text: str) -> int:
    return _ROUNDED.get(int(text), int(text))


def _nearest_speed(roughly: float) -> int:
    return min(SPEEDS, key=lambda known: abs(known - roughly))


def _generation(match: re.Match[str]) -> Specs:
    return {"memory_type": f"DDR{match[1]}{'L' if match[2] else ''}"} | ({"mhz": _speed(match[3])} if match[3] else {})


def _in_gigahertz(match: re.Match[str]) -> Specs:
    """ "2.66 GHz" is a rounded 2666."""
    return _generation(match) | {"mhz": _nearest_speed(int(match[3] + match[4].ljust(3, "0")))}


def _module_name(match: re.Match[str]) -> Specs:
    """A label such as PC3L-12800S gives the bandwidth, which is eight times the speed. Some give the speed itself."""
    rating, kind = int(match[3]), match[4]
    speed = _speed(match[3])
    if speed not in SPEEDS or (match[1] == "2" and rating > 1066):
        speed = _nearest_speed(rating / 8)
    suffixes: dict[str, Specs] = {"s": {"module": "SO-DIMM"}, "r": {"registered": True}, "e": {"ecc": True}}
    return _generation(match) | {"mhz": speed} | suffixes.get(kind, {})


def _kit(modules: str, size: str) -> Specs:
    return {"gb": int(modules) * int(size), "modules": int(modules)}


def _infer(specs: Specs, facts: Facts) -> Specs:
    inferred: Specs = {}
    if specs.get("memory_type") == "DDR3" and specs.get("voltage_v", 1.5) <= 1.35:
        inferred["memory_type"] = "DDR3L"
    if specs.get("registered") or specs.get("load_reduced"):
        inferred |= {"ecc": True, "registered": True}
    return inferred


def _later(asked: Value, offered: Value) -> bool:
    return bool(offered > asked + 2)


RAM = Category(
    "ram",
    _("Memory"),
    nouns={
        "en": "ram, rams, memory, memories, mem, memory kit, ram kit, memory module, ram stick, ram sticks, dram",
        "ro": "memorie, memorii, memoria, memoriile, rami, ramii, ramul, placuta ram, placuta de ram, placute",
    },
    evidence={"memory_type": 2, "gb": 1, "mhz": 1, "cl": 2, "modules": 2, "module": 3, "registered": 1, "ecc": 1},
    lines="vengeance, dominator, ripjaws, trident, ballistix, fury, flare, aegis, valueram, toughram, lancer, lpx",
    specs=(
        Spec("capacity_gb", _("Capacity"), "gb", int, "{} GB", pick=max, bare=bare_numbers(8, 16, 32, 48, 64, 96, 128)),
        Spec("modules", _("Modules"), type=int, shown_as=_("kit of {}"), pick=max),
        Spec(
            "memory_type",
            _("Memory type"),
            bare={"d4": "DDR4", "d5": "DDR5"},
            implies=table({"DDR3L": ["volts=1.35"], "DDR3": ["volts=1.5"]}),
        ),
        Spec("speed_mhz", _("Speed"), "mhz", int, "{} MT/s", bare=bare_numbers(*SPEEDS)),
        Spec("form_factor", _("Form factor"), "module", pick=lambda forms: max(forms, key=len)),
        Spec("cas_latency", _("CAS latency"), "cl", int, "CL{}", bare={f"c{n}": n for n in range(9, 53)}),
        Spec("voltage_v", _("Voltage"), "volts", float, "{} V"),
        Spec("ecc", _("ECC"), type=bool, shown_as="ECC"),
        Spec("registered", _("Registered"), type=bool, shown_as="RDIMM"),
        Spec("load_reduced", _("Load-reduced"), type=bool, shown_as="LRDIMM"),
    ),
    notations=(
        Notation(r"ddr[ -]?([2-5])(l)? ([1-9])[.,](\d{1,3}) ?ghz", _in_gigahertz),
        Notation(rf"(?:ddr|ddram)[ -]?([2-5])(l| l(?= ))?(?:[ -]?({_SPEED})(?: ?(?:mhz|mt/?s))?)?", _generation),
        Notation(r"pc([2-5])(l)?[ -](\d{4,5})([a-z]?)[a-z]?", _module_name),
        Notation(
            rf"([1-8]) ?[x*] ?{_STICK} ?(?:gb|g|giga)?(?![ -]?(?:pin|tb|mb|cm|[.,]\d))", lambda m: _kit(m[1], m[2])
        ),
        Notation(rf"{_STICK} ?gb? ?[x*] ?([1-8])", lambda match: _kit(match[2], match[1])),
        measure("modules", r"kit of ([2-8])"),
        Notation(r"(dual|triple|quad)[ -]channel kit", lambda match: {"modules": _CHANNELS[match[1]]}),
        Notation(rf"(\d{{3,5}}){BEFORE_UNIT}(?:mhz|mt ?/? ?s)", lambda match: {"mhz": _speed(match[1])}),
        Notation(r"([1-9]\d[036][036])cl?(\d\d)", lambda match: {"mhz": int(match[1]), "cl": int(match[2])}),
        measure("cl", r"(?:cl|cas(?: latency)?)[ -]?(\d\d?)(?:-\d\d?){0,3}"),
        Notation(r"([12][.,]\d{1,3}) ?(?:v|volts?|volti)", lambda match: {"volts": number(match[1])}),
        Notation(r"(?:204|260|262)[ -]?pins?", lambda match: {"module": "SO-DIMM"}),
        Notation(r"(?:240|288)[ -]?pins?", lambda match: {"module": "DIMM"}),
        Notation(r"on[ -]die ecc"),
    ),
    phrases={
        ("module", "SO-DIMM"): "so dimm, so dimms, sodim, so dim",
        ("module", "DIMM"): "dimm, dimms, udimm, u dimm, cudimm, desktop memory, desktop ram",
        ("module", "CAMM2"): "camm2, lpcamm2",
        ("modules", 1): "single stick, single module, single dimm, singura placuta, singur modul",
        ("ecc", True): "ecc",
        ("ecc", False): "non ecc",
        ("registered", True): "registered, rdimm, r dimm, reg, ecc reg",
        ("registered", False): "unbuffered, unregistered",
        ("load_reduced", True): "lrdimm, load reduced",
        ("volts", 1.35): "low voltage, lv",
    },
    hints={
        r"dual channel kit|kit dual channel": {"modules": 2},
        r"kvr\d\dl|ct\w+b[df]1[36]\w\w|m\d{3}b\w+-y|cm\w+c1600c11|f3-\w+sl\b|sp\w+gll|hx3\d\dl": {"voltage_v": 1.35},
        r"kvr\d\dl?s|kf\d{3}s|ct\w+g\d(?:sf|\dc\d\ds)|cms[ox]|m4[27]\d[abr]|f[45]-\d{4}s": {"form_factor": "SO-DIMM"},
    },
    infer=_infer,
    usual={"form_factor": "DIMM", "ecc": False, "registered": False, "load_reduced": False},
    left_open={"form_factor": _("Is it for a laptop (SO-DIMM) or for a desktop (DIMM)?")},
    identity=("capacity_gb", "memory_type", "speed_mhz"),
    sold_by_specs=True,
    from_host=("memory_type", "module"),
    in_machine={"laptop": {"module": "SO-DIMM"}, "mini-pc": {"module": "SO-DIMM"}, "computer": {"module": "DIMM"}},
    headline=("capacity_gb", "modules", "memory_type", "speed_mhz", "form_factor", "cas_latency", "ecc", "registered"),
    rules=(
        Must("memory_type", table({"DDR3": ["DDR3L"]})),
        Must("form_factor"),
        Must("registered"),
        Must("load_reduced"),
        Never("ecc", lost),
        AtLeast("capacity_gb", required=False),
    ),
    caveats=(
        Caveat("speed_mhz", less, "slower_memory", _("Slower: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat(
            "speed_mhz",
            more,
            "faster_memory",
            _("Rated %(offered)s instead of %(asked)s: it runs at the speed that your board allows"),
        ),
        Caveat(
            "memory_type",
            changes("DDR3", "DDR3L"),
            "low_voltage_memory",
            _("DDR3L works in nearly all DDR3 machines, but not in some first-generation Core ones"),
        ),
        Caveat(
            "capacity_gb",
            more,
            "more_memory",
            _("%(offered)s instead of %(asked)s: check how much your board takes in each slot"),
        ),
        Caveat(
            "modules",
            other,
            "other_module_count",
            _("Another number of modules (%(offered)s): check your free slots"),
        ),
        Caveat("ecc", gained, "ecc_memory", _("ECC memory: check that your board accepts it")),
        Caveat("cas_latency", _later, "higher_latency", _("Higher latency: %(offered)s instead of %(asked)s")),
    ),
    closeness=("capacity_gb", "memory_type", "speed_mhz", "modules"),
)
