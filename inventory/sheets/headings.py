"""What a column's heading says that it holds, in English and Romanian."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from django.conf import settings

from inventory.hardware.text import fold, listed
from inventory.sheets.columns import COLUMNS
from inventory.sheets.numbers import CURRENCY_MARK, is_foreign

# For each role its headings, the surest first. Only a heading that is listed here is ever taken for a price.
_HEADINGS = {
    "sku": """sku, variant sku, cod sku, cod produs, cod articol, product code, item code, stock code, cod, code,
        item no, item number, item, article no, article number, article code, product no, product number, cod intern,
        cod marfa, cod stoc, cod extern, nr articol, simbol, reference, referinta, ref, item id, product id,
        id produs""",
    "name": """name, product name, item name, denumire produs, denumire articol, denumire, nume produs, nume articol,
        denumire marfa, denumire produs serviciu, title, product title, nume, titlu, produs, product, articol,
        item description, product description, part name, description, descriere produs, descriere""",
    "price": """selling price, sell price, sales price, retail price, pret vanzare, pret unitar vanzare, pret vanz,
        pret v, pret amanunt, pret raft, pret final, pret client, pret magazin, pret retail, variant price,
        regular price, pret obisnuit, pret normal, pret standard, price, pret, our price, shop price, gross price,
        price gross, pret brut, retail, pv, unit price, price each, pret unitar, pret buc, pret bucata, pu, list price,
        pret lista""",
    "net_price": "net price, price net, pret net, pret vanzare net",
    "sale_price": """sale price, special price, promo price, offer price, discounted price, pret promotional,
        pret promo, pret promotie, pret redus, pret special, pret oferta""",
    "quantity": """quantity, stoc disponibil, cantitate disponibila, available quantity, quantity available,
        qty available, available qty, available stock, available not editable, stoc final, stoc total, total stock,
        stoc curent, stoc actual, stoc, stock, qty, variant inventory qty, inventory quantity, stock quantity,
        stock qty, stock level, current stock, qty on hand, quantity on hand, stock on hand, qty in stock,
        quantity in stock, units in stock, on hand, on hand current, cantitate stoc, cantitate in stoc, cant stoc,
        cantitate, cant, stoc faptic, stoc scriptic, inventory, available, disponibil, bucati, buc, units, pcs, count,
        in stock, in stoc""",
    "mpn": """mpn, part number, part no, manufacturer part number, mfr part number, mfr part no, manufacturer code,
        cod producator, pn, p n, google shopping mpn""",
    "gtin": """gtin, ean, ean13, ean 13, cod ean, ean code, barcode, bar code, cod bare, codbare, cod bare ean, upc,
        variant barcode, gtin upc ean or isbn, gtin upc ean sau isbn""",
    "url": "url, link, product url, product link, link produs, url produs, permalink",
    "cost": """cost, cost price, unit cost, cost per item, purchase price, buy price, buying price, pret achizitie,
        cost achizitie, pret unitar achizitie, cost unitar, pret cost, pret intrare, pret cumparare, pret furnizor,
        supplier price, pret inregistrare, pret mediu, cmp""",
    "supplier": "supplier, furnizor",
    "bin": "bin, shelf, bin location, raft",
    "reorder_level": "reorder level, reorder point, min stock, minimum stock, stoc minim, stoc min",
    "category": "category, categorie",
    "brand": "brand, brands, manufacturer, producator, marca",
    "warehouse": """warehouse, gestiune, gestiunea, denumire gestiune, den gest, nume gestiune, depozit, store, branch,
        magazin, punct lucru, location, locatie""",
    "currency": "moneda vanzare, currency, moneda, valuta",
    "cost_currency": "moneda achizitie, cost currency",
    "vat_included": "vat included, includes vat, tax included, tva inclus, pretul contine tva, pret contine tva",
    "unit": "um, u m, unitate masura, unit, uom",
}
_ROLES = {name.replace("_", " "): (name, 0) for name in COLUMNS} | {
    heading: (role, rank) for role, headings in _HEADINGS.items() for rank, heading in enumerate(listed(headings))
}
_SELLING = re.compile(r"vanz|sell|sale|retail|amanunt|raft|final|brut|gross")
_AT_COST = re.compile(
    r"\b(?:(?:pret|cost|valoare)\w* (?:achizitie|intrare|cost|cumparare|inregistrare|furnizor|mediu)|cmp|fifo"
    r"|at cost|(?:cost|purchase) prices?|(?:stock|inventory) valuation)\b"
)
_TAX = r"(?:t ?v ?a|vat|tax|taxe)"
_WITHOUT_VAT = re.compile(
    rf"\b(?:(?:fara|f|ex|exc|excl|exclusiv|excluding|excludes?|without|w o|before|plus|net of|nu (?:includ|contin)e?"
    rf"|(?:do |does )?not includ\w+) ?{_TAX}|{_TAX} (?:exclus|excluded|excl|neinclus|not included))\b"
)
_WITH_VAT = re.compile(
    rf"\b(?:(?:(?:cu|inc|incl|inclusiv|including|with) ?)?{_TAX}(?: inclus| included| incl)?)\b(?: \d\d?\b)?"
)


def plain(heading: str) -> str:
    """A heading's words, without case, accents or punctuation."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", heading)
    return " ".join(word for word in re.findall(r"[^\W_]+", fold(spaced)) if word != "de")


def guess_roles(header: Sequence[str], titles: Sequence[str] = ()) -> list[str]:
    """A role or "" for each column. Only columns with equal claims share a role, which the reader then refuses."""
    if "pret obisnuit" in map(plain, header):  # WooCommerce in Romanian, where "de vânzare" may mean on sale
        header = ["sale price" if plain(heading) == "pret vanzare" else heading for heading in header]
    claims = defaultdict(list)
    for place, heading in enumerate(header):
        if claim := _claim(heading, settings.CURRENCY):
            claims[claim[0]].append((claim[1], place))
    if "name" not in claims and len(claims["sku"]) > 1:  # beside a code, "Item" is the name
        claims["name"] = [claim for claim in claims["sku"] if plain(header[claim[1]]) == "item"]
        claims["sku"] = [claim for claim in claims["sku"] if claim not in claims["name"]]
    roles = [""] * len(header)
    for role, ranked in claims.items():
        for rank, place in ranked:
            if rank == min(ranked)[0]:
                roles[place] = role
    _settle_prices(roles, [plain(heading) for heading in header], titles)
    return roles


def _settle_prices(roles: list[str], headings: Sequence[str], titles: Sequence[str]) -> None:
    """Leaves one regular price, and a sale price only if it has the same VAT."""
    said = dict(zip(roles, headings, strict=True))

    def rename(**new: str) -> None:
        roles[:] = [new.get(role, role) for role in roles]
        said.update({now: said.pop(was) for was, now in new.items() if was in said})

    def is_gross(role: str) -> bool:
        return says_gross(said.get(role, ""))

    if "price" not in said and "net_price" not in said:
        rename(sale_price="price", net_sale_price="net_price")
    if "price" in said and "net_price" in said:
        # Beside a selling price, a till's bare "Pret unitar" is what the stock is valued at.
        is_cost = _SELLING.search(said["net_price"]) and not _SELLING.search(said["price"]) and not is_gross("price")
        rename(**{"price" if is_cost else "net_price": ""})
    if "cost" not in said and _says_at_cost(titles):  # a report of what the stock is worth
        rename(**{role: "cost" for role in ("price", "net_price") if not _SELLING.search(said.get(role, ""))})
    if says_net(titles) and not is_gross("price"):
        rename(price="net_price")
    if "net_price" in said and (is_gross("sale_price") or "net_sale_price" in said):
        rename(sale_price="")
    rename(net_sale_price="sale_price" if "net_price" in said else "")


def says_net(titles: Sequence[str]) -> bool:
    return any(_WITHOUT_VAT.search(plain(title)) for title in titles)


def says_gross(heading: str) -> bool:
    return bool(_WITH_VAT.search(plain(heading)))


def _says_at_cost(titles: Sequence[str]) -> bool:
    return any(_AT_COST.search(text) and not _SELLING.search(text) for text in map(plain, titles))


@lru_cache(maxsize=4096)
def _claim(heading: str, currency: str) -> tuple[str, tuple[bool, bool, int]] | None:
    """A role, and a rank that puts the shop's currency first, then a price that is said to include VAT."""
    if heading.endswith("?") and plain(heading) in ("in stock", "in stoc"):
        return None  # a yes or no, which would pass for 1 or 0
    foreign = is_foreign(heading, currency)
    words = plain(re.sub(r"(?i)\+ ?(?=tva|vat)", " plus ", CURRENCY_MARK.sub(" ", heading)))
    net = gross = 0
    if words not in _ROLES:
        words, net = _WITHOUT_VAT.subn(" ", words)
        words, gross = _WITH_VAT.subn(" ", words)
        words = re.sub(r" (?:in|buc|pcs|units|\d\d)$", "", " ".join(words.split()))
    if words not in _ROLES:
        return None
    role, rank = _ROLES[words]
    if (net or gross) and role not in ("price", "net_price", "sale_price", "cost"):
        return None
    if net and role in ("price", "sale_price"):
        role = f"net_{role}"
    return role, (foreign, not gross, rank)
