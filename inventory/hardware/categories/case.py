from inventory.hardware.category import Category
from inventory.hardware.facts.platforms import BOARD_SIZES
from inventory.hardware.rules import Caveat, Must, Never, less, other
from inventory.hardware.specs import Facts, Notation, Spec, Specs, measure
from inventory.hardware.text import gettext_noop as _


def _infer(specs: Specs, facts: Facts) -> Specs:
    sizes = specs.get("supported_form_factors") or facts.get("board_size") or []
    if not (known := [size for size in sizes if size in BOARD_SIZES]):
        return {}
    largest = max(known, key=BOARD_SIZES.index)
    return {"largest_board": largest, "supported_form_factors": list(BOARD_SIZES[: BOARD_SIZES.index(largest) + 1])}


CASE = Category(
    "case",
    _("Case"),
    nouns={
        "en": "case, cases, pc case, computer case, chassis, gaming case",
        "ro": "carcasa, carcase, carcasele, carcasei, carc",
    },
    precedence=4,
    evidence={"tower": 5, "board_size": 1, "glass": 2},
    lines="meshify, lancool, masterbox, mastercase, carbide, obsidian, define, evolv, enthoo, o11, torrent",
    models=r"[3-7][05]00d|nr200p?",
    specs=(
        Spec("form_factor", _("Form factor"), "tower"),
        Spec("supported_form_factors", _("Takes boards"), "takes_board", list, read_from="board_size"),
        # An "mATX case" is one for mATX boards at most, while an "ATX case" may take larger ones too.
        Spec(
            "largest_board",
            _("Largest board"),
            "board_size",
            implies=lambda size: ["board_size=atx"] if size == "E-ATX" else [],
            scale=BOARD_SIZES,
            internal=True,
        ),
        Spec("max_gpu_length_mm", _("Longest graphics card"), "gpu_room", int, "GPU ≤ {} mm"),
        Spec("max_cooler_height_mm", _("Tallest cooler"), "cooler_room", int, _("cooler ≤ {} mm")),
        Spec("psu_form_factor", _("Power supply form"), "psu_form"),
    ),
    notations=(
        measure("gpu_room", r"(?:gpu|vga) clearance:? (\d{3}) ?mm"),
        measure("cooler_room", r"cooler clearance:? (\d{2,3}) ?mm"),
        Notation(r"(?<=[ai]tx )tower", lambda match: {"tower": "Tower"}),
    ),
    phrases={
        ("tower", "Mid Tower"): "mid tower, midi tower, middle tower",
        ("tower", "Full Tower"): "full tower, big tower",
        ("tower", "Mini Tower"): "mini tower, slim tower",
        ("tower", "HTPC"): "htpc",
        ("tower", "Rack"): "rackmount, rack mount",
        ("glass", True): "tempered glass, sticla securizata",
    },
    infer=_infer,
    from_host=("takes_board",),
    headline=("form_factor", "supported_form_factors", "max_gpu_length_mm", "color"),
    rules=(
        Must("largest_board", lambda asked: BOARD_SIZES[BOARD_SIZES.index(asked) :]),
        Never("form_factor", lambda asked, offered: (asked == "Rack") != (offered == "Rack")),
    ),
    caveats=(
        Caveat("form_factor", other, "other_case_size", _("%(offered)s instead of %(asked)s")),
        Caveat("largest_board", other, "larger_case", _("A larger case, for boards up to %(offered)s")),
        Caveat("max_gpu_length_mm", less, "less_gpu_room", _("Less room: %(offered)s instead of %(asked)s"), True),
        Caveat(
            "max_cooler_height_mm", less, "less_cooler_room", _("Less room: %(offered)s instead of %(asked)s"), True
        ),
        Caveat("psu_form_factor", other, "other_psu_bay", _("Takes a power supply of form %(offered)s, not %(asked)s")),
        Caveat("color", other, "other_color", _("Another colour")),
    ),
    closeness=("largest_board", "form_factor"),
)
