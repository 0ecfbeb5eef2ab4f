"""The notation of the hardware tables, and how a table becomes products.

    line    | size    | colour           | eur      the first line names the columns
    [brand: Acme; mpn: A{size}{colour_code}]        a heading adds its fields to the lines below it
    Breeze  | 120,140 | Black=B, White=W | 12       commas separate choices: this line is four products
    Draught | 92      | -                | 8        a dash is "none" or "unknown"

`Black=B` gives the field `colour` the value Black and the field `colour_code` the value B. A product's price is the sum
of its fields whose names end in `eur`.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Variant = dict[str, str]


@dataclass(frozen=True, slots=True)
class Product:
    name: str
    category: str
    brand: str
    mpn: str
    euros: float
    specs: dict[str, str]


def variants(table: str, *lookups: str) -> list[Variant]:
    """Every combination that a table allows, each joined to the lookups on the lookup's first column."""
    found = [variant for cells in _lines(table) for variant in _combinations(cells)]
    for lookup in lookups:
        key = _cells(lookup.strip())[0]
        details = defaultdict(list)
        for detail in variants(lookup):
            details[detail[key]].append(detail)
        if missing := {variant[key] for variant in found} - details.keys():
            raise LookupError(f"No line for {key} {', '.join(sorted(missing))}")
        found = [detail | variant for variant in found for detail in details[variant[key]]]
    return found


def products(category: str, found: Iterable[Variant], title: str, /, **specs: str) -> Iterator[Product]:
    """Fill in the title and spec templates from each variant, leaving out the specs that come out empty."""
    for variant in found:
        brand = variant["brand"]
        words = " ".join([brand, *title.format_map(variant).split()])
        name = ", ".join(filter(None, (phrase.strip() for phrase in words.split(","))))
        yield Product(
            name=name,
            category=category,
            brand=brand,
            mpn=variant.get("mpn", "").format_map(variant) or _invented_mpn(brand, name),
            euros=sum(float(value) for field, value in variant.items() if field.endswith("eur")),
            specs={column: value for column, template in specs.items() if (value := template.format_map(variant))},
        )


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")]


def _lines(table: str) -> Iterator[dict[str, str]]:
    header, *lines = table.strip().splitlines()
    columns = _cells(header)
    heading: dict[str, str] = {}
    for line in lines:
        if line.startswith("["):
            heading = dict(field.split(": ", 1) for field in line[1:-1].split("; "))
        else:
            yield heading | dict(zip(columns, _cells(line), strict=True))


def _combinations(cells: dict[str, str]) -> list[Variant]:
    found: list[Variant] = [{}]
    for column, cell in cells.items():
        choices = [_choice(column, text.strip()) for text in cell.split(",")]
        found = [variant | choice for variant in found for choice in choices]
    return found


def _choice(column: str, text: str) -> Variant:
    value, _, code = text.partition("=")
    return {column: "" if value == "-" else value, f"{column}_code": code}


def _invented_mpn(brand: str, name: str) -> str:
    initials = re.sub(r"\W", "", brand)[:3].upper()
    return f"{initials}-{zlib.crc32(name.encode()) % 10**8:08}"
