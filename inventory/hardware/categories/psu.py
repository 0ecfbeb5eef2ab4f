from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Caveat, Must, Note, lower_on, other, table
from inventory.hardware.specs import Facts, Notation, Spec, Specs, bare_numbers, term
from inventory.hardware.text import gettext_noop as _

EFFICIENCIES = ("80+", "80+ Bronze", "80+ Silver", "80+ Gold", "80+ Platinum", "80+ Titanium")
_MODULARITY = ("no", "semi", "full")
_METALS = {rating.removeprefix("80+ ").lower(): rating for rating in EFFICIENCIES[1:]} | {
    "bronz": "80+ Bronze",
    "plat": "80+ Platinum",
}


def _infer(specs: Specs, facts: Facts) -> Specs:
    inferred: Specs = {"modular": specs.get("modular", "full")} if "detachable" in facts else {}
    if "ATX" in facts.get("board_size", ()):
        inferred["form_factor"] = specs.get("form_factor", "ATX")
    return inferred


PSU = Category(
    "psu",
    _("Power supply"),
    nouns={
        "en": "psu, psus, power supply, power supplies, power supply unit",
        "ro": "sursa, surse, sursele, sursei, sursa de alimentare, surse de alimentare, sursa alimentare",
    },
    evidence={"watts": 1.5, "efficiency": 3, "modular": 3, "detachable": 2, "psu_form": 1.5, "board_size": 0.5},
    lines="supernova, toughpower, leadex, mwe, masterwatt, litepower, neoeco, strider, hydro",
    models=r"(?:rm|hx|ax|cx|cv|tx|vs|sf)\d{2,3}0[xeimfl]?|a\d{2,3}0(?:gl|gf|bn|g)",
    specs=(
        Spec("wattage_w", _("Power"), "watts", int, "{} W", range(150, 3001), bare_numbers(*range(300, 1701, 50))),
        Spec(
            "form_factor",
            _("Form factor"),
            "psu_form",
            implies=lambda form: [term("board_size", "ATX")] if form == "ATX" else [],
        ),
        Spec(
            "efficiency",
            _("Efficiency"),
            bare=_METALS,
            bare_competes=True,
            pick=lambda ratings: max(ratings, key=len),
            implies=lambda rating: [term("efficiency", "80+")],
            scale=EFFICIENCIES,
        ),
        Spec("modular", _("Modular"), implies=lambda kind: [] if kind == "no" else [term("detachable", True)]),
        Spec("length_mm", _("Length"), "depth", int, "{} mm"),
    ),
    notations=(
        Notation(
            rf"80 ?(?:\+|-?plus)(?: ?({'|'.join(_METALS)})| white)?",
            lambda match: {"efficiency": _METALS.get(match[1], "80+")},
        ),
    ),
    phrases={
        ("psu_form", "SFX"): "sfx",
        ("psu_form", "SFX-L"): "sfx l",
        ("psu_form", "TFX"): "tfx",
        ("psu_form", "Flex ATX"): "flex atx",
        ("modular", "full"): "fully modular, full modular, full modulara, complet modulara, total modulara",
        ("modular", "semi"): "semi modular, semi modulara",
        ("modular", "no"): "non modular, nemodulara, non modulara",
        ("detachable", True): "modular, modulara, modulare",
    },
    hints={
        r"(?:sf|sx)\d{3,4}-?l\b|loki\b": {"form_factor": "SFX-L"},
        r"(?:sf|sx|sgx-|spx-)\d{3}\b|\w*sfx": {"form_factor": "SFX"},
        r"\w*tfx": {"form_factor": "TFX"},
    }
    | {
        rf"(?:rm|hx|ax|cx|cv|tx|vs|sf){watts}[a-z]?\b": {"wattage_w": watts}
        for watts in (450, 550, 650, 750, 850, 1000)
    },
    infer=_infer,
    usual={"form_factor": "ATX"},
    identity=("wattage_w",),
    headline=("wattage_w", "form_factor", "efficiency"),
    rules=(
        Must("form_factor", table({"ATX": ["SFX", "SFX-L"], "SFX": ["SFX-L"], "SFX-L": ["SFX"]})),
        AtLeast("wattage_w"),
    ),
    caveats=(
        Caveat(
            "form_factor",
            other,
            "other_psu_form",
            _("%(offered)s instead of %(asked)s: check the bracket, the depth and the length of its cables"),
            downgrade=True,
        ),
        Caveat(
            "efficiency",
            lower_on(EFFICIENCIES),
            "less_efficient",
            _("Less efficient: %(offered)s instead of %(asked)s"),
            downgrade=True,
        ),
        Caveat("modular", lower_on(_MODULARITY), "less_modular", _("Fewer of its cables detach"), downgrade=True),
        Caveat(
            "length_mm",
            lambda asked, offered: offered > asked + 10,
            "longer_psu",
            _("Longer: %(offered)s instead of %(asked)s. Check the room in your case"),
        ),
    ),
    reminder=Note("own_cables", _("Use only its own cables: those of another power supply can destroy parts")),
    closeness=("form_factor", "wattage_w", "efficiency", "modular"),
)
