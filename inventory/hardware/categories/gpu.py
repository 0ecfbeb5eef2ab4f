import re
from collections.abc import Iterable

from inventory.hardware.category import Category
from inventory.hardware.facts.graphics import CHIPS, FAMILY_OF_NUMBER, chip_name, short_model, vendor_of
from inventory.hardware.rules import AtLeast, Caveat, Must, Never, less, lost, other
from inventory.hardware.specs import Facts, Notation, Spec, Specs, bare_numbers, term
from inventory.hardware.text import gettext_noop as _
from inventory.hardware.text import squeeze

SUFFIXES = r"ti[ -]?super|tis|ti|super|xtx|xt|gre"
_SUFFIX = rf"(?:[ -]?({SUFFIXES})|([sdx]))?"
_BARE_MODEL = re.compile(rf"(\d{{3,4}}){_SUFFIX}")


def _chip(pattern: str, family: str) -> Notation:
    """People mix up GTX and RTX, so a known number decides the family within its maker's range."""

    def read(match: re.Match[str]) -> Specs:
        written = family.format((match[1] or "").upper()).strip()
        model = squeeze(match[2])
        known = FAMILY_OF_NUMBER.get(model, written)
        return {"gpu": chip_name(known if known[:3] == written[:3] else written, model, match[3] or match[4] or "")}

    return Notation(pattern + _SUFFIX, read)


def chip_of(model: str) -> str | None:
    """The chip that a number alone names, such as `4070ti`."""
    parts = _BARE_MODEL.fullmatch(model)
    if not parts or parts[1] not in FAMILY_OF_NUMBER:
        return None
    chip = chip_name(FAMILY_OF_NUMBER[parts[1]], parts[1], parts[2] or parts[3] or "")
    return chip if chip in CHIPS or parts[2] in ("ti", "super", "xtx", "gre") else None


def _chip_terms(chip: str) -> Iterable[str]:
    yield term("brand", vendor_of(chip))
    yield from (term("gpu_line", word) for word in chip.split() if word in ("RTX", "GTX", "RX", "Radeon", "Arc"))
    if model := short_model(chip):
        yield from (model, term("model", model))
    if series := re.search(r"(?:TX (\d\d)|RX (\d)\d)\d\d", chip):
        yield term("gpu_series", series[1] or f"{series[2]}000")


def _infer(specs: Specs, facts: Facts) -> Specs:
    name = specs.get("chipset") or next(filter(None, map(chip_of, facts.get("model", ()))), None)
    if name is None:
        return {}
    inferred: Specs = {"chipset": name, "vendor": vendor_of(name)}
    if "memory_type" in facts and "memory_type" not in specs:
        inferred["memory_type"] = facts["memory_type"][0]
    if chip := CHIPS.get(name):
        inferred |= {"tier": chip.tier, "tdp_w": specs.get("tdp_w", chip.watts)}
    if watts := inferred.get("tdp_w", specs.get("tdp_w")):
        inferred["slot_powered"] = watts <= 75
    return inferred


GPU = Category(
    "gpu",
    _("Graphics card"),
    nouns={
        "en": "gpu, gpus, graphics card, graphics cards, graphic card, video card, video cards, gfx card, gfx",
        "ro": "placa video, placi video, placa grafica, placi grafice, pl video, placa de video",
    },
    precedence=2,
    evidence={"gpu": 5, "model": 1, "gb": 1, "video_memory": 2, "gpu_line": 3, "gpu_series": 3},
    lines="""ventus, suprim, windforce, trinity, hellhound, gamerock, jetstream, speedster, ichill, ftw3, xc3, verto,
        qick, swft, merc, gamingpro, stormx, quadro""",
    specs=(
        Spec("chipset", _("Graphics chip"), "gpu", implies=_chip_terms),
        Spec(
            "vram_gb",
            _("Video memory"),
            "gb",
            int,
            "{} GB",
            among=(1, 2, 3, 4, 5, 6, 8, 10, 11, 12, 16, 20, 24, 32, 48, 96),
            bare=bare_numbers(4, 6, 8, 10, 12, 16, 20, 24),
        ),
        Spec("memory_type", _("Memory type"), "video_memory", implies=lambda kind: [term("memory_type", kind)]),
        Spec("tdp_w", _("Power (TDP)"), "watts", int, "{} W"),
        Spec("length_mm", _("Length"), "mm", int, "{} mm", among=range(145, 400)),
        Spec("low_profile", _("Low profile"), type=bool, shown_as=_("low profile"), bare={"lp": True}),
        Spec("vendor", _("Chip maker"), internal=True),
        Spec("tier", _("Speed class"), type=int, internal=True),
        Spec("slot_powered", _("Needs no power lead"), type=bool, internal=True),
    ),
    notations=(
        Notation(
            r"(?:(?:rtx|gtx|rx|radeon) ?)?([1-5]0|16|[5-9]000)(?:xx|[ -]series)|(?:rtx|seria) ([2-5]0)",
            lambda match: {"gpu_series": match[1] or match[2]},
        ),
        _chip(r"(?:geforce ?)?(rtx|gtx|gt(?=[ -]?(?:[2-7][1-4]0|10[13]0)))[ -]?(\d{3,4})", "GeForce {}"),
        _chip(r"geforce ?()(\d{3,4})", "GeForce"),
        _chip(r"(?:radeon ?)?(rx|r[579](?=[ -]?[2-4]\d0x?\b)|(?<=radeon )hd)[ -]?(\d{3,4})", "Radeon {}"),
        _chip(r"radeon ?()(\d{3,4})", "Radeon RX"),
        _chip(r"arc ?()(?:pro )?([ab][ -]?\d{2,3})", "Arc"),
        _chip(r"(?:quadro )?(rtx) ?(a\d{3,4})", "{}"),
        Notation(r"([ab][3-7]\d0) arc", lambda match: {"gpu": chip_name("Arc", match[1], "")}),
        Notation(r"radeon vii", lambda match: {"gpu": "Radeon VII"}),
        Notation(r"(?:radeon )?(?:rx )?vega ?(56|64)", lambda match: {"gpu": f"Radeon RX Vega {match[1]}"}),
        Notation(
            r"gddr ?([3-7]x?)|(hbm2?)", lambda m: {"video_memory": f"GDDR{m[1]}".upper() if m[1] else m[2].upper()}
        ),
    ),
    phrases={
        ("gpu_line", "RTX"): "rtx",
        ("gpu_line", "GTX"): "gtx",
        ("gpu_line", "Radeon"): "radeon, radeon rx",
        ("gpu_line", "Arc"): "intel arc",
    },
    infer=_infer,
    usual={"low_profile": False},
    identity=("chipset", "vram_gb"),
    sold_by_specs=True,
    headline=("chipset", "vram_gb", "memory_type", "length_mm", "low_profile"),
    rules=(
        Must("chipset", lambda asked: CHIPS if asked in CHIPS else ()),
        AtLeast("tier", share=0.8, required=False),
        Never("low_profile", lost),
        Never("slot_powered", lost),
    ),
    caveats=(
        Caveat("chipset", other, "other_chip", _("%(offered)s instead of %(asked)s")),
        Caveat(
            "memory_type",
            lambda asked, offered: asked.startswith("GDDR") and offered.startswith("DDR"),
            "slower_video_memory",
            _("Slower: %(offered)s instead of %(asked)s"),
            downgrade=True,
        ),
        Caveat("tier", less, "slower_card", _("A slower card"), downgrade=True),
        Caveat("vram_gb", less, "less_vram", _("Less video memory: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat(
            "vendor",
            other,
            "other_chip_maker",
            _("%(offered)s instead of %(asked)s: other drivers, and CUDA runs only on NVIDIA"),
        ),
        Caveat(
            "tdp_w",
            lambda asked, offered: offered > asked * 1.1,
            "more_power",
            _("Draws %(offered)s instead of %(asked)s: check your power supply and its leads"),
        ),
        Caveat(
            "length_mm",
            lambda asked, offered: offered > asked + 5,
            "longer_card",
            _("Longer: %(offered)s instead of %(asked)s. Check the room in your case"),
        ),
    ),
    closeness=("vendor", "chipset", "vram_gb"),
)
