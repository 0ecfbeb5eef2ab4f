"""Files as tills, web shops and spreadsheets save them."""

import zipfile
from decimal import Decimal

import pytest
import xlsxwriter

from inventory.models import Movement, Part
from inventory.sheets.exporting import write_xlsx
from inventory.sheets.importing import Import
from inventory.sheets.layout import Mapping, remember
from inventory.sheets.reading import Row, SheetError, open_sheet
from shop.models import Shop

pytestmark = pytest.mark.django_db

TILL = """SC PROBA SRL - Stoc la data 05.02.2027

Cod;Denumire produs;Gestiune;U.M.;Stoc;Pret achizitie;Pret fara TVA;Cod EAN
0017;Memorie 8GB DDR4;Depozit;buc;3,000;61,20;100,00;7,40617E+11
0017;Memorie 8GB DDR4;Magazin;buc;1,000;61,20;100,00;5941234567890
0017;Memorie 8GB DDR4;Service;buc;2,000;61,20;1,00;
0020;Placă de bază B760M;Depozit;buc;-1,000;410,00;1.198,35;
0031;Laptop 16GB;Service;buc;1,000;2.300,00;2.809,09;
S1;Manopera;;ora;;;82,64;
;TOTAL;;;6,000;;;
"""


@pytest.fixture
def path(tmp_path, settings):
    settings.CURRENCY = "RON"
    return tmp_path / "stock"


@pytest.fixture
def prepare(path):
    def prepare(text=None, encoding="utf-8"):
        if text is not None:
            path.write_text(text, encoding)
        batch = Import()
        batch.prepare(open_sheet(path).rows)
        return batch

    return prepare


@pytest.fixture
def load(prepare):
    def load(*arguments):
        batch = prepare(*arguments)
        assert batch.refusals == []
        batch.apply()
        return {part.sku: (part.name, str(part.price), part.quantity) for part in Part.objects.all()}

    return load


@pytest.fixture
def vat():
    Shop(pk=1, vat_rate=21).save()


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows, 2):
                sheet.write_row(number, 1, row)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16"])
def test_a_tills_report_is_summed_over_the_warehouses_that_sell_and_gets_vat(load, vat, encoding):
    assert load(TILL, encoding) == {
        "0017": ("Memorie 8GB DDR4", "121.00", 4),
        "0020": ("Placă de bază B760M", "1450.00", 0),
        "0031": ("Laptop 16GB", "3399.00", 0),
    }
    assert Part.objects.values_list("gtin", "cost").get(sku="0017") == ("5941234567890", Decimal("61.20"))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Sursă", "Carcasă ATX", "Placă reţea", "Set şuruburi", "Mufă în unghi")),
        *((name, "cp1252") for name in ("Câble SATA", "Lüfter für Gehäuse", "Intel® Core™ i5 – boxed")),
        *((name, "utf-8") for name in ("Sursă", "Кулер 120", "Core™ i5", "27″ µATX ±5°", "風扇")),
    ],
)
def test_a_few_letters_are_enough_to_tell_the_encoding(load, name, encoding):
    assert load(f"Cod;Denumire;Pret;Stoc\nA;{name};1;1", encoding)["A"][0] == name


@pytest.mark.parametrize(
    ("headings", "cells", "price"),
    [
        ("pret_vanz;pret_v_tva", "100;121", "121.00"),
        ("Pret unitar;Pret vanzare fara TVA", "60;100", "121.00"),
        ("Pret fara TVA;Pret", "100;120", "120.00"),
        ("Pret;Pretul contine TVA;Moneda", "100;Nu;RON", "121.00"),
        ("Cost achizitie fara TVA;Moneda achizitie;Pret vanzare;TVA inclus", "12;EUR;100;DA", "100.00"),
        ("Pret EUR;Preț de vânzare (lei, cu TVA)", "20;100", "100.00"),
        ("Price (excl. VAT)", "10,0041", "12.10"),
        ("Pret fara TVA;Pret promo fara TVA", "100;", "121.00"),
        ("Pret fara TVA;Pret promo fara TVA", "200;100", "121.00"),
        ("Preț de vânzare;Preț obișnuit", ";9", "9.00"),
        ("Cost;Sale price", "5;9", "9.00"),
        ("Price;Sale price", "9;0", "9.00"),
        ("Price", "1 299,90 lei", "1299.90"),
        ("Price", "RON 1,299.90", "1299.90"),
        ("Price;Cost", "1.299;800,50", "1299.00"),
        ("Price;Valoare", "1.299;2.598,00", "1299.00"),
    ],
)
def test_the_price_is_what_the_customer_pays(load, vat, headings, cells, price):
    assert load(f"Cod;Denumire;Stoc;{headings}\nA;Fan;2;{cells}") == {"A": ("Fan", price, 2)}


def test_a_shops_name_is_no_currency(load):
    assert load("Euro Parts price list\nCod;Denumire;Stoc;Pret\nA;Fan;2;100\nTOTAL;1 produs;2;")["A"][1] == "100.00"


def test_pounds_in_a_windows_file_are_read(load, settings):
    settings.CURRENCY = "GBP"
    assert load("SKU,Name,Price,Qty\nA,Fan,£9.50,2", "cp1252")["A"][1] == "9.50"


def test_a_barcode_formatted_as_a_number_is_only_its_digits(load):
    load("Cod;Denumire;Stoc;Pret;EAN\nA;Fan;2;100;5 941 234 567 890,00")
    assert Part.objects.get().gtin == "5941234567890"


def test_a_title_may_say_that_prices_lack_vat(load, vat):
    assert load("Preturile nu includ TVA\nCod;Denumire;Stoc;Pret\nA;Fan;2;100")["A"][1] == "121.00"


@pytest.mark.parametrize(
    ("cell", "quantity"), [(">50", 50), ("10+", 10), ("4 buc.", 4), ("-3", 0), ("la comandă", 0), ("1.200", 1200)]
)
def test_a_quantity_is_what_can_surely_be_sold(load, cell, quantity):
    assert load(f"Cod;Denumire;Pret;Stoc\nA;Fan;9,50;{cell}")["A"][2] == quantity


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TILL, "set the VAT rate"),
        ("Cod;Denumire;Pret (EUR);Stoc\nA;Fan;1;1", "another currency"),
        ("Preturi in EUR\nCod;Denumire;Pret;Stoc\nA;Fan;1;1", "another currency"),
        ("A;Fan;1,50;1\nB;Fan;2,50;1", "no header"),
        ("", "no header"),
        ("Ce;Cat\nA;1", "map it"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_whole(prepare, text, cause):
    with pytest.raises(SheetError, match=cause):
        prepare(text)


@pytest.mark.parametrize(
    ("rows", "refused", "cause"),
    [
        ("A;Fan;X;€5;1", [2], "another currency"),
        ("A;Fan;X;49.90;1\nB;GPU;X;1.299;1", [3], "ambiguous"),
        ("A;Fan;X;5;1\nA;Fan;Y;6;1", [2, 3], "differs from '5.00'"),
        ("A;Fan;X;5;1\nA;Fan;X;5;1", [2, 3], "also on row 2"),
        ("A;Fan;X;5;1\nA;Fan;Y;5;some", [2, 3], "not a number"),
        ("A;Fan;X;5;", [2], "empty"),
        (";Total War;X;5;1", [2], "empty"),
    ],
)
def test_a_doubtful_row_is_refused_with_the_others_of_its_part(prepare, rows, refused, cause):
    batch = prepare(f"Cod;Denumire;Gestiune;Pret;Stoc\n{rows}")
    assert [refusal.row for refusal in batch.refusals] == refused
    assert cause in batch.refusals[-1].cause


def test_warehouses_may_be_sections_that_repeat_the_header(load):
    header = "Cod;Denumire;Pret;Stoc"
    groups = [f"Gestiune: {name}\n{header}\nA;Fan;5;2\nTotal {name};;;2" for name in ("Depozit", "RMA", "Magazin")]
    assert load("\n".join(groups) + "\n;;;6") == {"A": ("Fan", "5.00", 4)}


def test_a_file_of_quantities_changes_only_stock(load, prepare, path):
    load("sku,name,price,quantity\nA,Fan,5,2\nB,Hub,6,1\nC,Kit,7,1")
    batch = prepare("Cod;Stoc\nA;0\nB;4\nD;1")
    assert (open_sheet(path).fields, batch.zeroed, batch.repriced) == ({"quantity"}, 1, 0)
    assert "would be a new part, and has no name, price" in batch.refusals[0].cause
    assert load("Cod;Stoc\nA;0\nB;4") == {"A": ("Fan", "5.00", 0), "B": ("Hub", "6.00", 4), "C": ("Kit", "7.00", 1)}


def test_a_program_may_give_some_columns_of_a_part(load):
    load("sku,name,price,quantity\nA,Fan,5,2")
    batch = Import()
    batch.prepare([Row(1, {"sku": "A", "price": "6.50"}), Row(2, {"sku": "B", "name": "Hub", "price": "1"})])
    batch.apply(source=Movement.Source.API)
    assert batch.repriced == 1
    assert sorted(Part.objects.values_list("sku", "price", "quantity")) == [("A", Decimal("6.5"), 2), ("B", 1, 0)]


def test_woocommerce_gives_sale_prices_within_their_dates_and_variations(load):
    header = "ID,Type,SKU,Name,Published,Date sale price starts,Date sale price ends,In stock?,Stock,Sale price,"
    rows = """Regular price,Parent,Attribute 1 value(s)
1,simple,NOW,Fan,1,2020-01-01 0:00:00,2999-01-01,1,3,8,10,,
2,simple,OVER,Hub,1,,2020-01-01 23:59:59,1,'-2,8,10,,
3,variable,P,SSD,1,,,1,,,,,"1TB, 2TB"
4,variation,P1,SSD - 1TB,1,,,1,5,,50,P,1TB
5,variation,P2,SSD,1,,,0,,,90,P,2TB
6,simple,,Unfinished,-1,,,1,,,,,
7,variable,,Hidden,0,,,1,,,,,
8,variation,H1,Hidden - Red,1,,,1,1,,5,id:7,Red"""
    assert load(header + rows) == {
        "NOW": ("Fan", "8.00", 3),
        "OVER": ("Hub", "10.00", 0),
        "P1": ("SSD - 1TB", "50.00", 5),
        "P2": ("SSD - 2TB", "90.00", 0),
    }


def test_shopify_gives_variants_and_archives_what_became_a_draft(load):
    text = """Handle,Title,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price,Status
ssd,SSD,1TB,'001,5,50.00,60.00,active
ssd,,2TB,'002,1,90.00,,
ssd,,,,,,,
fan,Fan,Default Title,F,2,9.00,,draft"""
    assert load(text) == {"001": ("SSD - 1TB", "50.00", 5), "002": ("SSD - 2TB", "90.00", 1)}
    load(text.replace("active", "draft"))
    assert Part.objects.filter(archived=True).count() == 2


def test_a_workbooks_numbers_are_exact_and_its_rows_keep_their_numbers(prepare, path):
    rows = [["Cod", "Produs", "Pret", "Cant."], ["FANS"], [5012, "Fan", 1.125, 2], ["05012", "Hub", "9,50", "x"]]
    workbook(path, Info=[["Made by", "Ana"]], Stoc=rows, Empty=[])
    batch = prepare()
    assert [(part.sku, part.price) for part in batch.new] == [("5012", Decimal("1.13"))]
    assert [str(refusal) for refusal in batch.refusals] == ["Row 6, column Cant. (quantity): 'x' is not a number."]


def test_two_sheets_of_parts_need_a_choice(prepare, path):
    rows = [["sku", "name", "price", "quantity"], ["A", "Fan", 1, 1]]
    workbook(path, March=rows, April=rows)
    with pytest.raises(SheetError, match="More than one sheet lists parts: March, April"):
        prepare()


def test_a_sheet_with_a_stray_far_cell_is_refused_before_it_is_loaded(prepare, path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "sku")
        sheet.write("BZ1000000", "stray")
    with pytest.raises(SheetError, match="BZ1000000"):
        prepare()


def test_an_opendocument_sheet_is_read(load, path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = [["sku", "name", "price", "qty"], ["007", "Fan", "9,50", "2"]]
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<document><table:table table:name="S">{body}</table:table></document>')
    assert load() == {"007": ("Fan", "9.50", 2)}


def test_an_exported_workbook_imports_with_no_change(shop, load, prepare, path):
    load("sku,name,price,quantity\nTOTAL,''=quoted,1,0\n12.50,=1+1,1299,1000")
    write_xlsx(path)
    batch = prepare()
    assert batch.unchanged == Part.objects.count()


@pytest.mark.parametrize(
    ("name", "label", "category"),
    [
        ("Sursa Seasonic Focus GX-850 850W", "Carcase si surse", "psu"),
        ("Pasta termica Thermal Grizzly Kryonaut", "Coolere", "thermal-paste"),
        ("Arctic MX-6 thermal paste", "Coolere", "thermal-paste"),
        ("Deepcool AG400", "Coolere", "cpu-cooler"),
        ("ASUS TUF A15 Ryzen 7 512GB SSD", "Laptopuri", "laptop"),
    ],
)
def test_a_shops_own_category_gives_way_to_a_name_that_says_what_it_is(load, name, label, category):
    load(f"Cod;Denumire;Categorie;Pret;Stoc\nA;{name};{label};5,00;1")
    assert Part.objects.get().category == category


def test_a_report_at_cost_sets_no_price(load):
    load("sku,name,price,quantity\nA,Fan,9.00,1")
    assert load("Balanta la pret de achizitie\nCod;Cantitate;Pret unitar\nA;4;6,10") == {"A": ("Fan", "9.00", 4)}
    assert Part.objects.get().cost == Decimal("6.10")


def test_a_footnote_may_say_that_prices_are_without_vat_and_a_total_does_not(load, vat):
    assert load("Cod;Denumire;Pret;Stoc\nA;Fan;100,00;4\nTotal fara TVA;;330,58;")["A"][1] == "100.00"
    assert load("Cod;Denumire;Pret;Stoc\nA;Fan;100,00;4\nPreturile nu includ TVA")["A"][1] == "121.00"


def test_a_saved_mapping_does_not_silence_a_title_about_vat(load, vat):
    remember(["Cod", "Denumire", "Pret", "Stoc"], Mapping(["sku", "name", "price", "quantity"]))
    with pytest.raises(SheetError, match="mapped as one with VAT"):
        load("Preturi fara TVA\nCod;Denumire;Pret;Stoc\nA;Fan;100,00;4")


def test_a_section_may_name_a_warehouse_that_does_not_sell(load):
    assert load("Cod;Denumire;Pret;Stoc\nA;Fan;5;2\nDepozit: Defecte;;;\nA;Fan;5;3")["A"][2] == 2


@pytest.mark.parametrize(("prices", "cause"), [("0,00;", "offered for nothing"), ("300;450", "above the regular")])
def test_a_price_that_cannot_be_meant_is_refused(prepare, prices, cause):
    (refusal,) = prepare(f"SKU;Name;Price;Sale price;Qty\nA;Fan;{prices};1").refusals
    assert cause in refusal.cause
