import re
from collections.abc import Iterable

from inventory.hardware.category import Category
from inventory.hardware.facts.platforms import platform_of, socket_of, vendor_terms
from inventory.hardware.facts.processors import families_of, processor
from inventory.hardware.rules import AtLeast, Caveat, Must, Never, less, lost, other
from inventory.hardware.specs import BEFORE_UNIT, Facts, Notation, Spec, Specs, measure, term
from inventory.hardware.text import gettext_noop as _
from inventory.hardware.text import squeeze

# A suffix may stand apart ("13600 KF") only if it could not be a word of the sentence.
SUFFIXES = r"kf|ks|k|f|t|x3d|x 3d|3d|xt|xe|wx|x(?! ?\d)|ge|gt|g"
_SUFFIX = rf"(?:[a-z][a-z0-9]{{0,3}}(?: 3d)?|[ -](?:{SUFFIXES}))?"
_CORES = {"dual": 2, "quad": 4, "four": 4, "hexa": 6, "six": 6, "octa": 8, "eight": 8, "twelve": 12, "sixteen": 16}
_LGA = "775|1150|1151|1155|1156|1200|1356|1366|1700|1851|2011|2066|3647|4189|4677"
_AMD_SOCKETS = {"str4": "TR4", "strx4": "sTRX4", "str5": "sTR5", "tr5": "sTR5", "swrx8": "sWRX8"}


def _named(family: str, model: str | None) -> Specs:
    if not model or re.fullmatch(r"\d+000", model):  # "Ryzen 7000" is a series
        return {"family": family} | ({"generation": int(model[0])} if model and "Ryzen" in family else {})
    return {"family": family, "model": squeeze(model)}


def _line(family: str, pattern: str, model: str) -> Notation:
    """`family` is filled from the pattern's groups."""

    def read(match: re.Match[str]) -> Specs:
        *classes, number = match.groups("")
        return _named(family.format(*map(str.upper, classes)).strip(), number)

    return Notation(rf"{pattern}(?:[ -]*({model}))?", read)


def _lga(match: re.Match[str]) -> Specs:
    socket = f"LGA{match[2] or match[3]}{'-3' if match[4] else ''}"
    platform = {"platform": f"LGA1151 {match[5]}"} if match[5] and socket == "LGA1151" else {}
    return {"socket": f"2x {socket}" if match[1] else socket} | platform


def _family_terms(family: str) -> Iterable[str]:
    yield term("brand", "Intel" if re.match("Core|Xeon|Pentium|Celeron", family) else "AMD")
    yield term("family", re.sub(r" \w\d?$", "", family))


def _infer(specs: Specs, facts: Facts) -> Specs:
    model = specs.get("model", "")
    families = [specs["family"]] if "family" in specs else families_of(model)
    known = processor(families[0], model) if len(families) == 1 else {}
    platform = platform_of(specs.get("socket"), known.get("platform", specs.get("platform")))
    inferred = known | specs | {"platform": platform}
    if platform:
        inferred["socket"] = socket_of(platform)
    if specs.get("family") == "Ryzen":
        inferred["family"] = known.get("family", "Ryzen")
    return inferred | {"server": bool(re.match("Xeon|EPYC|Opteron", specs.get("family", "")))}


SOCKET = Spec("socket", _("Socket"), implies=vendor_terms, bare={number: f"LGA{number}" for number in _LGA.split("|")})
PLATFORM = Spec("platform", _("Platform"), internal=True)
FAMILY = Spec("family", _("Processor family"), implies=_family_terms)
MODEL = Spec("model", _("Processor model"), implies=lambda model: [model, term("processor", model)])

SLOWER = Caveat("tier", less, "slower_processor", _("A slower processor"), downgrade=True)

CPU = Category(
    "cpu",
    _("Processor"),
    nouns={"en": "cpu, cpus, processor, processors, proc, apu", "ro": "procesor, procesoare, procesorul, procesoarele"},
    precedence=1,
    evidence={"family": 3, "model": 1, "processor": 3, "cores": 2, "socket": 1},
    specs=(
        FAMILY,
        MODEL,
        SOCKET,
        PLATFORM,
        Spec("cores", _("Cores"), type=int, shown_as=_("{} cores")),
        Spec("tdp_w", _("Power (TDP)"), "watts", int, "{} W"),
        Spec("integrated_graphics", _("Integrated graphics"), type=bool, shown_as=_("integrated graphics")),
        Spec("memory_type", _("Memory type"), type=list),
        Spec("generation", _("Generation"), type=int, internal=True),
        Spec("tier", _("Speed class"), type=int, internal=True),
        Spec("server", _("Server processor"), type=bool, internal=True),
    ),
    notations=(
        _line(
            "Core Ultra {}", r"(?:intel )?(?:core )?ultra[ -]?([3579])(?: processor)?", rf"\d{{3}}{_SUFFIX}(?: plus)?"
        ),
        _line("Core i{}", r"(?:intel )?(?:core[ -]?)?i([3579])", rf"\d{{3,5}}(?! ?(?:gb|mhz|w)\b){_SUFFIX}"),
        _line("Threadripper", r"(?:(?:ryzen )?threadripper(?: pro)?|tr(?= \d9\d\dw?x))", rf"\d{{4}}{_SUFFIX}"),
        _line(
            "Ryzen {}",
            r"(?:ryzen[ -]?|r(?=[3579][ -]?\d{4}))(?:([3579])(?=\D|\d{4}|$))?",
            rf"(?:pro )?\d{{4}}{_SUFFIX}",
        ),
        _line("Xeon {}", r"(?:xeon[ -]?|(?=e[357][ -]\d{4}))(e[357](?=\D|\d{4})|[ew])?", r"\d{4}[a-z]?(?: ?v[2-6])?"),
        _line("Pentium", r"pentium(?: gold| silver)?", r"[egjn]?\d{3,4}t?"),
        _line("Celeron", r"celeron", r"[egjn]?\d{3,4}t?"),
        _line("Athlon", r"athlon(?: ii)?(?: x[24])?", rf"\d{{3,4}}{_SUFFIX}"),
        _line("FX", r"fx(?=[ -]?[4689]\d{3})", r"\d{4}e?"),
        _line("A{}", r"a(4|6|8|10|12)(?: pro)?(?=[ -][3-9]\d{3})", r"\d{4}[kbe]?"),
        _line("EPYC", r"epyc", r"\d[\da-z]{3,5}"),
        _line("Opteron", r"opteron", r"\d{4}"),
        Notation(
            rf"(2 ?x ?|dual )?(?:(?:socket |soclu )?(?:fc)?lga[ -]?(\d{{3,4}})|(?:socket|soclu|sk|skt|s)[ .]?({_LGA}))"
            r"(?:(?<=2011)([ -]?v3|-3))?(?: ?(v[12]))?",
            _lga,
        ),
        Notation(r"lga ?115x", lambda match: {"socket": "LGA1151"}),
        Notation(
            r"(?:(?:socket|soclu|sk|s)[ .]?)?(am ?[1-5]\+?|fm[12]\+?|s?tr[45]|strx4|swrx8|sp[356]|g34)"
            r"(?: \(?lga ?1718)?",
            lambda match: {"socket": _AMD_SOCKETS.get(match[1], match[1].upper().replace(" ", ""))},
        ),
        measure("cores", rf"(\d\d?){BEFORE_UNIT}(?:cores?|nuclee)(?! (?:i\d|ultra))|(\d\d?)c ?/ ?\d+t"),
        Notation(rf"({'|'.join(_CORES)})[ -]?cores?", lambda match: {"cores": _CORES[match[1]]}),
        measure("generation", r"(\d\d?)(?:st|nd|rd|th)[ -]?gen(?:eration)?|gen(?:eratia)?(?: a)? ?(1[0-4])(?:-a)?"),
        Notation(r"(?:radeon (?:rx )?(?:vega \d\d? |\d{3}m )?|(?:intel )?u?hd )graphics(?! cards?)(?: \d{3})?"),
        Notation(r"dual[ -](?:cpu|socket)", lambda match: {"dual_socket": True}),
        Notation(r"wraith \w+(?: cooler)?|3d v-cache"),
    ),
    phrases={
        ("integrated_graphics", True): "integrated graphics, igpu, onboard graphics, built in graphics, "
        "grafica integrata, video integrat, placa video integrata",
    },
    infer=_infer,
    identity=("model",),
    sold_by_specs=True,
    from_host=("socket", "platform"),
    headline=("socket", "cores", "tdp_w", "integrated_graphics"),
    rules=(
        Must("socket"),
        Must("platform"),
        Never("server", lambda asked, offered: offered and not asked),
        AtLeast("tier", share=0.7, required=False),
    ),
    caveats=(
        Caveat(
            "integrated_graphics",
            lost,
            "no_integrated_graphics",
            _("No integrated graphics: there is no picture without a graphics card"),
            downgrade=True,
        ),
        Caveat("generation", other, "other_generation", _("Another generation: your board may need a BIOS update")),
        Caveat("model", other, "other_processor", _("Another model: check your board's list of supported processors")),
        SLOWER,
        Caveat("cores", less, "fewer_cores", _("%(offered)s instead of %(asked)s"), downgrade=True),
        Caveat(
            "tdp_w",
            lambda asked, offered: offered > asked * 1.2,
            "more_heat",
            _("Draws %(offered)s instead of %(asked)s: check your cooler and board"),
        ),
    ),
    closeness=("integrated_graphics", "cores", "generation", "model"),
)
