import pytest

from inventory.hardware.categories import category_of
from inventory.hardware.replacement import Need
from inventory.hardware.title import read_title

# The part asked for | the part offered | the verdict | a note that has to come with it
CASES = """
    8GB DDR3L-1600 SO-DIMM             | 8GB DDR3L-1333 SO-DIMM               | check      | slower_memory
    8GB DDR3L-1600 SO-DIMM             | 8GB DDR3-1600 SO-DIMM                | never      |
    8GB DDR3-1600 SO-DIMM              | 8GB DDR3L-1600 SO-DIMM               | check      | low_voltage_memory
    8GB DDR4-3200 SO-DIMM              | 8GB DDR4-3200 DIMM                   | never      |
    16GB DDR4-3200                     | 16GB DDR4-3200 ECC Registered        | never      |
    16GB DDR4-3200 ECC                 | 16GB DDR4-3200                       | never      |
    16GB DDR4-3200                     | 8GB DDR4-3200                        | never      |
    Kingston 16GB DDR4-3200            | Crucial 16GB DDR4-3200               | equivalent |
    Kingston 16GB DDR4-3200            | Crucial 16GB DDR4-3200 refurbished   | check      | used
    Kingston 16GB DDR4-3200            | Crucial 16GB DDR4                    | check      | spec_not_listed
    Kingston 16GB memory               | Crucial 16GB DDR4-3200               | unknown    |
    Core i5-12400                      | Core i5-12400F                       | check      | no_integrated_graphics
    Core i5-12400 Box                  | Core i5-12400 Tray                   | equivalent |
    Core i5-12400                      | Core i5-13400                        | check      | other_generation
    Core i5-7500                       | Core i5-8500                         | never      |
    Core i7-4790                       | Xeon E3-1231 v3                      | never      |
    Ryzen 9 5950X                      | Ryzen 3 3100                         | never      |
    ASUS B760M-A D4                    | ASUS B760M-A DDR5                    | never      |
    ASUS B760M-A D4                    | ASUS B760M-K                         | unknown    |
    MSI B450M PRO                      | MSI B550M PRO                        | check      | fewer_processors
    MSI B650M WIFI                     | MSI B650 ATX                         | check      | larger_board
    ASUS Z270 DDR4                     | ASUS Z370 DDR4                       | never      |
    RTX 4070 12GB                      | RX 7800 XT 16GB                      | check      | other_chip_maker
    RTX 4070 12GB                      | RTX 4060 8GB                         | never      |
    RTX 4060 8GB                       | RTX 3080 10GB                        | check      | more_power
    GTX 1650 4GB                       | GTX 1660 6GB                         | never      |
    RTX 3050 6GB low profile           | RTX 3050 8GB                         | never      |
    1TB M.2 SATA SSD                   | 1TB M.2 NVMe SSD                     | never      |
    1TB M.2 2230 NVMe SSD              | 1TB M.2 2280 NVMe SSD                | never      |
    1TB M.2 2280 NVMe SSD              | 1TB M.2 2230 NVMe SSD                | check      | smaller_drive
    1TB 2.5" SATA SSD                  | 960GB 2.5" SATA SSD                  | check      | slightly_smaller
    1TB 2.5" SATA SSD                  | 1TB 2.5" SATA HDD                    | never      |
    4TB 3.5" CMR HDD                   | 4TB 3.5" SMR HDD                     | never      |
    750W SFX power supply              | 750W power supply                    | never      |
    750W power supply                  | 650W power supply                    | never      |
    750W power supply                  | 850W power supply                    | equivalent | own_cables
    ATX Mid Tower case                 | Micro ATX Mini Tower case            | never      |
    CPU cooler AM4 LGA1700             | CPU cooler AM4 LGA1200               | never      |
    CPU cooler LGA1151                 | CPU cooler LGA1200                   | equivalent |
    120mm PWM fan                      | 140mm PWM fan                        | never      |
    27" 1440p 165Hz monitor            | 27" 1080p 165Hz monitor              | never      |
    27" 1440p 165Hz monitor            | 27" 1440p 75Hz monitor               | never      |
    27" 1440p 165Hz monitor            | 34" 3440x1440 165Hz monitor          | never      |
    Mini PC Core i5 16GB 512GB         | Mini PC Core i5 barebone             | check      | barebone
    AX210 Wi-Fi 6E M.2 network card    | AX211 Wi-Fi 6E M.2 network card      | never      |
    10GbE RJ45 PCIe network card       | 10GbE SFP+ PCIe network card         | never      |
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=lambda case: " ".join(case.split()))
def test_the_rules_of_replacement(case):
    asked, offered, verdict, note = (cell.strip() for cell in case.split("|"))
    asked, offered = read_title(asked), read_title(offered)
    assert asked.category == offered.category
    need = Need(category_of(asked.category), asked.specs)

    judgement = need.judge(offered.specs)

    assert judgement.verdict == verdict
    assert not note or note in [given.code for given in need.notes(judgement, offered.specs)]
