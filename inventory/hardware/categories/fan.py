from inventory.hardware.category import Category
from inventory.hardware.rules import Caveat, Must, less, lost, more, other
from inventory.hardware.specs import Spec, bare_numbers
from inventory.hardware.text import gettext_noop as _

_SIZES = bare_numbers(40, 60, 80, 92, 120, 140, 200)

FAN = Category(
    "case-fan",
    _("Case fan"),
    nouns={
        "en": "fan, fans, case fan, case fans, cooling fan",
        "ro": "ventilator, ventilatoare, ventilatorul, ventilatoarele, ventilator carcasa, cooler carcasa",
    },
    noun_weight=4,
    precedence=6,
    evidence={"mm": 1.5, "pwm": 1.5, "pack": 1.5, "airflow": 1.5},
    lines="masterfan, sickleflow, toughfan, riing, wings, spectre, nf",
    models=r"(?:sp|af|ll|ql|ml|qx|rs|sl)1[24]0|p1[24]|a1[24]x[12]5",
    specs=(
        Spec("size_mm", _("Size"), "mm", int, "{} mm", range(40, 251), _SIZES),
        Spec("thickness_mm", _("Thickness"), "thickness", int, "{} mm"),
        Spec("pwm", _("PWM"), type=bool, shown_as="PWM"),
        Spec("lighting", _("Lighting")),
        Spec("pack", _("Fans in the pack"), type=int, shown_as=_("kit of {}")),
        Spec("voltage_v", _("Voltage"), "fan_volts", int, "{} V"),
        Spec("reverse", _("Reverse blades"), type=bool, shown_as=_("reverse blades"), bare={"reverse": True}),
    ),
    phrases={("pwm", True): "pwm"},
    hints={
        r"nf-\w+ (?:\w+ )?5v": {"voltage_v": 5},
        r"24v\b": {"voltage_v": 24},
        r"slim\b|\w+x15\b": {"thickness_mm": 15},
        r"(?:p|f|nf-[afps])12(?:x\d\d)?\b|(?:sp|af|ll|ql|ml|qx|rs|sl)120": {"size_mm": 120},
        r"(?:p|f|nf-[afps])14(?:x\d\d)?\b|(?:sp|af|ll|ql|ml|qx|rs|sl)140": {"size_mm": 140},
    },
    usual={"voltage_v": 12, "pack": 1, "pwm": False, "reverse": False, "thickness_mm": 25},
    identity=("size_mm",),
    headline=("size_mm", "pwm", "lighting", "color"),
    rules=(Must("size_mm"), Must("voltage_v")),
    caveats=(
        Caveat("pwm", lost, "no_pwm", _("Not listed as PWM: it spins, but its speed is set in another way"), True),
        Caveat("thickness_mm", more, "thicker_fan", _("Thicker: %(offered)s instead of %(asked)s"), downgrade=True),
        Caveat("pack", less, "smaller_pack", _("Fewer fans in the pack: %(offered)s instead of %(asked)s")),
        Caveat("reverse", other, "other_airflow", _("It blows the other way")),
        Caveat(
            "lighting",
            lambda asked, offered: True,
            "lighting_header",
            _("Check the lighting plug: a 5 V ARGB fan burns on a 12 V RGB header"),
        ),
    ),
    closeness=("pwm", "lighting", "pack"),
)
