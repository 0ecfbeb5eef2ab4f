"""Seeded properties, on a slice of the demo catalogue."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inventory import demo_stock
from inventory.demo import demo_rows
from inventory.hardware.question.spelling import HARDWARE_WORDS
from inventory.hardware.title import read_title
from inventory.lookup import look_up, look_up_code
from inventory.lookup.fitting import look_up_fit

ROWS = list(demo_rows(1500))
BY_SKU = {row["sku"]: row for row in ROWS}
_PIECES = sorted(
    HARDWARE_WORDS
    | {word for row in ROWS[:300] for word in row["name"].split()}
    | set("under at least not for my with and or between x 0 1 2 99999999999 1,5k € + - , . ? \n ² ٣ ß".split(" "))
)
texts = st.text(max_size=60) | st.lists(st.sampled_from(_PIECES), max_size=12).map(" ".join)


@pytest.fixture
def demo(db):
    demo_stock.load(ROWS)


@pytest.fixture
def demo_by_titles(db):
    demo_stock.load({name: row[name] for name in ("sku", "name", "price", "quantity")} for row in ROWS)


def test_a_part_is_found_by_its_own_name_and_codes(demo):
    for row in ROWS[::3]:
        for text in (row["name"], row["sku"], row["mpn"], row["gtin"]):
            assert row["sku"] in [part.sku for part in look_up(text, limit=100).matches], text


def test_a_title_alone_gives_the_category_that_the_demo_states():
    assert [row["name"] for row in ROWS if read_title(row["name"]).category != row["category"]] == []


def broken_rules(asked, offer):
    """Written from the demo's own columns, with none of the product's rules."""

    def differs(column):
        return asked.get(column) != offer.get(column)

    def less(column, share=1.0):
        return float(offer[column]) < share * float(asked[column])

    rules = {"category": differs("category"), "stock": offer["quantity"] == "0"}
    match asked["category"]:
        case "ram":
            rules["type"] = differs("memory_type") and (asked["memory_type"], offer["memory_type"]) != ("DDR3", "DDR3L")
            rules["form"] = differs("form_factor") or differs("registered") or less("capacity_gb")
        case "cpu" | "motherboard":
            rules["platform"] = differs("socket") or differs("memory_type")
        case "storage":
            rules["drive"] = less("capacity_gb", 0.9) or (differs("interface") and asked["interface"] != "SAS")
        case "psu":
            rules["psu"] = less("wattage_w") or (offer["form_factor"] == "ATX" and differs("form_factor"))
        case "case-fan":
            rules["size"] = differs("size_mm")
    return [rule for rule, broken in rules.items() if broken]


@pytest.mark.parametrize("catalogue", ["demo", "demo_by_titles"])
def test_no_alternative_breaks_a_hard_rule(request, catalogue):
    request.getfixturevalue(catalogue)
    pairs = [(row, BY_SKU[offer.sku]) for row in ROWS for offer in look_up_code(row["sku"], quantity=999).alternatives]
    assert len(pairs) > 1500
    assert [(asked["name"], offer["name"]) for asked, offer in pairs if broken_rules(asked, offer)] == []


@given(texts)
@settings(max_examples=400)
def test_any_title_is_read_into_plain_terms(text):
    assert all(term and " " not in term for term in read_title(text).terms)


@given(texts, texts)
@settings(max_examples=400)
def test_any_text_gets_a_consistent_answer(shop, text, other):
    answer = look_up(text)
    assert bool(answer.matches) == (answer.status in ("in_stock", "too_few", "out_of_stock"))
    assert all(offer.quantity for offer in answer.alternatives)
    assert look_up_fit([text, other]).parts[0].query == text
