"""What the shop tells its customers about itself, in the staff's own words."""

from typing import Literal

from django.utils.translation import gettext_noop
from pydantic import BaseModel, Field

from shop.models import Shop

Subject = Literal["hours", "address", "delivery", "warranty", "returns", "payment", "contact"]
LONGEST = 500  # characters
LABELS: dict[Subject, str] = {
    "hours": gettext_noop("Opening hours"),
    "address": gettext_noop("Address"),
    "delivery": gettext_noop("Delivery"),
    "warranty": gettext_noop("Warranty"),
    "returns": gettext_noop("Returns"),
    "payment": gettext_noop("Payment"),
    "contact": gettext_noop("Contact"),
}


class Detail(BaseModel):
    subject: Subject
    text: str | None = Field(description="Null if the shop has not said")
    contact: str | None = Field(description="Where to ask, if it has not")


def look_up_detail(subject: Subject, language: str) -> Detail:
    details = Shop.load().details

    def text_of(name: str) -> str | None:
        texts: dict[str, str] = details.get(name, {})
        return texts.get(language) or next(iter(texts.values()), None)

    text = text_of(subject)
    return Detail(subject=subject, text=text, contact=None if text else text_of("contact"))
