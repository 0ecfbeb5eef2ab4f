"""Graphics cards."""

from collections.abc import Iterator

from inventory.demo.tables import Product, products, variants

# `mm` is the usual length of that cooler; a real card can differ by a centimetre or two.
CARDS = """
line                         | chip                                                   | edition              | mm  | eur
[brand: ASUS; mpn: {line_code}-{short}{chip}-{edition_code}{vram}G]
Phoenix=PH                   | 1030,1050TI,1650,1650S,1660,1660S                      | -,OC=O               | 178 | 0
Dual=DUAL                    | 1060,1070,2060,2060S,2070,2070S,2080,580,5500XT        | -,OC=O               | 242 | 10
Dual=DUAL                    | 3050,3060,3060TI,4060,4060TI,5060,5060TI               | -,OC=O               | 227 | 10
Dual=DUAL                    | 3070,4070,4070S,6600,6600XT,6650XT,6700XT,7600         | -,OC=O               | 267 | 10
Dual White=DUALW             | 3060,3060TI,4060,4060TI                                | -,OC=O               | 227 | 20
Dual White=DUALW             | 4070,4070S                                             | -,OC=O               | 267 | 20
Prime=PRIME                  | 4070,4070S,4070TIS,5060TI,5070,5070TI,5080             | -,OC=O               | 304 | 30
Prime=PRIME                  | 9060XT,9070,9070XT                                     | OC=O                 | 312 | 30
TUF Gaming=TUF               | 3060,3060TI,3070,3070TI,3080,3080TI,3090               | -,OC=O               | 300 | 60
TUF Gaming=TUF               | 4070,4070S,4070TI,4070TIS                              | -,OC=O               | 305 | 70
TUF Gaming=TUF               | 6700XT,6800,6800XT,6900XT,7700XT,7800XT,9070,9070XT    | OC=O                 | 325 | 70
TUF Gaming=TUF               | 4080,4080S,4090,5080,5090,7900XT,7900XTX               | -,OC=O               | 350 | 130
ROG Strix=ROG-STRIX          | 1060,1070,1080,1080TI,2060,2070S,2080S,2080TI,580      | -,OC=O               | 300 | 60
ROG Strix=ROG-STRIX          | 3060TI,3070,3070TI,3080,3080TI,3090                    | -,OC=O               | 319 | 120
ROG Strix=ROG-STRIX          | 4070,4070S,4070TI,4070TIS                              | -,OC=O               | 336 | 150
ROG Strix=ROG-STRIX          | 4080,4080S,4090                                        | -,OC=O               | 358 | 280
ROG Astral=ROG-ASTRAL        | 5080,5090                                              | -,OC=O               | 358 | 450
ProArt=PROART                | 4060,4060TI,4070,4070S,4070TI,4070TIS,4080,4080S       | OC=O                 | 300 | 90
[brand: MSI; mpn: {short}{chip}-{line_code}-{vram}G{edition_code}]
Aero ITX=AERO                | 1030,1050TI,1060,1650,1660S,2060,3050,3060,4060        | OC=-OC               | 172 | 0
Ventus XS=VXS                | 1650,1650S,1660,1660S,1660TI,2060                      | -,OC=-OC             | 204 | 0
Ventus 2X=V2X                | 3050,3060,3060TI,3070,4070,4070S,4070TIS,5070          | -,OC=-OC             | 238 | 0
Ventus 2X Black=V2XB         | 4060,4060TI                                            | -,OC=-OC             | 199 | 0
Ventus 2X White=V2XW         | 4070,4070S,4070TIS,5070                                | OC=-OC               | 242 | 10
Ventus 3X=V3X                | 3060,3060TI,3070,3070TI,3080,3080TI,3090               | -,OC=-OC             | 305 | 20
Ventus 3X=V3X                | 4060TI,4070,4070S,4070TI,4070TIS,5070,5070TI,5080      | -,OC=-OC             | 308 | 20
Ventus 3X=V3X                | 4080,4080S,4090,5090                                   | -,OC=-OC             | 322 | 40
Gaming X=GX                  | 1650S,1660,1660S,1660TI,2060,2060S,4060,4060TI,5500XT  | -                    | 247 | 25
Gaming X=GX                  | 1060,1070,1080,3050,3060,580,6600XT,6650XT,6700XT      | -                    | 277 | 25
Gaming X Trio=GXT            | 2070S,2080,2080S,2080TI,3060TI,3070,3080,3090,6800XT   | -                    | 325 | 70
Gaming X Trio=GXT            | 4070,4070TI,4080,4090                                  | -                    | 337 | 90
Gaming X Slim=GXS            | 4060TI,4070,4070S,4070TI,4070TIS                       | -,White=-W           | 307 | 60
Gaming Trio=GT               | 5060TI,5070,5070TI,5080                                | OC=-OC,OC White=-OCW | 338 | 90
Suprim X=SX                  | 3070,3070TI,3080,3080TI,3090,4070TI,4080,4080S,4090    | -                    | 336 | 190
Mech 2X=M2X                  | 6500XT,6600,6600XT,6650XT,6700XT,6750XT                | -,OC=-OC             | 240 | 0
[brand: Gigabyte; mpn: GV-{initial}{chip}{line_code}{edition_code}-{vram}GD]
Low Profile=LP               | 1050TI,1650,4060,5060                                  | OC=OC                | 175 | 15
WINDFORCE=WF2                | 1060,1650,1650S,2060,3050,3060,4060,4060TI,5060,5060TI | -,OC=OC              | 210 | 0
WINDFORCE=WF3                | 2070,2070S,2080,4070,4070S,4070TI,4070TIS,5070         | OC=OC                | 270 | 0
EAGLE=EAGLE                  | 3060,3060TI,3070,4060,4060TI,6600,6600XT,6650XT,6700XT | -                    | 280 | 10
EAGLE=EAGLE                  | 4060,4060TI,4070,4070S,4070TIS,5070                    | OC=OC,OC ICE=OCICE   | 272 | 25
EAGLE=EAGLE                  | 3070TI,3080,3080TI,3090                                | -,OC=OC              | 320 | 25
GAMING=GAMING                | 2060S,2070S,2080S,3050,3060,3060TI,3070,4060,4060TI    | OC=OC                | 282 | 35
GAMING=GAMING                | 5060,5060TI,5600XT,5700XT,6700XT,6800,6800XT,7600      | OC=OC                | 282 | 35
GAMING=GAMING                | 4070,4070S,4070TIS,7600XT,7700XT,7800XT,9070,9070XT    | OC=OC                | 298 | 45
GAMING=GAMING                | 4070TI,4080,4080S,4090,5070TI,5080,5090,7900XT,7900XTX | OC=OC                | 338 | 80
AERO=AERO                    | 4060,4060TI,4070,4070S,4070TIS,5060,5060TI             | OC=OC                | 290 | 60
AERO=AERO                    | 4070TI,4080,4080S,4090,5070TI,5080                     | OC=OC                | 340 | 120
AORUS MASTER=AORUSM          | 3070,3080,3080TI,3090,6800XT,6900XT                    | -                    | 319 | 150
AORUS MASTER=AORUSM          | 4070TI,4080,4080S,4090,5070TI,5080,5090                | -                    | 355 | 260
[brand: EVGA]
SC GAMING                    | 1050TI,1060                                            | -                    | 165 | 10
SC ULTRA GAMING              | 1650,1650S,1660,1660S,1660TI                           | -                    | 202 | 10
XC GAMING                    | 3050,3060,3060TI                                       | -                    | 202 | 15
XC3 ULTRA GAMING, XC3 GAMING | 3070,3070TI,3080,3080TI,3090                           | -                    | 285 | 40
FTW3 ULTRA GAMING            | 2070S,2080,2080S,2080TI,3070,3070TI,3080,3080TI,3090   | -                    | 300 | 90
[brand: ZOTAC]
Mini                         | 1050TI,1060,1070,1080,1080TI                           | -                    | -   | 0
Twin Edge                    | 3050,3060,3060TI,3070,4060                             | -,OC                 | 226 | 0
Twin Edge                    | 4060TI,4070,4070S,5060,5060TI                          | -,OC                 | 226 | 0
Twin Edge White              | 3070,4060,4060TI,4070,5070                             | OC                   | 230 | 15
Trinity                      | 3070TI,3080,3080TI,3090,4070TI,4070TIS                 | -,OC                 | 312 | 25
Trinity                      | 4080,4080S,4090                                        | -,OC                 | 356 | 40
SOLID                        | 5070,5070TI,5080,5090                                  | -,OC                 | 325 | 30
AMP Extreme AIRO             | 4070TI,4080,4080S,4090                                 | -                    | 356 | 140
[brand: Palit]
StormX                       | 1050TI,1650,1660,1660S,2060,3050,3060,4060,4060TI      | -,OC                 | 170 | 0
Dual                         | 1660,1660TI,3050,3060,3060TI,4060,4060TI,5060,5060TI   | -,OC                 | 248 | 0
Dual                         | 4070,4070S                                             | -,OC                 | 269 | 0
GamingPro                    | 3070,3080,3080TI,3090                                  | -,OC                 | 294 | 20
GamingPro                    | 4070,4070TI,4070TIS,4080,4080S,5070,5070TI,5080        | -,OC                 | 330 | 30
GameRock                     | 4070TI,4080,4090,5070TI,5080,5090                      | -,OC                 | 330 | 90
[brand: Gainward]
Pegasus                      | 1650,1660,1660S,2060,3050,3060,4060,4060TI             | -,OC                 | 170 | 0
Ghost                        | 1660S,2060,3050,3060,3060TI,4060,4060TI,5060,5060TI    | -,OC                 | 248 | 0
Ghost                        | 4070,4070S                                             | -,OC                 | 269 | 0
Phoenix                      | 3070,3080,3090                                         | -,GS                 | 294 | 25
Phoenix                      | 4070TI,4070TIS,4080,4080S,5070,5070TI,5080             | -,GS                 | 330 | 30
[brand: PNY]
VERTO Dual Fan               | 3050,3060,3060TI,4060,4060TI,4070,4070S                | -                    | 247 | 0
XLR8 VERTO EPIC-X RGB        | 4070TI,4070TIS,4080,4080S,4090                         | -,OC                 | 332 | 50
Triple Fan                   | 5070,5070TI,5080,5090                                  | OC,ARGB OC           | 315 | 30
[brand: Inno3D]
TWIN X2                      | 1660S,2060,3050,3060,3060TI                            | -,OC                 | 245 | 0
TWIN X2                      | 4060,4060TI,4070,4070S,5070                            | -,OC                 | 245 | 0
X3                           | 3070TI,3080,4070TI,4070TIS,4080,4080S,5070TI,5080      | -,OC                 | 300 | 10
iCHILL X3                    | 3070,3080,4070TI,4070TIS,4080,4080S,4090               | -                    | 330 | 70
[brand: Sapphire]
PULSE                        | 570,580,5500XT,5600XT,6600                             | -                    | 238 | 5
PULSE                        | 6600XT,6650XT,7600,7600XT,9060XT                       | -                    | 238 | 5
PULSE                        | 5700XT,6700XT,6750XT,6800,7700XT,7800XT                | -                    | 272 | 10
PULSE                        | 7900GRE,7900XT,7900XTX,9070XT                          | -                    | 316 | 20
PURE                         | 7700XT,7800XT,7900GRE,9070,9070XT                      | -                    | 320 | 40
NITRO+                       | 570,580,5500XT,6600XT,6650XT                           | -                    | 255 | 30
NITRO+                       | 5700XT,6700XT,6750XT,6800,6800XT,6900XT                | -                    | 310 | 60
NITRO+                       | 7700XT,7800XT,7900GRE,7900XT,7900XTX,9070,9070XT       | -                    | 322 | 100
[brand: PowerColor]
Fighter                      | 6500XT,6600,6600XT,6650XT,6700XT,7600,7600XT           | -                    | 205 | 0
Hellhound                    | 6600,6600XT,6650XT,7600,7600XT                         | -                    | 220 | 20
Hellhound                    | 6700XT,7700XT,7800XT,7900GRE                           | -                    | 322 | 30
Hellhound                    | 7900XT,7900XTX,9070,9070XT                             | -                    | 322 | 30
Red Devil                    | 5700XT,6700XT,6750XT,6800,6800XT,6900XT,6950XT         | -                    | 320 | 70
Red Devil                    | 7800XT,7900GRE,7900XT,7900XTX,9070,9070XT              | -                    | 338 | 100
[brand: XFX]
Speedster SWFT 210           | 6600,6600XT,6650XT,7600,7600XT                         | -                    | 241 | 0
Speedster QICK 319           | 6700XT,6750XT,6800,7700XT,7800XT                       | -                    | 330 | 20
Speedster MERC 319           | 6700XT,6800,6800XT,6900XT,6950XT,7800XT                | -                    | 335 | 50
Speedster MERC 310           | 7900XT,7900XTX                                         | -                    | 344 | 60
Swift, Quicksilver           | 9070,9070XT                                            | -,White              | -   | 30
[brand: ASRock]
Challenger ITX               | 6400,6500XT,6600XT,A380                                | -                    | 185 | 0
Challenger                   | 5600XT,5700XT,6700XT,7600,7700XT,7800XT,A750,B570,B580 | OC                   | 266 | 0
Steel Legend                 | 7600,7600XT,7700XT,7800XT,7900GRE,9070,9070XT,B580     | OC                   | 302 | 30
Phantom Gaming               | 6700XT,6800,6800XT,6900XT,7800XT,7900XT,7900XTX,A770   | OC                   | 320 | 45
Taichi                       | 5700XT,6800XT,7900XT,7900XTX,9070XT                    | OC                   | 335 | 110
[brand: Sparkle]
ORC                          | A580,A750                                              | OC                   | 222 | 0
TITAN                        | A750,A770,B580                                         | OC                   | 310 | 25
[brand: KFA2]
1-Click OC                   | 1660,1660S,2060,3060,3060TI,4060                       | -                    | 251 | 0
1-Click OC                   | 4060TI,4070,4070S,5060,5070                            | -                    | 251 | 0
EX, EX White                 | 2060S,2070S,3060,4060,4060TI                           | -                    | 264 | 15
EX Gamer, EX Gamer White     | 4070,4070S,4070TI,4070TIS                              | -                    | 336 | 35
SG                           | 3070,3070TI,3080,3080TI,3090                           | -                    | 317 | 25
SG                           | 4080,4080S,4090                                        | -                    | 352 | 25
[brand: Colorful]
iGame Ultra W                | 3060,3060TI,3070,3080,4060,4060TI                      | OC                   | 310 | 40
iGame Ultra W                | 4070,4070S,4070TI,5070,5080                            | OC                   | 310 | 40
iGame Vulcan                 | 3070,3080,3090,4070TI,4080,4090,5080                   | OC                   | -   | 170
[brand: NVIDIA]
Founders Edition             | 1070,1080,1080TI,2070S,2080,2080S,2080TI               | -                    | 267 | 20
Founders Edition             | 3060TI,3070,4060TI,4070,4070S,5070                     | -                    | 243 | 20
Founders Edition             | 3080,3080TI                                            | -                    | 285 | 30
Founders Edition             | 4080,4080S,4090,5080,5090                              | -                    | 304 | 40
"""

CHIPS = """
chip    | model         | vram | memory | tdp | chip_eur
[series: GeForce GT; short: GT; initial: N]
1030    | 1030          | 2    | GDDR5  | 30  | 80
[series: GeForce GTX; short: GTX; initial: N]
1050TI  | 1050 Ti       | 4    | GDDR5  | 75  | 120
1060    | 1060          | 3,6  | GDDR5  | 120 | 135
1070    | 1070          | 8    | GDDR5  | 150 | 170
1080    | 1080          | 8    | GDDR5X | 180 | 200
1080TI  | 1080 Ti       | 11   | GDDR5X | 250 | 260
1650    | 1650          | 4    | GDDR5  | 75  | 145
1650S   | 1650 SUPER    | 4    | GDDR6  | 100 | 160
1660    | 1660          | 6    | GDDR5  | 120 | 180
1660S   | 1660 SUPER    | 6    | GDDR6  | 125 | 200
1660TI  | 1660 Ti       | 6    | GDDR6  | 120 | 210
[series: GeForce RTX; short: RTX; initial: N]
2060    | 2060          | 6    | GDDR6  | 160 | 220
2060S   | 2060 SUPER    | 8    | GDDR6  | 175 | 245
2070    | 2070          | 8    | GDDR6  | 175 | 260
2070S   | 2070 SUPER    | 8    | GDDR6  | 215 | 290
2080    | 2080          | 8    | GDDR6  | 215 | 320
2080S   | 2080 SUPER    | 8    | GDDR6  | 250 | 350
2080TI  | 2080 Ti       | 11   | GDDR6  | 250 | 430
3050    | 3050          | 8    | GDDR6  | 130 | 215
3060    | 3060          | 12   | GDDR6  | 170 | 280
3060TI  | 3060 Ti       | 8    | GDDR6  | 200 | 330
3070    | 3070          | 8    | GDDR6  | 220 | 400
3070TI  | 3070 Ti       | 8    | GDDR6X | 290 | 460
3080    | 3080          | 10   | GDDR6X | 320 | 580
3080TI  | 3080 Ti       | 12   | GDDR6X | 350 | 740
3090    | 3090          | 24   | GDDR6X | 350 | 1050
4060    | 4060          | 8    | GDDR6  | 115 | 300
4060TI  | 4060 Ti       | 8    | GDDR6  | 160 | 390
4070    | 4070          | 12   | GDDR6X | 200 | 550
4070S   | 4070 SUPER    | 12   | GDDR6X | 220 | 620
4070TI  | 4070 Ti       | 12   | GDDR6X | 285 | 760
4070TIS | 4070 Ti SUPER | 16   | GDDR6X | 285 | 830
4080    | 4080          | 16   | GDDR6X | 320 | 1080
4080S   | 4080 SUPER    | 16   | GDDR6X | 320 | 1060
4090    | 4090          | 24   | GDDR6X | 450 | 1850
5060    | 5060          | 8    | GDDR7  | 145 | 310
5060TI  | 5060 Ti       | 8    | GDDR7  | 180 | 380
5060TI  | 5060 Ti       | 16   | GDDR7  | 180 | 450
5070    | 5070          | 12   | GDDR7  | 250 | 580
5070TI  | 5070 Ti       | 16   | GDDR7  | 300 | 840
5080    | 5080          | 16   | GDDR7  | 360 | 1130
5090    | 5090          | 32   | GDDR7  | 575 | 2400
[series: Radeon RX; short: RX; initial: R]
570     | 570           | 4,8  | GDDR5  | 150 | 95
580     | 580           | 4,8  | GDDR5  | 185 | 115
5500XT  | 5500 XT       | 8    | GDDR6  | 130 | 140
5600XT  | 5600 XT       | 6    | GDDR6  | 150 | 165
5700XT  | 5700 XT       | 8    | GDDR6  | 225 | 210
6400    | 6400          | 4    | GDDR6  | 53  | 125
6500XT  | 6500 XT       | 4    | GDDR6  | 107 | 145
6600    | 6600          | 8    | GDDR6  | 132 | 205
6600XT  | 6600 XT       | 8    | GDDR6  | 160 | 235
6650XT  | 6650 XT       | 8    | GDDR6  | 180 | 245
6700XT  | 6700 XT       | 12   | GDDR6  | 230 | 320
6750XT  | 6750 XT       | 12   | GDDR6  | 250 | 340
6800    | 6800          | 16   | GDDR6  | 250 | 390
6800XT  | 6800 XT       | 16   | GDDR6  | 300 | 460
6900XT  | 6900 XT       | 16   | GDDR6  | 300 | 560
6950XT  | 6950 XT       | 16   | GDDR6  | 335 | 600
7600    | 7600          | 8    | GDDR6  | 165 | 265
7600XT  | 7600 XT       | 16   | GDDR6  | 190 | 330
7700XT  | 7700 XT       | 12   | GDDR6  | 245 | 400
7800XT  | 7800 XT       | 16   | GDDR6  | 263 | 490
7900GRE | 7900 GRE      | 16   | GDDR6  | 260 | 570
7900XT  | 7900 XT       | 20   | GDDR6  | 315 | 700
7900XTX | 7900 XTX      | 24   | GDDR6  | 355 | 930
9060XT  | 9060 XT       | 16   | GDDR6  | 160 | 365
9070    | 9070          | 16   | GDDR6  | 220 | 610
9070XT  | 9070 XT       | 16   | GDDR6  | 304 | 690
[series: Arc]
A380    | A380          | 6    | GDDR6  | 75  | 125
A580    | A580          | 8    | GDDR6  | 185 | 180
A750    | A750          | 8    | GDDR6  | 225 | 210
A770    | A770          | 16   | GDDR6  | 225 | 300
B570    | B570          | 10   | GDDR6  | 150 | 230
B580    | B580          | 12   | GDDR6  | 190 | 280
"""


def gpus() -> Iterator[Product]:
    return products(
        "gpu",
        variants(CARDS, CHIPS),
        "{line} {series} {model} {edition} {vram}GB {memory} Graphics Card",
        chipset="{series} {model}",
        vram_gb="{vram}",
        memory_type="{memory}",
        tdp_w="{tdp}",
        length_mm="{mm}",
    )
