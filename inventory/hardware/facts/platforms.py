"""Sockets and chipsets: which processors and which memory each takes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from inventory.hardware.specs import term
from inventory.hardware.text import rows

# A platform is a socket, except that LGA1151 is two which do not mix. A generation is Intel's number, or the first
# digit of a Ryzen's series. One in brackets needs a BIOS update on boards that are older than the processor.
_CHIPSETS = """
    LGA775     | G31 G33 G41 G43 G45 P31 P35 P43 P45 Q35 Q45 X38 X48 |                  | DDR2 DDR3
    LGA1156    | H55 H57 P55 Q57                                     |                  | DDR3
    LGA1366    | X58                                                 |                  | DDR3
    LGA1155    | H61 H67 P67 Z68                                     | 2 (3)            | DDR3
    LGA1155    | B75 H77 Q77 Z75 Z77                                 | 2 3              | DDR3
    LGA1150    | H81 B85 H87 Q87 Z87                                 | 4                | DDR3
    LGA1150    | H97 Z97                                             | 4 (5)            | DDR3
    LGA2011    | X79 C602                                            |                  | DDR3
    LGA2011-3  | X99 C612                                            |                  | DDR4
    LGA2066    | X299 C422                                           |                  | DDR4
    LGA1151 v1 | H110 B150 H170 Q170 Z170 C232 C236                  | 6 (7)            | DDR4 DDR3
    LGA1151 v1 | B250 H270 Q270 Z270                                 | 6 7              | DDR4
    LGA1151 v2 | H310 B360 H370 Q370 Z370 C242 C246                  | 8 (9)            | DDR4
    LGA1151 v2 | B365 Z390                                           | 8 9              | DDR4
    LGA1200    | H410 B460                                           | 10               | DDR4
    LGA1200    | H470 Q470 Z490 W480                                 | 10 (11)          | DDR4
    LGA1200    | H510 B560 H570 Q570 Z590 W580                       | 10 11            | DDR4
    LGA1700    | H610 B660 H670 Q670 Z690 W680                       | 12 (13) (14)     | DDR4 DDR5
    LGA1700    | B760 H770 Z790                                      | 12 13 (14)       | DDR4 DDR5
    LGA1851    | H810 B860 Q870 Z890 W880                            | 15               | DDR5
    LGA4677    | W790 C741                                           |                  | DDR5
    AM3+       | 990FX 990X 760G                                     |                  | DDR3
    FM2+       | A58 A68H A78 A88X                                   |                  | DDR3
    AM4        | A320 B350 X370                                      | 1 (2) (3) (4) (5) | DDR4
    AM4        | B450 X470                                           | 1 2 (3) (4) (5)  | DDR4
    AM4        | X570                                                | 2 3 (4) (5)      | DDR4
    AM4        | A520 B550                                           | 3 4 (5)          | DDR4
    AM5        | A620 B650 B650E X670 X670E                          | 7 (8) (9)        | DDR5
    AM5        | B840 B850 X870 X870E                                | 7 8 9            | DDR5
    TR4        | X399                                                |                  | DDR4
    sTRX4      | TRX40                                               |                  | DDR4
    sWRX8      | WRX80                                               |                  | DDR4
    sTR5       | TRX50 WRX90                                         |                  | DDR5
"""

BOARD_SIZES = ("Mini-ITX", "Micro ATX", "ATX", "E-ATX")


@dataclass(frozen=True)
class Chipset:
    name: str
    platform: str
    generations: frozenset[int]
    after_bios_update: frozenset[int]
    memory: tuple[str, ...]


def socket_of(platform: str) -> str:
    return re.sub(r" v\d$", "", platform)


def vendor_of(socket: str) -> str:
    return "Intel" if "LGA" in socket else "AMD"


def vendor_terms(socket: str) -> Iterable[str]:
    return [term("brand", vendor_of(socket))] if re.search(r"\d", socket) else []


CHIPSETS = {
    name.lower(): Chipset(
        name=f"{vendor_of(platform)} {name}",
        platform=platform,
        generations=frozenset(map(int, re.findall(r"\d+", generations))),
        after_bios_update=frozenset(map(int, re.findall(r"\((\d+)\)", generations))),
        memory=tuple(memory.split()),
    )
    for platform, names, generations, memory in rows(_CHIPSETS)
    for name in names.split()
}
_BY_NAME = {chipset.name: chipset for chipset in CHIPSETS.values()}

MEMORY_OF_SOCKET = {
    socket: sorted(
        {kind for other in CHIPSETS.values() if socket_of(other.platform) == socket for kind in other.memory}
    )
    for socket in {socket_of(chipset.platform) for chipset in CHIPSETS.values()}
}

# Some boards with these sockets take registered memory.
SERVER_SOCKETS = frozenset({"LGA2011", "LGA2011-3", "LGA2066", "LGA3647", "LGA4677", "sTR5", "sWRX8", "G34"})

# Sockets with the same mounting holes take the same coolers.
_MOUNTS = ({"LGA1150", "LGA1151", "LGA1155", "LGA1156", "LGA1200"}, {"LGA1700", "LGA1851"})


def chipset_named(name: str | None) -> Chipset | None:
    return _BY_NAME.get(name or "")


def platform_of(socket: str | None, known: str | None) -> str | None:
    """The platform of a part in this socket, given the one that its model or chipset points to."""
    if socket is None or (known and socket_of(known) == socket):
        return known
    return None if socket == "LGA1151" else socket


def same_mount(socket: str) -> set[str]:
    return next((group for group in _MOUNTS if socket in group), {socket})
