"""Whether parts work together. What cannot be told from their specs is said to be so, and never taken for a yes."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

from inventory.hardware.categories import category_of
from inventory.hardware.categories.cooler import mounts
from inventory.hardware.facts.platforms import CHIPSETS, MEMORY_OF_SOCKET, SERVER_SOCKETS, chipset_named
from inventory.hardware.replacement import Shown
from inventory.hardware.rules import Note
from inventory.hardware.specs import Specs, Value
from inventory.hardware.text import gettext_noop as _


class Fit(StrEnum):
    """From the best to the worst. A list is as good as its worst pair."""

    YES = "yes"
    YES_IF = "yes_if"
    CANNOT_TELL = "cannot_tell"
    NO = "no"


@dataclass(frozen=True)
class Component:
    category: str
    specs: Specs


@dataclass(frozen=True)
class Finding:
    parts: tuple[int, ...]  # places in the list
    fit: Fit | None  # None: a lesser point that was not checked
    note: Note


Outcome = tuple[Fit | None, str]  # and its message, which may hold %(a)s and %(b)s


@dataclass(frozen=True)
class Check:
    code: str
    first: str  # category.spec
    second: str
    test: Callable[[Value, Value], Outcome | None]
    essential: bool = True  # without its two specs, the pair cannot be told


def _socket(ours: str, theirs: str) -> Outcome:
    if ours == theirs.removeprefix("2x "):
        return Fit.YES, _("The socket matches: %(a)s")
    return Fit.NO, _("The processor needs %(a)s, and the board has %(b)s")


def _generation(generation: int, chipset_name: str) -> Outcome:
    chipset = chipset_named(chipset_name)
    if chipset is None or not chipset.generations:
        return Fit.CANNOT_TELL, _("Which processors %(b)s takes is not known: see the board's support list")
    if generation not in chipset.generations:
        return Fit.NO, _("%(b)s does not support this generation of processors")
    if generation in chipset.after_bios_update:
        return Fit.YES_IF, _("%(b)s needs a recent BIOS for this processor, and updating it may take an older one")
    return Fit.YES, _("%(b)s supports this generation of processors")


def _memory_type(memory: str, slot: str) -> Outcome:
    if memory == slot:
        return Fit.YES, _("The memory type matches: %(a)s")
    if (memory, slot) == ("DDR3L", "DDR3"):
        return Fit.YES_IF, _("DDR3L works in nearly all DDR3 machines, but not in some first-generation Core ones")
    return Fit.NO, _("The memory is %(a)s, and the slots take %(b)s")


def _memory_for_socket(memory: str, socket: str) -> Outcome:
    taken = MEMORY_OF_SOCKET.get(socket)
    if taken and memory.removesuffix("L") not in taken:
        return Fit.NO, _("Processors for %(b)s do not take %(a)s")
    if taken and len(taken) == 1:
        return Fit.YES, _("Processors for %(b)s take %(a)s")
    return Fit.CANNOT_TELL, _("On %(b)s it is the board that decides the memory type")


def _module(needed: str) -> Callable[[Value, Value], Outcome]:
    fits = Fit.YES, _("The module form matches: %(a)s")
    return lambda form, _slot: fits if form == needed else (Fit.NO, _("%(a)s modules do not go into these slots"))


def _registered(registered: bool, socket: str) -> Outcome | None:
    if socket.removeprefix("2x ") in SERVER_SOCKETS:
        return Fit.YES_IF, _("Check in the board's manual whether it takes registered or unbuffered memory")
    return (Fit.NO, _("Registered server memory does not start on a desktop board")) if registered else None


def _many_modules(modules: int, socket: str) -> Outcome | None:
    return (Fit.YES_IF, _("The board needs a slot for each module, and many have only two")) if modules > 2 else None


def _large_kit(gigabytes: int, memory: str) -> Outcome | None:
    large = gigabytes > {"DDR2": 4, "DDR3": 16, "DDR4": 64}.get(memory, 96)
    return (Fit.YES_IF, _("Not every %(b)s board takes as much as %(a)s: check its manual")) if large else None


def _room(margin: int) -> Callable[[Value, Value], Outcome]:
    def test(size: float, room: float) -> Outcome:
        if size > room:
            return Fit.NO, _("It is too large: %(a)s, where the case takes %(b)s")
        if room - size < margin:
            return Fit.YES_IF, _("It is a tight fit: %(a)s, where the case takes %(b)s")
        return Fit.YES, _("There is room: %(a)s, where the case takes %(b)s")

    return test


def _board_size(size: str, taken: list[str]) -> Outcome:
    if size not in taken:
        return Fit.NO, _("The board is %(a)s, and the case takes %(b)s")
    return (
        (Fit.YES_IF, _("E-ATX boards vary in width: check the case's limit"))
        if size == "E-ATX"
        else (Fit.YES, _("The case takes %(a)s boards"))
    )


def _mount(sockets: list[str], socket: str) -> Outcome:
    if socket in mounts(sockets):
        return Fit.YES, _("The cooler mounts on %(b)s")
    if socket == "AM5" and "AM4" in sockets:
        return Fit.YES_IF, _("An AM4 cooler mounts on AM5 only if it uses the board's own backplate")
    return Fit.NO, _("The cooler is not listed for %(b)s")


def _psu_bay(form: str, bay: str) -> Outcome:
    if form == bay:
        return Fit.YES, _("The case takes %(a)s power supplies")
    if form.startswith("SFX") and bay in ("ATX", "SFX", "SFX-L"):
        return Fit.YES_IF, _("%(a)s in a bay for %(b)s: check the bracket and the depth")
    return Fit.NO, _("The power supply is %(a)s, and the case takes %(b)s")


def _drive_port(form: str, socket: str, interface: str) -> Outcome:
    if interface == "USB":
        return Fit.YES, _("An external drive plugs into a USB port")
    if interface in ("SAS", "U.2"):
        return Fit.NO, _("This drive needs a controller that desktop boards do not have")
    if not form.startswith("M.2") and interface == "SATA" and form != "mSATA":
        return Fit.YES, _("Every board has SATA ports")
    if interface == "NVMe" and form == "M.2-2280" and socket in ("AM5", "LGA1700", "LGA1851"):
        return Fit.YES_IF, _("Nearly every %(b)s board has an M.2 slot for NVMe: check that one is free")
    return Fit.CANNOT_TELL, _("The board's slots are not listed: see in its manual whether one takes this %(a)s drive")


CHECKS = (
    Check("socket", "cpu.platform", "motherboard.platform", _socket),
    Check("chipset", "cpu.generation", "motherboard.chipset", _generation),
    Check("memory_type", "ram.memory_type", "motherboard.memory_type", _memory_type),
    Check("module_form", "ram.form_factor", "motherboard.socket", _module("DIMM")),
    Check("registered", "ram.registered", "motherboard.socket", _registered, essential=False),
    Check(
        "memory_slots",
        "ram.modules",
        "motherboard.memory_slots",
        lambda modules, slots: (Fit.NO, _("It has more modules than the board has slots")) if modules > slots else None,
        essential=False,
    ),
    Check("many_modules", "ram.modules", "motherboard.socket", _many_modules, essential=False),
    Check("memory_size", "ram.capacity_gb", "motherboard.memory_type", _large_kit, essential=False),
    Check("memory_type", "ram.memory_type", "mini-pc.memory_type", _memory_type),
    Check("module_form", "ram.form_factor", "mini-pc.memory_type", _module("SO-DIMM")),
    Check("memory_for_processor", "ram.memory_type", "cpu.socket", _memory_for_socket),
    Check("gpu_length", "gpu.length_mm", "case.max_gpu_length_mm", _room(10)),
    Check("board_size", "motherboard.form_factor", "case.supported_form_factors", _board_size),
    Check("cooler_mount", "cpu-cooler.supported_sockets", "cpu.socket", _mount),
    Check("cooler_mount", "cpu-cooler.supported_sockets", "motherboard.socket", _mount),
    Check("cooler_height", "cpu-cooler.height_mm", "case.max_cooler_height_mm", _room(3)),
    Check("psu_form", "psu.form_factor", "case.psu_form_factor", _psu_bay),
    Check(
        "gpu_slot",
        "gpu.chipset",
        "motherboard.socket",
        lambda chip, socket: (Fit.YES, _("A graphics card works in a PCIe x16 slot of any generation")),
    ),
)

# What no catalogue lists, and the customer still has to look at.
_NEVER_CHECKED = {
    ("cpu", "motherboard"): _("Whether the board's power stage suits the processor"),
    ("ram", "motherboard"): _("The board's highest memory speed and capacity"),
    ("gpu", "case"): _("The card's thickness, and the room for its power lead"),
    ("gpu", "psu"): _("The power supply's leads"),
    ("cpu-cooler", "cpu"): _("Whether it cools enough"),
    ("storage", "case"): _("Drive bays"),
}
_CONSOLE_DRIVES: dict[str, tuple[Callable[[Specs], bool], str]] = {
    "steam-deck": (
        lambda drive: drive["form_factor"] == "M.2-2230",
        _("The Steam Deck takes only M.2 2230 NVMe drives"),
    ),
    "playstation": (
        lambda drive: drive["form_factor"].startswith("M.2") and drive.get("pcie_gen", 4) >= 4,
        _("The PS5 takes only M.2 NVMe drives of PCIe 4.0 or later, with a heatsink"),
    ),
}


_PAIRS = {
    *((check.first.partition(".")[0], check.second.partition(".")[0]) for check in CHECKS if check.code != "gpu_slot"),
    *_NEVER_CHECKED,
}


def is_checked(one: str, other: str) -> bool:
    """Whether parts of these two categories can fail to fit."""
    return (one, other) in _PAIRS or (other, one) in _PAIRS


def chipsets_for(processor: Component) -> list[str]:
    platform, generation = processor.specs.get("platform"), processor.specs.get("generation")
    return [chip.name for chip in CHIPSETS.values() if chip.platform == platform and generation in chip.generations]


def generations_for(board: Component) -> list[int]:
    chipset = chipset_named(board.specs.get("chipset"))
    return sorted(chipset.generations) if chipset else []


def check_fit(parts: Sequence[Component]) -> tuple[Fit, list[Finding]]:
    findings = [finding for pair in permutations(range(len(parts)), 2) for finding in _check_pair(parts, *pair)]
    findings += [*_check_power(parts), *_check_picture(parts)]
    findings = [finding for at, finding in enumerate(findings) if finding not in findings[:at]]
    judged = {place for finding in findings if finding.fit for place in finding.parts}
    findings += [
        Finding((place,), Fit.CANNOT_TELL, Note("no_rule", _("Nothing is known of how it goes with the others")))
        for place in range(len(parts))
        if place not in judged
    ]
    return max((finding.fit for finding in findings if finding.fit), key=list(Fit).index), findings


def _check_pair(parts: Sequence[Component], one: int, other: int) -> Iterator[Finding]:
    first, second, pair = parts[one], parts[other], (one, other)
    board_decides = any(part.category == "motherboard" for part in parts)
    for check in CHECKS:
        (kind_a, name_a), (kind_b, name_b) = check.first.split("."), check.second.split(".")
        if (first.category, second.category) != (kind_a, kind_b) or (
            board_decides and check.code == "memory_for_processor"
        ):
            continue
        spec_a, spec_b = category_of(kind_a).spec[name_a], category_of(kind_b).spec[name_b]
        if name_a not in first.specs or name_b not in second.specs:
            place, spec = (one, spec_a) if name_a not in first.specs else (other, spec_b)
            yield _unknown((place, one + other - place), spec.label, essential=check.essential)
        elif outcome := check.test(a := first.specs[name_a], b := second.specs[name_b]):
            values = {"a": Shown(spec_a.shown_as, a), "b": Shown(spec_b.shown_as, b)}
            yield Finding(pair, outcome[0], Note(check.code, outcome[1], values))
            if outcome[0] is Fit.NO:
                return
    if first.category == "storage":
        yield from _check_drive(first.specs, second, pair)
    if remark := _NEVER_CHECKED.get((first.category, second.category)):
        yield Finding(pair, None, Note("not_checked", remark))


def _unknown(places: tuple[int, ...], label: str, *, essential: bool = True) -> Finding:
    note = Note("spec_unknown", _("Not known: %(spec)s"), {"spec": Shown(label, "")})
    return Finding(places, Fit.CANNOT_TELL if essential else None, note)


def _check_drive(drive: Specs, host: Component, pair: tuple[int, int]) -> Iterator[Finding]:
    if host.category != "motherboard" and host.category not in _CONSOLE_DRIVES:
        return
    if missing := next((name for name in ("interface", "form_factor") if name not in drive), None):
        yield _unknown(pair, category_of("storage").spec[missing].label)
    elif host.category == "motherboard":
        socket = host.specs.get("socket", "")
        fit, message = _drive_port(drive["form_factor"], socket, drive["interface"])
        yield Finding(
            pair, fit, Note("drive_port", message, {"a": f"{drive['form_factor']} {drive['interface']}", "b": socket})
        )
    else:
        takes, rule = _CONSOLE_DRIVES[host.category]
        fits = Fit.YES if host.category == "steam-deck" else Fit.YES_IF
        yield Finding(
            pair, fits if drive["interface"] == "NVMe" and takes(drive) else Fit.NO, Note("console_drive", rule)
        )


_REST_OF_THE_PC, _USUAL_CPU_PEAK = 75, 125  # watts
_LEAST_HEADROOM, _ADVISED_HEADROOM = 1.1, 1.25


def peak_load(parts: Sequence[Component]) -> float | None:
    """An estimate in watts; None if some card's draw is not known."""
    cards = [part.specs.get("tdp_w", 0) for part in parts if part.category == "gpu"]
    peaks = [part.specs["tdp_w"] * 1.5 for part in parts if part.category == "cpu" and "tdp_w" in part.specs]
    return sum(cards) + max(peaks, default=_USUAL_CPU_PEAK) + _REST_OF_THE_PC if all(cards) else None


def advised_watts(load: float) -> int:
    return math.ceil(load * _ADVISED_HEADROOM / 50) * 50


def _check_power(parts: Sequence[Component]) -> Iterator[Finding]:
    consumers = [at for at, part in enumerate(parts) if part.category in ("gpu", "cpu")]
    for at, supply in enumerate(parts):
        if supply.category != "psu" or not consumers:
            continue
        load, watts = peak_load(parts), supply.specs.get("wattage_w")
        if load is None or watts is None:
            yield _unknown((at, *consumers), _("Power"))
            continue
        if watts >= (advised := advised_watts(load)):
            fit, message = Fit.YES, _("%(a)s W is enough for an estimated need of %(b)s W")
        elif watts >= load * _LEAST_HEADROOM:
            fit, message = Fit.YES_IF, _("%(a)s W leaves little margin: about %(b)s W is advised")
        else:
            fit, message = Fit.NO, _("%(a)s W is too little: about %(b)s W is advised")
        yield Finding((at, *consumers), fit, Note("power", message, {"a": watts, "b": advised}))


def _check_picture(parts: Sequence[Component]) -> Iterator[Finding]:
    kinds = {part.category for part in parts}
    for at, part in enumerate(parts):
        if part.specs.get("integrated_graphics") is False and "motherboard" in kinds and "gpu" not in kinds:
            note = Note(
                "no_picture", _("The processor has no graphics, so there is no picture without a graphics card")
            )
            yield Finding((at,), Fit.NO if kinds >= {"ram", "psu", "case"} else Fit.YES_IF, note)
