import csv
import io
import zipfile
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command

from inventory import catalogue
from inventory.lookup import look_up
from inventory.models import Movement, Part
from inventory.sheets import tables
from tests.conftest import SHOP

HEADER = "sku,name,price,quantity"


@pytest.fixture
def run(db, monkeypatch):
    """Runs a command without its migrating first, which would take most of these tests' time."""
    monkeypatch.setattr("shop.commands.call_command", lambda *arguments, **options: None)

    def run(*arguments):
        printed = io.StringIO()
        call_command(*map(str, arguments), stdout=printed, stderr=printed)
        return printed.getvalue()

    return run


@pytest.fixture
def load(run, tmp_path):
    def load(text, *options):
        path = tmp_path / "parts.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return run("import_parts", path, *options)

    return load


def test_the_same_file_twice_changes_nothing(run):
    assert "Imported 49 new" in run("import_parts", SHOP)
    movements = Movement.objects.count()
    assert "0 new, 0 changed, 49 unchanged" in run("import_parts", SHOP)
    assert Movement.objects.count() == movements


def test_an_update_goes_by_sku_through_the_ledger_and_spares_the_rest(run, load):
    run("import_parts", SHOP)
    assert "0 new, 1 changed" in load(f"{HEADER}\nL1333,Crucial 8GB DDR3L-1866 SO-DIMM,22.50,4\n")
    part = Part.objects.get(sku="L1333")
    assert (part.price, part.quantity, part.supplier) == (Decimal("22.50"), 4, "Secret Wholesale")
    assert (part.movements.first().change, part.movements.first().note) == (-2, "parts.csv")
    assert look_up("ddr3l 1866").matches[0].sku == "L1333"
    assert Part.objects.count() == 49


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{HEADER}\r\n0042,Fan,12.50,3\r\n",
        "Stock list\n\n SKU ; Name ; PRICE ; Quantity \n\n0042;  Fan ;12,50;3\n;;;\n",
        f'"Stock list\nof March"\n{HEADER}\n0042,Fan,12.50,3,\n',
        "quantity\tprice\tname\tsku\n3.0\t12.5\tFan\t0042",
    ],
)
def test_the_way_a_file_is_saved_makes_no_difference(load, text):
    load(text)
    assert list(Part.objects.values_list("sku", "name", "price", "quantity")) == [("0042", "Fan", Decimal("12.5"), 3)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("B,Fan,,1", "Row 3, column price: it is empty"),
        ('B,Fan,"1,299",1', "Row 3, column price: '1,299' is ambiguous"),
        ("B,Fan,-15.00,1", "Row 3, column price"),
        ("B,Fan,1,2.5", "Row 3, column quantity: '2.5' is not a whole number"),
        ("B,Fan,1,1.000", "Row 3, column quantity"),
        ("B,Fan,12,50,1", "Row 3, column price: the row has more cells than the header"),
        ("B,Fan,24,90,", "Row 3, column price: the row has more cells than the header"),
        ("A,Fan,1,1", "Row 3, column sku: 'A' is also on row 2"),
        ("7.30143E+11,Fan,1,1", "Row 3, column sku: .* a spreadsheet has rounded"),
        ('B,"Fan,1,1', "Row 3 is not valid CSV"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(load, row, message):
    with pytest.raises(CommandError, match=message):
        load(f"{HEADER}\nA,Good,1,1\n{row}\n")
    assert not Part.objects.exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sku,name,cost,quantity\nA,Fan,1,1", "has no price"),
        (f"{HEADER},price\nA,Fan,1,1,2", "more than one column for the same thing: price, price"),
        (f"{HEADER}\n", "no rows"),
        (b"PK\x03\x04 cut short", "The file is damaged"),
        (f"{HEADER},url\nA,Fan,1,1,javascript:alert(1)", "column url"),
        (f"{HEADER},capacity_gb\nA,DDR4 RAM,1,1,lots", "Row 2, column capacity_gb"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(load, text, message):
    with pytest.raises(CommandError, match=message):
        load(text)


def test_a_file_past_the_limit_is_refused(load, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 10)
    with pytest.raises(CommandError, match="the limit is"):
        load(f"{HEADER}\nA,Fan,1,1")


def test_bad_rows_can_be_skipped(load):
    printed = load(f"{HEADER}\nA,Good,1,1\nB,Bad,x,1\n", "--skip-bad-rows")
    assert "Row 3, column price" in printed
    assert [part.sku for part in Part.objects.all()] == ["A"]


def test_a_dry_run_changes_nothing(run, load):
    run("demo_catalogue", "--count", 20)
    assert "Would import 1 new" in load(f"{HEADER}\nA,Fan,1,1", "--dry-run")
    assert Part.objects.filter(is_demo=True).count() == Part.objects.count() == 20


def test_a_rounded_barcode_neither_is_expanded_nor_replaces_a_good_one(load):
    load(f"{HEADER},gtin\nA,Fan,1,1,730143314572")
    assert "lost digits" in load(f"{HEADER},gtin\nA,Fan,1,1,7.30143E+11")
    assert Part.objects.get().gtin == "730143314572"


def test_a_correction_survives_an_import(load):
    load(f"{HEADER},memory_type\nA,8GB RAM,1,1,DDR3")
    part = Part.objects.get()
    part.corrected = {"memory_type": "DDR3L"}
    catalogue.save(part, ["corrected"])

    load(f"{HEADER},memory_type\nA,8GB RAM module,2,1,DDR3")

    assert Part.objects.get().specs["memory_type"] == "DDR3L"


def test_an_export_imports_with_no_change(run, load):
    run("import_parts", SHOP)
    load(f"{HEADER},incoming_date,archived\n-1,=HYPERLINK(1),1,1,2027-03-31,yes\n'x,'=quoted,1,1,,\n")
    assert "0 new, 0 changed, 51 unchanged" in load(run("export_parts"))


def test_an_export_rebuilds_the_same_catalogue_elsewhere(run, load):
    run("demo_catalogue", "--count", 300)
    columns = ("sku", "category", "brand", "specs", "price", "quantity", "cost")
    before, exported = list(Part.objects.order_by("sku").values(*columns)), run("export_parts")
    run("demo_catalogue", "--remove")
    load(exported)
    assert list(Part.objects.order_by("sku").values(*columns)) == before


def test_renaming_a_part_in_an_export_reads_its_specs_anew(run, load):
    load(f"{HEADER}\nA,Kingston 8GB DDR4-3200,1,1")
    load(run("export_parts").replace("Kingston 8GB DDR4-3200", "Kingston 16GB DDR5-5600"))
    assert Part.objects.get().specs.items() >= {"capacity_gb": 16, "memory_type": "DDR5", "speed_mhz": 5600}.items()


def test_a_row_that_stops_short_clears_nothing(load):
    load(f"{HEADER},bin\nA,Fan,1,1,B-7")
    load(f"{HEADER},bin\nA,Fan,2,1")
    assert Part.objects.get().bin == "B-7"


def test_no_exported_cell_runs_as_a_formula(run, load, tmp_path):
    load(f"{HEADER}\n0042,=1+1,1,1")
    assert next(csv.DictReader(io.StringIO(run("export_parts"))))["name"] == "'=1+1"
    run("export_parts", tmp_path / "parts.xlsx")
    with zipfile.ZipFile(tmp_path / "parts.xlsx") as workbook:
        sheet = workbook.read("xl/worksheets/sheet1.xml").decode()
    assert "<t>=1+1</t>" in sheet
    assert "<t>0042</t>" in sheet


def test_a_large_import_is_indexed_and_later_changes_still_show(load):
    load("\n".join([HEADER, *(f"N{n},{n % 4 + 1}TB NVMe SSD,{n + 1},1" for n in range(600))]))
    load(f"{HEADER}\nN1,2TB NVMe SSD,2,0")
    answer = look_up("2tb nvme")
    assert (answer.total, answer.matches[0].sku) == (150, "N5")


def test_the_first_import_of_own_parts_removes_the_demo(run, load):
    run("demo_catalogue", "--count", 50)
    assert "Removed the demo" in load(f"{HEADER}\nA,Fan,1,1")
    assert [part.sku for part in Part.objects.all()] == ["A"]
    assert look_up("ddr4").matches == []


def test_a_refused_import_keeps_the_demo(run, load):
    run("demo_catalogue", "--count", 50)
    with pytest.raises(CommandError):
        load(f"{HEADER}\nA,Fan,x,1")
    assert Part.objects.count() == 50


def test_the_demos_own_export_leaves_the_demo(run, load):
    run("demo_catalogue", "--count", 50)
    assert "50 unchanged" in load(run("export_parts"))
    assert Part.objects.filter(is_demo=True).count() == 50


def test_demo_rows_left_in_a_file_do_not_become_real_stock(run, load):
    run("demo_catalogue", "--count", 50)
    renamed = Part.objects.get(sku="DM-000005").name
    load(run("export_parts").replace(renamed, "Our own drive") + "A,Fan,1,1\n")
    assert sorted(Part.objects.values_list("name", "is_demo")) == [("Fan", False), ("Our own drive", False)]


def test_the_demo_is_never_mixed_with_a_shops_parts(run, load):
    load(f"{HEADER}\nA,Fan,1,1")
    with pytest.raises(CommandError, match="parts of its own"):
        run("demo_catalogue")
    assert "Removed 0" in run("demo_catalogue", "--remove")
    assert Part.objects.count() == 1
