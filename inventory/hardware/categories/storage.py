import re
from collections.abc import Iterable

from inventory.hardware.category import Category
from inventory.hardware.rules import AtLeast, Caveat, Must, changes, less, other, table
from inventory.hardware.specs import Facts, Notation, Spec, Specs, Value, bare_numbers, measure, term
from inventory.hardware.text import gettext_noop as _

M2_LENGTHS = ("M.2-2230", "M.2-2242", "M.2-2260", "M.2-2280", "M.2-22110")
_INTERFACE_TERMS = {"NVMe": ("pcie=yes", "home_interface=yes"), "SATA": ("home_interface=yes",), "USB": ("usb",)}
_SPINDLES = (5400, 5900, 7200)
_LENGTH = r"22(?:30|42|60|80|110)"


def _pcie(match: re.Match[str]) -> Specs:
    generation = match[1] or match[2]
    return {"pcie": True} | ({"pcie_gen": int(generation)} if generation else {})


def _form_terms(form: str) -> Iterable[str]:
    if form in M2_LENGTHS:
        yield term("drive_form", "M.2")
    if form != '3.5"':
        yield term("fits_laptop", True)


def _infer(specs: Specs, facts: Facts) -> Specs:
    kind, form, interface = specs.get("storage_type"), specs.get("form_factor"), specs.get("interface")
    if specs.get("external"):
        return {"interface": "USB", "form_factor": form or "external"}
    if interface is None and ("pcie" in facts or "pcie_gen" in specs):
        interface = "NVMe"
    if interface is None and (form in ('2.5"', '3.5"', "mSATA") or kind == "HDD"):
        interface = "SATA"
    if kind is None and (interface == "NVMe" or "M.2" in (form or "") or form == "mSATA"):
        kind = "SSD"
    if kind is None and form == '3.5"':
        kind = "HDD"
    # Shorter M.2 drives, and hard drives small enough for a laptop, always say so.
    if form is None and interface == "NVMe" and kind == "SSD" and "pcie" in facts and "pcie_gen" not in specs:
        return {"storage_type": kind, "interface": interface}  # it may be an add-in card
    if form == "M.2" or (form is None and interface == "NVMe"):
        form = "M.2-2280"
    if form is None and kind == "HDD":
        form = '2.5"' if "fits_laptop" in facts else '3.5"'
    if form is None and interface == "SATA" and kind == "SSD":
        form = '2.5"'
    return {"storage_type": kind, "form_factor": form, "interface": interface}


def _shorter(asked: Value) -> Iterable[Value]:
    return M2_LENGTHS[: M2_LENGTHS.index(asked)] if asked in M2_LENGTHS else ['2.5"'] if asked == '3.5"' else []


STORAGE = Category(
    "storage",
    _("Drive"),
    nouns={
        "en": "drive, drives, storage, disk, disks",
        "ro": "unitate de stocare, stocare, disc, discuri",
    },
    evidence={"storage_type": 4, "interface": 2, "drive_form": 1.5, "gb": 1, "pcie_gen": 0.5},
    lines="""barracuda, firecuda, ironwolf, skyhawk, exos, caviar, scorpio, ultrastar, deskstar, travelstar, ssdnow,
        evo, qvo, exceria, gammix, optane""",
    models=r"sn\d{3,4}[xmp]?|[mb]x[1-5]00|mp[4-7]\d\d?|kc[236]\d00|nv[123]|nm\d{3}|su\d{3}|sa5\d0",
    specs=(
        Spec(
            "capacity_gb",
            _("Capacity"),
            "gb",
            int,
            "{} GB",
            pick=max,
            bare=bare_numbers(120, 128, 240, 250, 256, 480, 500, 512, 1000, 2000, 4000),
        ),
        Spec("storage_type", _("Drive type")),
        Spec(
            "form_factor",
            _("Form factor"),
            "drive_form",
            bare={"2.5": '2.5"', "3.5": '3.5"'},
            pick=lambda forms: max(forms, key=len),
            implies=_form_terms,
        ),
        Spec("interface", _("Interface"), implies=lambda bus: _INTERFACE_TERMS.get(bus, ())),
        Spec("pcie_gen", _("PCIe generation"), type=int, shown_as="PCIe {}.0"),
        Spec("rpm", _("Spindle speed"), type=int, shown_as="{} rpm", among=_SPINDLES, bare=bare_numbers(*_SPINDLES)),
        Spec("recording", _("Recording")),
        Spec("for_nas", _("Made for a NAS"), type=bool, shown_as="NAS", bare={"nas": True}),
        Spec("external", _("External"), type=bool, shown_as=_("external")),
    ),
    notations=(
        Notation(
            rf"m[., ]?2(?:[ -]?\(?({_LENGTH}))?|({_LENGTH})",
            lambda match: {"drive_form": f"M.2-{length}" if (length := match[1] or match[2]) else "M.2"},
        ),
        Notation(
            r'([23])[.,]5 ?(?:"|-?in(?:ch|ci)?\b|(?= (?:sata|ssd|hdd|hard)|$))',
            lambda m: {"drive_form": f'{m[1]}.5"'},
            "",
        ),
        Notation(
            r"(?:pci[ -]?e(?:xpress)?(?:[ -]?(?:gen[ .]?)?([2-5])(?:\.[01])?(?![.,]?\d|[ -]?[gt]b))?|gen[ .]?([3-5]))"
            r"(?:[ -]?x ?(?:16|[1248]))?",
            _pcie,
        ),
        Notation(
            r"(?:s-?ata|(sas))(?:[ -]?(?:iii|ii|[23](?![.,]5| ?[gt]b?\b)))?"
            r"(?:[ -]?(?:1\.5|3|6|12)(?:\.0)? ?gb(?:ps|/s)?)?",
            lambda match: {"interface": "SAS" if match[1] else "SATA"},
        ),
        measure("rpm", r"(5400|5900|7200)[ -]?rpm"),
        Notation(r"u\.[23]", lambda match: {"interface": "U.2"}),
    ),
    phrases={
        ("storage_type", "SSD"): "ssd, ssds, ssduri, solid state, solid state drive, solid state disk",
        ("storage_type", "HDD"): "hdd, hdds, hard drive, hard drives, hard disk, hard disks, hard disk drive, "
        "hard disc, hard, harduri, hardul, spinning drive",
        ("storage_type", "SSHD"): "sshd, hybrid drive",
        ("interface", "NVMe"): "nvme, nvmes",
        ("drive_form", "mSATA"): "msata",
        ("drive_form", "PCIe"): "add in card, hhhl, aic",
        ("external", False): "intern, interna",
        ("recording", "CMR"): "cmr",
        ("recording", "SMR"): "smr",
        ("external", True): "external, portable, ext, extern, externa, portabil",
    },
    hints={
        r"usb": {"external": True},
        r"nas\b|ironwolf|red (?:plus|pro)|exos|ultrastar|n300": {"for_nas": True},
        r"ironwolf(?! \d{3}\b)|red (?:plus|pro)|exos|ultrastar|n300": {"recording": "CMR"},
        r"barracuda(?! \d{3}\b)|ironwolf|skyhawk|caviar|red (?:plus|pro)|wd purple|exos": {"storage_type": "HDD"},
        r"sn\d{3}|9[6-9]0 ?(?:pro|evo)|kc3000|nv[123]\b|mp[5-7]\d0": {"interface": "NVMe"},
        r"8[5-7]0 ?(?:evo|qvo|pro)|[mb]x500|a400\b": {"interface": "SATA", "storage_type": "SSD"},
    },
    infer=_infer,
    usual={"external": False},
    identity=("capacity_gb",),
    in_machine={
        "laptop": {"fits_laptop": True, "home_interface": True},
        "playstation": {"interface": "NVMe", "pcie_gen": 4},
        "steam-deck": {"drive_form": "M.2-2230"},
    },
    headline=("capacity_gb", "storage_type", "form_factor", "interface", "pcie_gen", "recording", "external"),
    rules=(
        Must("interface", table({"SAS": ["SATA"]})),
        Must("form_factor", _shorter),
        Must("storage_type", table({"HDD": ["SSD", "SSHD"], "SSHD": ["SSD", "HDD"]})),
        Must("external"),
        Must("recording", table({"SMR": ["CMR"]}), required=False),
        AtLeast("capacity_gb", share=0.93),  # 960, 1000 and 1024 GB are one class
    ),
    caveats=(
        Caveat(
            "capacity_gb",
            less,
            "slightly_smaller",
            _("%(offered)s instead of %(asked)s: too small to clone the old drive or to join its RAID"),
            downgrade=True,
        ),
        Caveat(
            "capacity_gb",
            lambda asked, offered: asked <= 2048 < offered,
            "needs_gpt",
            _("Over 2 TB: an old PC needs UEFI to start from it"),
        ),
        Caveat("rpm", less, "slower_spindle", _("Slower: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat("pcie_gen", less, "slower_pcie", _("Slower: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat(
            "form_factor",
            other,
            "smaller_drive",
            _("%(offered)s instead of %(asked)s: it may need a bracket or an extender"),
        ),
        Caveat("storage_type", other, "other_drive_type", _("%(offered)s instead of %(asked)s")),
        Caveat(
            "interface",
            changes("SAS", "SATA"),
            "sata_for_sas",
            _("SATA instead of SAS: check that your controller accepts it"),
            downgrade=True,
        ),
    ),
    closeness=("form_factor", "storage_type", "capacity_gb", "for_nas", "pcie_gen"),
)
