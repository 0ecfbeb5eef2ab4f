"""The demo shop: the order in which it lists its products, and what it has of each."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random

from inventory.demo import accessories, cases, cooling, graphics, memory, mini_pcs, peripherals, platforms, storage
from inventory.demo.tables import Product

CATEGORIES = (
    memory.ram,
    platforms.cpus,
    platforms.motherboards,
    graphics.gpus,
    storage.drives,
    mini_pcs.mini_pcs,
    cases.psus,
    cases.cases,
    cooling.coolers,
    cooling.fans,
    cooling.thermal_pastes,
    peripherals.monitors,
    peripherals.keyboards,
    peripherals.mice,
    accessories.network_cards,
    accessories.cables,
)

# Visitors are invited to ask for these, so one of each leads its category and is in even a small catalogue.
SHOWCASE = (
    " 8GB DDR3L-1600 CL11 SO-DIMM",
    " 8GB DDR3L-1333 CL9 SO-DIMM",
    " 8GB DDR3L-1333 CL9 DIMM",
    " 8GB DDR3-1600 CL11 SO-DIMM",
    " 4GB DDR3L-1333 CL9 SO-DIMM",
    " 4GB DDR3L-1333 CL9 DIMM",
    " 8GB DDR3-1600 CL11 DIMM",
    " 8GB DDR3L-1600 CL11 DIMM",
    "Ryzen 7 7800X3D",
    "B650 TOMAHAWK",
    "RTX 4070 SUPER",
    "Samsung 990 PRO 2TB",
    "Intel NUC D54250WYK",
    "Intel NUC 13 Pro",
)
# The demo's story is a customer who asks for DDR3L-1600 and is offered DDR3L-1333, never 1.5 V DDR3.
SOLD_OUT = "DDR3L-1600"
STAND_IN = "DDR3L-1333"

SUPPLIERS = ("Demo Distribution North", "Demo Distribution South", "Demo Components Wholesale", "Demo Import Depot")
SOLD_OUT_SHARE = 0.2
SEED = 1333


def demo_rows(count: int) -> Iterator[dict[str, str]]:
    """Yield `count` CSV-style rows, always the same ones. Once the products run out they return as further lots."""
    # Only Random.random() is used: shuffle(), choice() and randrange() may change between Python versions.
    chance = Random(SEED)
    for number, (product, showcased) in zip(range(1, count + 1), cycle(_catalogue())):
        yield {
            "sku": f"DM-{number:06}",
            "name": product.name,
            "category": product.category,
            "brand": product.brand,
            "mpn": product.mpn,
            "gtin": _barcode(number),
            **_prices(product, chance),
            **_stock(product, chance, showcased=showcased),
            **product.specs,
        }


@cache
def _catalogue() -> list[tuple[Product, bool]]:
    """Every product and whether it is showcased, each category spread evenly so that any prefix is a fair sample."""
    chance = Random(SEED)
    is_wanted = re.compile("|".join(map(re.escape, SHOWCASE))).search
    placed = []
    for category in CATEGORIES:
        shuffled = sorted(category(), key=lambda _: chance.random())
        wanted = [product for product in shuffled if is_wanted(product.name)]
        leaders = [product for phrase in SHOWCASE for product in [p for p in wanted if phrase in p.name][:1]]
        names = {product.name for product in leaders}
        ordered = leaders + [product for product in shuffled if product.name not in names]
        placed += [(rank / len(ordered), product, rank < len(leaders)) for rank, product in enumerate(ordered)]
    placed.sort(key=lambda entry: entry[0])
    return [(product, showcased) for _, product, showcased in placed]


def _barcode(number: int) -> str:
    """An EAN-13 in the range kept for in-store use, so it is no real product's."""
    digits = f"20{number:010}"
    weighted = sum(map(int, digits[::2])) + 3 * sum(map(int, digits[1::2]))
    return f"{digits}{-weighted % 10}"


def _prices(product: Product, chance: Random) -> dict[str, str]:
    cents = int(product.euros * (0.97 + 0.06 * chance.random())) * 100 + 90
    cost = int(cents * (0.70 + 0.15 * chance.random()))
    return {"price": f"{cents / 100:.2f}", "cost": f"{cost / 100:.2f}"}


def _stock(product: Product, chance: Random, *, showcased: bool) -> dict[str, str]:
    def up_to(most: int) -> int:
        return 1 + int(chance.random() * most)

    full_shelf = 40 if product.euros < 30 else 20 if product.euros < 200 else 8
    always_stocked = showcased or STAND_IN in product.name
    sold_out = SOLD_OUT in product.name or (not always_stocked and chance.random() < SOLD_OUT_SHARE)
    stock = {
        "quantity": "0" if sold_out else str(up_to(full_shelf) + (3 if always_stocked else 0)),
        "supplier": SUPPLIERS[up_to(len(SUPPLIERS)) - 1],
        "bin": f"{product.category[:3].upper()}-{up_to(24):02}-{up_to(6)}",
        "reorder_level": str(up_to(full_shelf // 8)),
    }
    if sold_out and chance.random() < 0.3:
        stock["incoming_quantity"] = str(full_shelf // 2)
    return stock
