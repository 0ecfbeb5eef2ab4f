"""The grammar of a conversation: what a phrase can do, apart from describing a part."""

from enum import StrEnum, auto


class Cue(StrEnum):
    # Answered in words
    GREETING = auto()
    THANKS = auto()
    IDENTITY = auto()  # "are you a bot?"
    HAGGLE = auto()
    RESERVE = auto()
    PRIVATE = auto()  # what the shop pays, and to whom
    # Answered from the shop's details, whose subjects have these names
    HOURS = auto()
    ADDRESS = auto()
    DELIVERY = auto()
    WARRANTY = auto()
    RETURNS = auto()
    PAYMENT = auto()
    CONTACT = auto()
    # Changing the list
    TAKE = auto()
    SET = auto()  # "make it"
    ALSO = auto()
    MORE = auto()  # of a quantity, or of a budget
    FORGET = auto()  # a part, a spec or a limit
    NOT_THAT = auto()  # "not the first one"
    ONLY = auto()  # of all that is on the list
    OWNED = auto()  # "I have it already"
    SWAP = auto()  # what follows is replaced, up to a SWAP_TO
    SWAP_TO = auto()
    INSTEAD_OF = auto()
    RESET = auto()
    # Changing the limits
    ALLOW = auto()  # "Gigabyte is fine"
    BUDGET = auto()
    NO_BUDGET = auto()
    ANY_BRAND = auto()
    PLAIN = auto()  # the model without its suffix
    CHEAPER = auto()
    CHEAPEST = auto()
    SORT = auto()  # by price
    DEAREST = auto()
    OTHERS = auto()
    BIGGER = auto()
    SMALLER = auto()
    FASTER = auto()
    BETTER = auto()
    # Pointing
    IT = auto()
    THE = auto()
    VARIANT = auto()  # "does it come in"
    FOR_IT = auto()  # the part in hand is what the new one has to go with
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    FOURTH = auto()
    FIFTH = auto()
    LAST = auto()
    OTHER_ONE = auto()
    THE_OFFER = auto()
    THE_AVAILABLE = auto()
    EACH = auto()
    ALL = auto()
    BACK = auto()
    # Asking
    PRICE = auto()
    AGAIN = auto()  # for the stock, or when more comes
    WHETHER = auto()  # "does it have"
    COMPARE = auto()
    FIT = auto()
    TOTAL = auto()
    NOTHING = auto()  # a turn of speech that holds one of the above, or a mark, and means no such thing


class Aspect(StrEnum):
    """What a customer may ask of a part. The value lists the specs that can answer."""

    LENGTH = "length_mm max_gpu_length_mm"
    HEIGHT = "height_mm max_cooler_height_mm"
    SIZE = "screen_in size_mm length_mm height_mm capacity_gb form_factor"
    FORM = "form_factor supported_form_factors"
    POWER = "wattage_w tdp_w"
    SPEED = "speed_mhz refresh_hz link_gbps rpm pcie_gen"
    CAPACITY = "capacity_gb vram_gb memory_gb"
    MEMORY = "vram_gb memory_type memory_slots"
    SOCKET = "socket sockets"
    PROCESSOR = "family model"
    CORES = "cores"
    MODULES = "modules"
    RESOLUTION = "resolution"
    PANEL = "panel"
    INTERFACE = "interface bus pcie_gen"
    LATENCY = "cas_latency"
    VOLTAGE = "voltage_v"
    EFFICIENCY = "efficiency"
    COLOUR = "color"
    EVERYTHING = ""


ORDINALS = {Cue.FIRST: 0, Cue.SECOND: 1, Cue.THIRD: 2, Cue.FOURTH: 3, Cue.FIFTH: 4, Cue.LAST: -1}
DETAILS = (Cue.HOURS, Cue.ADDRESS, Cue.DELIVERY, Cue.WARRANTY, Cue.RETURNS, Cue.PAYMENT, Cue.CONTACT)
ASIDES = frozenset({Cue.IDENTITY, Cue.HAGGLE, Cue.RESERVE, Cue.PRIVATE, *DETAILS})
COURTESIES = frozenset({Cue.GREETING, Cue.THANKS})
POINTERS = frozenset({*ORDINALS, Cue.OTHER_ONE, Cue.THE_OFFER, Cue.THE_AVAILABLE})
STEPS = frozenset({Cue.BIGGER, Cue.SMALLER, Cue.FASTER, Cue.BETTER})
# With these, a part is spoken of as already known.
REFERRING = frozenset(
    {
        *POINTERS,
        *STEPS,
        Cue.THE,
        Cue.IT,
        Cue.VARIANT,
        Cue.SET,
        Cue.TAKE,
        Cue.SWAP,
        Cue.NOT_THAT,
        Cue.BACK,
        Cue.MORE,
        Cue.CHEAPER,
        Cue.OTHERS,
    }
)
# These go back from one part to all that match.
REOPENING = frozenset({Cue.NO_BUDGET, Cue.ANY_BRAND, Cue.PLAIN, Cue.COMPARE, Cue.EACH, Cue.SORT})
# With no part or limit beside them, these still say something about the part in hand.
ABOUT_THE_PART = (REFERRING - {Cue.THE, Cue.IT, Cue.SET, Cue.SWAP, Cue.VARIANT}) | {
    *REOPENING, Cue.CHEAPEST, Cue.DEAREST, Cue.PRICE, Cue.AGAIN, Cue.WHETHER, Cue.FIT
}  # fmt: skip
# These can be asked of anything: "how much is a pizza?"
VAGUE = frozenset({Cue.PRICE, Cue.AGAIN, Cue.WHETHER, Cue.FIT})
# As in "the cheap one".
TAKE_A_PRONOUN = frozenset(
    {*POINTERS, *STEPS, Cue.IT, Cue.CHEAPER, Cue.CHEAPEST, Cue.DEAREST, Cue.PLAIN, Cue.BACK, Cue.OTHERS}
)
