from inventory.hardware.categories.cpu import FAMILY, MODEL, SLOWER
from inventory.hardware.category import Category
from inventory.hardware.rules import Caveat, Must, Never, gained, less, lost, other
from inventory.hardware.specs import Facts, Spec, Specs
from inventory.hardware.text import gettext_noop as _

_CLASSES = {"Core i3": 3, "Core i5": 5, "Core i7": 7, "Core i9": 9, "Celeron": 1, "Pentium": 1}


def _infer(specs: Specs, facts: Facts) -> Specs:
    inferred: Specs = {}
    if family := specs.get("family"):
        inferred["tier"] = _CLASSES.get(family, int(family[-1]) if family[-1].isdigit() else None)
    if "barebone" not in specs and ("memory_gb" in specs or "storage_gb" in specs):
        inferred["barebone"] = False
    return inferred


MINI_PC = Category(
    "mini-pc",
    _("Mini PC"),
    nouns={
        "en": "mini pc, mini pcs, mini computer, mini desktop, tiny pc, micro pc",
        "ro": "mini calculator, mini sistem, sistem mini",
    },
    noun_weight=12,  # its title names a processor, memory and a drive, each of which points elsewhere
    precedence=2,
    evidence={"barebone": 8},
    lines="nuc, nucs, brix, zbox, deskmini, cubi",
    models=r"nuc\d\w*",
    specs=(
        FAMILY,
        MODEL,
        Spec("barebone", _("Barebone"), type=bool, shown_as=_("barebone")),
        Spec("memory_type", _("Memory type")),
        Spec("memory_gb", _("Memory"), "gb", int, "{} GB RAM", range(2, 97)),
        Spec("storage_gb", _("Storage"), "gb", int, "{} GB SSD", range(120, 16_001)),
        Spec("tier", _("Speed class"), type=int, internal=True),
    ),
    phrases={("barebone", True): "barebone, barebones, bare bone, nuc kit"},
    hints={r"n(?:9[57]|[123][05]\d)\b": {"tier": 1}},
    infer=_infer,
    identity=("memory_gb", "storage_gb"),
    headline=("family", "barebone", "memory_gb", "storage_gb", "memory_type"),
    rules=(Must("barebone", lambda asked: [not asked]), Never("tier", lambda asked, offered: offered < asked - 2)),
    caveats=(
        Caveat(
            "barebone",
            gained,
            "barebone",
            _("A barebone: memory, a drive and an operating system have to be bought separately"),
            downgrade=True,
        ),
        Caveat("barebone", lost, "complete_pc", _("It comes with memory and a drive")),
        Caveat("model", other, "other_mini_processor", _("It has another processor")),
        SLOWER,
        Caveat("memory_type", other, "other_memory_type", _("Takes %(offered)s memory, not %(asked)s")),
        Caveat("memory_gb", less, "less_memory", _("%(offered)s instead of %(asked)s"), downgrade=True),
        Caveat("storage_gb", less, "less_storage", _("%(offered)s instead of %(asked)s"), downgrade=True),
    ),
    closeness=("barebone", "memory_type", "tier", "memory_gb"),
)
