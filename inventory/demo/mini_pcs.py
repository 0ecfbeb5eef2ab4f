"""Mini PCs, as barebones and in the configurations a shop builds from them."""

from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

# `builds` names lines of the next table. A price here is without memory or drive.
MODELS = """
model                                        | cpu                                    | memory | builds      | eur
[brand: Intel]
NUC DN2820FYKH                               | Celeron N2820                          | DDR3L  | bare,tiny   | 60
NUC NUC5CPYH                                 | Celeron N3050                          | DDR3L  | bare,tiny   | 70
NUC NUC5PPYH                                 | Pentium N3700                          | DDR3L  | bare,tiny   | 80
NUC NUC6CAYH                                 | Celeron J3455                          | DDR3L  | bare,tiny   | 90
NUC D34010WYK, NUC D34010WYKH                | Core i3-4010U                          | DDR3L  | bare,old    | 90
NUC D54250WYK, NUC D54250WYKH                | Core i5-4250U                          | DDR3L  | bare,old    | 110
NUC NUC5i3RYK, NUC NUC5i3RYH                 | Core i3-5010U                          | DDR3L  | bare,old    | 110
NUC NUC5i5RYK, NUC NUC5i5RYH                 | Core i5-5250U                          | DDR3L  | bare,old    | 130
NUC NUC5i7RYH                                | Core i7-5557U                          | DDR3L  | bare,old    | 160
NUC NUC6i3SYH                                | Core i3-6100U                          | DDR4   | bare,old    | 130
NUC NUC6i5SYK, NUC NUC6i5SYH                 | Core i5-6260U                          | DDR4   | bare,old    | 160
NUC NUC7CJYH                                 | Celeron J4005                          | DDR4   | bare,tiny   | 110
NUC NUC7i3BNH                                | Core i3-7100U                          | DDR4   | bare,old    | 160
NUC NUC7i5BNK, NUC NUC7i5BNH                 | Core i5-7260U                          | DDR4   | bare,old    | 190
NUC NUC8i3BEH                                | Core i3-8109U                          | DDR4   | bare,office | 200
NUC NUC8i5BEK, NUC NUC8i5BEH                 | Core i5-8259U                          | DDR4   | bare,office | 250
NUC NUC8i7BEH                                | Core i7-8559U                          | DDR4   | bare,office | 310
NUC 10 NUC10i3FNH                            | Core i3-10110U                         | DDR4   | bare,office | 240
NUC 10 NUC10i5FNK, NUC 10 NUC10i5FNH         | Core i5-10210U                         | DDR4   | bare,office | 300
NUC 10 NUC10i7FNH                            | Core i7-10710U                         | DDR4   | bare,power  | 390
NUC 11 Pro NUC11TNHi3                        | Core i3-1115G4                         | DDR4   | bare,office | 270
NUC 11 Pro NUC11TNKi5, NUC 11 Pro NUC11TNHi5 | Core i5-1135G7                         | DDR4   | bare,office | 350
NUC 11 Pro NUC11TNHi7                        | Core i7-1165G7                         | DDR4   | bare,power  | 460
NUC 12 Pro NUC12WSHi3                        | Core i3-1220P                          | DDR4   | bare,office | 310
NUC 12 Pro NUC12WSKi5, NUC 12 Pro NUC12WSHi5 | Core i5-1240P                          | DDR4   | bare,office | 410
NUC 12 Pro NUC12WSHi7                        | Core i7-1260P                          | DDR4   | bare,power  | 540
NUC 13 Pro NUC13ANHi3                        | Core i3-1315U                          | DDR4   | bare,office | 340
NUC 13 Pro NUC13ANKi5, NUC 13 Pro NUC13ANHi5 | Core i5-1340P                          | DDR4   | bare,office | 460
NUC 13 Pro NUC13ANKi7, NUC 13 Pro NUC13ANHi7 | Core i7-1360P                          | DDR4   | bare,power  | 610
[brand: ASUS]
NUC 14 Essential                             | Intel N150, Intel N250                 | DDR5   | bare,entry  | 170
NUC 14 Pro Slim, NUC 14 Pro Tall             | Core 3 100U                            | DDR5   | bare,office | 350
NUC 14 Pro Slim, NUC 14 Pro Tall             | Core Ultra 5 125H                      | DDR5   | bare,power  | 500
NUC 14 Pro Slim, NUC 14 Pro Tall             | Core Ultra 7 155H                      | DDR5   | bare,power  | 660
NUC 14 Pro+                                  | Core Ultra 9 185H                      | DDR5   | bare,power  | 880
NUC 15 Pro Slim, NUC 15 Pro Tall             | Core Ultra 5 225H                      | DDR5   | bare,power  | 530
NUC 15 Pro Slim, NUC 15 Pro Tall             | Core Ultra 7 255H                      | DDR5   | bare,power  | 690
PN51                                         | Ryzen 5 5500U, Ryzen 7 5700U           | DDR4   | bare,office | 320
PN53                                         | Ryzen 5 6600H, Ryzen 7 6800H           | DDR5   | bare,office | 440
[brand: Beelink]
Mini S12                                     | Intel N95                              | DDR4   | entry       | 110
Mini S12 Pro                                 | Intel N100                             | DDR4   | entry       | 125
Mini S13, EQ14                               | Intel N150                             | DDR4   | entry       | 140
SER5                                         | Ryzen 5 5500U, Ryzen 5 5560U           | DDR4   | office      | 190
SER5 MAX                                     | Ryzen 7 5800H                          | DDR4   | power       | 240
SER7                                         | Ryzen 7 7840HS                         | DDR5   | power       | 430
SER8                                         | Ryzen 7 8745HS, Ryzen 7 8845HS         | DDR5   | power       | 450
SEi12                                        | Core i5-1235U, Core i5-12450H          | DDR4   | office      | 270
[brand: Minisforum]
UM690                                        | Ryzen 9 6900HX                         | DDR5   | bare,power  | 350
UM773 Lite                                   | Ryzen 7 7735HS                         | DDR5   | bare,power  | 310
UM790 Pro                                    | Ryzen 9 7940HS                         | DDR5   | bare,power  | 450
UM890 Pro                                    | Ryzen 9 8945HS                         | DDR5   | bare,power  | 510
NAB6                                         | Core i7-12650H                         | DDR4   | bare,power  | 310
MS-01                                        | Core i9-12900H, Core i9-13900H         | DDR5   | bare,power  | 640
[brand: Gigabyte]
BRIX GB-BXi3-5010                            | Core i3-5010U                          | DDR3L  | bare,old    | 100
BRIX GB-BACE-3160                            | Celeron J3160                          | DDR3L  | bare,tiny   | 80
BRIX GB-BRR5H-4500                           | Ryzen 5 4500U                          | DDR4   | bare,office | 270
[brand: Lenovo]
ThinkCentre M710q Tiny                       | Core i3-7100T, Core i5-7400T           | DDR4   | old         | 110
ThinkCentre M720q Tiny                       | Core i5-8400T, Core i5-9400T           | DDR4   | office      | 180
ThinkCentre M75q Gen 2 Tiny                  | Ryzen 5 PRO 4650GE, Ryzen 5 PRO 5650GE | DDR4   | office      | 380
ThinkCentre M70q Gen 3 Tiny                  | Core i5-12400T, Core i5-12500T         | DDR4   | office      | 520
ThinkCentre M90q Gen 4 Tiny                  | Core i5-13500, Core i7-13700           | DDR5   | power       | 790
[brand: HP]
EliteDesk 800 G3                             | Core i5-6500T, Core i5-7500T           | DDR4   | old         | 110
ProDesk 400 G6                               | Core i3-10100T, Core i5-10500T         | DDR4   | office      | 280
Pro Mini 400 G9                              | Core i5-12500T, Core i5-13500T         | DDR4   | office      | 540
Elite Mini 800 G9                            | Core i5-13500, Core i7-13700           | DDR5   | power       | 800
[brand: Dell]
OptiPlex 3020 Micro                          | Core i3-4160T, Core i5-4590T           | DDR3L  | old         | 70
OptiPlex 3070 Micro                          | Core i3-9100T, Core i5-9500T           | DDR4   | office      | 180
OptiPlex 7090 Micro                          | Core i5-11500T, Core i7-11700T         | DDR4   | office      | 400
OptiPlex 7020 Micro                          | Core i5-14500T, Core i7-14700T         | DDR5   | office      | 660
"""

BUILDS = """
builds | ram      | ssd           | system         | system_eur
bare   | -        | -             | -              | 0
tiny   | 4,8      | 120,240,480   | -              | 0
old    | 4,8,16   | 250,500       | -              | 0
entry  | 8,16     | 250,500,1000  | -              | 0
office | 8,16,32  | 250,500,1000  | -              | 0
office | 16       | 500           | Windows 11 Pro | 110
power  | 16,32,64 | 500,1000,2000 | -              | 0
power  | 16,32    | 500,1000,2000 | Windows 11 Pro | 110
"""


def mini_pcs() -> Iterator[Product]:
    return products(
        "mini-pc",
        map(_build, variants(MODELS, BUILDS)),
        "{model} Mini PC, {cpu}, {contents}, {system}",
        barebone="{barebone}",
        memory_type="{memory}",
        memory_gb="{ram}",
        storage_gb="{ssd}",
    )


def _build(variant: Variant) -> Variant:
    if not variant["ram"]:
        return variant | {"barebone": "yes", "contents": "Barebone"}
    ram, ssd = int(variant["ram"]), int(variant["ssd"])
    drive = f"{ssd}GB" if ssd < 1000 else f"{ssd // 1000}TB"
    return variant | {
        "barebone": "no",
        "contents": f"{ram}GB {variant['memory']}, {drive} SSD",
        "parts_eur": str(25 + 3 * ram + 0.07 * ssd),
    }
