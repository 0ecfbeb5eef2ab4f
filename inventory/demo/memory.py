"""Memory modules and kits."""

from collections.abc import Iterator

from inventory.demo.tables import Product, Variant, products, variants

# `stick` is GB per module, `n` the modules in a kit, and `speed` MT/s and CAS latency.
LINES = """
type     | form                | stick       | n     | speed                   | volts | colour
[brand: Kingston; line: ValueRAM; mpn: KVR{mts}D2{form_code}{cl}{kit}/{gb}G]
DDR2     | DIMM=N, SO-DIMM=S   | 1,2         | 1,2   | 667/5,800/6             | 1.8   | -
[brand: Kingston; line: ValueRAM; mpn: KVR{mts:.2}{type_code}{form_code}{cl}{kit}/{gb}]
DDR3     | DIMM=N, SO-DIMM=S   | 2,4,8       | 1,2   | 1333/9,1600/11          | 1.5   | -
DDR3L=L  | DIMM=N, SO-DIMM=S   | 2,4,8       | 1,2   | 1333/9,1600/11          | 1.35  | -
DDR3L=L  | ECC=E               | 4,8         | 1     | 1333/9,1600/11          | 1.35  | -
DDR3L=L  | RDIMM=R             | 4,8,16      | 1,4   | 1333/9,1600/11          | 1.35  | -
DDR4     | DIMM=N, SO-DIMM=S   | 4,8,16      | 1,2   | 2133/15,2400/17         | 1.2   | -
DDR4     | DIMM=N, SO-DIMM=S   | 4,8,16,32   | 1     | 2666/19,3200/22         | 1.2   | -
DDR5     | DIMM=U, SO-DIMM=S   | 8,16,32     | 1,2   | 4800/40,5200/42,5600/46 | 1.1   | -
[brand: Kingston; line: Server Premier; mpn: KSM{mts:.2}{form_code}{cl}/{gb}]
DDR4     | ECC=E, SO-ECC=SE    | 8,16,32     | 1     | 2666/19,2933/21,3200/22 | 1.2   | -
DDR4     | RDIMM=R             | 8,16,32,64  | 1     | 2666/19,2933/21,3200/22 | 1.2   | -
DDR5     | ECC=E, SO-ECC=T     | 16,32,48    | 1     | 5600/46                 | 1.1   | -
DDR5     | RDIMM=R             | 16,32,64    | 1     | 4800/40,5600/46         | 1.1   | -
[brand: Kingston; line: FURY Beast, FURY Beast RGB=A; mpn: KF4{mts:.2}C{cl}BB{line_code}{kit}/{gb}]
DDR4     | DIMM                | 8,16,32     | 1,2,4 | 2666/16                 | 1.2   | Black
DDR4     | DIMM                | 8,16,32     | 1,2,4 | 3200/16,3600/18         | 1.35  | Black
DDR4     | DIMM                | 8,16        | 1,2   | 3733/19                 | 1.35  | Black
[brand: Kingston; line: FURY Beast, FURY Beast RGB=A; mpn: KF5{mts:.2}C{cl}B{colour_code}{line_code}{kit}-{gb}]
DDR5     | DIMM                | 8,16,32     | 1,2   | 4800/38                 | 1.1   | Black=B
DDR5     | DIMM                | 8           | 1,2   | 5200/40,5600/40,6000/36 | -     | Black=B
DDR5     | DIMM                | 16,32       | 1,2,4 | 5200/40,5600/40         | 1.25  | Black=B, White=W
DDR5     | DIMM                | 16,32       | 1,2   | 6000/30,6000/36,6000/40 | -     | Black=B, White=W
DDR5     | DIMM                | 16,32       | 1,2   | 6400/32,6800/34         | -     | Black=B, White=W
[brand: Kingston; line: FURY Renegade, FURY Renegade RGB=A; mpn: KF4{mts:.2}C{cl}RB{line_code}{kit}/{gb}]
DDR4     | DIMM                | 8,16        | 1,2,4 | 3200/16,3600/16         | 1.35  | Black
DDR4     | DIMM                | 32          | 1,2,4 | 3200/16,3600/18         | 1.35  | Black
DDR4     | DIMM                | 8           | 2     | 4000/19,4266/19,4600/19 | -     | Black
[brand: Kingston; line: FURY Renegade, FURY Renegade RGB=A; mpn: KF5{mts:.2}C{cl}R{colour_code}{line_code}{kit}-{gb}]
DDR5     | DIMM                | 16,32,48    | 1,2   | 6000/32,6400/32         | -     | Silver=S
DDR5     | DIMM                | 16          | 1,2   | 6800/36,7200/38         | -     | Silver=S, White=W
DDR5     | DIMM                | 16          | 1,2   | 7600/38,8000/38         | -     | Silver=S, White=W
[brand: Kingston; line: FURY Impact; mpn: KF{generation}{mts:.2}S{cl}IB{kit}/{gb}]
DDR4     | SO-DIMM             | 8,16,32     | 1,2   | 2666/16,3200/20         | 1.2   | -
DDR5     | SO-DIMM             | 16,32       | 1,2   | 4800/38,5600/40         | 1.1   | -
[brand: HyperX; line: FURY; mpn: HX{generation}{mts:.2}C{cl}F{colour_code}{kit}/{gb}]
DDR3     | DIMM                | 4,8         | 1,2   | 1333/9,1600/10,1866/10  | 1.5   | Blue, Black=B, Red=R, White=W
DDR4     | DIMM                | 4,8,16      | 1,2,4 | 2133/14,2400/15,2666/16 | 1.2   | Black=B
DDR4     | DIMM                | 8,16        | 1,2   | 2400/15,2666/16         | 1.2   | Red=R, White=W
DDR4     | DIMM                | 8,16        | 1,2   | 2933/17,3200/18         | 1.2   | Red=R, White=W
[brand: HyperX; line: Predator, Predator RGB=A; mpn: HX4{mts:.2}C{cl}PB3{line_code}{kit}/{gb}]
DDR4     | DIMM                | 8,16        | 1,2,4 | 3000/15,3200/16,3600/17 | 1.35  | Black
[brand: HyperX; line: Impact; mpn: HX316LS9IB{kit}/{gb}]
DDR3L    | SO-DIMM             | 4,8         | 1,2   | 1600/9                  | 1.35  | -
[brand: Corsair; line: ValueSelect; mpn: CM{form_code}{gb}GX{generation}M{n}{type_code}{mts}C{cl}]
DDR3=A   | DIMM=V, SO-DIMM=SO  | 4,8         | 1,2   | 1333/9,1600/11          | 1.5   | -
DDR3L=C  | SO-DIMM=SO          | 4,8         | 1,2   | 1333/9,1600/11          | 1.35  | -
DDR4=A   | DIMM=V, SO-DIMM=SO  | 4,8,16      | 1     | 2133/15,2400/16,2666/18 | 1.2   | -
[brand: Corsair; line: Vengeance; mpn: CM{form_code}{gb}GX{generation}M{n}A{mts}C{cl}{colour_code}]
DDR3     | DIMM=Z              | 4,8         | 1,2,4 | 1600/9,1866/10          | 1.5   | Black, Blue=B, Red=R
DDR4     | SO-DIMM=SX          | 8,16,32     | 1,2   | 2666/18,3200/22         | 1.2   | -
DDR5     | SO-DIMM=SX          | 8,16,32     | 1,2   | 4800/40,5200/44,5600/48 | 1.1   | -
[brand: Corsair; line: Vengeance LPX; mpn: CMK{gb}GX4M{n}B{mts}C{cl}{colour_code}]
DDR4     | DIMM                | 4,8,16      | 1,2,4 | 2400/14,2400/16,2666/16 | 1.2   | Black, Red=R
DDR4     | DIMM                | 8,16        | 2,4   | 3000/15,3200/16         | 1.35  | Red=R, White=W
DDR4     | DIMM                | 8,16,32     | 1,2,4 | 3000/16,3200/16,3600/18 | 1.35  | Black
[brand: Corsair; line: Vengeance RGB PRO=W, Vengeance RGB PRO SL=H; mpn: CM{line_code}{gb}GX4M{n}D{bin}{colour_code}]
DDR4     | DIMM                | 8,16        | 2,4   | 3200/16,3600/18         | 1.35  | Black, White=W
DDR4     | DIMM                | 32          | 2,4   | 3200/16                 | 1.35  | Black
[brand: Corsair; line: Vengeance=K, Vengeance RGB=H; mpn: CM{line_code}{gb}GX5M{n}B{bin}{colour_code}]
DDR5     | DIMM                | 16,32       | 2     | 5200/40,5600/36,5600/40 | 1.25  | Black, White=W
DDR5     | DIMM                | 16,32       | 2     | 6000/30,6000/36         | -     | Black, White=W
DDR5     | DIMM                | 16,32       | 2     | 6200/36,6400/32         | -     | Black, White=W
DDR5     | DIMM                | 24,48       | 2,4   | 5200/38,5600/40,6000/30 | -     | Black
DDR5     | DIMM                | 16,24       | 2     | 6400/36,7000/40,8000/38 | -     | Black
[brand: Corsair; line: Dominator Platinum RGB; mpn: CMT{gb}GX{generation}M{n}X{bin}{colour_code}]
DDR4     | DIMM                | 8,16        | 2,4   | 3200/16,3600/18,4000/19 | 1.35  | Black, White=W
DDR5     | DIMM                | 16,32       | 2     | 5200/40,5600/40         | -     | Black, White=W
DDR5     | DIMM                | 16,32       | 2     | 6000/30,6400/32         | -     | Black, White=W
[brand: Corsair; line: Dominator Titanium RGB; mpn: CMP{gb}GX5M{n}X{bin}{colour_code}]
DDR5     | DIMM                | 16,24,32,48 | 2     | 6000/30,6400/32,6600/32 | 1.4   | Black, White=W
[brand: G.Skill; line: RipjawsX=XL, Sniper=SR, Ares=AB; mpn: F3-{mts}C{cl}{count}-{gb}G{line_code}]
DDR3     | DIMM                | 4,8         | 2,4   | 1600/9,1866/10          | 1.5   | -
[brand: G.Skill; line: Aegis=IS; mpn: F4-{mts}C{cl}{count}-{gb}G{line_code}]
DDR4     | DIMM                | 8,16        | 1,2   | 2133/15,2400/17,2666/19 | -     | -
DDR4     | DIMM                | 8,16        | 1,2   | 3000/16,3200/16         | -     | -
[brand: G.Skill; line: Ripjaws V; mpn: F4-{mts}C{cl}{count}-{gb}GV{colour_code}]
DDR4     | DIMM                | 4,8,16      | 2,4   | 2133/15,2400/15,2666/15 | 1.2   | Red=R
DDR4     | DIMM                | 8,16,32     | 2,4   | 3200/14,3200/16,3600/16 | -     | Black=K
DDR4     | DIMM                | 8,16,32     | 2,4   | 3600/18,4000/18         | -     | Black=K
[brand: G.Skill; line: Trident Z RGB=TZR, Trident Z Neo=TZN; mpn: F4-{mts}C{cl}{count}-{gb}G{line_code}]
DDR4     | DIMM                | 8,16,32     | 2,4   | 3200/14,3200/16,3600/16 | -     | -
DDR4     | DIMM                | 8,16,32     | 2,4   | 3600/18,4000/18         | -     | -
[brand: G.Skill; line: Trident Z Royal; mpn: F4-{mts}C{cl}{count}-{gb}GTR{colour_code}]
DDR4     | DIMM                | 8,16,32     | 2,4   | 3200/16,3600/16         | -     | Gold=G, Silver=S
DDR4     | DIMM                | 8,16,32     | 2,4   | 3600/18,4000/18         | -     | Gold=G, Silver=S
[brand: G.Skill; line: Ripjaws; mpn: F{generation}-{mts}C{cl}{count}-{gb}GRS]
DDR3L    | SO-DIMM             | 4,8         | 1,2   | 1333/9,1600/9,1600/11   | 1.35  | -
DDR4     | SO-DIMM             | 8,16,32     | 1,2   | 2666/18,2666/19,3200/22 | 1.2   | -
DDR5     | SO-DIMM             | 16,32       | 1,2   | 4800/38,4800/40         | 1.1   | -
DDR5     | SO-DIMM             | 16,32       | 1,2   | 5600/40,5600/46         | 1.1   | -
[brand: G.Skill; line: Ripjaws S5=RS5, Trident Z5 RGB=TZ5R; mpn: F5-{mts}J{cl}{stick}GX{n}-{line_code}{colour_code}]
DDR5     | DIMM                | 16,32       | 2     | 5600/28,5600/36,6000/30 | -     | Black=K
DDR5     | DIMM                | 16,32       | 2     | 6000/32,6000/36         | -     | Black=K
DDR5     | DIMM                | 16,32       | 2     | 6000/30,6000/36,6400/32 | -     | White=W
DDR5     | DIMM                | 16,32,48    | 2     | 6400/32,6800/34         | -     | Black=K
[brand: G.Skill; line: Flare X5=FX5, Trident Z5 Neo RGB=TZ5NR; mpn: F5-{mts}J{cl}{stick}GX{n}-{line_code}{colour_code}]
DDR5     | DIMM                | 16,32       | 2     | 6000/28,6000/30         | -     | Black, White=W
DDR5     | DIMM                | 16,32       | 2     | 6000/32,6000/36         | -     | Black, White=W
[brand: Crucial; line: -; mpn: CT{pack}{stick}G{type_code}{form_code}{mts}]
DDR2=2   | DIMM=D, SO-DIMM=S   | 1,2         | 1,2   | 667/5,800/6             | 1.8   | -
DDR3L=3  | DIMM=D, SO-DIMM=S   | 2,4,8       | 1,2   | 1333/9,1600/11          | 1.35  | -
DDR4=4   | DIMM=DF, SO-DIMM=SF | 4,8,16      | 1,2   | 2133/15,2400/17         | 1.2   | -
DDR4=4   | DIMM=DF, SO-DIMM=SF | 4,8,16,32   | 1,2   | 2666/19,3200/22         | 1.2   | -
[brand: Crucial; line: -; mpn: CT{pack}{stick}G{mts:.2}C{cl}{form_code}5]
DDR5     | DIMM=U, SO-DIMM=S   | 8,16,32     | 1,2   | 4800/40,5200/42,5600/46 | 1.1   | -
DDR5     | SO-DIMM=S           | 24,48       | 1,2   | 5600/46                 | 1.1   | -
[brand: Crucial; line: Pro; mpn: CP{pack}{stick}G{mts:.2}C{cl}U{generation}{colour_code}]
DDR4     | DIMM                | 16,32       | 1,2   | 3200/22                 | 1.2   | Black
DDR5     | DIMM                | 16,24,32,48 | 1,2   | 5600/46                 | 1.1   | Black
DDR5     | DIMM                | 16          | 1,2   | 6000/36,6400/38         | 1.35  | Black=B, White=W
[brand: Crucial; line: Ballistix, Ballistix RGB=L; mpn: BL{pack}{stick}G{mts:.2}C{cl}U4{colour_code}{line_code}]
DDR4     | DIMM                | 8,16,32     | 1,2   | 3200/16,3600/16         | 1.35  | Black=B, White=W, Red=R
[brand: TeamGroup; line: Elite; mpn: TED{type_code}{gb}G{bin}{dual}{form_code}01]
DDR3=3   | DIMM, SO-DIMM=-S    | 4,8         | 1,2   | 1333/9,1600/11          | 1.5   | -
DDR3L=3L | DIMM, SO-DIMM=-S    | 4,8         | 1     | 1333/9,1600/11          | 1.35  | -
DDR4=4   | DIMM, SO-DIMM=-S    | 8,16,32     | 1,2   | 2666/19,3200/22         | 1.2   | -
DDR5=5   | DIMM, SO-DIMM=-S    | 8,16,32     | 1,2   | 4800/40,5600/46         | 1.1   | -
[brand: TeamGroup; line: T-Force Vulcan Z; mpn: TLZ{colour_code}D4{gb}G{mts}HC{cl}{dual}01]
DDR4     | DIMM                | 8,16,32     | 1,2   | 3000/16,3200/16,3600/18 | 1.35  | Grey=G, Red=R
[brand: TeamGroup; line: T-Force Delta RGB; mpn: {type_code}F{colour_code}D{generation}{gb}G{mts}HC{cl}{dual}01]
DDR4=T   | DIMM                | 8,16,32     | 1,2   | 3200/16,3600/18         | 1.35  | Black=3, White=4
DDR5=F   | DIMM                | 16,32       | 2     | 5200/40,5600/36,6000/30 | -     | Black=3, White=4
DDR5=F   | DIMM                | 16,32       | 2     | 6000/38,6400/40         | -     | Black=3, White=4
DDR5=F   | DIMM                | 16,24       | 2     | 7200/34,7600/36         | 1.4   | Black=3, White=4
[brand: TeamGroup; line: T-Force Vulcan; mpn: FL{colour_code}D5{gb}G{mts}HC{cl}{dual}01]
DDR5     | DIMM                | 8,16,32     | 1,2   | 5200/40,5600/36,6000/38 | 1.25  | Black=B, Red=R
[brand: Patriot; line: Signature Line; mpn: PSD{type_code}{gb}G{mts}{form_code}]
DDR2=2   | DIMM, SO-DIMM=S     | 2           | 1     | 800/6                   | 1.8   | -
DDR3=3   | DIMM, SO-DIMM=S     | 2,4,8       | 1     | 1333/9,1600/11          | 1.5   | -
DDR4=4   | DIMM, SO-DIMM=S     | 8,16,32     | 1     | 2666/19,3200/22         | 1.2   | -
DDR5=5   | DIMM, SO-DIMM=S     | 8,16,32     | 1     | 4800/40,5600/46         | 1.1   | -
[brand: Patriot; line: Viper Steel=S, Viper Steel RGB=SR; mpn: PV{line_code}4{gb}G{mts:.3}C{cl}{kit}]
DDR4     | DIMM                | 8,16,32     | 1,2   | 3200/18,3600/20         | 1.35  | -
[brand: Patriot; line: Viper Venom=V, Viper Venom RGB=VR; mpn: PV{line_code}5{gb}G{mts:.3}C{cl}K]
DDR5     | DIMM                | 16,32       | 2     | 5200/40,5600/40,6000/30 | -     | -
DDR5     | DIMM                | 16,32       | 2     | 6000/36,6400/32         | -     | -
[brand: ADATA; line: XPG GAMMIX D35=G35, XPG SPECTRIX D35G=D35G; mpn: AX4U{mts}{stick}G-{count}{colour_code}{line_code}]
DDR4     | DIMM                | 8,16,32     | 1,2   | 3200/16,3600/18         | 1.35  | Black=BK, White=WH
[brand: ADATA; line: XPG Lancer, XPG Lancer RGB=R; mpn: AX5U{bin}{stick}G-{count}CLA{line_code}{colour_code}]
DDR5     | DIMM                | 16,32       | 1,2   | 5600/36,6000/30,6400/32 | -     | Black=BK, White=WH
[brand: ADATA; line: Premier; mpn: AD{type_code}{form_code}{mts}{gb}G{cl}-S]
DDR3L=D  | DIMM=U, SO-DIMM=S   | 4,8         | 1     | 1600/11                 | 1.35  | -
DDR4=4   | DIMM=U, SO-DIMM=S   | 8,16,32     | 1     | 2666/19,3200/22         | 1.2   | -
[brand: Samsung, SK hynix, Micron; line: -]
DDR3     | DIMM, SO-DIMM       | 2,4,8       | 1     | 1333/9,1600/11          | 1.5   | -
DDR3L    | SO-DIMM, ECC        | 2,4,8       | 1     | 1333/9,1600/11          | 1.35  | -
DDR3L    | RDIMM               | 8,16,32     | 1     | 1333/9                  | 1.35  | -
DDR4     | DIMM, SO-DIMM, ECC  | 4,8,16      | 1     | 2133/15,2400/17         | 1.2   | -
DDR4     | DIMM, SO-DIMM, ECC  | 8,16,32     | 1     | 2666/19,3200/22         | 1.2   | -
DDR4     | RDIMM               | 8,16,32     | 1     | 2133/15,2400/17,2666/19 | 1.2   | -
DDR4     | RDIMM               | 16,32,64    | 1     | 2933/21,3200/22         | 1.2   | -
DDR5     | DIMM, SO-DIMM       | 8,16,32     | 1     | 4800/40,5600/46         | 1.1   | -
DDR5     | RDIMM               | 16,32,64,96 | 1     | 4800/40,5600/46         | 1.1   | -
[brand: Transcend, GOODRAM, Silicon Power, Apacer; line: -]
DDR2     | DIMM, SO-DIMM       | 1,2         | 1     | 667/5,800/6             | 1.8   | -
DDR3     | DIMM, SO-DIMM       | 2,4,8       | 1     | 1333/9,1600/11          | 1.5   | -
DDR3L    | DIMM, SO-DIMM       | 4,8         | 1     | 1600/11                 | 1.35  | -
DDR4     | DIMM, SO-DIMM       | 4,8,16      | 1     | 2400/17,2666/19         | 1.2   | -
DDR4     | DIMM, SO-DIMM       | 8,16,32     | 1     | 3200/22                 | 1.2   | -
DDR5     | DIMM, SO-DIMM       | 8,16,32     | 1     | 4800/40,5600/46         | 1.1   | -
[brand: Mushkin; line: Essentials]
DDR3L    | DIMM, SO-DIMM       | 4,8         | 1,2   | 1333/9,1600/11          | 1.35  | -
DDR4     | DIMM, SO-DIMM       | 8,16,32     | 1,2   | 2666/19,3200/22         | 1.2   | -
[brand: GOODRAM; line: IRDM X]
DDR4     | DIMM                | 8,16        | 1,2   | 2666/16,3000/16,3200/16 | -     | Black
[brand: Silicon Power; line: XPOWER Zenith, XPOWER Zenith RGB]
DDR4     | DIMM                | 8,16,32     | 1,2   | 3200/16,3600/18         | 1.35  | Grey
DDR5     | DIMM                | 16,32       | 2     | 5200/38,5600/40,6000/30 | -     | Black, White
[brand: TeamGroup; line: T-Create Expert]
DDR4     | DIMM                | 8,16,32     | 2     | 3200/16,3600/18         | 1.35  | Grey
DDR5     | DIMM                | 16,24,32    | 2     | 6000/30,6000/34,6400/32 | -     | Black, White
[brand: Lexar; line: THOR OC, ARES RGB]
DDR5     | DIMM                | 16          | 2     | 6000/30,6000/32,6400/32 | -     | Black, White
[brand: Thermaltake; line: TOUGHRAM RGB, TOUGHRAM XG RGB]
DDR4     | DIMM                | 8           | 2     | 3600/18,4000/19         | -     | Black, White
DDR4     | DIMM                | 8           | 2     | 4400/19,4600/19         | -     | Black, White
"""

FORMS = """
form    | label                             | slot    | ecc | registered | markup
DIMM    | DIMM Memory                       | DIMM    | no  | no         | 1
SO-DIMM | SO-DIMM Laptop Memory             | SO-DIMM | no  | no         | 1
ECC     | ECC Unbuffered DIMM Memory        | DIMM    | yes | no         | 1.5
SO-ECC  | ECC SO-DIMM Memory                | SO-DIMM | yes | no         | 1.5
RDIMM   | ECC Registered DIMM Server Memory | DIMM    | yes | yes        | 1.6
"""

# A gigabyte costs `per_gb` euros at the `usual` speed, and more or less in proportion.
GENERATIONS = """
type  | generation | usual | per_gb
DDR2  | 2          | 800   | 4
DDR3  | 3          | 1600  | 2.1
DDR3L | 3          | 1600  | 2.4
DDR4  | 4          | 3200  | 2.1
DDR5  | 5          | 5600  | 3
"""


def ram() -> Iterator[Product]:
    return products(
        "ram",
        map(_kit, variants(LINES, FORMS, GENERATIONS)),
        "{line} {gb}GB {layout} {type}-{mts} CL{cl} {label}, {colour}",
        memory_type="{type}",
        form_factor="{slot}",
        capacity_gb="{gb}",
        modules="{n}",
        speed_mhz="{mts}",
        cas_latency="{cl}",
        voltage_v="{volts}",
        ecc="{ecc}",
        registered="{registered}",
    )


def _kit(variant: Variant) -> Variant:
    mts, cl = variant["speed"].split("/")
    n = int(variant["n"])
    gb = n * int(variant["stick"])
    per_gb = float(variant["per_gb"]) * float(variant["markup"]) * int(mts) / int(variant["usual"])
    per_module = 11 if "RGB" in variant["line"] else 5
    return variant | {
        "mts": mts,
        "cl": cl,
        "gb": str(gb),
        "layout": f"({n}x{variant['stick']}GB)" if n > 1 else "",
        "eur": str(gb * per_gb + n * per_module),
        # The rest are the makers' ways of writing a speed or a kit in a part number.
        "bin": f"{mts}C{cl}",
        "kit": f"K{n}" if n > 1 else "",
        "pack": f"{n}K" if n > 1 else "",
        "dual": "DC" if n == 2 else "",
        "count": {1: "S", 2: "D", 4: "Q"}[n],
    }
