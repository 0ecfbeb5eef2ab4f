"""Categories that are found by name and code, and have no rules of replacement."""

from inventory.hardware.category import Category
from inventory.hardware.specs import Notation
from inventory.hardware.text import gettext_noop as _
from inventory.hardware.text import squeeze

# These are named after the parts that they go with, so their own noun has to outweigh any other evidence.
_DECISIVE = 20
_INSIDE = {"family": 3, "gpu": 5, "storage_type": 2, "gb": 1}

KEYBOARD = Category(
    "keyboard",
    _("Keyboard"),
    nouns={"en": "keyboard, keyboards, keeb", "ro": "tastatura, tastaturi"},
    precedence=4,
    evidence={"mechanical": 2, "link": 2.5},
    needs_noun=True,
)
MOUSE = Category("mouse", _("Mouse"), nouns={"en": "mouse, mice, trackball", "ro": "mausi, maus, mouseuri"})
THERMAL_PASTE = Category(
    "thermal-paste",
    _("Thermal paste"),
    nouns={
        "en": "thermal paste, thermal compound, thermal grease, paste",
        "ro": "pasta termica, pasta termoconductoare, pasta termoconductiva, pasta",
    },
    noun_weight=_DECISIVE,
    precedence=8,
    lines="kryonaut, hydronaut, conductonaut",
)
WEBCAM = Category(
    "webcam",
    _("Webcam"),
    nouns={"en": "webcam, webcams, web cam, web camera", "ro": "camera web, camere web"},
    noun_weight=8,
    lines="brio, facecam, kiyo, lifecam",
)
SOUND_CARD = Category(
    "sound-card",
    _("Sound card"),
    nouns={"en": "sound card, sound cards, audio card", "ro": "placa de sunet, placi de sunet, placa sunet"},
    lines="blaster, blasterx, xonar, audigy",
)
CAPTURE_CARD = Category(
    "capture-card",
    _("Capture card"),
    nouns={"en": "capture card, capture cards, capture box", "ro": "placa de captura, placa captura"},
    noun_weight=8,
)
CABLE = Category(
    "cable",
    _("Cable"),
    nouns={
        "en": "cable, cables, cord, extension cable, splitter cable, adapter cable, power cable",
        "ro": "cablu, cabluri, cablul, prelungitor",
    },
    noun_weight=_DECISIVE,
    precedence=10,  # whatever noun stands beside it says what it connects
)
ACCESSORY = Category(
    "accessory",
    _("Accessory"),
    nouns={},
    sorts="""
        water block, support bracket/gpu bracket/gpu holder/suport placa video, mounting kit/mounting bracket, riser,
        fan hub, fan controller, gpu fan, enclosure/rack extern/rack ssd/rack hdd, caddy, docking station,
        monitor arm/suport monitor, monitor stand, mouse pad, wrist rest, keycap, thermal pad/pad termic,
        cooling pad/cooler laptop, ssd heatsink, power adapter/charger/incarcator, laptop bag/geanta, backpack/rucsac,
        dust filter/filtru praf, flash drive/usb stick/stick usb/memorie usb,
        memory card/card de memorie/card memorie/microsd/micro sd, headset/headphone/casti, router,
        imprimanta/laser printer/inkjet printer, gamepad, gaming chair/scaun, labour/labor/manopera/montaj
    """,
    noun_weight=_DECISIVE,
    precedence=8,
    evidence={"amperes": 8},  # "12V 5A" is a power brick, whatever it is called
    notations=(
        Notation(r"\d\d?(?:[.,]\d)? ?v[ ,/]+\d\d?(?:[.,]\d\d?)? ?a", lambda match: {"amperes": squeeze(match[0])}),
    ),
)
LAPTOP = Category(
    "laptop",
    _("Laptop"),
    nouns={"en": "laptop, laptops, notebook, notebooks, ultrabook, lappy, nb", "ro": "laptopul, laptopuri, laptopului"},
    noun_weight=1.5,  # far more often it says what a part is for
    precedence=0,
    evidence=_INSIDE | {"inch": 3, "model": 2},
    needs_noun=True,
    lines="thinkpad, ideapad, vivobook, zenbook, macbook, latitude, inspiron, elitebook, probook",
)
COMPUTER = Category(
    "computer",
    _("Computer"),
    nouns={
        "en": "pc, computer, computers, desktop, desktops, prebuilt, rig",
        "ro": "calculator, calculatorul, calculatoare, calculatorului, sistem, sistemul",
    },
    noun_weight=0.4,
    precedence=0,
    evidence={"family": 2.5, "model": 0.5, "gpu": 4, "storage_type": 3},
    lines="optiplex, thinkcentre, prodesk, elitedesk",
)
PLAYSTATION = Category("playstation", "PlayStation 5", {"en": "ps5, playstation 5"}, noun_weight=1, precedence=0)
STEAM_DECK = Category("steam-deck", "Steam Deck", {"en": "steam deck"}, noun_weight=1, precedence=0)

MACHINES = (LAPTOP, COMPUTER, PLAYSTATION, STEAM_DECK)
OTHERS = (KEYBOARD, MOUSE, THERMAL_PASTE, WEBCAM, SOUND_CARD, CAPTURE_CARD, CABLE, ACCESSORY, *MACHINES)
