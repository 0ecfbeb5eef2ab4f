import re

from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Caveat, Must, less, more
from inventory.hardware.specs import Facts, Notation, Spec, Specs, measure, term
from inventory.hardware.text import gettext_noop as _


def _wifi(match: re.Match[str]) -> Specs:
    return {"wifi": True} | ({"wifi_gen": int(match[1]) + (0.5 if match[2] else 0)} if match[1] else {})


def _infer(specs: Specs, facts: Facts) -> Specs:
    wireless = "wifi" in facts or "wireless" in facts.get("link", ())
    medium = "Wi-Fi" if wireless else "RJ45" if "link_gbps" in specs or "ethernet" in facts else None
    is_a_module = "drive_form" in facts or ("wifi_module" in facts and "pcie" not in facts)
    bus = "M.2" if is_a_module else "PCIe" if "pcie" in facts else None
    return {"medium": specs.get("medium", medium), "bus": specs.get("bus", bus)}


NETWORK_CARD = Category(
    "network-card",
    _("Network card"),
    nouns={
        "en": "network card, network cards, network adapter, nic, nics, lan card, network interface card",
        "ro": "placa de retea, placi de retea, placa retea, pl retea, adaptor de retea, adaptor retea",
    },
    precedence=9,
    evidence={"ethernet": 4, "gbps": 1.5, "medium": 3, "wifi": 1, "wifi_module": 5},
    models=r"x5[245]0|i2[12]\d|i350",
    specs=(
        Spec(
            "medium",
            _("Medium"),
            implies=lambda medium: [term("wifi", True), "link=wireless"] if medium == "Wi-Fi" else ["ethernet=yes"],
        ),
        Spec("bus", _("Bus"), bare={"usb": "USB", "pci": "PCI"}, implies=lambda bus: [term(bus.lower(), True)]),
        Spec("link_gbps", _("Link speed"), "gbps", float, "{} Gb/s"),
        Spec("ports", _("Ports"), type=int, shown_as=_("{} ports")),
        Spec("wifi_gen", _("Wi-Fi generation"), type=float, internal=True),
    ),
    notations=(
        Notation(
            r"(?:wi-?fi|wireless) (?:usb )?(?:adapter|card|dongle|stick)"
            r"|(?:adaptor|stick|placa) (?:usb )?(?:wi-?fi|wireless)",
            lambda match: {"noun": "network-card", "wifi": True},
        ),
        Notation(r"(ax2[01][01]|ax411|be20[01])(?:[ .]?ngwg?|d2w)?", lambda match: {"wifi_module": match[1]}),
        Notation(r"wi[ -]?fi(?:[ -]?([4-7])(e)?)?", _wifi),
        measure(
            "gbps",
            r"(1|2[.,]5|5|10|25|40|100) ?(?:gbe|gbps|gbit|gigabit[is]?|gb(?:/s)?(?= (?:ethernet|network|lan|nic)))",
        ),
        measure("gbps", r"(2[.,]5) ?gb?|(10|25)g(?= (?:ethernet|network|lan|nic|sfp|rj))"),
        measure("ports", r"([1248])[ -]?(?:ports?|porturi)|([24]) ?x(?= (?:gigabit|\d+ ?gb/s))"),
        Notation(r"(single|dual|quad)[ -]port", lambda match: {"ports": {"single": 1, "dual": 2, "quad": 4}[match[1]]}),
        Notation(r"(q?sfp)(?:\+|28)?", lambda match: {"medium": f"{match[1].upper()}+"}),
    ),
    phrases={
        ("medium", "RJ45"): "rj45, rj 45",
        ("ethernet", True): "ethernet",
        ("gbps", 1): "gigabit",
        ("bus", "CNVio"): "cnvio, cnvio2, cnvi",
    },
    hints={
        r"ax[24][01]1|be201|9560|9462": {"bus": "CNVio", "medium": "Wi-Fi"},
        r"ax2[01]0|be200": {"medium": "Wi-Fi"},
        r"usb": {"bus": "USB"},
    },
    infer=_infer,
    usual={"ports": 1},
    headline=("medium", "bus", "link_gbps"),
    rules=(Must("medium"), Must("bus"), AtLeast("link_gbps", required=False), AtLeast("ports")),
    caveats=(
        Caveat(
            "bus",
            lambda asked, offered: asked == "CNVio",
            "cnvio",
            _("A CNVio module works only with certain Intel processors: check yours"),
        ),
        Caveat("wifi_gen", less, "older_wifi", _("An older Wi-Fi standard, which may lack the 6 GHz band"), True),
        Caveat(
            "link_gbps",
            more,
            "faster_link",
            _("%(offered)s instead of %(asked)s: check that it can also run at your speed"),
        ),
    ),
    closeness=("link_gbps", "ports"),
)
