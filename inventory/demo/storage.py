"""Solid-state drives and hard drives."""

from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

# In both tables a `size` under 100 is in terabytes, and `per_tb` is the price in euros.
SSDS = """
line                                             | kind        | size                                   | per_tb
[brand: Samsung; mpn: MZ-{line_code}{size_code}BW]
860 EVO=76E, 870 EVO=77E                         | sata        | 250=250,500=500,1=1T0,2=2T0,4=4T0      | 75
870 QVO=77Q                                      | sata        | 1=1T0,2=2T0,4=4T0,8=8T0                | 62
860 EVO=N6E                                      | m2sata      | 250=250,500=500,1=1T0,2=2T0            | 80
970 EVO=V7E, 970 EVO Plus=V7S                    | gen3        | 250=250,500=500,1=1T0,2=2T0            | 70
980=V8V                                          | gen3        | 250=250,500=500,1=1T0                  | 60
980 PRO=V8P                                      | gen4        | 250=250,500=500,1=1T0,2=2T0            | 75
990 EVO Plus=V9S                                 | gen4        | 1=1T0,2=2T0,4=4T0                      | 62
990 PRO=V9P                                      | gen4        | 1=1T0,2=2T0,4=4T0                      | 78
9100 PRO=VAP                                     | gen5        | 1=1T0,2=2T0,4=4T0,8=8T0                | 125
[brand: Western Digital; mpn: WDS{size_code}{line_code}]
Green=3G0A                                       | sata        | 240=240G,480=480G,1=100T               | 50
Blue SA510=3B0A, Red SA500=1R0A                  | sata        | 500=500G,1=100T,2=200T,4=400T          | 70
Blue SA510=3B0B, Red SA500=1R0B                  | m2sata      | 500=500G,1=100T,2=200T                 | 70
Blue SN550=2B0C, Blue SN570=3B0C                 | gen3        | 250=250G,500=500G,1=100T,2=200T        | 52
Red SN700=1R0C, Black SN750=3X0C                 | gen3        | 250=250G,500=500G,1=100T,2=200T,4=400T | 85
Blue SN580=3B0E, Black SN770=3X0E                | gen4        | 250=250G,500=500G,1=100T,2=200T        | 56
Blue SN5000=4B0E, Black SN7100=4X0E              | gen4        | 500=500G,1=100T,2=200T,4=400T          | 60
Black SN850X=2X0E                                | gen4        | 1=100T,2=200T,4=400T,8=800T            | 75
Black SN850X Heatsink=2XHE                       | gen4        | 1=100T,2=200T,4=400T,8=800T            | 82
Black SN770M=3X0G                                | short       | 500=500G,1=100T,2=200T                 | 85
[brand: Crucial; mpn: CT{gb}{line_code}]
BX500=BX500SSD1                                  | sata        | 240,480,1,2,4                          | 50
MX500=MX500SSD1                                  | sata        | 250,500,1,2,4                          | 62
MX500=MX500SSD4                                  | m2sata      | 250,500,1                              | 65
P2=P2SSD8, P5=P5SSD8                             | gen3        | 250,500,1,2                            | 55
P3=P3SSD8                                        | gen3        | 500,1,2,4                              | 50
P3 Plus=P3PSSD8, P310=P310SSD8, T500=T500SSD8    | gen4        | 500,1,2,4                              | 60
P310=P310SSD2                                    | short       | 1,2                                    | 72
T700=T700SSD3, T700 Heatsink=T700SSD5            | gen5        | 1,2,4                                  | 115
T705=T705SSD3, T705 Heatsink=T705SSD5            | gen5        | 1,2,4                                  | 130
[brand: Kingston; mpn: {line_code}/{gb}G]
A400=SA400S37                                    | sata        | 120,240,480,960                        | 48
KC600=SKC600                                     | sata        | 256,512,1024,2048                      | 75
DC600M=SEDC600M                                  | sata        | 480,960,1920,3840,7680                 | 140
NV1=SNVS                                         | gen3        | 250,500,1,2                            | 48
NV2=SNV2S, NV3=SNV3S, FURY Renegade=SFYR         | gen4        | 500,1,2,4                              | 56
KC3000=SKC3000                                   | gen4        | 512,1024,2048,4096                     | 68
[brand: Seagate]
BarraCuda 120, IronWolf 125                      | sata        | 250,500,1,2                            | 85
FireCuda 530, FireCuda 530 Heatsink              | gen4        | 500,1,2,4                              | 90
[brand: Corsair]
MP510                                            | gen3        | 240,480,960,1920                       | 65
MP600 PRO LPX, MP600 PRO NH                      | gen4        | 500,1,2,4,8                            | 80
MP600 CORE XT, MP600 ELITE, MP600 PRO XT         | gen4        | 1,2,4                                  | 68
MP600 MINI, MP600 CORE MINI                      | short       | 1,2                                    | 85
MP700 PRO                                        | gen5        | 1,2,4                                  | 135
[brand: Lexar]
NS100                                            | sata        | 128,256,512,1,2                        | 50
NM620                                            | gen3        | 256,512,1,2                            | 50
NM790                                            | gen4        | 512,1,2,4                              | 60
NM710, NQ790                                     | gen4        | 500,1,2                                | 54
[brand: ADATA]
Ultimate SU650, Ultimate SU630                   | sata        | 240,480,960                            | 46
Ultimate SU800                                   | sata,m2sata | 128,256,512,1                          | 60
XPG SX8200 Pro, XPG GAMMIX S11 Pro               | gen3        | 256,512,1,2                            | 58
LEGEND 800, LEGEND 960 MAX, XPG GAMMIX S70 BLADE | gen4        | 1,2                                    | 64
[brand: TeamGroup]
CX2, GX2, T-Force Vulcan Z                       | sata        | 256,512,1,2                            | 46
MP33, MP34                                       | gen3        | 256,512,1,2                            | 50
MP44, MP44L                                      | gen4        | 1,2,4                                  | 58
MP44S                                            | short       | 1,2                                    | 75
[brand: Patriot]
P210, P220                                       | sata        | 128,256,512,1,2                        | 44
P300                                             | gen3        | 128,256,512,1,2                        | 48
Viper VP4300 Lite, P400 Lite                     | gen4        | 500,1,2,4                              | 55
[brand: Sabrent]
Rocket                                           | gen3        | 256,512,1,2,4                          | 70
Rocket 4 Plus                                    | gen4        | 500,1,2,4,8                            | 95
Rocket 2230                                      | short       | 256,512,1                              | 95
[brand: Transcend]
SSD230S                                          | sata        | 128,256,512,1,2,4                      | 70
MTS830S                                          | m2sata      | 128,256,512,1,2                        | 75
MTE220S                                          | gen3        | 256,512,1,2                            | 68
[brand: Kioxia]
EXCERIA                                          | sata        | 240,480,960                            | 50
EXCERIA G2                                       | gen3        | 500,1,2                                | 52
EXCERIA PLUS G3, EXCERIA PRO                     | gen4        | 1,2                                    | 64
[brand: Micron]
5300 PRO, 5400 PRO                               | sata        | 240,480,960,1920,3840,7680             | 150
[brand: Silicon Power]
Ace A55                                          | sata,m2sata | 128,256,512,1                          | 46
P34A60, P34A80                                   | gen3        | 256,512,1,2                            | 52
UD90, US75                                       | gen4        | 1,2,4                                  | 54
[brand: SanDisk]
SSD Plus                                         | sata        | 240,480,1,2                            | 52
Ultra 3D                                         | sata        | 250,500,1,2,4                          | 68
[brand: PNY]
CS900                                            | sata        | 120,250,500,1,2                        | 48
CS1030                                           | gen3        | 250,500,1,2                            | 50
CS2140, XLR8 CS3140                              | gen4        | 1,2                                    | 68
[brand: Intel]
660p, 670p                                       | gen3        | 512,1,2                                | 55
D3-S4510, D3-S4520                               | sata        | 240,480,960,1920,3840,7680             | 140
[brand: SK hynix]
Gold P31                                         | gen3        | 500,1,2                                | 68
Platinum P41                                     | gen4        | 500,1,2                                | 76
[brand: MSI]
SPATIUM S270                                     | sata        | 240,480,960                            | 46
SPATIUM M450                                     | gen4        | 500,1,2                                | 54
SPATIUM M461, SPATIUM M480 PRO                   | gen4        | 1,2,4                                  | 62
[brand: GOODRAM]
CX400                                            | sata        | 128,256,512,1,2                        | 46
PX600                                            | gen4        | 250,500,1,2                            | 54
[brand: Verbatim]
Vi550 S3                                         | sata        | 128,256,512,1,2                        | 46
Vi560 S3                                         | m2sata      | 256,512,1                              | 50
Vi3000                                           | gen3        | 256,512,1,2                            | 50
[brand: Intenso]
Top Performance                                  | sata,m2sata | 128,256,512,1                          | 45
Premium                                          | gen3        | 250,500,1,2                            | 48
[brand: Solidigm]
P41 Plus, P44 Pro                                | gen4        | 512,1,2                                | 64
P41 Plus                                         | short       | 512,1,2                                | 72
[brand: Gigabyte]
AORUS Gen4 7300                                  | gen4        | 1,2                                    | 72
AORUS Gen5 12000, AORUS Gen5 14000               | gen5        | 1,2                                    | 130
[brand: Acer]
Predator GM7000, Predator GM7                    | gen4        | 512,1,2,4                              | 60
FA100                                            | gen3        | 256,512,1,2                            | 50
"""

HARD_DRIVES = """
line                         | kind    | size                              | recording | per_tb
[brand: Seagate; mpn: ST{gb}{line_code}]
BarraCuda=DM004              | hdd     | 2,3,4,6,8                         | SMR       | 16
BarraCuda=LM048              | hdd25   | 500,1,2,4,5                       | SMR       | 24
BarraCuda Pro=DM0007         | hdd     | 4,6,8,10,12,14                    | CMR       | 27
IronWolf=VN008               | hdd     | 1,2,3,4,6,8,10,12                 | CMR       | 21
IronWolf Pro=NT001           | hdd     | 2,4,6,8,10,12,14,16,18,20,22,24   | CMR       | 23
SkyHawk=VX016                | hdd     | 1,2,4,6,8                         | CMR       | 19
SkyHawk AI=VE002             | hdd     | 8,10,12,16,18,20,24               | CMR       | 21
Exos 7E10=NM017B             | hdd     | 2,4,6,8,10                        | CMR       | 22
Exos 7E10=NM018B             | sas     | 2,4,6,8,10                        | CMR       | 23
Exos X16=NM001G              | hdd     | 10,12,14,16                       | CMR       | 17
Exos X16=NM002G              | sas     | 10,12,14,16                       | CMR       | 18
Exos X18=NM000J              | hdd     | 10,12,14,16,18                    | CMR       | 17
Exos X18=NM004J              | sas     | 10,12,14,16,18                    | CMR       | 18
Exos X24=NM002H              | hdd     | 12,16,20,24                       | CMR       | 19
Exos X24=NM007H              | sas     | 12,16,20,24                       | CMR       | 20
[brand: Western Digital; mpn: WD{size}{line_code}]
Blue=0EZAZ, Red=0EFAX        | hdd     | 2,3,4,6                           | SMR       | 18
Blue=0SPZX                   | hdd25   | 1,2                               | SMR       | 25
Black=003FZBX                | hdd     | 1,2,4,6,8,10                      | CMR       | 30
Red Plus=0EFPX, Purple=3PURZ | hdd     | 1,2,3,4,6,8,10,12,14              | CMR       | 21
Red Pro=1KFGX                | hdd     | 2,4,6,8,10,12,14,16,18,20,22,24   | CMR       | 25
Purple Pro=1PURP             | hdd     | 8,10,12,14,18,22                  | CMR       | 23
Gold=1KRYZ                   | hdd     | 1,2,4,6,8,10,12,14,16,18,20,22,24 | CMR       | 26
[brand: Western Digital]
Ultrastar DC HC310           | hdd,sas | 4,6                               | CMR       | 24
Ultrastar DC HC550           | hdd,sas | 14,16,18                          | CMR       | 18
Ultrastar DC HC580           | hdd,sas | 22,24                             | CMR       | 20
[brand: Toshiba]
P300                         | hdd     | 500,1,3                           | CMR       | 17
P300                         | hdd     | 2,4,6                             | SMR       | 16
L200                         | hdd25   | 1,2                               | SMR       | 23
N300, X300                   | hdd     | 4,6,8,10,12,14,16,18              | CMR       | 21
MG08                         | hdd,sas | 4,6,8,14,16                       | CMR       | 18
MG10                         | hdd,sas | 20,22                             | CMR       | 17
"""

KINDS = """
kind   | label                      | type | form     | interface | gen | eur
sata   | 2.5" SATA SSD              | SSD  | 2.5"     | SATA      | -   | 12
m2sata | M.2 2280 SATA SSD          | SSD  | M.2-2280 | SATA      | -   | 14
gen3   | M.2 2280 NVMe PCIe 3.0 SSD | SSD  | M.2-2280 | NVMe      | 3   | 14
gen4   | M.2 2280 NVMe PCIe 4.0 SSD | SSD  | M.2-2280 | NVMe      | 4   | 18
gen5   | M.2 2280 NVMe PCIe 5.0 SSD | SSD  | M.2-2280 | NVMe      | 5   | 40
short  | M.2 2230 NVMe PCIe 4.0 SSD | SSD  | M.2-2230 | NVMe      | 4   | 20
hdd    | 3.5" SATA Hard Drive       | HDD  | 3.5"     | SATA      | -   | 35
hdd25  | 2.5" SATA Hard Drive       | HDD  | 2.5"     | SATA      | -   | 32
sas    | 3.5" SAS Hard Drive        | HDD  | 3.5"     | SAS       | -   | 45
"""


def drives() -> Iterator[Product]:
    return products(
        "storage",
        map(_drive, variants(SSDS, KINDS) + variants(HARD_DRIVES, KINDS)),
        "{line} {capacity} {label}, {recording}",
        storage_type="{type}",
        form_factor="{form}",
        interface="{interface}",
        pcie_gen="{gen}",
        capacity_gb="{gb}",
        recording="{recording}",
    )


def _drive(variant: Variant) -> Variant:
    size = int(variant["size"])
    gb, unit = (size * 1000, "TB") if size < 100 else (size, "GB")
    return variant | {
        "gb": str(gb),
        "capacity": f"{size}{unit}",
        "recording": variant.get("recording", ""),
        "capacity_eur": str(gb * int(variant["per_tb"]) / 1000),
    }
