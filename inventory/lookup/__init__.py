"""The stock answer: one function behind the chat, the API and the admin."""

from inventory.lookup.answer import MAX_QUESTION, look_up, look_up_code, look_up_part
from inventory.lookup.shapes import Alternative, PublicPart, Status, StockAnswer

__all__ = [
    "MAX_QUESTION",
    "Alternative",
    "PublicPart",
    "Status",
    "StockAnswer",
    "look_up",
    "look_up_code",
    "look_up_part",
]
