"""Network cards and cables."""

from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

WIRED_CARDS = """
model                                     | gbps | ports | medium | bus  | eur
[brand: Intel]
I210-T1, EXPI9301CT                       | 1    | 1     | RJ45   | PCIe | 42
I350-T2, I340-T2                          | 1    | 2     | RJ45   | PCIe | 95
I350-T4, I340-T4                          | 1    | 4     | RJ45   | PCIe | 170
I225-T1, I226-T1                          | 2.5  | 1     | RJ45   | PCIe | 55
X540-T1, X550-T1                          | 10   | 1     | RJ45   | PCIe | 190
X540-T2, X550-T2, X710-T2L                | 10   | 2     | RJ45   | PCIe | 280
X710-T4, X710-T4L                         | 10   | 4     | RJ45   | PCIe | 560
X520-DA1                                  | 10   | 1     | SFP+   | PCIe | 95
X520-DA2, X710-DA2                        | 10   | 2     | SFP+   | PCIe | 210
X710-DA4                                  | 10   | 4     | SFP+   | PCIe | 440
[brand: TP-Link]
TG-3468                                   | 1    | 1     | RJ45   | PCIe | 12
TX201                                     | 2.5  | 1     | RJ45   | PCIe | 24
TX401                                     | 10   | 1     | RJ45   | PCIe | 88
UE300, UE300C, UE306                      | 1    | 1     | RJ45   | USB  | 14
UE302C                                    | 2.5  | 1     | RJ45   | USB  | 28
[brand: ASUS]
PCE-C2500                                 | 2.5  | 1     | RJ45   | PCIe | 32
USB-C2500                                 | 2.5  | 1     | RJ45   | USB  | 36
XG-C100C                                  | 10   | 1     | RJ45   | PCIe | 92
XG-C100F                                  | 10   | 1     | SFP+   | PCIe | 98
[brand: Mellanox]
MCX311A-XCAT                              | 10   | 1     | SFP+   | PCIe | 55
MCX312A-XCBT, MCX312B-XCCT, MCX4121A-XCAT | 10   | 2     | SFP+   | PCIe | 120
[brand: Broadcom]
BCM5720-2P                                | 1    | 2     | RJ45   | PCIe | 65
BCM5719-4P                                | 1    | 4     | RJ45   | PCIe | 130
P210TP                                    | 10   | 2     | RJ45   | PCIe | 290
P210P                                     | 10   | 2     | SFP+   | PCIe | 230
[brand: StarTech]
ST1000SPEX2, ST1000SPEXI                  | 1    | 1     | RJ45   | PCIe | 34
USB31000S, US1GC30B                       | 1    | 1     | RJ45   | USB  | 28
ST10GSPEXNB                               | 10   | 1     | RJ45   | PCIe | 150
"""

WIRELESS_CARDS = """
model                                                                | standard | bus   | eur
[brand: Intel]
7265NGW, 8260NGW, 8265NGW, 9260NGW                                   | Wi-Fi 5  | M.2   | 14
9462NGW, 9560NGW                                                     | Wi-Fi 5  | CNVio | 12
AX200NGW                                                             | Wi-Fi 6  | M.2   | 17
AX201NGW                                                             | Wi-Fi 6  | CNVio | 16
AX210NGW                                                             | Wi-Fi 6E | M.2   | 21
AX211NGW, AX411NGW                                                   | Wi-Fi 6E | CNVio | 21
BE200NGW, BE202NGW                                                   | Wi-Fi 7  | M.2   | 29
BE201NGW                                                             | Wi-Fi 7  | CNVio | 29
[brand: TP-Link]
TL-WN781ND, TL-WN881ND                                               | Wi-Fi 4  | PCIe  | 13
TL-WN722N, TL-WN725N, TL-WN823N                                      | Wi-Fi 4  | USB   | 9
Archer T2E, Archer T4E, Archer T5E, Archer T6E                       | Wi-Fi 5  | PCIe  | 27
Archer T2U, Archer T2U Plus, Archer T3U, Archer T3U Plus, Archer T4U | Wi-Fi 5  | USB   | 17
Archer TX20E, Archer TX50E, Archer TX55E, Archer TX3000E             | Wi-Fi 6  | PCIe  | 38
Archer TX20U, Archer TX20U Plus, Archer TX20UH                       | Wi-Fi 6  | USB   | 30
Archer TXE72E, Archer TXE75E                                         | Wi-Fi 6E | PCIe  | 50
Archer TBE550E                                                       | Wi-Fi 7  | PCIe  | 78
[brand: ASUS]
PCE-AC51, PCE-AC56, PCE-AC58BT                                       | Wi-Fi 5  | PCIe  | 38
PCE-AX1800, PCE-AX3000, PCE-AX58BT                                   | Wi-Fi 6  | PCIe  | 42
USB-AX55 Nano, USB-AX56                                              | Wi-Fi 6  | USB   | 46
PCE-AXE5400, PCE-AXE59BT                                             | Wi-Fi 6E | PCIe  | 56
PCE-BE92BT                                                           | Wi-Fi 7  | PCIe  | 82
[brand: Gigabyte]
GC-WBAX200                                                           | Wi-Fi 6  | PCIe  | 34
GC-WBAX210                                                           | Wi-Fi 6E | PCIe  | 40
"""

# Each kind stops at the length that its standard allows for a passive cable.
CABLES = """
kind                                            | metres                 | colour                     | eur | per_metre
[brand: Goobay, LogiLink]
Cat5e U/UTP Patch                               | 0.5,1,2,3,5,10,20      | Grey,Black,Blue            | 1   | 0.35
Cat6 U/UTP Patch                                | 0.25,0.5,1,2,3,5,10,15 | Grey,Black,Blue,Red,Yellow | 1   | 0.5
Cat6a S/FTP Patch                               | 0.25,0.5,1,2,3,5,10,20 | Grey,Black,White,Green     | 2   | 0.8
[brand: Delock, Goobay, Lindy, StarTech]
HDMI 2.0 4K60                                   | 0.5,1,2,3,5,7.5        | Black                      | 5   | 2
HDMI 2.1 8K60                                   | 0.5,1,2,3              | Black                      | 8   | 3.5
DisplayPort 1.2, DisplayPort to HDMI            | 1,2,3,5                | Black                      | 8   | 2.5
DisplayPort 1.4, USB-C to DisplayPort           | 1,2,3                  | Black                      | 12  | 3.5
Mini DisplayPort to DisplayPort                 | 1,2,3                  | Black,White                | 8   | 2.5
HDMI to DVI-D, DVI-D Dual Link, VGA             | 1,2,3,5                | Black                      | 5   | 2
USB 2.0 A to B Printer                          | 1,2,3,5                | Black                      | 2   | 0.9
USB 3.0 A Extension, USB-A to USB-C             | 0.5,1,2,3              | Black                      | 4   | 2
USB-C to USB-C 100W                             | 0.5,1,2                | Black,White                | 7   | 3
SATA III Data, SATA III Right-Angle Data        | 0.3,0.5,1              | Red,Black                  | 2   | 2
Schuko to C13 Power, C13 to C14 Power           | 1,2,3,5                | Black                      | 3   | 1.5
3.5mm Stereo Audio                              | 1,2,3,5,10             | Black                      | 2   | 0.8
[brand: Delock, StarTech]
SFP+ 10G Direct Attach                          | 0.5,1,2,3,5            | Black                      | 18  | 5
OM4 LC-LC Duplex Fibre Patch                    | 1,2,3,5,10,15          | -                          | 8   | 1.2
Thunderbolt 4                                   | 0.5,0.8                | Black                      | 22  | 15
Mini-SAS SFF-8087 to 4x SATA                    | 0.5,1                  | -                          | 12  | 6
4-Pin PWM Fan Extension, 4-Pin PWM Fan Splitter | 0.3                    | Black                      | 3   | 2
[brand: CableMod]
Sleeved 24-Pin ATX Extension                    | 0.3,0.45               | Black,White,Red,Blue       | 12  | 10
Sleeved 8-Pin EPS Extension                     | 0.3,0.45               | Black,White,Red,Blue       | 7   | 6
Sleeved 8-Pin PCIe Extension                    | 0.3,0.45               | Black,White,Red,Blue       | 7   | 6
[brand: DIGITUS, Delock]
Cat6 S/FTP Patch                                | 0.25,0.5,1,2,3,5,7,10  | Grey,Black,Blue,Red,Green  | 1   | 0.7
Cat6a Slim U/FTP Patch                          | 0.5,1,2,3,5            | Grey,Black,Blue            | 3   | 0.9
Cat8.1 S/FTP Patch                              | 0.5,1,2,3,5            | Grey,Black                 | 4   | 1.8
OS2 LC-LC Duplex Fibre Patch                    | 1,2,3,5,10             | Yellow                     | 6   | 0.9
[brand: UGREEN, Club 3D, LogiLink]
HDMI 2.1 8K60, DisplayPort 1.4                  | 1,2,3                  | Black                      | 9   | 3.5
USB-C to HDMI                                   | 1,2,3                  | Black                      | 13  | 3
USB-C to USB-C 240W                             | 1,2                    | Black                      | 9   | 4
[brand: Goobay, Lindy, LogiLink]
USB 2.0 A to Micro-B, USB 2.0 A Extension       | 0.5,1,2,3,5            | Black                      | 2   | 0.8
TOSLINK Optical Audio, 3.5mm to 2x RCA Audio    | 1,2,3,5                | Black                      | 3   | 0.9
Schuko to C5 Power, Euro to C7 Power            | 2,3,5                  | Black                      | 3   | 1.2
"""


def network_cards() -> Iterator[Product]:
    def numbered(table: str) -> list[Variant]:
        return [card | {"mpn": card["model"].upper()} for card in variants(table)]

    yield from products(
        "network-card",
        numbered(WIRED_CARDS),
        "{model} {gbps}GbE {ports}-Port {medium} {bus} Network Adapter",
        medium="{medium}",
        bus="{bus}",
        link_gbps="{gbps}",
        ports="{ports}",
    )
    yield from products(
        "network-card",
        numbered(WIRELESS_CARDS),
        "{model} {standard} {bus} Network Adapter",
        medium="Wi-Fi",
        bus="{bus}",
    )


def cables() -> Iterator[Product]:
    cut = (
        cable | {"length_eur": str(float(cable["metres"]) * float(cable["per_metre"]))} for cable in variants(CABLES)
    )
    return products("cable", cut, "{kind} Cable, {metres}m, {colour}")
