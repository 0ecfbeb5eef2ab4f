import re

from inventory.hardware.categories.cpu import PLATFORM, SOCKET
from inventory.hardware.category import Category
from inventory.hardware.facts.brands import CARD_MAKERS, CHIP_MAKERS
from inventory.hardware.facts.platforms import (
    BOARD_SIZES,
    CHIPSETS,
    MEMORY_OF_SOCKET,
    chipset_named,
    platform_of,
    socket_of,
)
from inventory.hardware.rules import Caveat, Must, Never, higher_on, less, lost, lower_on, other
from inventory.hardware.specs import Facts, Notation, Spec, Specs, Value
from inventory.hardware.text import gettext_noop as _

_CHIPSET = re.sub(r"\b([bhz])", r"\1 ?", "|".join(sorted(CHIPSETS, key=len, reverse=True)))


def _infer(specs: Specs, facts: Facts) -> Specs:
    chipset = chipset_named(specs.get("chipset"))
    platform = platform_of(specs.get("socket"), chipset.platform if chipset else specs.get("platform"))
    socket = specs.get("socket") or (platform and socket_of(platform))
    if socket and "dual_socket" in facts and not socket.startswith("2x"):
        socket = platform = f"2x {socket}"
    memory = chipset.memory if chipset else MEMORY_OF_SOCKET.get(socket or "", ())
    only_memory = memory[0] if len(memory) == 1 else None
    slots = (
        {"memory_slots": 2}
        if specs.get("form_factor") == "Mini-ITX" and platform not in ("LGA2011-3", "LGA2066")
        else {}
    )
    return {"socket": socket, "platform": platform, "memory_type": specs.get("memory_type", only_memory), **slots}


def _no_common_processor(asked: Value, offered: Value) -> bool:
    old, new = chipset_named(asked), chipset_named(offered)
    return bool(old and new and old.generations and not old.generations & new.generations)


def _takes_fewer_processors(asked: Value, offered: Value) -> bool:
    old, new = chipset_named(asked), chipset_named(offered)
    return bool(old and new and old.generations - new.generations)


MOTHERBOARD = Category(
    "motherboard",
    _("Motherboard"),
    nouns={
        "en": "motherboard, motherboards, mother board, main board, mobo, mobos, board, boards, system board",
        "ro": "placa de baza, placi de baza, placa baza, placi baza, pl baza, pl de baza, placii de baza",
    },
    evidence={"chipset": 3, "socket": 1.5, "board_size": 1.5, "memory_type": 1.5},
    makers=CHIP_MAKERS | CARD_MAKERS | {"ECS", "Supermicro"},  # NZXT's H510 is a case, and Corsair's H110 a cooler
    lines="tomahawk, mortar, bazooka, maximus, crosshair, sabertooth, rampage, ds3h, pro4, fatal1ty, godlike",
    specs=(
        SOCKET,
        PLATFORM,
        Spec("chipset", _("Chipset"), pick=lambda names: max((n for n in names if n.startswith(names[0])), key=len)),
        Spec("memory_type", _("Memory type"), bare={"d4": "DDR4", "d5": "DDR5"}),
        Spec("form_factor", _("Form factor"), "board_size", scale=BOARD_SIZES),
        Spec("memory_slots", _("Memory slots"), type=int, shown_as=_("{} memory slots")),
        Spec("wifi", _("Wi-Fi"), type=bool, shown_as="Wi-Fi"),
    ),
    notations=(
        # The letters after a chipset (B760M, Z790I) are part of the board's name, and are left as a word.
        Notation(
            rf"(?:(?:intel|amd) )?({_CHIPSET})",
            lambda match: {"chipset": CHIPSETS[match[1].replace(" ", "")].name},
            ends=r"(?=(?:[a-fhikmnps]|[a-z]?m|m[a-z]|gt)?(?!\w))",
        ),
    ),
    phrases={
        ("board_size", "ATX"): "atx",
        ("board_size", "Micro ATX"): "micro atx, m atx, uatx, μatx",
        ("board_size", "Mini-ITX"): "mini itx, m itx, itx, thin mini itx, mini dtx",
        ("board_size", "E-ATX"): "e atx, extended atx, xlatx, ssi eeb, ssi ceb",
    },
    hints={
        r"[abhqxz]\d{2,3}e?(?:-?i\b|m-itx)": {"form_factor": "Mini-ITX"},
        r"[abhqxz]\d{2,3}e?m\b": {"form_factor": "Micro ATX"},
        r"(?:ax|ac)\b": {"wifi": True},
    },
    infer=_infer,
    identity=("chipset",),
    from_host=("socket", "platform", "memory_type"),
    headline=("socket", "chipset", "memory_type", "form_factor", "wifi"),
    rules=(Must("socket"), Must("platform"), Must("memory_type"), Never("chipset", _no_common_processor)),
    caveats=(
        Caveat("chipset", other, "other_chipset", _("%(offered)s instead of %(asked)s")),
        Caveat(
            "chipset",
            _takes_fewer_processors,
            "fewer_processors",
            _("It does not take every processor that %(asked)s does: check that yours is on its list"),
            downgrade=True,
        ),
        Caveat(
            "form_factor",
            higher_on(BOARD_SIZES),
            "larger_board",
            _("Larger: %(offered)s instead of %(asked)s. Check that your case takes it"),
            downgrade=True,
        ),
        Caveat(
            "form_factor",
            lower_on(BOARD_SIZES),
            "smaller_board",
            _("Smaller: %(offered)s instead of %(asked)s, with fewer slots"),
        ),
        Caveat("memory_slots", less, "fewer_memory_slots", _("%(offered)s instead of %(asked)s"), downgrade=True),
        Caveat("wifi", lost, "no_wifi", _("No Wi-Fi"), downgrade=True),
    ),
    closeness=("form_factor", "chipset", "wifi"),
)
