from collections.abc import Sequence
from dataclasses import dataclass, field

from inventory.hardware.lexer import Token
from inventory.hardware.question.limits import Limits


@dataclass
class Request:
    """What a question says about one part."""

    tokens: list[Token] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)
    hosts: list[list[Token]] = field(default_factory=list)  # what it is for, and what the customer owns
    choices: set[int] = field(default_factory=set)  # the identities of the tokens that follow an "or"
    title: Sequence[Token] = ()  # if it was pasted from another shop
    unread: list[str] = field(default_factory=list)  # words that may be a requirement, and mean nothing to the reader
    opened_by: Token | None = None
    with_article: bool = False
    wanted: bool = False  # it follows "I need"
    asked: bool = False  # a question mark ends its clause
    narrated: bool = False  # its clause tells of something: "the 1070 in my PC is dying"
