import json
import random
from dataclasses import dataclass
from pathlib import Path

from inventory.models import Part

_FRAMES = ("{}", "{}", "do you have the {} in stock?", "Salut, mai aveți {} pe stoc?")


@dataclass(frozen=True)
class Question:
    text: str
    accept: frozenset[str] | None = None  # the SKUs that are right, where that is known


def read(path: Path) -> list[Question]:
    cases = map(json.loads, path.read_text("utf-8").splitlines())
    return [Question(case["q"], frozenset(case["accept"])) for case in cases]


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
