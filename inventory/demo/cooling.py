"""CPU coolers, case fans and thermal paste."""

from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

AIR_COOLERS = """
model                                                   | height | mount   | colour              | eur
[brand: Noctua]
NH-D15                                                  | 165    | all     | Brown,chromax.black | 115
NH-D15S                                                 | 160    | all     | Brown,chromax.black | 100
NH-D15 G2, NH-D15 G2 LBC, NH-D15 G2 HBC                 | 168    | all     | -                   | 150
NH-U12A                                                 | 158    | all     | Brown,chromax.black | 125
NH-U12S                                                 | 158    | all     | Brown,chromax.black | 80
NH-U14S                                                 | 165    | all     | -                   | 90
NH-U9S                                                  | 125    | all     | Brown,chromax.black | 68
NH-L12S                                                 | 70     | all     | -                   | 68
NH-L9i                                                  | 37     | lga115x | Brown,chromax.black | 48
NH-L9i-17xx                                             | 37     | lga1700 | Brown,chromax.black | 50
NH-L9a-AM4                                              | 37     | am4     | Brown,chromax.black | 48
NH-L9a-AM5                                              | 37     | am5     | Brown,chromax.black | 50
[brand: be quiet!]
Pure Rock 2                                             | 155    | all     | Silver,Black        | 38
Pure Rock Slim 2                                        | 135    | all     | -                   | 26
Pure Rock LP                                            | 45     | all     | -                   | 42
Shadow Rock 3                                           | 163    | all     | Silver,White        | 50
Dark Rock 4, Dark Rock Slim                             | 159    | all     | -                   | 65
Dark Rock Pro 4                                         | 163    | all     | -                   | 85
Dark Rock Pro 5, Dark Rock Elite                        | 168    | all     | -                   | 98
[brand: Thermalright]
Peerless Assassin 120 SE, Peerless Assassin 120 SE ARGB | 155    | all     | Silver,White        | 38
Peerless Assassin 120                                   | 157    | all     | Silver,Black,White  | 42
Phantom Spirit 120 SE, Phantom Spirit 120 SE ARGB       | 154    | all     | -                   | 42
Assassin X 120 Refined SE, Assassin King 120 SE         | 148    | all     | -,ARGB              | 21
Frost Commander 140                                     | 158    | all     | Silver,Black,White  | 52
AXP90-X47                                               | 47     | all     | Silver,Black,White  | 27
AXP120-X67                                              | 67     | all     | Silver,Black,White  | 38
[brand: DeepCool]
AK400, AK400 Digital                                    | 155    | all     | Black,White         | 36
AK500, AK500 Digital                                    | 158    | all     | Black,White         | 55
AK620, AK620 Digital                                    | 160    | all     | Black,White         | 68
AG400 ARGB                                              | 150    | all     | Black,White         | 28
AG620 ARGB                                              | 157    | all     | Black,White         | 52
Assassin IV, Assassin 4S                                | 164    | all     | Black,White         | 90
[brand: ARCTIC]
Freezer 36, Freezer 36 CO, Freezer 36 Black             | 159    | new     | -                   | 28
Freezer 36 A-RGB                                        | 159    | new     | Black,White         | 36
Freezer 34 eSports, Freezer 34 eSports DUO              | 157    | old     | White,Red,Grey      | 38
[brand: Cooler Master]
Hyper 212 EVO                                           | 159    | old     | -                   | 32
Hyper 212 Halo                                          | 154    | all     | Black,White         | 40
Hyper 622 Halo                                          | 157    | all     | Black,White         | 60
[brand: Scythe]
Fuma 3, Mugen 6, Mugen 6 Black Edition                  | 154    | all     | -                   | 52
[brand: ID-COOLING]
SE-214-XT, SE-214-XT ARGB                               | 150    | all     | Black,White         | 22
SE-224-XTS, SE-224-XTS ARGB                             | 151    | all     | Black,White         | 30
IS-55                                                   | 57     | all     | Black,White         | 40
[brand: Endorfy]
Spartan 5, Spartan 5 ARGB, Spartan 5 MAX                | 146    | all     | -                   | 22
Fera 5, Fera 5 ARGB, Fera 5 Dual Fan                    | 155    | all     | -                   | 33
Fortis 5, Fortis 5 ARGB, Fortis 5 Dual Fan              | 159    | all     | -                   | 48
[brand: Jonsbo]
CR-1000 EVO                                             | 154    | all     | Black,White         | 20
"""

LIQUID_COOLERS = """
model                                                  | radiator            | mount | colour      | eur
[brand: ARCTIC]
Liquid Freezer II                                      | 120,240,280,360,420 | all   | -           | 20
Liquid Freezer III, Liquid Freezer III Pro             | 240,280,360,420     | new   | Black       | 15
Liquid Freezer III A-RGB, Liquid Freezer III Pro A-RGB | 240,280,360,420     | new   | Black,White | 30
[brand: Corsair]
iCUE H100i ELITE CAPELLIX XT, iCUE LINK H100i RGB      | 240                 | all   | Black,White | 110
iCUE H115i ELITE CAPELLIX XT, iCUE LINK H115i RGB      | 280                 | all   | Black       | 115
iCUE H150i ELITE CAPELLIX XT, iCUE LINK H150i RGB      | 360                 | all   | Black,White | 125
iCUE H170i ELITE CAPELLIX XT, iCUE LINK H170i RGB      | 420                 | all   | Black       | 140
NAUTILUS RS ARGB                                       | 240,360             | new   | Black,White | 40
iCUE LINK TITAN RX RGB                                 | 240,360             | new   | Black,White | 100
[brand: NZXT]
Kraken                                                 | 240,280,360         | all   | Black       | 80
Kraken RGB                                             | 240,280,360         | all   | Black,White | 110
Kraken Elite RGB                                       | 240,280,360         | all   | Black,White | 200
[brand: be quiet!]
Pure Loop, Pure Loop 2, Silent Loop 2                  | 120,240,280,360     | all   | -           | 45
Pure Loop 2 FX                                         | 240,280,360         | all   | -           | 55
Light Loop                                             | 240,360             | all   | Black,White | 60
[brand: DeepCool]
LE520, LS520, LS520 SE, LT520                          | 240                 | all   | Black,White | 30
LE720, LS720, LS720 SE, LT720                          | 360                 | all   | Black,White | 30
[brand: Cooler Master]
MasterLiquid Core ARGB, MasterLiquid Atmos             | 240,360             | all   | Black,White | 30
[brand: MSI]
MAG CORELIQUID E, MAG CORELIQUID R V2                  | 240,360             | all   | Black,White | 45
[brand: ASUS]
ROG Strix LC III ARGB, Prime LC ARGB                   | 240,360             | all   | Black       | 70
ROG Ryujin III ARGB                                    | 240,360             | all   | Black,White | 230
[brand: Lian Li]
Galahad II Trinity, Galahad II Trinity SL-INF          | 240,360             | all   | Black,White | 80
[brand: Thermalright]
Frozen Notte ARGB, Frozen Prism ARGB, Aqua Elite V3    | 240,360             | all   | Black,White | 0
[brand: Fractal Design]
Lumen S24, Lumen S24 RGB                               | 240                 | all   | -           | 55
Lumen S36, Lumen S36 RGB                               | 360                 | all   | -           | 55
[brand: Thermaltake]
TH V2 ARGB Sync                                        | 120,240,280,360,420 | all   | Black,White | 35
[brand: Endorfy]
Navis F, Navis F ARGB                                  | 240,360             | all   | -           | 30
[brand: EK]
Nucleus AIO CR Lux D-RGB                               | 240,360             | all   | Black,White | 100
[brand: Phanteks]
Glacier One D30                                        | 240,360,420         | all   | Black,White | 85
[brand: Gigabyte]
AORUS WATERFORCE X                                     | 240,280,360         | all   | -           | 150
"""

MOUNTS = """
mount   | sockets
all     | AM4 AM5 LGA1150 LGA1151 LGA1155 LGA1200 LGA1700 LGA1851
new     | AM4 AM5 LGA1700 LGA1851
old     | AM4 LGA1150 LGA1151 LGA1155 LGA1200
lga115x | LGA1150 LGA1151 LGA1155 LGA1200
lga1700 | LGA1700 LGA1851
am4     | AM4
am5     | AM5
"""

# `*` stands for the size, and `each` is the price in euros of one fan.
FANS = """
model                                                        | size                   | colour      | pack  | each
[brand: Noctua]
NF-A4x10 PWM, NF-A4x10 FLX, NF-A4x20 PWM, NF-A4x20 FLX       | 40                     | Brown       | 1     | 15
NF-A6x25 PWM, NF-A6x25 FLX                                   | 60                     | Brown       | 1     | 16
NF-A8 PWM, NF-A8 FLX, NF-A8 ULN                              | 80                     | Brown       | 1     | 17
NF-A9 PWM, NF-A9x14 PWM                                      | 92                     | Brown,Black | 1     | 19
NF-A12x25 PWM, NF-A12x15 PWM, NF-F12 PWM, NF-S12A PWM        | 120                    | Brown,Black | 1     | 27
NF-P12 redux-1300, NF-P12 redux-1700 PWM                     | 120                    | Grey        | 1     | 15
NF-A14 PWM, NF-A14x25 G2 PWM                                 | 140                    | Brown,Black | 1     | 31
NF-A20 PWM                                                   | 200                    | Brown,Black | 1     | 34
[brand: ARCTIC]
P8 PWM PST, P8 Max, F8, F8 PWM PST                           | 80                     | Black       | 1,5   | 6
F9, F9 PWM PST, F9 Silent                                    | 92                     | Black       | 1     | 6
P12, P12 PWM PST, P12 Max, F12 PWM PST                       | 120                    | Black,White | 1,5   | 7
P12 PWM PST A-RGB                                            | 120                    | Black,White | 1,3   | 13
P12 Slim PWM PST                                             | 120                    | Black       | 1,3   | 8
P14, P14 PWM PST, P14 Max, F14 PWM PST                       | 140                    | Black,White | 1,5   | 9
P14 PWM PST A-RGB                                            | 140                    | Black,White | 1,3   | 15
[brand: be quiet!]
Pure Wings 2, Pure Wings 2 PWM                               | 80,92,120,140          | Black       | 1     | 10
Pure Wings 3 PWM, Pure Wings 3 PWM High-Speed                | 120,140                | Black,White | 1     | 13
Silent Wings 4 PWM, Silent Wings Pro 4 PWM                   | 120,140                | Black,White | 1     | 26
Light Wings PWM, Light Wings PWM High-Speed                  | 120,140                | Black,White | 1,3   | 23
Light Wings LX PWM, Light Wings LX PWM High-Speed            | 120,140                | Black,White | 1,3   | 16
[brand: Corsair]
LL* RGB, QL* RGB, SP* RGB ELITE, AF* RGB ELITE               | 120                    | Black,White | 1,3   | 27
QL* RGB, SP* RGB ELITE, AF* RGB ELITE                        | 140                    | Black,White | 1,2   | 31
RS* PWM, RS* ARGB                                            | 120                    | Black,White | 1,3   | 14
RS* PWM, RS* ARGB                                            | 140                    | Black,White | 1,2   | 17
iCUE LINK QX* RGB, iCUE LINK RX* RGB, iCUE LINK LX* RGB      | 120                    | Black,White | 1,3   | 38
iCUE LINK QX* RGB, iCUE LINK RX* RGB, iCUE LINK LX* RGB      | 140                    | Black,White | 1,2   | 43
[brand: Lian Li]
UNI FAN SL* V2, UNI FAN AL* V2, UNI FAN SL-INF, UNI FAN TL   | 120                    | Black,White | 1,3   | 29
UNI FAN SL* V2, UNI FAN AL* V2, UNI FAN SL-INF, UNI FAN TL   | 140                    | Black,White | 1     | 33
UNI FAN SL-INF Reverse, UNI FAN TL Reverse, UNI FAN TL LCD   | 120,140                | Black,White | 1     | 36
[brand: NZXT]
F*P, F*Q                                                     | 120,140                | Black,White | 1     | 16
F* RGB, F* RGB Core, F* RGB Duo                              | 120                    | Black,White | 1,3   | 25
F* RGB, F* RGB Core, F* RGB Duo                              | 140                    | Black,White | 1,2   | 28
[brand: Fractal Design]
Aspect, Aspect RGB, Aspect RGB PWM                           | 120,140                | Black,White | 1     | 13
Prisma AL, Prisma AL PWM                                     | 120,140                | -           | 1,3   | 20
[brand: Thermalright]
TL-C12C PWM, TL-C12C-S ARGB, TL-S12 ARGB                     | 120                    | Black,White | 1,3,5 | 5
[brand: Phanteks]
D30 D-RGB, D30 D-RGB Reverse, M25 D-RGB                      | 120,140                | Black,White | 1,3   | 22
T30                                                          | 120                    | Grey        | 1,3   | 30
[brand: Cooler Master]
SickleFlow ARGB, MasterFan MF* Halo                          | 120                    | Black,White | 1,3   | 15
[brand: Thermaltake]
CT* PWM, CT* ARGB Sync                                       | 120,140                | Black,White | 2     | 12
TOUGHFAN Pro                                                 | 120,140                | Black,White | 1,2   | 22
SWAFAN EX RGB                                                | 120,140                | Black,White | 3     | 33
[brand: DeepCool]
FC* ARGB, FK* PWM                                            | 120                    | Black       | 1,3   | 12
[brand: Endorfy]
Fluctus PWM, Fluctus PWM ARGB, Stratus PWM, Stratus PWM ARGB | 120,140                | Black       | 1     | 11
[brand: Noiseblocker]
BlackSilentPRO                                               | 40,50,60,80,92,120,140 | Black       | 1     | 12
[brand: Scythe]
Kaze Flex PWM                                                | 92,120,140             | Black       | 1     | 13
"""

PASTES = """
model               | grams          | per_gram
[brand: ARCTIC]
MX-2                | 4,8,30,65      | 0.35
MX-4                | 2,4,8,20,45    | 0.5
MX-6                | 2,4,8          | 0.8
[brand: Noctua]
NT-H1               | 3.5,10         | 1.1
NT-H2               | 3.5,10         | 2.1
[brand: Thermal Grizzly]
Kryonaut            | 1,5.55,11.1,37 | 2.4
Kryonaut Extreme    | 2,33.84        | 3
Hydronaut, Aeronaut | 1,3.9,7.8,26   | 1.5
Duronaut            | 2,6            | 2.6
[brand: Thermalright]
TF7, TF8, TFX       | 2              | 1.5
[brand: Gelid]
GC-Extreme          | 1,3.5,10       | 1.8
[brand: Arctic Silver]
5                   | 3.5,12         | 1.4
[brand: Corsair]
TM30, XTM70         | 3              | 2.5
"""


def coolers() -> Iterator[Product]:
    yield from products(
        "cpu-cooler",
        map(_cooler, variants(AIR_COOLERS, MOUNTS)),
        "{model} Air CPU Cooler, {colour}",
        cooler_type="air",
        height_mm="{height}",
        supported_sockets="{sockets}",
    )
    yield from products(
        "cpu-cooler",
        map(_cooler, variants(LIQUID_COOLERS, MOUNTS)),
        "{model} {radiator}mm Liquid CPU Cooler, {colour}",
        cooler_type="liquid",
        size_mm="{radiator}",
        supported_sockets="{sockets}",
    )


def fans() -> Iterator[Product]:
    return products(
        "case-fan", map(_fan, variants(FANS)), "{model} {size}mm Case Fan, {colour}, {pack}", size_mm="{size}"
    )


def thermal_pastes() -> Iterator[Product]:
    tubes = (tube | {"eur": str(4 + float(tube["grams"]) * float(tube["per_gram"]))} for tube in variants(PASTES))
    return products("thermal-paste", tubes, "{model} Thermal Paste, {grams}g")


def _cooler(variant: Variant) -> Variant:
    return variant | {
        "sockets": variant["sockets"].replace(" ", "|"),
        "radiator_eur": str(int(variant.get("radiator", 0)) / 5),
    }


def _fan(variant: Variant) -> Variant:
    count = int(variant["pack"])
    return variant | {
        "model": variant["model"].replace("*", variant["size"]),
        "pack": f"{count}-Pack" if count > 1 else "",
        "eur": str(int(variant["each"]) * (0.15 + 0.85 * count)),
    }
