"""The words that product names are made of, apart from the lines that each category lists."""

# Lines that span categories, or that are ordinary words. In a question they are always part of the name.
LINES = frozenset(
    """
    aero airflow amp aorus apex armor astral avenger beast blade carbon challenger classified core dark delta devil
    dragon dual eagle edge elite extreme fighter flow focus force formula founders ghost hero hybrid impact inspire
    legend lightning mag master mech meg mesh mpg nitro north nova omen phantom phoenix predator prime proart pulse pure
    reaper renegade riptide rock rocket rog royal shadow silent sniper steel strix surge taichi titan torpedo trio tuf
    turbo twin unify vanguard viper vision vulcan xlr8 xpg xtreme
    """.split()
)

# Endings that make another product of the same line.
VARIANTS = frozenset("pro plus max ultra mini lite slim xl se ii iii iv neo ti super xt xtx ice ax ac rs".split())

# Words that describe a product without naming it: two titles that differ only in these are the same model.
DESCRIPTIVE = frozenset(
    """
    3d acrylic addressable aluminum audio bearing cache card cards certified channel class clear compact
    connector cooling copper dynamic edition express fluid freesync front gamer gaming generation glass gold
    graphics heatsink heatspreader hdr internal kit laser lcd led lhr lighting modular module nand nas oc optical
    overclock overclocked panel performance platinum port ports premium rev series side silver socket standard tower
    translucent transparent type unlocked usb version video window
    intern interna geam seria editie soclu frecventa
    """.split()
)

# A parent brand or range that one shop writes and another leaves out.
UMBRELLAS = frozenset("rog mag mpg meg xpg xlr8 speedster fatal1ty ga mbd sdram".split())

# How a part is packed makes no other model of it.
PACKAGING = frozenset("box boxed tray oem bulk retail mpk wof cutie".split())
