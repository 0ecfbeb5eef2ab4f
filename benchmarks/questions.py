import json
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from inventory.lookup import StockAnswer
from inventory.models import Part

_FRAMES = ("{}", "{}", "do you have the {} in stock?", "Salut, mai aveți {} pe stoc?")


@dataclass(frozen=True)
class Question:
    text: str
    accept: frozenset[str] | None = None  # the SKUs that are right, where that is known
    labels: Mapping[str, Any] | None = None  # for a turn of a conversation

    def is_answered_by(self, answers: Sequence[StockAnswer], reply: str) -> bool | None:
        """None if it has no labels."""
        matches = [part.sku for answer in answers for part in answer.matches]
        if self.accept is not None:
            return matches[0] in self.accept if matches else not self.accept
        if (labels := self.labels) is None:
            return None
        shown = [part.sku for answer in answers for part in (*answer.matches, *answer.alternatives)]
        return (
            set(labels.get("match", ())) <= set(matches)
            and set(labels.get("offer", ())) <= set(shown)
            and set(shown if labels.get("no_parts") else labels.get("never", ())).isdisjoint(shown)
            and ("first" not in labels or shown[:1] == [labels["first"]])
            and all(re.search(pattern, reply, re.IGNORECASE) for pattern in labels.get("text", ()))
            and not any(re.search(pattern, reply, re.IGNORECASE) for pattern in labels.get("not_text", ()))
        )


Conversation = Sequence[Question]


def read(path: Path) -> list[Conversation]:
    """A line is one question, or a conversation's turns."""
    return [
        [Question(turn["say"], labels=turn) for turn in case["turns"]]
        if "turns" in case
        else [Question(case["q"], frozenset(case["accept"]))]
        for case in map(json.loads, path.read_text("utf-8").splitlines())
    ]


def invent(count: int = 1000) -> list[Question]:
    """Names, their beginnings, part numbers and broad categories from the catalogue, for timing only."""
    chance = random.Random(1)
    questions = []
    for part in chance.choices(Part.objects.order_by("id")[:10_000], k=count):
        beginning = " ".join(part.name.replace(",", "").lower().split()[: chance.randint(3, 6)])
        broad = f"{part.brand} {part.category}"
        text = chance.choices((part.name, beginning, part.mpn or part.sku, broad), weights=(2, 5, 2, 1))[0]
        questions.append(Question(chance.choice(_FRAMES).format(text)))
    return questions
