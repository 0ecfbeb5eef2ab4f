from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto


class Mark(StrEnum):
    """What a phrase does to the words around it."""

    WANT = auto()  # "do you have": what follows is asked for
    OWN = auto()  # "my": what follows is the customer's own
    OWN_AFTER = auto()  # "meu": and so is the noun before
    FOR = auto()  # "for": what follows is where the part will go
    FIT = auto()  # "works with": as FOR, unless it is the question itself
    ON = auto()  # between the two parts of a question of fit
    WITH = auto()
    TO = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    AT_MOST = auto()
    AT_LEAST = auto()
    ABOVE = auto()
    OR_MORE = auto()
    OR_LESS = auto()
    ABOUT = auto()
    BETWEEN = auto()
    PIECES = auto()  # after a count
    QUANTITY = auto()  # before one
    CHEAPEST = auto()
    BEST = auto()
    CHEAPER = auto()
    OTHERS = auto()  # "an alternative to"
    CODE = auto()  # "SKU": what follows is a code, even if it reads as a model


@dataclass(frozen=True)
class Language:
    """Everything is written folded: lower case, with no accents or apostrophes."""

    code: str
    filler: str  # grammar and shop talk, which never name a part
    marks: Mapping[Mark, str]
    idioms: str  # phrases that hold a hardware word or a mark, and mean nothing of the kind
    numbers: Mapping[str, int]
    multiples: Mapping[str, int]
    other_units: str  # after which a number is no price
    negations: str
    articles: str  # indefinite, as in "a hundred"
    of: str
    prepositions: str  # those that end a mark of limit: such a mark stands before its number, never after
    attached: str  # endings that a hyphen joins to a word, and that are no part of its name
    after_not: str  # what may stand between "not" and the thing refused
    abbreviations: str  # whose dot ends no sentence
    before_a_colour: str  # after which a colour is asked for, however far from the part
    modules: str  # what a kit of memory is made of
    made_of: str  # between a kit's capacity and the count of those
    in_all: str  # after a capacity, when it is that of all of them
    opens_an_item: str  # of a list: the articles, definite or not
    before_a_name: str  # articles and the like
    plural: str  # a pattern for the end of a plural noun
