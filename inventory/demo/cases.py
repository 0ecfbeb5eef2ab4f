"""Cases and their power supplies."""

from collections.abc import Iterator

from inventory.demo.tables import Product, products, variants

# `*` stands for the wattage, and `per_100` is the price in euros of 100 W.
PSUS = """
model                             | watts                       | form  | rating      | modular | colour      | per_100
[brand: Corsair]
CV*, CX*                          | 450,550,650,750             | ATX   | Bronze      | no      | -           | 8
CX*M                              | 450,550,650,750             | ATX   | Bronze      | semi    | -           | 10
CX*F RGB                          | 550,650,750                 | ATX   | Bronze      | full    | Black,White | 12
TX*M                              | 550,650,750,850             | ATX   | Gold        | semi    | -           | 12
RM*                               | 650,750,850                 | ATX   | Gold        | full    | Black,White | 13
RM*e                              | 650,750,850,1000,1200       | ATX   | Gold        | full    | -           | 13
RM*x                              | 550,650,750,850,1000        | ATX   | Gold        | full    | -           | 16
RM*x SHIFT                        | 750,850,1000,1200           | ATX   | Gold        | full    | Black,White | 17
HX*                               | 750,850,1000,1200           | ATX   | Platinum    | full    | -           | 20
HX*i                              | 1000,1200,1500              | ATX   | Platinum    | full    | -           | 22
AX*i                              | 1600                        | ATX   | Titanium    | full    | -           | 34
SF*                               | 450,600,750,850,1000        | SFX   | Platinum    | full    | -           | 19
SF*L                              | 850,1000                    | SFX-L | Gold        | full    | -           | 16
[brand: be quiet!]
System Power 9                    | 400,500,600,700             | ATX   | Bronze      | no      | -           | 9
System Power 9 CM                 | 400,500,600,700             | ATX   | Bronze      | semi    | -           | 10
System Power 10                   | 450,550,650,750             | ATX   | Bronze      | no      | -           | 9
Pure Power 11                     | 400,500,600,700             | ATX   | Gold        | no      | -           | 11
Pure Power 11 CM                  | 400,500,600,700             | ATX   | Gold        | semi    | -           | 13
Pure Power 11 FM, Pure Power 12 M | 550,650,750,850,1000        | ATX   | Gold        | full    | -           | 14
Straight Power 11                 | 450,550,650,750,850,1000    | ATX   | Gold        | full    | -           | 17
Straight Power 12                 | 750,850,1000,1200,1500      | ATX   | Platinum    | full    | -           | 19
Dark Power 12, Dark Power 13      | 750,850,1000                | ATX   | Titanium    | full    | -           | 26
Dark Power Pro 13                 | 1300,1600                   | ATX   | Titanium    | full    | -           | 28
SFX Power 3                       | 300,450                     | SFX   | Bronze      | no      | -           | 13
SFX L Power                       | 500,600                     | SFX-L | Gold        | full    | -           | 18
TFX Power 3                       | 300                         | TFX   | Bronze,Gold | no      | -           | 18
[brand: Seasonic]
S12III                            | 500,550,650                 | ATX   | Bronze      | no      | -           | 8
B12 BC-*                          | 550,650,750,850             | ATX   | Bronze      | no      | -           | 9
G12 GM-*                          | 550,650,750,850             | ATX   | Gold        | semi    | -           | 11
CORE GX-*                         | 500,550,650                 | ATX   | Gold        | full    | -           | 13
FOCUS GX-*                        | 550,650,750,850,1000        | ATX   | Gold        | full    | -           | 15
FOCUS GX-* ATX 3.0                | 750,850,1000                | ATX   | Gold        | full    | Black,White | 16
FOCUS PX-*                        | 550,650,750,850             | ATX   | Platinum    | full    | -           | 18
FOCUS SGX-*                       | 450,500,650                 | SFX-L | Gold        | full    | -           | 19
VERTEX GX-*                       | 750,850,1000,1200           | ATX   | Gold        | full    | -           | 19
VERTEX PX-*                       | 750,850,1000,1200           | ATX   | Platinum    | full    | -           | 22
PRIME PX-*                        | 650,750,850,1000,1300,1600  | ATX   | Platinum    | full    | -           | 24
PRIME TX-*                        | 650,750,850,1000,1300,1600  | ATX   | Titanium    | full    | -           | 30
[brand: EVGA]
* BR                              | 450,500,600,700             | ATX   | Bronze      | no      | -           | 8
* BQ                              | 500,600,650,750,850         | ATX   | Bronze      | semi    | -           | 9
SuperNOVA * G3, SuperNOVA * GT    | 550,650,750,850,1000        | ATX   | Gold        | full    | -           | 14
SuperNOVA * G5, SuperNOVA * G6    | 650,750,850,1000            | ATX   | Gold        | full    | -           | 15
SuperNOVA * P2                    | 650,750,850,1000,1200,1600  | ATX   | Platinum    | full    | -           | 20
SuperNOVA * GM                    | 450,550,650,750,850         | SFX   | Gold        | full    | -           | 17
[brand: Cooler Master]
MWE * V2                          | 450,550,650,750             | ATX   | Bronze      | no      | -           | 8
MWE Gold * V2                     | 550,650,750,850,1050,1250   | ATX   | Gold        | full    | -           | 12
V* Gold V2                        | 550,650,750,850             | ATX   | Gold        | full    | Black,White | 15
V* SFX                            | 550,650,750,850             | SFX   | Gold        | full    | Black,White | 16
[brand: Thermaltake]
Smart BM2, Smart BM3              | 550,650,750                 | ATX   | Bronze      | semi    | -           | 9
Toughpower GF1, Toughpower GF A3  | 650,750,850,1200            | ATX   | Gold        | full    | -           | 12
Toughpower GF3                    | 750,850,1000,1200,1350,1650 | ATX   | Gold        | full    | -           | 15
Toughpower PF3                    | 750,850,1050,1200           | ATX   | Platinum    | full    | -           | 17
[brand: MSI]
MAG A*BN                          | 550,650,750                 | ATX   | Bronze      | no      | -           | 8
MAG A*GL                          | 650,750,850,1000,1250       | ATX   | Gold        | full    | -           | 12
MPG A*G                           | 750,850,1000                | ATX   | Gold        | full    | -           | 15
MEG Ai*P                          | 1000,1300                   | ATX   | Platinum    | full    | -           | 25
[brand: ASUS]
TUF Gaming *B                     | 450,550,650,750             | ATX   | Bronze      | no      | -           | 10
TUF Gaming *G                     | 750,850,1000,1200           | ATX   | Gold        | full    | -           | 15
ROG Strix *G                      | 550,650,750,850,1000        | ATX   | Gold        | full    | -           | 18
ROG Thor *P2                      | 850,1000,1200               | ATX   | Platinum    | full    | -           | 28
ROG Loki                          | 750,850,1000                | SFX-L | Platinum    | full    | -           | 23
[brand: DeepCool]
PK*D                              | 450,550,650,750             | ATX   | Bronze      | no      | -           | 8
PN*M, PQ*M                        | 650,750,850                 | ATX   | Gold        | full    | -           | 12
PX*G                              | 850,1000,1200               | ATX   | Gold        | full    | Black,White | 15
[brand: FSP]
Hydro G PRO                       | 650,750,850,1000            | ATX   | Gold        | full    | -           | 14
VITA GM                           | 650,750,850,1000            | ATX   | Gold        | full    | Black,White | 12
Dagger PRO                        | 550,650,750,850             | SFX   | Gold        | full    | -           | 17
[brand: NZXT]
C*                                | 650,750,850,1000,1200       | ATX   | Gold        | full    | -           | 14
[brand: SilverStone]
SX*-G                             | 500,650,700                 | SFX   | Gold        | full    | -           | 19
TX*                               | 500,700                     | TFX   | Gold        | no      | -           | 22
[brand: Gigabyte]
P*B                               | 450,550,650                 | ATX   | Bronze      | no      | -           | 8
UD*GM, UD*GM PG5                  | 750,850,1000                | ATX   | Gold        | full    | -           | 12
[brand: ADATA]
XPG PYLON                         | 450,550,650,750             | ATX   | Bronze      | no      | -           | 9
XPG CORE REACTOR II               | 650,750,850,1000,1200       | ATX   | Gold        | full    | -           | 13
[brand: Fractal Design]
Ion Gold                          | 550,650,750,850             | ATX   | Gold        | full    | -           | 14
Ion+ 2                            | 560,660,760,860             | ATX   | Platinum    | full    | -           | 18
Ion SFX                           | 500,650                     | SFX-L | Gold        | full    | -           | 18
[brand: Super Flower]
Leadex III                        | 550,650,750,850             | ATX   | Gold        | full    | -           | 14
Leadex VII XG                     | 750,850,1000,1300           | ATX   | Gold        | full    | Black,White | 16
[brand: Antec]
NeoECO NE*G M                     | 650,750,850                 | ATX   | Gold        | full    | -           | 12
HCG*                              | 650,750,850,1000            | ATX   | Gold        | full    | -           | 15
[brand: Enermax]
REVOLUTION D.F. X                 | 850,1050,1200               | ATX   | Gold        | full    | -           | 14
MarbleBron                        | 550,650,750,850             | ATX   | Bronze      | semi    | -           | 9
[brand: Chieftec]
Proton BDF-*S                     | 400,500,600                 | ATX   | Bronze      | no      | -           | 8
Polaris PPS-*FC                   | 550,650,750,850,1050,1250   | ATX   | Gold        | full    | -           | 12
"""

WIRING = """
modular | wiring
full    | Fully Modular
semi    | Semi-Modular
no      | Non-Modular
"""

# `gpu` and `cooler` are clearances in millimetres.
CASES = """
model                                    | size | gpu | cooler | colour                     | eur
[brand: Fractal Design]
North, North TG                          | atx  | 355 | 170    | Charcoal Black,Chalk White | 135
North XL, North XL TG                    | full | 413 | 185    | Charcoal Black,Chalk White | 180
Define 7, Define 7 TG                    | eatx | 467 | 185    | Black,White,Grey           | 165
Define 7 Compact, Define 7 Compact TG    | atx  | 341 | 169    | Black,White                | 115
Meshify 2 Compact TG                     | atx  | 341 | 169    | Black,White,Grey           | 120
Meshify 2 TG, Meshify 2 RGB              | eatx | 467 | 185    | Black,White                | 160
Meshify C, Meshify C TG                  | atx  | 315 | 170    | Black                      | 95
Pop Air TG, Pop Air RGB, Pop Silent TG   | atx  | 405 | 170    | Black,White                | 90
Pop Mini Air RGB, Pop Mini Silent TG     | matx | 365 | 170    | Black,White                | 85
Pop XL Air RGB, Pop XL Silent TG         | full | 455 | 185    | Black,White                | 115
Focus 2 TG, Focus 2 RGB                  | atx  | 405 | 170    | Black,White                | 75
Torrent TG, Torrent RGB                  | eatx | 423 | 188    | Black,White                | 200
Terra                                    | sfx  | 322 | 77     | Graphite,Silver,Jade       | 190
Ridge                                    | sfx  | 325 | 70     | Black,White                | 145
Node 304                                 | itx  | 310 | 165    | Black,White                | 90
[brand: Corsair]
3000D Airflow, 3000D RGB Airflow         | atx  | 360 | 170    | Black,White                | 85
4000D, 4000D Airflow, iCUE 4000X RGB     | atx  | 360 | 170    | Black,White                | 105
5000D, 5000D Airflow, iCUE 5000X RGB     | atx  | 400 | 170    | Black,White                | 165
7000D Airflow, iCUE 7000X RGB            | full | 450 | 190    | Black,White                | 270
2500X, 2500D Airflow                     | matx | 400 | 180    | Black,White                | 135
3500X, 3500X ARGB                        | eatx | 410 | 170    | Black,White                | 105
6500X, 6500D Airflow                     | atx  | 400 | 190    | Black,White                | 185
[brand: NZXT]
H210, H210i                              | itx  | 325 | 165    | Black,White,Black/Red      | 85
H510, H510i                              | atx  | 381 | 165    | Black,White,Black/Red      | 85
H710, H710i                              | eatx | 413 | 185    | Black,White,Black/Red      | 150
H5 Flow, H5 Flow RGB, H5 Elite           | atx  | 365 | 165    | Black,White                | 100
H6 Flow, H6 Flow RGB                     | atx  | 365 | 163    | Black,White                | 115
H7, H7 Flow, H7 Elite                    | atx  | 400 | 185    | Black,White                | 135
H9 Flow, H9 Elite                        | atx  | 435 | 165    | Black,White                | 190
[brand: be quiet!]
Pure Base 500, Pure Base 500 Window      | atx  | 369 | 190    | Black,White,Grey           | 80
Pure Base 500DX                          | atx  | 369 | 190    | Black,White                | 100
Shadow Base 800 DX, Shadow Base 800 FX   | eatx | 430 | 180    | Black,White                | 165
Silent Base 802, Silent Base 802 Window  | eatx | 432 | 185    | Black,White                | 170
Light Base 600 DX, Light Base 600 LX     | atx  | 400 | 170    | Black,White                | 155
Dark Base Pro 901                        | full | 495 | 190    | Black,White                | 300
[brand: Lian Li]
O11 Dynamic                              | eatx | 420 | 155    | Black,White                | 140
O11 Dynamic EVO                          | eatx | 422 | 167    | Black,White,Grey           | 170
O11 Dynamic EVO XL                       | full | 460 | 167    | Black,White                | 245
O11 Vision                               | eatx | 455 | 167    | Black,White,Chrome         | 150
LANCOOL 216, LANCOOL 216 RGB             | eatx | 392 | 180    | Black,White                | 100
LANCOOL III, LANCOOL III RGB             | eatx | 435 | 187    | Black,White                | 155
A3-mATX, A3-mATX Wood                    | matx | 415 | 165    | Black,White                | 80
A4-H2O                                   | sfx  | 322 | 55     | Black,Silver               | 150
[brand: Cooler Master]
MasterBox Q300L                          | matx | 360 | 159    | Black,White                | 48
MasterBox NR200, MasterBox NR200P        | sfx  | 330 | 155    | Black,White                | 90
MasterBox TD500 Mesh, MasterBox 520 Mesh | atx  | 410 | 165    | Black,White                | 100
HAF 700                                  | full | 490 | 166    | Black,White                | 290
[brand: Phanteks]
Eclipse P400A, Eclipse G360A             | atx  | 400 | 160    | Black,White                | 90
Eclipse P500A, Eclipse P600S             | eatx | 435 | 190    | Black,White                | 140
XT Pro Ultra, XT View                    | eatx | 415 | 184    | Black,White                | 80
NV5                                      | eatx | 440 | 180    | Black,White                | 100
[brand: DeepCool]
CC560, CC560 V2                          | atx  | 370 | 163    | Black,White                | 58
CH370, CH360, CH360 Digital              | matx | 320 | 165    | Black,White                | 65
CH560, CH560 Digital, CH510              | eatx | 380 | 175    | Black,White                | 95
[brand: Thermaltake]
Core V1                                  | itx  | 255 | 140    | Black,White                | 55
S100 TG                                  | matx | 330 | 165    | Black,White                | 58
The Tower 300                            | matx | 400 | 210    | Black,White,Turquoise      | 145
[brand: Montech]
AIR 100 ARGB, AIR 100 Lite               | matx | 330 | 161    | Black,White                | 58
AIR 903 Base, AIR 903 MAX                | eatx | 400 | 180    | Black,White                | 75
KING 95, KING 95 PRO                     | atx  | 420 | 175    | Black,White,Red,Blue       | 130
[brand: HYTE]
Y40                                      | atx  | 422 | 183    | Black,White,Red            | 140
Y60                                      | eatx | 375 | 160    | Black,White,Red            | 200
[brand: Jonsbo]
D31 MESH, D31 STD                        | matx | 330 | 168    | Black,White                | 80
D41 MESH, D41 STD                        | atx  | 330 | 168    | Black,White                | 90
N2                                       | sfx  | 197 | 65     | Black,White                | 140
[brand: ASUS]
Prime AP201, Prime AP201 TG              | matx | 338 | 170    | Black,White                | 85
TUF Gaming GT502                         | atx  | 400 | 163    | Black,White                | 160
ROG Hyperion GR701                       | full | 460 | 190    | Black,White                | 420
[brand: MSI]
MPG GUNGNIR 110R                         | atx  | 340 | 170    | Black,White                | 100
MPG VELOX 100R                           | atx  | 380 | 175    | Black,White                | 130
MAG PANO M100R PZ                        | matx | 390 | 175    | Black,White                | 95
[brand: Antec]
C8, C8 ARGB                              | full | 440 | 175    | Black,White                | 120
Performance 1 FT                         | full | 400 | 175    | Black,White                | 155
NX410                                    | atx  | 335 | 168    | Black,White                | 68
[brand: SilverStone]
SUGO 13                                  | itx  | 266 | 61     | Black,White                | 60
FARA R1, FARA R1 PRO                     | atx  | 322 | 165    | Black,White                | 72
"""

CASE_SIZES = """
size | form                 | boards                       | psu
full | ATX Full Tower       | E-ATX/ATX/Micro ATX/Mini-ITX | ATX
eatx | ATX Mid Tower        | E-ATX/ATX/Micro ATX/Mini-ITX | ATX
atx  | ATX Mid Tower        | ATX/Micro ATX/Mini-ITX       | ATX
matx | Micro ATX Mini Tower | Micro ATX/Mini-ITX           | ATX
itx  | Mini-ITX Tower       | Mini-ITX                     | ATX
sfx  | Mini-ITX Desktop     | Mini-ITX                     | SFX
"""


def psus() -> Iterator[Product]:
    return products(
        "psu",
        (
            psu
            | {
                "model": psu["model"].replace("*", psu["watts"]),
                "eur": str(10 + int(psu["watts"]) * int(psu["per_100"]) / 100),
            }
            for psu in variants(PSUS, WIRING)
        ),
        "{model} {watts}W 80+ {rating} {wiring} {form} Power Supply, {colour}",
        form_factor="{form}",
        wattage_w="{watts}",
        efficiency="80+ {rating}",
        modular="{modular}",
    )


def cases() -> Iterator[Product]:
    return products(
        "case",
        (case | {"boards": case["boards"].replace("/", "|")} for case in variants(CASES, CASE_SIZES)),
        "{model} {form} Case, {colour}",
        form_factor="{form}",
        supported_form_factors="{boards}",
        max_gpu_length_mm="{gpu}",
        max_cooler_height_mm="{cooler}",
        psu_form_factor="{psu}",
    )
