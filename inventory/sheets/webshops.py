"""What is peculiar to the product exports of Shopify and WooCommerce: variants, drafts and rows that are no product."""

import re
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from inventory.sheets.headings import plain
from inventory.sheets.rows import Row, RowError


class Export:
    """A file of no known web shop, whose rows stand for themselves."""

    def __init__(self, header: Sequence[str]) -> None:
        self.places = {plain(heading): place for place, heading in enumerate(header)}
        self.tells_drafts = False

    def adapt(self, row: Row, record: Sequence[str]) -> bool:
        """Completes the row from the rest of its record, and says whether it is a product at all."""
        return True

    def has(self, *headings: str) -> bool:
        return any(heading in self.places for heading in headings)

    def cell(self, record: Sequence[str], *headings: str) -> str:
        place = next((self.places[heading] for heading in headings if heading in self.places), len(record))
        return record[place] if place < len(record) else ""


class Shopify(Export):
    """Only a product's first row has its title and status. The rest are variants, or further pictures."""

    def __init__(self, header: Sequence[str]) -> None:
        super().__init__(header)
        self.tells_drafts = self.has("status", "published")
        self.products: dict[str, tuple[str, bool]] = {}

    def adapt(self, row: Row, record: Sequence[str]) -> bool:
        cells, status = row.cells, self.cell(record, "status", "published").lower()
        first = (cells.get("name", ""), status in ("draft", "archived", "false", "no"))
        title, row.is_draft = self.products.setdefault(self.cell(record, "handle", "url handle"), first)
        options = [self.cell(record, f"option{number} value") for number in (1, 2, 3)]
        if not any((*options, *(cells.get(name) for name in ("sku", "price", "net_price", "quantity")))):
            return False
        if self.cell(record, "gift card").lower() in ("true", "yes"):
            return False
        if "name" in cells:
            cells["name"] = _with_options(cells["name"] or title, [one for one in options if one != "Default Title"])
        for code in cells.keys() & {"sku", "gtin"}:
            cells[code] = cells[code].removeprefix("'")  # Shopify's own guard against spreadsheets
        return True


class WooCommerce(Export):
    def __init__(self, header: Sequence[str]) -> None:
        super().__init__(header)
        self.tells_drafts = self.has("published", "publicat")
        self.attributes = [
            name for name in self.places if re.fullmatch(r"attribute \d+ value s|valo.* atribut.*", name)
        ]
        self.drafts: set[str] = set()

    def adapt(self, row: Row, record: Sequence[str]) -> bool:
        cells, kinds = row.cells, set(self.cell(record, "type", "tip").replace(",", " ").split())
        is_hidden = self.cell(record, "published", "publicat").lower() in ("0", "-1", "false", "no")
        row.is_draft = is_hidden or self.cell(record, "parent", "parinte") in self.drafts
        if kinds & {"variable", "grouped", "external"}:
            if row.is_draft:
                self.drafts.update(filter(None, (cells["sku"], f"id:{self.cell(record, 'id')}")))
            return False
        if row.is_draft:
            return True
        if "variation" in kinds and "name" in cells:
            cells["name"] = _with_options(cells["name"], [self.cell(record, name) for name in self.attributes])
        if cells.get("sale_price") and not self._is_on_sale(record):
            cells["sale_price"] = ""
        if cells.get("quantity") in ("", "parent"):
            if self.cell(record, "in stock", "in stoc") not in ("0", "backorder"):
                if "virtual" in kinds:
                    return False
                raise RowError("quantity", _("WooCommerce does not count this product's own stock"))
            cells["quantity"] = "0"
        return True

    def _is_on_sale(self, record: Sequence[str]) -> bool:
        starts = self.cell(record, "date sale price starts", *self._like(r"data .*(?:incep|start).*"))
        ends = self.cell(record, "date sale price ends", *self._like(r"data .*(?:termin|sfars|inchei|expir).*"))
        now = timezone.localtime().replace(tzinfo=None)
        return (not starts or _moment(starts, "00:00:00") <= now) and (not ends or now <= _moment(ends, "23:59:59"))

    def _like(self, pattern: str) -> list[str]:
        return [name for name in self.places if re.fullmatch(pattern, name)]


def export_with(header: Sequence[str]) -> Export:
    export = Export(header)
    if export.has("handle", "url handle") and export.has("option1 value", "variant sku"):
        return Shopify(header)
    if export.has("type", "tip") and export.has("regular price", "published", "publicat"):
        return WooCommerce(header)
    return export


def _with_options(title: str, options: Sequence[str]) -> str:
    words = f" {plain(title)} "
    missing = [option for option in options if option and f" {plain(option)} " not in words]
    return f"{title} - {' / '.join(missing)}" if title and missing else title


def _moment(text: str, usual_time: str) -> datetime:
    day, _space, time = text.replace("T", " ").partition(" ")
    try:
        return datetime.fromisoformat(f"{day} {re.sub(r'^(?=.:)', '0', time) or usual_time}").replace(tzinfo=None)
    except ValueError:
        raise RowError("sale_price", _("%(cell)r is not a date like 2027-03-31") % {"cell": text}) from None
