"""The words that product names are made of, apart from the lines that each category lists."""

from inventory.hardware.text import words

# Lines that span categories, or that are ordinary words. In a question they are always part of the name.
LINES = words("""
    aero airflow amp aorus apex armor astral avenger beast blade carbon challenger classified core dark delta devil
    dragon dual eagle edge elite extreme fighter flow focus force formula founders ghost hero hybrid impact inspire
    legend lightning mag master mech meg mesh mpg nitro north nova omen phantom phoenix predator prime proart pulse pure
    reaper renegade riptide rock rocket rog royal shadow sniper strix surge taichi titan torpedo trio tuf
    turbo twin unify vanguard viper vision vulcan xlr8 xpg xtreme
""")

# Lines that would otherwise be read as a noun and chatter.
LINES_OF_TWO_WORDS = ("pc mate",)

# Endings that make another product of the same line.
VARIANTS = words("pro plus max ultra mini lite slim xl se ii iii iv neo ti super xt xtx gre ice ax ac rs")

# Words that describe a product without naming it: two titles that differ only in these are the same model.
DESCRIPTIVE = words("""
    3d acrylic addressable aluminum audio bearing cache card cards certified channel class clear compact connector
    cooling copper dynamic edition express fluid freesync front gamer gaming generation glass gold graphics heatsink
    heatspreader hdr internal kit laser lcd led lhr lighting modular module nand nas oc optical overclock overclocked
    panel performance platinum port ports premium rev series quiet silent side silver slot slots rad radiator rated
    socket standard tower translucent transparent type unlocked usb version video window surveillance placa placuta
    intern interna geam seria editie soclu frecventa
""")

# Of those, the ones that a customer means as a requirement.
FEATURES = words("heatsink lcd usb")

# Of those, the ones that tell a line's products apart, or name a line: "Dominator Platinum", "WD Gold".
GRADES = words("gold platinum")

# What sellers put after a name, besides adjectives with a telling ending.
PRAISE = words("premium high end full size comfort business enterprise workstation ready quality ergonomic")

# A parent brand or range that one shop writes and another leaves out.
UMBRELLAS = words("""rog mag mpg meg xpg xlr8 speedster fatal1ty ga mbd sdram""")

# How a part is packed makes no other model of it.
UNBOXED = frozenset({"tray", "oem", "bulk", "mpk"})
PACKAGING = UNBOXED | {"box", "boxed", "retail", "wof", "cutie"}
