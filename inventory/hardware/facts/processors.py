"""What a processor's family and model number say of its socket, cores and graphics."""

import re
from functools import lru_cache

from inventory.hardware.specs import Specs
from inventory.hardware.text import listed, rows

# Generation | platform | a core's rough speed | cores, by the model number's next digits
_CORE = """
    2  | LGA1155    | 42  | 1 2, 3 4, 4 4, 5 4, 6 4, 7 4
    3  | LGA1155    | 45  | 2 2, 3 4, 4 4, 5 4, 7 4
    4  | LGA1150    | 50  | 1 2, 3 2, 4 4, 5 4, 6 4, 7 4
    5  | LGA1150    | 52  | 6 4, 7 4
    6  | LGA1151 v1 | 56  | 0 2, 1 2, 3 2, 4 4, 5 4, 6 4, 7 4
    7  | LGA1151 v1 | 60  | 1 2, 3 2, 4 4, 5 4, 6 4, 7 4
    8  | LGA1151 v2 | 63  | 0 6, 1 4, 3 4, 4 6, 5 6, 6 6, 7 6
    9  | LGA1151 v2 | 65  | 1 4, 3 4, 4 6, 5 6, 6 6, 7 8, 9 8
    10 | LGA1200    | 69  | 1 4, 3 4, 4 6, 5 6, 6 6, 7 8, 8 10, 9 10
    11 | LGA1200    | 78  | 4 6, 5 6, 6 6, 7 8, 9 8
    12 | LGA1700    | 92  | 1 4, 3 4, 4 6, 5 6, 600k 10, 6 6, 7 12, 9 16
    13 | LGA1700    | 97  | 1 4, 4 10, 5 14, 6 14, 7 16, 9 24
    14 | LGA1700    | 100 | 1 4, 4 10, 5 14, 6 14, 7 20, 9 24
"""

# Series | socket | a core's rough speed | class and cores, by the model number's next digits
_RYZEN = """
    1 | AM4 | 50  | 200 3 4, 300 3 4, 400 5 4, 500 5 4, 600 5 6, 700 7 8, 800 7 8
    2 | AM4 | 56  | 200 3 4, 300 3 4, 400 5 4, 500 5 4, 600 5 6, 700 7 8
    3 | AM4 | 68  | 100 3 4, 200 3 4, 300 3 4, 350 5 4, 400 5 4, 500 5 6, 600 5 6, 700 7 8, 800 7 8, 900 9 12, 950 9 16
    4 | AM4 | 65  | 100 3 4, 300 3 4, 350 3 4, 500 5 6, 600 5 6, 650 5 6, 700 7 8, 750 7 8
    5 | AM4 | 82  | 300 3 4, 500 5 6, 600 5 6, 650 5 6, 700 7 8, 750 7 8, 800 7 8, 900xt 9 16, 900 9 12, 950 9 16
    7 | AM5 | 100 | 400 5 6, 500 5 6, 600 5 6, 700 7 8, 800 7 8, 900 9 12, 950 9 16
    8 | AM5 | 92  | 300 3 4, 400 5 6, 500 5 6, 600 5 6, 700 7 8
    9 | AM5 | 110 | 500 5 6, 600 5 6, 700 7 8, 800 7 8, 850 7 8, 900 9 12, 950 9 16
"""

# Every other desktop and workstation line. The first row whose two patterns match is the one.
# Family | model | platform | generation | cores | graphics
_OTHERS = r"""
    Core Ultra  | 2[23]5[ft]?            | LGA1851    | 15 | 10 |
    Core Ultra  | 245(k|kf|t)?           | LGA1851    | 15 | 14 |
    Core Ultra  | 265(k|kf|f|t)?         | LGA1851    | 15 | 20 |
    Core Ultra  | 285[kt]?               | LGA1851    | 15 | 24 |
    Core Ultra  | 2\d\d(k|kf|f|t)?(plus)? | LGA1851   | 15 |    |
    Core i      | [34][89]\d0[kx]?       | LGA2011    |    |    | no
    Core i      | [56][89]\d0[kx]        | LGA2011-3  |    |    | no
    Core i      | (7|9|10)\d\d0xe?       | LGA2066    |    |    | no
    Core i7     | 9\d\dx?                | LGA1366    |    |    | no
    Core i      | [5-8]\d\d[ks]?         | LGA1156    |    |    |
    Pentium     | g(6\d\d|8\d\d|2\d{3})t? | LGA1155   | 2  | 2  | yes
    Celeron     | g([45]\d\d|16\d\d)t?   | LGA1155    | 2  | 2  | yes
    Pentium     | g3\d{3}t?              | LGA1150    | 4  | 2  | yes
    Celeron     | g18\d\dt?              | LGA1150    | 4  | 2  | yes
    Pentium     | g4\d{3}t?              | LGA1151 v1 |    | 2  | yes
    Celeron     | g39\d\dt?              | LGA1151 v1 |    | 2  | yes
    Pentium     | g5\d{3}t?              | LGA1151 v2 | 8  | 2  | yes
    Celeron     | g49\d\dt?              | LGA1151 v2 | 8  | 2  | yes
    Pentium     | g6\d{3}t?              | LGA1200    | 10 | 2  | yes
    Celeron     | g59\d\dt?              | LGA1200    | 10 | 2  | yes
    Pentium     | g7\d{3}t?              | LGA1700    | 12 | 2  | yes
    Celeron     | g69\d\dt?              | LGA1700    | 12 | 2  | yes
    Xeon E3     | 12\d\dl?(v2)?          | LGA1155    |    | 4  |
    Xeon E3     | 12\d\dl?v[34]          | LGA1150    |    | 4  |
    Xeon E3     | 12\d\dl?v[56]          | LGA1151 v1 |    | 4  |
    Xeon E5     | [12]4\d\dl?(v2)?       | LGA1356    |    |    | no
    Xeon E5     | [124]6\d\d[lw]?(v2)?   | LGA2011    |    |    | no
    Xeon E5     | [124]6\d\d[alw]?v[34]  | LGA2011-3  |    |    | no
    Xeon E$     | 2[12]\d\dg?            | LGA1151 v2 |    |    |
    Xeon E$     | 23\d\dg?               | LGA1200    |    |    |
    Xeon E$     | 24\d\d                 | LGA1700    |    |    | no
    Xeon W      | 1[23]\d\d[pt]?         | LGA1200    |    |    | yes
    Xeon W      | 2[12]\d\d              | LGA2066    |    |    | no
    Threadripper | [12]9\d0w?x           | TR4        |    |    | no
    Threadripper | 39\d0x                | sTRX4      |    |    | no
    Threadripper | [35]9\d5wx            | sWRX8      |    |    | no
    Threadripper | [79]9\d\dw?x          | sTR5       |    |    | no
    FX          | 4\d{3}                 | AM3+       |    | 4  | no
    FX          | 6\d{3}                 | AM3+       |    | 6  | no
    FX          | [89]\d{3}e?            | AM3+       |    | 8  | no
    Athlon      | \d{3}ge|3000g          | AM4        | 1  | 2  | yes
    Athlon      | 9[4-7]0                | AM4        |    | 4  | no
    Athlon      | 8\d\dk?                | FM2+       |    | 4  | no
    Athlon      | 7\d\dk?                | FM2        |    | 4  | no
    A\d         | 9\d{3}e?               | AM4        |    |    | yes
    A\d         | 7[4-9]\d\d[kb]?        | FM2+       |    |    | yes
    A\d         | [4-6]\d{3}[kb]?        | FM2        |    |    | yes
    EPYC        | 4\d{3}px?             | AM5        |    |    | yes
    Opteron     | 6\d{3}                 | G34        |    |    | no
"""

_CORE_ROWS = {row[0]: row[1:] for row in rows(_CORE)}
_RYZEN_ROWS = {row[0]: row[1:] for row in rows(_RYZEN)}
_OTHER_ROWS = list(rows(_OTHERS))
_DESKTOP_CORE = re.compile(r"(1[0-4]|[2-9])(\d{3}(?:k|kf|ks|f|t|s|c|p|te)?)")
_DESKTOP_RYZEN = re.compile(r"(\d)(\d{3}(?:x|xt|x3d2?|g|ge|gt|f|af)?)")


def _entry(entries: str, rest: str) -> list[str] | None:
    return next((cells[1:] for cells in map(str.split, listed(entries)) if rest.startswith(cells[0])), None)


def _tier(core_speed: str, cores: int, model: str) -> int:
    """A rough index of speed, for ranking replacements."""
    edition = 1.2 if "x3d" in model else 0.85 if model.endswith(("t", "ge")) and "x" not in model else 1
    return round(int(core_speed) * float(cores**0.4) * edition)


def _core(model: str) -> Specs:
    if not (parts := _DESKTOP_CORE.fullmatch(model)):
        return {}
    platform, speed, entries = _CORE_ROWS[parts[1]]
    specs: Specs = {"platform": platform, "generation": int(parts[1])}
    specs["integrated_graphics"] = not model.endswith(("f", "p"))
    if entry := _entry(entries, parts[2]):
        specs |= {"cores": int(entry[0]), "tier": _tier(speed, int(entry[0]), model)}
    return specs


def _ryzen(model: str) -> Specs:
    if not (parts := _DESKTOP_RYZEN.fullmatch(model)) or parts[1] not in _RYZEN_ROWS:
        return {}
    socket, speed, entries = _RYZEN_ROWS[parts[1]]
    if not (entry := _entry(entries, parts[2])):
        return {}
    apu, series = "g" in model, int(parts[1])
    return {
        "family": f"Ryzen {entry[0]}",
        "platform": socket,
        # The 2000 and 3000 series' G models are built on the generation before, and boards treat them so.
        "generation": series - 1 if apu and series in (2, 3) else series,
        "cores": int(entry[1]),
        "tier": _tier(speed, int(entry[1]), model),
        "integrated_graphics": apu if socket == "AM4" else not model.endswith("f"),
    }


@lru_cache(maxsize=4096)
def processor(family: str, model: str) -> Specs:
    """What is known of a processor. Nothing is, for a mobile one, which has no socket."""
    for families, models, platform, generation, cores, graphics in _OTHER_ROWS:
        if re.match(families, family) and re.fullmatch(models, model):
            specs: Specs = {"platform": platform}
            specs |= {name: int(value) for name, value in (("generation", generation), ("cores", cores)) if value}
            if graphics or family.startswith("Core Ultra"):
                specs["integrated_graphics"] = graphics == "yes" if graphics else "f" not in model
            return specs
    return _core(model) if family.startswith("Core i") else _ryzen(model) if family.startswith("Ryzen") else {}


@lru_cache(maxsize=4096)
def families_of(model: str) -> tuple[str, ...]:
    """The families that have a processor known by this number alone, such as `7800x3d` or `13600kf`."""
    round_number = re.match(r"\d{1,2}[1-9](00|05|20|50|[679]0)(?!\d)", model)
    families = {
        "Ryzen": bool(_ryzen(model)),
        "Core i": bool(round_number and processor("Core i", model)) and not re.fullmatch(r"[2-5]\d00", model),
        "Core Ultra": bool(re.fullmatch(r"2\d5(k|kf|f)", model)),
        "Threadripper": bool(processor("Threadripper", model)),
    }
    return tuple(family for family, has_it in families.items() if has_it)
