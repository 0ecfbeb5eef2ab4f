"""One declaration for each category. A new one is a module here, and a line below."""

from inventory.hardware.categories import (
    case,
    cooler,
    cpu,
    fan,
    gpu,
    mini_pc,
    monitor,
    motherboard,
    network_card,
    others,
    psu,
    ram,
    storage,
)
from inventory.hardware.category import Category

# Where two notations could match at one place, the earlier category's wins.
_DECLARED = (
    cpu.CPU,
    gpu.GPU,
    motherboard.MOTHERBOARD,
    monitor.MONITOR,
    ram.RAM,
    network_card.NETWORK_CARD,
    storage.STORAGE,
    psu.PSU,
    case.CASE,
    cooler.COOLER,
    fan.FAN,
    mini_pc.MINI_PC,
    *others.OTHERS,
)
CATEGORIES = {category.slug: category for category in _DECLARED}

# For a part of no known category, or of one that only its shop knows.
UNKNOWN = Category("", "", nouns={})


def category_of(slug: str) -> Category:
    return CATEGORIES.get(slug, UNKNOWN)
