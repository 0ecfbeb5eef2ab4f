import pytest

from inventory.hardware.title import UnreadableSpecError, read_title

TITLES = [
    ("Hynix 4GB 1Rx8 PC3L-12800S", "ram", {"memory_type": "DDR3L", "speed_mhz": 1600, "form_factor": "SO-DIMM"}),
    ("Memorie notebook 8GB, DDR3, 1600MHz, 1.35v", "ram", {"memory_type": "DDR3L", "form_factor": "SO-DIMM"}),
    ("Corsair Vengeance 2x16GB DDR5 6000MT/s CL30", "ram", {"capacity_gb": 32, "modules": 2, "form_factor": "DIMM"}),
    ("Crucial 16GB DDR4-3200 1.35V Gaming Memory", "ram", {"memory_type": "DDR4", "ecc": False}),
    ("Samsung 32GB PC4-21300R", "ram", {"speed_mhz": 2666, "registered": True, "ecc": True}),
    ("Kingston 16GB DDR5-4800 on-die ECC", "ram", {"ecc": False}),
    ("Intel Core i5-12400F", "cpu", {"socket": "LGA1700", "cores": 6, "integrated_graphics": False}),
    ("Intel Core i7 7700K", "cpu", {"socket": "LGA1151", "platform": "LGA1151 v1"}),
    ("Intel Core i7 8700K", "cpu", {"socket": "LGA1151", "platform": "LGA1151 v2"}),
    ("Intel Core i7-9800X", "cpu", {"socket": "LGA2066"}),
    ("Procesor AMD Ryzen 5 5600G 3.9GHz box", "cpu", {"socket": "AM4", "integrated_graphics": True}),
    ("AMD Ryzen 5 7500F", "cpu", {"socket": "AM5", "integrated_graphics": False}),
    ("Intel Core Ultra 7 265KF", "cpu", {"socket": "LGA1851", "integrated_graphics": False}),
    ("Xeon E5-2680 v4", "cpu", {"socket": "LGA2011-3"}),
    (
        "ASUS PRIME Z790M-PLUS D4",
        "motherboard",
        {"socket": "LGA1700", "memory_type": "DDR4", "form_factor": "Micro ATX"},
    ),
    ("ASUS ROG STRIX X570-E ATX", "motherboard", {"socket": "AM4", "memory_type": "DDR4", "form_factor": "ATX"}),
    ("ASUS ROG STRIX B650-E", "motherboard", {"chipset": "AMD B650"}),
    ("ASUS TUF B650EM-PLUS", "motherboard", {"chipset": "AMD B650E"}),
    ("MSI GeForce RTX 3060 VENTUS 2X 8G", "gpu", {"chipset": "GeForce RTX 3060", "vram_gb": 8}),
    ("Placă video RTX4070TI SUPER 16GB GDDR6X 256-bit", "gpu", {"chipset": "GeForce RTX 4070 Ti SUPER"}),
    ("Zotac RTX 3050 Dual Fan RESIGILAT", "gpu", {"used": True}),
    ("Sparkle Arc B580 12GB", "gpu", {"chipset": "Arc B580"}),
    (
        "WD Blue 1TB M,2 2280 SATA 6Gb/s",
        "storage",
        {"interface": "SATA", "form_factor": "M.2-2280", "capacity_gb": 1000},
    ),
    (
        'HDD Seagate IronWolf 4TB 3,5" 256MB',
        "storage",
        {"storage_type": "HDD", "recording": "CMR", "capacity_gb": 4000},
    ),
    ("Corsair MP600 Mini 1TB M.2 2230 Gen4", "storage", {"interface": "NVMe", "form_factor": "M.2-2230"}),
    ("Corsair SF750 80 Plus Platinum", "psu", {"wattage_w": 750, "form_factor": "SFX"}),
    (
        "Sursă Seasonic 650W Gold, full modulară",
        "psu",
        {"form_factor": "ATX", "efficiency": "80+ Gold", "modular": "full"},
    ),
    ("NZXT H510 ATX Mid Tower with 2 fans", "case", {"largest_board": "ATX"}),
    ("Cooler procesor Deepcool AK400 155mm AM5/LGA1700", "cpu-cooler", {"supported_sockets": ["AM5", "LGA1700"]}),
    ("Corsair H110 280mm liquid cooler", "cpu-cooler", {"cooler_type": "liquid", "size_mm": 280}),
    ("Ventilator carcasă 14cm PWM", "case-fan", {"size_mm": 140, "pwm": True}),
    ('LG 34" WQHD (3440 x 1440) 160Hz', "monitor", {"resolution": "3440x1440", "refresh_hz": 160}),
    ("Intel NUC13ANHi5 barebone, Core i5-1340P, 2x DDR4 SO-DIMM, M.2 NVMe", "mini-pc", {"barebone": True}),
    ("Intel AX211 Wi-Fi 6E M.2 2230 network card", "network-card", {"medium": "Wi-Fi", "bus": "CNVio"}),
    ("MSI B550M PRO no WiFi", "motherboard", {"wifi": False}),
    ("Cablu adaptor 2x8pin pt RTX 4070", "cable", {}),
    ("Backplate for RTX 4070 Strix", "accessory", {}),
    ("Laptop Lenovo i5-12450H 16GB DDR4 512GB SSD RTX 3050", "laptop", {}),
    ("Lenovo Legion 5 i7-13700H RTX 4070 1TB SSD", "computer", {}),
    ("NVMe M.2 SSD enclosure USB-C", "accessory", {}),
    ("MEM NB DDR4 16GB 3200 ADATA", "ram", {"form_factor": "SO-DIMM", "speed_mhz": 3200}),
    ("HDD EXT 2TB WD ELEMENTS 2.5 USB3.0", "storage", {"external": True, "interface": "USB"}),
    ("HDD NB 1TB TOSHIBA L200", "storage", {"form_factor": '2.5"'}),
    ("Sursa alimentare 12V 5A pt camere", "accessory", {}),
    ("Card memorie microSD 128GB", "accessory", {}),
    ("Manopera montaj procesor + cooler", "accessory", {}),
    ("Toner Brother TN-2420", "", {}),
]


@pytest.mark.parametrize(("title", "category", "specs"), TITLES, ids=[title for title, *_ in TITLES])
def test_a_title_alone_gives_the_category_and_specs(title, category, specs):
    entry = read_title(title)
    assert entry.category == category
    assert {name: entry.specs.get(name) for name in specs} == specs


def test_a_board_that_comes_for_two_memory_types_is_not_guessed():
    assert "memory_type" not in read_title("ASUS PRIME B760M-A").specs


def test_a_mobile_processor_has_no_socket():
    assert "socket" not in read_title("Intel Core i7-12700H").specs


def test_a_column_beats_the_title():
    entry = read_title("PNY 4GB DDR3-1600", {"memory_type": "ddr3l", "form_factor": "sodimm"})
    assert (entry.specs["memory_type"], entry.specs["form_factor"]) == ("DDR3L", "SO-DIMM")
    assert "memory_type=ddr3" not in entry.terms


def test_a_cell_is_read_with_its_unit_and_its_asides():
    stated = {"category": "SSD-uri", "capacity_gb": "2 TB", "interface": "M.2 PCIe 4.0 x4 NVMe"}
    specs = read_title("Acme Bolt", stated).specs
    assert (specs["capacity_gb"], specs["interface"], specs["pcie_gen"]) == (2000, "NVMe", 4)


def test_a_category_that_only_the_shop_knows_is_kept():
    assert read_title("Brother TN-2420", {"category": "Consumables"}).category == "Consumables"


def test_a_spec_that_is_no_number_is_refused():
    with pytest.raises(UnreadableSpecError, match="'lots' is not a whole number"):
        read_title("Some RAM", {"category": "ram", "capacity_gb": "lots"})
