"""Monitors, keyboards and mice."""

from collections.abc import Iterator

from inventory.demo.tables import Product, products, variants

MONITORS = """
model                                             | inches   | resolution | hz  | panel | eur
[brand: Dell; mpn: {model}]
P2219H, P2222H                                    | 21.5     | 1920x1080  | 60  | IPS   | 130
P2419H, P2422H, P2422HE, U2419H, U2422H           | 23.8     | 1920x1080  | 60  | IPS   | 180
P2425H, P2425HE, S2425H, S2425HS                  | 23.8     | 1920x1080  | 100 | IPS   | 160
U2412M, U2415, P2423                              | 24       | 1920x1200  | 60  | IPS   | 210
P2719H, P2722H, P2722HE                           | 27       | 1920x1080  | 60  | IPS   | 210
P2725H, P2725HE, S2725H, S2725HS                  | 27       | 1920x1080  | 100 | IPS   | 190
P2720D, P2723D, P2723DE, U2719D, U2722D, U2722DE  | 27       | 2560x1440  | 60  | IPS   | 320
U2724D, U2724DE                                   | 27       | 2560x1440  | 120 | IPS   | 410
S2721DGF, G2724D                                  | 27       | 2560x1440  | 165 | IPS   | 280
S2721QS, S2722QC                                  | 27       | 3840x2160  | 60  | IPS   | 320
P2723QE, U2720Q, U2723QE                          | 27       | 3840x2160  | 60  | IPS   | 520
P3223QE, U3223QE                                  | 31.5     | 3840x2160  | 60  | IPS   | 730
S3422DWG                                          | 34       | 3440x1440  | 144 | VA    | 390
AW3423DWF                                         | 34       | 3440x1440  | 165 | OLED  | 790
AW2725DF                                          | 27       | 2560x1440  | 360 | OLED  | 740
AW3225QF                                          | 32       | 3840x2160  | 240 | OLED  | 1050
[brand: LG; mpn: {model}]
24MK600M-B, 24MP60G-B, 24MP400-B                  | 23.8     | 1920x1080  | 75  | IPS   | 105
24GN600-B, 24GN650-B, 24GN60R-B                   | 23.8     | 1920x1080  | 144 | IPS   | 150
27QN600-B, 27QN880-B                              | 27       | 2560x1440  | 75  | IPS   | 240
27GL83A-B, 27GL850-B, 27GN800-B                   | 27       | 2560x1440  | 144 | IPS   | 260
27GP850-B, 27GR75Q-B                              | 27       | 2560x1440  | 165 | IPS   | 280
27GR95QE-B, 27GS95QE-B                            | 27       | 2560x1440  | 240 | OLED  | 690
27UL500-W, 27UL650-W, 27UP650-W, 27UP850-W        | 27       | 3840x2160  | 60  | IPS   | 290
27GR93U-B, 27GP950-B                              | 27       | 3840x2160  | 144 | IPS   | 560
32GN600-B, 32GN650-B                              | 31.5     | 2560x1440  | 165 | VA    | 260
29WP500-B, 29WP60G-B                              | 29       | 2560x1080  | 75  | IPS   | 180
34WP65C-B, 34GP63A-B                              | 34       | 3440x1440  | 160 | VA    | 340
[brand: Samsung]
T35F, S31C                                        | 24,27    | 1920x1080  | 75  | IPS   | 115
Odyssey G3 G32A                                   | 24,27,32 | 1920x1080  | 165 | VA    | 170
Odyssey G5 G55C                                   | 27,32    | 2560x1440  | 165 | VA    | 230
Odyssey G7 G75T, Odyssey G6 G65B                  | 27,32    | 2560x1440  | 240 | VA    | 480
ViewFinity S8 S80PB                               | 27,32    | 3840x2160  | 60  | IPS   | 410
Odyssey OLED G8 G80SD                             | 32       | 3840x2160  | 240 | OLED  | 960
Odyssey OLED G9 G93SC, Odyssey OLED G9 G95SC      | 49       | 5120x1440  | 240 | OLED  | 1200
[brand: ASUS; mpn: {model}]
VA24EHE, VA24DQ, VY249HE, VZ249HE                 | 23.8     | 1920x1080  | 75  | IPS   | 105
VG248QE                                           | 24       | 1920x1080  | 144 | TN    | 170
VG259QM                                           | 24.5     | 1920x1080  | 280 | IPS   | 250
VG27AQ, VG27AQZ                                   | 27       | 2560x1440  | 165 | IPS   | 270
VG27AQ3A, XG27ACS                                 | 27       | 2560x1440  | 180 | IPS   | 260
PA278QV, PA278CV                                  | 27       | 2560x1440  | 75  | IPS   | 310
PA279CV, PA279CRV                                 | 27       | 3840x2160  | 60  | IPS   | 470
PG27AQDM, XG27AQDMG                               | 27       | 2560x1440  | 240 | OLED  | 720
PG32UCDM                                          | 32       | 3840x2160  | 240 | OLED  | 1300
[brand: AOC; mpn: {model}]
24B2XH, 24B2XDA, 24P2Q, 24P2C                     | 23.8     | 1920x1080  | 75  | IPS   | 115
24G2SP, 24G2SPU, 24G2SPAE                         | 23.8     | 1920x1080  | 165 | IPS   | 140
24G4X, 24G4XE                                     | 23.8     | 1920x1080  | 180 | IPS   | 125
C27G2ZE, C27G2ZU                                  | 27       | 1920x1080  | 240 | VA    | 190
Q27G4X, Q27G4XF                                   | 27       | 2560x1440  | 180 | IPS   | 190
CU34G2X                                           | 34       | 3440x1440  | 144 | VA    | 320
[brand: Gigabyte; mpn: {model}]
M27Q, GS27Q                                       | 27       | 2560x1440  | 165 | IPS   | 240
M28U                                              | 28       | 3840x2160  | 144 | IPS   | 470
M32U                                              | 31.5     | 3840x2160  | 144 | IPS   | 640
G34WQC                                            | 34       | 3440x1440  | 144 | VA    | 360
M34WQ                                             | 34       | 3440x1440  | 144 | IPS   | 430
[brand: BenQ; mpn: {model}]
GW2480, GW2480T, GW2475H, BL2480                  | 23.8     | 1920x1080  | 60  | IPS   | 115
GW2780, GW2780T, BL2780                           | 27       | 1920x1080  | 60  | IPS   | 145
XL2540K, XL2546K                                  | 24.5     | 1920x1080  | 240 | TN    | 420
PD2700U, PD2705U, PD2706U                         | 27       | 3840x2160  | 60  | IPS   | 460
[brand: HP]
E24 G4, E24u G4, Z24f G3                          | 23.8     | 1920x1080  | 60  | IPS   | 190
E27q G5, E27u G5                                  | 27       | 2560x1440  | 75  | IPS   | 310
[brand: Lenovo]
ThinkVision T24i-20, ThinkVision T24i-30          | 23.8     | 1920x1080  | 60  | IPS   | 170
ThinkVision T27h-30, ThinkVision P27h-30          | 27       | 2560x1440  | 60  | IPS   | 330
[brand: iiyama; mpn: {model}]
XU2493HS-B5, XUB2493HS-B5, XUB2492HSU-B5          | 23.8     | 1920x1080  | 75  | IPS   | 125
XU2492HSU-B6, XUB2492HSU-B6, XUB2492HSU-W6        | 23.8     | 1920x1080  | 100 | IPS   | 130
XU2792QSU-B6, XUB2792QSU-B6, XUB2792QSU-W6        | 27       | 2560x1440  | 100 | IPS   | 205
G2470HSU-B1, GB2470HSU-B1, GB2470HSU-B5           | 23.8     | 1920x1080  | 165 | IPS   | 150
GB2770QSU-B1, GB2770QSU-B5                        | 27       | 2560x1440  | 165 | IPS   | 270
[brand: EIZO]
FlexScan EV2456, FlexScan EV2485, FlexScan EV2495 | 24.1     | 1920x1200  | 60  | IPS   | 430
FlexScan EV2760, FlexScan EV2781, FlexScan EV2795 | 27       | 2560x1440  | 60  | IPS   | 650
[brand: MSI; mpn: {model}]
G2412, G2422                                      | 23.8     | 1920x1080  | 170 | IPS   | 130
G274QPF, G274QPF-QD, G272QPF                      | 27       | 2560x1440  | 170 | IPS   | 240
MAG 271QPX, MPG 271QRX                            | 27       | 2560x1440  | 360 | OLED  | 740
MAG 321UPX, MPG 321URX                            | 31.5     | 3840x2160  | 240 | OLED  | 1020
[brand: Philips; mpn: {model}]
241V8LA, 242V8LA                                  | 23.8     | 1920x1080  | 75  | VA    | 98
243V7QDAB, 242E2FA, 242B1                         | 23.8     | 1920x1080  | 75  | IPS   | 120
275E2FAE, 275B1, 276B1                            | 27       | 2560x1440  | 75  | IPS   | 240
"""

# The heading gives the layouts that the maker sells.
KEYBOARDS = """
model                                  | link                | switches                 | colour              | eur
[brand: Logitech; layout: US, UK, German, French, Nordic, Spanish, Italian, Swiss]
K120                                   | Wired               | -                        | Black               | 14
K270                                   | Wireless            | -                        | Black               | 29
K380                                   | Bluetooth           | -                        | Graphite,White,Rose | 42
K400 Plus                              | Wireless            | -                        | Black               | 38
Signature K650, Wave Keys              | Wireless            | -                        | Graphite,White      | 58
MX Keys S, MX Keys Mini                | Wireless            | -                        | Graphite,Pale Grey  | 108
MX Mechanical, MX Mechanical Mini      | Wireless            | Tactile                  | Graphite            | 155
G213 Prodigy                           | Wired Gaming        | -                        | Black               | 58
G413 SE, G413 TKL SE                   | Wired Mechanical    | Tactile                  | Black               | 70
[brand: Logitech; layout: US, UK, German, French, Nordic]
G512                                   | Wired Mechanical    | GX Brown,GX Red,GX Blue  | Carbon              | 105
G915, G915 TKL                         | Wireless Mechanical | Tactile,Linear,Clicky    | Carbon              | 195
G PRO X TKL                            | Wireless Mechanical | Tactile                  | Black,White         | 190
[brand: Keychron; layout: US, UK, German, French, Nordic]
K2 Pro, K4 Pro, K8 Pro, K10 Pro        | Wireless Mechanical | Red,Brown                | -                   | 115
K1 Max, K3 Max, K5 Max                 | Wireless Mechanical | Red,Brown                | -                   | 125
V1 Max, V3 Max, V5 Max, V6 Max         | Wireless Mechanical | Red,Brown,Banana         | -                   | 118
Q1 Max, Q3 Max, Q6 Max                 | Wireless Mechanical | Red,Brown,Banana         | Black               | 235
[brand: Cherry; layout: US, UK, German, French, Nordic, Spanish]
KC 1000, STREAM                        | Wired               | -                        | Black,Grey          | 22
KC 6000 SLIM                           | Wired               | -                        | Black,Silver        | 36
KW 9100 SLIM                           | Wireless            | -                        | Black               | 58
[brand: Cherry; layout: US, UK, German, French]
G80-3000                               | Wired Mechanical    | MX Black,MX Blue         | Black,Grey          | 88
MX BOARD 3.0 S                         | Wired Mechanical    | MX Red,MX Brown,MX Blue  | Black,White         | 90
[brand: Corsair; layout: US, UK, German, French, Nordic]
K55 RGB PRO, K55 CORE RGB              | Wired Gaming        | -                        | Black               | 52
K70 RGB PRO                            | Wired Mechanical    | MX Red,MX Brown,MX Speed | Black               | 165
K65 RGB MINI                           | Wired Mechanical    | MX Red,MX Speed          | Black,White         | 110
K70 CORE RGB                           | Wired Mechanical    | MLX Red                  | Black               | 98
K100 RGB                               | Wired Mechanical    | OPX,MX Speed             | Black               | 240
[brand: Razer; layout: US, UK, German, French, Nordic]
Ornata V3, Ornata V3 X, Ornata V3 TKL  | Wired Gaming        | -                        | Black               | 65
BlackWidow V3, BlackWidow V4           | Wired Mechanical    | Green,Yellow             | Black               | 145
BlackWidow V4 X                        | Wired Mechanical    | Green,Yellow             | Black               | 130
Huntsman Mini                          | Wired Optical       | Red,Purple               | Black,Mercury       | 115
Huntsman V2, Huntsman V2 TKL           | Wired Optical       | Red,Purple               | Black               | 165
[brand: SteelSeries; layout: US, UK, German, French, Nordic]
Apex 3, Apex 3 TKL                     | Wired Gaming        | -                        | Black               | 62
Apex 7, Apex 7 TKL                     | Wired Mechanical    | Red,Brown,Blue           | Black               | 150
Apex Pro, Apex Pro TKL, Apex Pro Mini  | Wired Mechanical    | OmniPoint                | Black               | 210
[brand: Ducky; layout: US, UK, German, Nordic]
One 3, One 3 TKL, One 3 SF, One 3 Mini | Wired Mechanical    | MX Red,MX Brown,MX Blue  | Black,White         | 130
[brand: HyperX; layout: US, UK, German, Nordic]
Alloy Origins, Alloy Origins Core      | Wired Mechanical    | Red,Aqua                 | Black               | 98
[brand: Dell; layout: US, UK, German, French, Nordic, Spanish, Italian]
KB216                                  | Wired               | -                        | Black,White         | 17
KB500, KB700, KB900                    | Wireless            | -                        | Black               | 55
[brand: HP; layout: US, UK, German, French, Nordic, Spanish, Italian]
125, 320K                              | Wired               | -                        | Black               | 18
455, 975                               | Wireless            | -                        | Black               | 60
[brand: Lenovo; layout: US, UK, German, French, Nordic, Spanish, Italian]
Preferred Pro II                       | Wired               | -                        | Black               | 26
ThinkPad TrackPoint II                 | Wireless            | -                        | Black               | 105
[brand: ASUS; layout: US, UK, German, French, Nordic]
ROG Strix Scope II 96, ROG Azoth       | Wireless Mechanical | NX Snow,NX Storm         | Black,White         | 190
ROG Strix Scope RX                     | Wired Optical       | RX Red,RX Blue           | Black               | 125
TUF Gaming K1                          | Wired Gaming        | -                        | Black               | 48
[brand: Endorfy; layout: US, German]
Thock, Thock TKL, Thock 75%            | Wired Mechanical    | Red,Brown                | Black               | 65
[brand: Sharkoon; layout: US, German, French, Italian, Spanish]
SKILLER SGK3, PureWriter RGB           | Wired Mechanical    | Red,Blue                 | Black               | 68
PureWriter TKL RGB                     | Wired Mechanical    | Red,Blue                 | Black               | 68
"""

MICE = """
model                                            | link                          | colour                      | eur
[brand: Logitech]
B100, M100                                       | Wired                         | Black,White                 | 9
M171, M185, M220 Silent                          | Wireless                      | Grey,Blue,Red               | 16
M330 Silent Plus                                 | Wireless                      | Black,Blue,Red              | 29
Pebble 2 M350s, M240 Silent                      | Bluetooth                     | Graphite,White,Rose         | 24
Signature M650, Signature M650 L                 | Wireless                      | Graphite,White,Rose         | 40
Lift Vertical, MX Anywhere 3S                    | Wireless                      | Graphite,Pale Grey,Rose     | 74
MX Master 3, MX Master 3S                        | Wireless                      | Graphite,Black,Grey         | 100
M705 Marathon, M720 Triathlon                    | Wireless                      | Black                       | 48
G102 LIGHTSYNC, G203 LIGHTSYNC                   | Wired Gaming                  | Black,White,Blue,Lilac      | 28
G305 LIGHTSPEED                                  | Wireless Gaming               | Black,White,Blue,Lilac,Mint | 46
G403 HERO, G502 HERO                             | Wired Gaming                  | Black                       | 55
G502 X                                           | Wired Gaming                  | Black,White                 | 68
G502 X LIGHTSPEED, G502 X PLUS                   | Wireless Gaming               | Black,White                 | 125
PRO X SUPERLIGHT, PRO X SUPERLIGHT 2             | Wireless Gaming               | Black,White,Magenta         | 130
[brand: Razer]
DeathAdder Essential                             | Wired Gaming                  | Black,White                 | 26
DeathAdder V2, DeathAdder V3, Basilisk V3, Cobra | Wired Gaming                  | Black                       | 58
DeathAdder V3 Pro, Basilisk V3 Pro, Cobra Pro    | Wireless Gaming               | Black,White                 | 140
Viper V2 Pro, Viper V3 Pro                       | Wireless Gaming               | Black,White                 | 150
Orochi V2                                        | Wireless Gaming               | Black,White,Quartz          | 62
[brand: SteelSeries]
Rival 3, Rival 5, Prime, Sensei Ten              | Wired Gaming                  | Black                       | 48
Aerox 3 Wireless                                 | Gaming                        | Onyx,Snow                   | 85
[brand: Corsair]
HARPOON RGB PRO, KATAR PRO, KATAR PRO XT         | Wired Gaming                  | Black                       | 28
M65 RGB ELITE, M75                               | Wired Gaming                  | Black,White                 | 62
M75 AIR, M65 RGB ULTRA                           | Wireless Gaming               | Black,White                 | 110
[brand: Glorious]
Model O, Model O-, Model D, Model D-, Model I    | Wired Gaming                  | Black,White                 | 54
Model O 2, Model D 2, Model I 2                  | Wireless Gaming               | Black,White                 | 95
[brand: HyperX]
Pulsefire Haste, Pulsefire Haste 2               | Wired Gaming, Wireless Gaming | Black,White                 | 62
[brand: ZOWIE]
EC1-C, EC2-C, EC3-C, FK2-C, ZA13-C, S2-C         | Wired Gaming                  | Black                       | 72
[brand: Cherry]
MC 1000, GENTIX                                  | Wired                         | Black,Grey                  | 12
[brand: Dell]
MS116                                            | Wired                         | Black,White                 | 11
MS3320W, MS5120W                                 | Wireless                      | Black,Titan Grey            | 30
[brand: Microsoft]
Wireless Mobile 1850                             | -                             | Black,Red,Blue,Purple       | 15
Surface Arc                                      | Bluetooth                     | Black,Grey,Ice Blue         | 75
[brand: ASUS]
ROG Gladius III AimPoint, ROG Keris AimPoint     | Wireless Gaming               | Black,White                 | 90
ROG Harpe Ace, ROG Keris II Ace                  | Wireless Gaming               | Black,White                 | 135
[brand: Endgame Gear]
XM1r, OP1, OP1 8k                                | Wired Gaming                  | Black,White                 | 62
XM2we, OP1we                                     | Wireless Gaming               | Black,White                 | 85
[brand: Pulsar]
X2 V2, X2 V2 Mini, X2H, X2H Mini, Xlite V3       | Wireless Gaming               | Black,White,Red             | 100
"""


def monitors() -> Iterator[Product]:
    return products(
        "monitor",
        variants(MONITORS),
        '{model} {inches}" {resolution} {hz}Hz {panel} Monitor',
        screen_in="{inches}",
        resolution="{resolution}",
        refresh_hz="{hz}",
        panel="{panel}",
    )


def keyboards() -> Iterator[Product]:
    boards = (
        board | {"switches": f"{board['switches']} Switches" if board["switches"] else ""}
        for board in variants(KEYBOARDS)
    )
    return products("keyboard", boards, "{model} {link} Keyboard, {switches}, {layout} Layout, {colour}")


def mice() -> Iterator[Product]:
    return products("mouse", variants(MICE), "{model} {link} Mouse, {colour}")
