"""The one question that is worth asking back: where the parts on offer do not all go into the same machine."""

from inventory.hardware.categories import category_of
from inventory.hardware.text import gettext_noop as _
from inventory.lookup import StockAnswer

_WHICH_PROCESSOR, _WHICH_BOARD = _("Which processor is it for?"), _("Which motherboard is it for?")
ASKS_FOR = {_WHICH_PROCESSOR: "cpu", _WHICH_BOARD: "motherboard"}
# After those that a category itself leaves open.
_QUESTIONS = {
    "ram": {"memory_type": _("Which type does your machine take? The label on its memory says, such as DDR4.")},
    "storage": {"interface": _("Does your machine take NVMe or SATA?")},
    "motherboard": {"socket": _WHICH_PROCESSOR},
    "cpu": {"socket": _WHICH_BOARD},
}


def open_question(answer: StockAnswer) -> str:
    offered = [part for part in (*answer.matches, *answer.alternatives) if part.quantity]
    if len(offered) < 2 or len({part.category for part in offered}) > 1:
        return ""
    slug = offered[0].category or ""
    for spec, question in {**category_of(slug).left_open, **_QUESTIONS.get(slug, {})}.items():
        if len({str(part.specs[spec]) for part in offered if spec in part.specs}) > 1:
            return question
    return ""
