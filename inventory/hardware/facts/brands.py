"""Makers, so that a brand is known for one even in a shop that sells nothing of theirs."""

from inventory.hardware.text import listed

# After a slash come other ways to write the brand.
_CHIP_MAKERS = "AMD, Intel/intel core, NVIDIA/geforce/nvidia geforce"
_CARD_MAKERS = """
    Acer, AFOX, ASRock/as rock, ASUS, Biostar, Colorful, EVGA, Gainward, GALAX, Gigabyte, Inno3D, KFA2, Leadtek, Manli,
    MAXSUN, MSI, Palit, PNY, PowerColor/power color, Sapphire, Sparkle, VisionTek, XFX, Yeston, Zotac
"""
_OTHERS = """
    ADATA, Aerocool, Akasa, Alienware, Alpenföhn, Antec, AOC, Apacer, Apevia, Apple, ARCTIC, AVerMedia, Beelink,
    be quiet!, Belkin, BenQ, BitFenix, Biwin, Chieftec, Cooler Master, Corsair, Cougar, Creative/creative labs, Crucial,
    CRYORIG, D-Link, darkFlash, DeepCool/deep cool, Dell, Ducky, ECS, Eizo, Elgato, Endorfy, Enermax,
    Fractal Design/fractal, FSP/fsp group/fortron, Fujitsu, G.Skill, GAMDIAS, GameMax, GeIL, Gelid/gelid solutions,
    Genius, GMKtec, GOODRAM, HGST, Hitachi, HP/hewlett packard, HyperX/hyper x, HYTE, IBM, ID-COOLING, iiyama, Inland,
    In Win, Jonsbo, Keychron, Kingston, KingSpec, Kioxia, Klevv, Kolink, KTC, Lenovo, Lexar, LG, Lian Li, Logitech/logi,
    Mellanox, Micron, Microsoft, Minisforum, Montech, Mushkin, NEC, Netac, Netgear, Noctua, NZXT, OCZ, OLOy, Patriot,
    Phanteks, Philips, Pixio, Plextor, QNAP, Raidmax, Raijintek, Razer, Redragon, Rosewill, Sabrent, Samsung, SanDisk,
    Sceptre, Scythe, Seagate, Seasonic/sea sonic, Segotep, Sharkoon, SilentiumPC, Silicon Power,
    SilverStone/silver stone, SK hynix/hynix, Solidigm, StarTech, SteelSeries/steel series, Super Flower, Supermicro,
    Synology, TeamGroup/team group, Thermal Grizzly, Thermalright, Thermaltake, Timetec, Toshiba, TP-Link, Transcend,
    TRENDnet, V-Color, Verbatim, ViewSonic, Western Digital/wd, Xiaomi, Xigmatek, Xilence, Zalman
"""


def _spellings(table: str) -> dict[str, list[str]]:
    return {names[0]: names for names in (entry.split("/") for entry in listed(table))}


BRANDS = _spellings(_CHIP_MAKERS) | _spellings(_CARD_MAKERS) | _spellings(_OTHERS)
CHIP_MAKERS = frozenset(_spellings(_CHIP_MAKERS))
CARD_MAKERS = frozenset(_spellings(_CARD_MAKERS))
