"""What "for my B550 board" or "for a laptop" asks of a part."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from inventory.hardware import fit
from inventory.hardware.categories import CATEGORIES, UNKNOWN, others
from inventory.hardware.category import Category
from inventory.hardware.description import MODEL_FACTS, describe
from inventory.hardware.facts.brands import CHIP_MAKERS
from inventory.hardware.facts.platforms import MEMORY_OF_SOCKET, SERVER_SOCKETS
from inventory.hardware.lexer import Token, as_text
from inventory.hardware.rules import Bound
from inventory.hardware.specs import Clause, Facts, Specs, term
from inventory.hardware.text import words

_MACHINES = {machine.slug for machine in others.MACHINES}
_NO_DESKTOP_MEMORY = (
    term("module", "SO-DIMM"),
    *(term("category", slug) for slug in ("", *CATEGORIES) if slug != "ram"),
)
_TAKE_REGISTERED = words("server servers serverul workstation xeon epyc threadripper")


@dataclass
class Demands:
    facts: Facts = field(default_factory=dict)
    clauses: list[Clause] = field(default_factory=list)
    bounds: list[Bound] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)  # hosts that matter, and of which too little is known
    is_a_desktop: bool = False  # by its socket


def demands_of(hosts: Sequence[Sequence[Token]], wanted: Category) -> Demands:
    demands, parts = Demands(), []
    for tokens in hosts:
        if own := _as_own_specs(tokens, wanted):
            demands.facts |= own
            continue
        machine = next((CATEGORIES[t.facts["noun"]] for t in tokens if t.facts.get("noun") in _MACHINES), None)
        host = describe(tokens, machine if machine and not any(MODEL_FACTS & t.facts.keys() for t in tokens) else None)
        part = fit.Component(host.category.slug, host.category.read_specs(host.facts, as_text(tokens)))
        socket = part.specs.get("socket") or next(iter(host.facts.get("socket", ())), "")
        demands.is_a_desktop |= socket in MEMORY_OF_SOCKET and socket not in SERVER_SOCKETS
        facts: Specs = {}
        for noun in (*host.facts.get("noun", ()), host.category.slug):
            facts |= wanted.in_machine.get(noun, {})
        if host.category is not wanted:
            facts |= _trailing_specs(tokens, host.category, wanted)
            facts |= _shared(wanted, host.category, part.specs, host.facts)
            parts.append(part)
        clauses = _choices(wanted, part, "" if "memory_type" in facts else socket)
        demands.facts |= {kind: [value] for kind, value in facts.items()}
        if wanted is UNKNOWN and machine is others.LAPTOP:
            clauses.append(_NO_DESKTOP_MEMORY)
        demands.clauses += clauses
        room = _room_for(part, host.facts) if wanted.slug == "case" else []
        demands.bounds += room
        sizes_the_supply = wanted.slug == "psu" and "tdp_w" in part.specs
        if not (facts or clauses or room or sizes_the_supply) and fit.is_checked(wanted.slug, part.category):
            demands.unchecked.append(as_text(tokens))
    if wanted.slug == "psu" and any(part.category == "gpu" for part in parts) and (load := fit.peak_load(parts)):
        demands.bounds.append(Bound("wattage_w", low=fit.advised_watts(load)))
    return demands


def rules_out_registered(said: Sequence[Token], demands: Demands) -> bool:
    """Memory for a desktop or a laptop is never registered, unless that is asked for."""
    texts = {word for token in said for word in token.text.split()}
    if texts & _TAKE_REGISTERED or any(token.facts.keys() & {"registered", "load_reduced"} for token in said):
        return False
    if any(token.facts.get("socket") in SERVER_SOCKETS for token in said):
        return False
    return demands.is_a_desktop or "desktop" in texts or any(token.facts.get("noun") in _MACHINES for token in said)


def _room_for(part: fit.Component, facts: Facts) -> list[Bound]:
    """In a card's title a size may be its fans'. Beside a case, it is the card's length."""
    if part.category == "gpu" and "mm" in facts:
        return [Bound("max_gpu_length_mm", low=max(facts["mm"]))]
    return [Bound("max_cooler_height_mm", low=part.specs["height_mm"])] if "height_mm" in part.specs else []


def _as_own_specs(tokens: Sequence[Token], wanted: Category) -> Facts:
    """Where no other product is named, these are the part's own specs: "a cooler for AM5", "ddr4 la 3600"."""
    found = describe(tokens, wanted)
    if found.facts.keys() & {"noun", *MODEL_FACTS} or found.name:
        return {}
    kinds = wanted.kinds - ({"color"} if "brand" in found.facts else set())  # a "WD Blue" asks for nothing blue
    own = {kind: values for kind, values in found.facts.items() if kind in kinds}
    if "socket" in wanted.from_host and CHIP_MAKERS.issuperset(found.facts.get("brand", ["none"])):
        own["brand"] = found.facts["brand"]
    return own


def _trailing_specs(tokens: Sequence[Token], host: Category, wanted: Category) -> Specs:
    """In "an ssd for my laptop 1tb" the question goes on about the part, for its host has no such spec."""
    noun = next((at for at, token in enumerate(tokens) if "noun" in token.facts), len(tokens))
    stated = {kind: value for token in tokens[noun + 1 :] for kind, value in token.facts.items()}
    return {kind: value for kind, value in stated.items() if kind in wanted.kinds - host.kinds - MODEL_FACTS}


def _shared(wanted: Category, host: Category, specs: Specs, facts: Facts) -> Specs:
    held = {kind: values[0] for kind, values in facts.items()}
    held |= {host.spec[name].kind: value for name, value in specs.items() if not isinstance(value, list)}
    held["takes_board"] = held.get("board_size")
    return {kind: held[kind] for kind in wanted.from_host if held.get(kind)}


def _choices(wanted: Category, host: fit.Component, socket: str) -> list[Clause]:
    """Demands that more than one value can meet."""
    if wanted.slug == "ram" and (kinds := MEMORY_OF_SOCKET.get(socket)):
        return [tuple(term("memory_type", kind) for kind in kinds)]
    if wanted.slug == "motherboard" and (chipsets := fit.chipsets_for(host)):
        return [tuple(term("chipset", name) for name in chipsets)]
    if wanted.slug == "cpu" and (generations := fit.generations_for(host)):
        return [tuple(term("generation", generation) for generation in generations)]
    return []
