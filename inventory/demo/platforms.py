"""Processors and motherboards."""

import re
from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

PROCESSORS = """
family       | model                            | cores | tdp | eur
[brand: Intel; socket: LGA1155; box: BX80623; tray: CM80623]
Core i3      | 2100,2120,2130                   | 2     | 65  | 14
Core i5      | 2300,2400,2500,2500K             | 4     | 95  | 26
Core i7      | 2600,2600K,2700K                 | 4     | 95  | 50
[brand: Intel; socket: LGA1155; box: BX80637; tray: CM80637]
Core i5      | 3330,3470,3570,3570K             | 4     | 77  | 35
Core i7      | 3770,3770K                       | 4     | 77  | 65
[brand: Intel; socket: LGA1150; box: BX80646; tray: CM80646]
Core i3      | 4130,4150,4160,4170              | 2     | 54  | 20
Core i5      | 4440,4460,4570,4590,4670K,4690   | 4     | 84  | 40
Core i7      | 4770,4770K,4790                  | 4     | 84  | 75
[brand: Intel; socket: LGA1151; box: BX80662; tray: CM80662]
Core i5      | 6400,6500,6600                   | 4     | 65  | 50
Core i7      | 6700K                            | 4     | 91  | 105
[brand: Intel; socket: LGA1151; box: BX80677; tray: CM80677]
Core i5      | 7400,7500,7600                   | 4     | 65  | 60
Core i7      | 7700K                            | 4     | 91  | 130
[brand: Intel; socket: LGA1151; box: BX80684; tray: CM80684]
Core i3      | 8100,9100,9100F                  | 4     | 65  | 55
Core i5      | 8400,8500,9400,9400F,9500        | 6     | 65  | 95
Core i5      | 8600K,9600K,9600KF               | 6     | 95  | 130
Core i7      | 9700K,9700KF                     | 8     | 95  | 220
Core i9      | 9900K,9900KF                     | 8     | 95  | 320
[brand: Intel; socket: LGA1200; box: BX80701; tray: CM80701]
Celeron      | G5900,G5905                      | 2     | 58  | 40
Pentium Gold | G6400,G6405                      | 2     | 58  | 60
Core i3      | 10100,10100F,10105,10105F        | 4     | 65  | 80
Core i5      | 10400,10400F,10500,10600         | 6     | 65  | 115
Core i5      | 10600K,10600KF                   | 6     | 125 | 170
Core i7      | 10700K,10700KF                   | 8     | 125 | 240
Core i7      | 10700,10700F                     | 8     | 65  | 210
Core i9      | 10850K,10900K,10900KF            | 10    | 125 | 330
Core i9      | 10900,10900F                     | 10    | 65  | 300
[brand: Intel; socket: LGA1200; box: BX80708; tray: CM80708]
Core i5      | 11400,11400F,11500,11600         | 6     | 65  | 130
Core i5      | 11600K,11600KF                   | 6     | 125 | 175
Core i7      | 11700,11700F                     | 8     | 65  | 230
Core i7      | 11700K,11700KF                   | 8     | 125 | 250
Core i9      | 11900K,11900KF                   | 8     | 125 | 310
Core i9      | 11900,11900F                     | 8     | 65  | 280
[brand: Intel; socket: LGA1700; box: BX80715; tray: CM80715]
Celeron      | G6900                            | 2     | 46  | 55
Pentium Gold | G7400                            | 2     | 46  | 80
Core i3      | 12100,13100,14100                | 4     | 60  | 120
Core i3      | 12100F,13100F,14100F             | 4     | 58  | 90
Core i5      | 12400,12400F,12500,12600         | 6     | 65  | 150
Core i5      | 12600K,12600KF                   | 10    | 125 | 190
Core i5      | 13400,13400F,14400,14400F        | 10    | 65  | 195
Core i5      | 13500,14500                      | 14    | 65  | 245
Core i5      | 13600K,13600KF,14600K,14600KF    | 14    | 125 | 270
Core i7      | 12700,12700F                     | 12    | 65  | 260
Core i7      | 12700K,12700KF                   | 12    | 125 | 270
Core i7      | 13700,13700F                     | 16    | 65  | 340
Core i7      | 13700K,13700KF                   | 16    | 125 | 360
Core i7      | 14700,14700F                     | 20    | 65  | 370
Core i7      | 14700K,14700KF                   | 20    | 125 | 390
Core i9      | 12900K,12900KF                   | 16    | 125 | 370
Core i9      | 13900,13900F,14900,14900F        | 24    | 65  | 530
Core i9      | 13900K,13900KF,14900K,14900KF    | 24    | 125 | 540
Core i9      | 12900,12900F                     | 16    | 65  | 360
Core i9      | 13900KS,14900KS                  | 24    | 150 | 700
[brand: Intel; socket: LGA1851; box: BX80768; tray: AT80768]
Core Ultra 5 | 225,225F                         | 10    | 65  | 210
Core Ultra 5 | 245K,245KF                       | 14    | 125 | 290
Core Ultra 7 | 265,265F                         | 20    | 65  | 360
Core Ultra 7 | 265K,265KF                       | 20    | 125 | 380
Core Ultra 9 | 285K                             | 24    | 125 | 620
[brand: AMD; socket: AM4]
Ryzen 3      | 1200,2200G,3100,3200G,4100,4300G | 4     | 65  | 60
Ryzen 5      | 2400G,3400G                      | 4     | 65  | 75
Ryzen 5      | 1600,2600,3600,4500,4600G,5500   | 6     | 65  | 80
Ryzen 5      | 1600X,2600X,3600X                | 6     | 95  | 90
Ryzen 5      | 5500GT,5600,5600G,5600GT,5600X   | 6     | 65  | 125
Ryzen 7      | 1700,2700,3700X                  | 8     | 65  | 115
Ryzen 7      | 5700,5700G,5700X                 | 8     | 65  | 160
Ryzen 7      | 2700X,3800X,5800X,5800XT         | 8     | 105 | 170
Ryzen 7      | 5700X3D,5800X3D                  | 8     | 105 | 290
Ryzen 9      | 3900X,5900X                      | 12    | 105 | 270
Ryzen 9      | 3950X,5900XT,5950X               | 16    | 105 | 350
[brand: AMD; socket: AM5]
Ryzen 5      | 7500F,8400F,8500G                | 6     | 65  | 150
Ryzen 5      | 7600,8600G,9600,9600X            | 6     | 65  | 210
Ryzen 5      | 7600X                            | 6     | 105 | 205
Ryzen 7      | 7700,8700F,8700G,9700X           | 8     | 65  | 290
Ryzen 7      | 7700X                            | 8     | 105 | 300
Ryzen 7      | 7800X3D                          | 8     | 120 | 390
Ryzen 7      | 9800X3D                          | 8     | 120 | 500
Ryzen 9      | 7900                             | 12    | 65  | 360
Ryzen 9      | 7900X                            | 12    | 170 | 380
Ryzen 9      | 7900X3D,9900X                    | 12    | 120 | 440
Ryzen 9      | 7950X,9950X                      | 16    | 170 | 580
Ryzen 9      | 7950X3D                          | 16    | 120 | 640
Ryzen 9      | 9950X3D                          | 16    | 170 | 750
"""

# A model that matches `no_graphics` has no integrated graphics.
SOCKETS = """
socket                                              | no_graphics | packaging
LGA1155,LGA1150,LGA1151,LGA1200,LGA1700,LGA1851,AM5 | F$          | Box,Tray
AM4                                                 | ^[^G]*$     | Box,Tray
"""

# `*` stands for the chipset. An LGA1700 board takes DDR5 unless its name says D4 or DDR4.
BOARDS = """
model                           | chip                                     | form      | slots | wifi | eur
[brand: ASUS]
*M-K                            | H61,H81,H110                             | Micro ATX | 2     | no   | 0
*-A                             | Z97,Z170                                 | ATX       | 4     | no   | 20
PRIME *M-K                      | H310,B360,H410,H510,B560,H610,B760       | Micro ATX | 2     | no   | 0
PRIME *M-K                      | A320,B450,A520,A620,B650,H810,B860       | Micro ATX | 2     | no   | 0
PRIME *M-A                      | B250,B360,B365,B460,B560,B760            | Micro ATX | 4     | no   | 15
PRIME *M-A                      | B350,B450,B550,A620,B650,B850            | Micro ATX | 4     | no   | 15
PRIME *M-A WIFI                 | B760,B860,B650,B850                      | Micro ATX | 4     | yes  | 35
PRIME *M-K D4                   | H610,B660,B760                           | Micro ATX | 2     | no   | 0
PRIME *-PLUS D4                 | B660,B760                                | ATX       | 4     | no   | 20
PRIME *M-A D4                   | B660,B760                                | Micro ATX | 4     | no   | 20
PRIME *-PLUS                    | B360,B460,B560,B760,B350,B450,B550,B650  | ATX       | 4     | no   | 25
PRIME *-P                       | Z270,Z370,Z390,Z490,Z590,Z690,Z790,Z890  | ATX       | 4     | no   | 10
PRIME *-P                       | X570,X670,X870                           | ATX       | 4     | no   | 10
PRIME *-P WIFI                  | Z690,Z790,Z890,X670,X870                 | ATX       | 4     | yes  | 30
PRIME *-P D4                    | Z690,Z790                                | ATX       | 4     | no   | 5
TUF GAMING *-PLUS               | B460,Z490,Z590,Z690,B550,X570,B650,X670E | ATX       | 4     | no   | 50
TUF GAMING *-PLUS WIFI          | B560,Z590,Z690,B760,Z790,B860,Z890       | ATX       | 4     | yes  | 70
TUF GAMING *-PLUS WIFI          | B650,X670E,B850,X870                     | ATX       | 4     | yes  | 70
TUF GAMING *-PLUS WIFI D4       | B660,Z690,B760,Z790                      | ATX       | 4     | yes  | 60
TUF GAMING *M-PLUS              | B460,B560,B760,A520,B550,A620,B650       | Micro ATX | 4     | no   | 40
TUF GAMING *M-PLUS WIFI         | B560,B660,B760,B860,A620,B650,B850       | Micro ATX | 4     | yes  | 60
ROG STRIX *-F GAMING            | B360,Z370,Z390,Z490,B450,X470,B550,X570  | ATX       | 4     | no   | 90
ROG STRIX *-F GAMING WIFI       | B560,Z590,B660,Z690,B760,Z790,B860,Z890  | ATX       | 4     | yes  | 140
ROG STRIX *-F GAMING WIFI       | B650E,X670E,B850,X870                    | ATX       | 4     | yes  | 140
ROG STRIX *-A GAMING WIFI       | Z690,B760,Z790,B860,Z890,B650,X670E,X870 | ATX       | 4     | yes  | 120
ROG STRIX *-E GAMING WIFI       | Z590,Z690,Z790,Z890,B650E,X670E,X870E    | ATX       | 4     | yes  | 220
ROG STRIX *-I GAMING            | Z390,B460,Z490,B450,X470,B550,X570       | Mini-ITX  | 2     | yes  | 110
ROG STRIX *-I GAMING WIFI       | B660,Z690,B760,Z790,Z890,B650E,B850,X870 | Mini-ITX  | 2     | yes  | 150
ROG MAXIMUS * HERO              | Z690,Z790,Z890                           | ATX       | 4     | yes  | 430
ROG MAXIMUS * EXTREME           | Z690,Z790,Z890                           | E-ATX     | 4     | yes  | 850
ROG CROSSHAIR * HERO            | X670E,X870E                              | ATX       | 4     | yes  | 400
ProArt *-CREATOR WIFI           | Z690,Z790,Z890,X570,X670E,X870E          | ATX       | 4     | yes  | 260
[brand: MSI]
*M-A PRO                        | H310,H410,H510,B560,A320,A520            | Micro ATX | 2     | no   | 0
*-A PRO                         | Z370,Z390,Z490,B450,B550,X570            | ATX       | 4     | no   | 15
*M PRO-VDH WIFI                 | B460,B560,B550                           | Micro ATX | 4     | yes  | 20
* GAMING PLUS WIFI              | B760,Z790,B860,Z890,B650,X670E,B850,X870 | ATX       | 4     | yes  | 35
PRO *M-A WIFI                   | B660,B760,B860,B650,B850                 | Micro ATX | 4     | yes  | 35
PRO *M-E DDR4                   | H610,B660,B760                           | Micro ATX | 2     | no   | 0
PRO *-P WIFI                    | B760,Z790,Z890,X670,B850,X870            | ATX       | 4     | yes  | 30
PRO *-A WIFI, PRO *-A WIFI DDR4 | Z690,Z790                                | ATX       | 4     | yes  | 45
MAG * TOMAHAWK                  | Z390,B460,Z490,B550                      | ATX       | 4     | no   | 55
MAG * TOMAHAWK WIFI             | B560,Z590,B660,Z690,B760,Z790,B860,Z890  | ATX       | 4     | yes  | 75
MAG * TOMAHAWK WIFI             | X570,B650,X670E,X870,X870E               | ATX       | 4     | yes  | 75
MAG * TOMAHAWK WIFI DDR4        | B660,Z690,B760,Z790                      | ATX       | 4     | yes  | 65
MAG *M MORTAR                   | B460,B560,B660,B550                      | Micro ATX | 4     | no   | 45
MAG *M MORTAR WIFI              | B460,B560,B660,B760,B860,B550,B650,B850  | Micro ATX | 4     | yes  | 65
MPG * GAMING PLUS               | Z390,Z490,Z590,B550,X570                 | ATX       | 4     | no   | 35
MPG * CARBON WIFI               | Z690,Z790,Z890,B650,X670E,X870E          | ATX       | 4     | yes  | 200
MPG *I EDGE WIFI                | B760,Z790,B650                           | Mini-ITX  | 2     | yes  | 120
MEG * ACE, MEG * GODLIKE        | Z690,Z790,Z890,X670E                     | E-ATX     | 4     | yes  | 650
[brand: Gigabyte]
GA-*M-S2H                       | H81,H110,A320                            | Micro ATX | 2     | no   | 0
*M S2H                          | H310,H410,H510,H610,B450,A520,B550,A620  | Micro ATX | 2     | no   | 0
*M DS3H                         | B360,B365,B460,B560,B760,B860            | Micro ATX | 4     | no   | 10
*M DS3H                         | B450,A520,B550,A620,B650,B850            | Micro ATX | 4     | no   | 10
*M DS3H DDR4                    | B660,B760                                | Micro ATX | 4     | no   | 15
* GAMING X DDR4                 | B660,B760                                | ATX       | 4     | no   | 15
* UD                            | Z390,Z490,Z590,Z690,Z790,Z890,X570       | ATX       | 4     | no   | 5
* GAMING X                      | Z390,Z490,Z590,Z690,B760,B450,B550,X570  | ATX       | 4     | no   | 25
* GAMING X AX                   | B760,Z790,B650,X670                      | ATX       | 4     | yes  | 45
* AORUS ELITE                   | Z390,Z490,Z590,Z690,B450,A520,B550,X570  | ATX       | 4     | no   | 45
* AORUS ELITE AX                | Z590,Z690,B760,Z790,B550,B650,X670       | ATX       | 4     | yes  | 70
* AORUS ELITE AX DDR4           | Z690,B760,Z790                           | ATX       | 4     | yes  | 60
*M AORUS ELITE AX               | B760,Z790,B550,B650                      | Micro ATX | 4     | yes  | 55
* AORUS ELITE WIFI7             | B860,Z890,B850,X870,X870E                | ATX       | 4     | yes  | 75
* AORUS MASTER                  | Z390,Z590,Z890,B550,X570,X870E           | ATX       | 4     | yes  | 240
* AORUS MASTER                  | Z690,Z790,X670E                          | E-ATX     | 4     | yes  | 280
*I AORUS ULTRA                  | Z490,Z590,Z690,Z790,Z890,B650            | Mini-ITX  | 2     | yes  | 130
[brand: ASRock]
*M-HDV                          | H81,H110,H310,H410,H510,A320,B450,A520   | Micro ATX | 2     | no   | 0
* Pro4                          | B250,B365,Z390,B460,B560,B450,B550,X570  | ATX       | 4     | no   | 15
*M Pro4                         | B250,B365,Z390,B460,B560,B450,B550,X570  | Micro ATX | 4     | no   | 15
* Pro RS                        | B760,Z790,B860,Z890,B650,X670E,B850,X870 | ATX       | 4     | no   | 20
*M Pro RS WiFi                  | B760,B860,A620,B650,B850                 | Micro ATX | 4     | yes  | 30
* Steel Legend                  | B460,Z490,B560,Z590,B450,B550,X570       | ATX       | 4     | no   | 45
* Steel Legend WiFi             | Z790,B860,Z890,B650E,B850,X870           | ATX       | 4     | yes  | 65
*M-ITX/ac                       | Z390,B460,Z490,H510,B560,A520,B550       | Mini-ITX  | 2     | yes  | 45
* Taichi                        | Z390,Z490,Z590,Z690,X470,B550,X570       | ATX       | 4     | yes  | 190
* Taichi                        | Z790,B650E,X670E,X870E                   | E-ATX     | 4     | yes  | 250
*M Steel Legend                 | B450,B460,B550,B560                      | Micro ATX | 4     | no   | 35
* Phantom Gaming 4              | B365,Z390,B460,Z490,Z590,B550,X570       | ATX       | 4     | no   | 10
* Extreme4                      | Z170,Z270,Z370,Z390,Z490,B550,X570       | ATX       | 4     | no   | 55
* PG Lightning                  | Z790,B650,X670E                          | ATX       | 4     | no   | 20
*I Lightning WiFi               | B760,Z790,B860,A620,B650,B850            | Mini-ITX  | 2     | yes  | 70
* Nova WiFi                     | Z790,Z890,X870E                          | ATX       | 4     | yes  | 130
[brand: Biostar]
*MH                             | H310,H410,H510,A320,B450,A520,B550       | Micro ATX | 2     | no   | 0
[brand: NZXT]
N7 *                            | Z490,Z590,Z790,B550,B650E                | ATX       | 4     | yes  | 120
"""

CHIPSETS = """
chip                     | maker | socket  | memory | chip_eur
H61                      | Intel | LGA1155 | DDR3   | 45
H81                      | Intel | LGA1150 | DDR3   | 50
Z97                      | Intel | LGA1150 | DDR3   | 90
H110,B250,H310,B360,B365 | Intel | LGA1151 | DDR4   | 60
Z170,Z270,Z370,Z390      | Intel | LGA1151 | DDR4   | 110
H410,B460,H510,B560      | Intel | LGA1200 | DDR4   | 72
Z490,Z590                | Intel | LGA1200 | DDR4   | 135
H610                     | Intel | LGA1700 | DDR5   | 75
B660,B760                | Intel | LGA1700 | DDR5   | 105
Z690,Z790                | Intel | LGA1700 | DDR5   | 180
H810                     | Intel | LGA1851 | DDR5   | 100
B860                     | Intel | LGA1851 | DDR5   | 135
Z890                     | Intel | LGA1851 | DDR5   | 230
A320,B350,B450,A520      | AMD   | AM4     | DDR4   | 55
X470,B550                | AMD   | AM4     | DDR4   | 85
X570                     | AMD   | AM4     | DDR4   | 145
A620                     | AMD   | AM5     | DDR5   | 85
B650                     | AMD   | AM5     | DDR5   | 115
B650E,B850               | AMD   | AM5     | DDR5   | 145
X670,X870                | AMD   | AM5     | DDR5   | 210
X670E,X870E              | AMD   | AM5     | DDR5   | 250
"""


def cpus() -> Iterator[Product]:
    return products(
        "cpu",
        map(_processor, variants(PROCESSORS, SOCKETS)),
        "{title} {cores}-Core {socket} Processor, {packaging}",
        socket="{socket}",
        cores="{cores}",
        tdp_w="{tdp}",
        integrated_graphics="{graphics}",
    )


def motherboards() -> Iterator[Product]:
    return products(
        "motherboard",
        map(_board, variants(BOARDS, CHIPSETS)),
        "{model} {socket} {memory} {form} Motherboard",
        socket="{socket}",
        chipset="{maker} {chip}",
        memory_type="{memory}",
        form_factor="{form}",
        memory_slots="{slots}",
        wifi="{wifi}",
    )


def _processor(variant: Variant) -> Variant:
    family, model = variant["family"], variant["model"]
    prefix = variant.get(variant["packaging"].lower())
    has_graphics = not re.search(variant["no_graphics"], model)
    return variant | {
        "title": f"{family}-{model}" if family.startswith("Core i") else f"{family} {model}",
        "graphics": "yes" if has_graphics else "no",
        "mpn": prefix + model if prefix else "",
        "graphics_eur": "0" if has_graphics else "-12",
        "packaging_eur": "6" if variant["packaging"] == "Box" else "0",
    }


def _board(variant: Variant) -> Variant:
    model = variant["model"].replace("*", variant["chip"])
    return variant | {
        "model": model,
        "mpn": model.upper(),
        "memory": "DDR4" if model.endswith(("D4", "DDR4")) else variant["memory"],
    }
