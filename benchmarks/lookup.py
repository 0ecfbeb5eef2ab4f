"""The lookup in-process, beside what a Django shop would otherwise use. The peers only find; they offer nothing."""

import re
import statistics
from collections.abc import Callable, Sequence

from django.db import connection
from django.db.models import Q
from rapidfuzz import fuzz, process, utils

from benchmarks.questions import Question
from benchmarks.timing import spread, timed
from inventory.lookup import look_up
from inventory.models import Part

Finder = Callable[[str], list[str]]  # the SKUs of the first five matches


def _with_stock(ids: list[int]) -> list[str]:
    rows = {
        row[0]: row[1] for row in Part.objects.filter(id__in=ids).values_list("id", "sku", "name", "price", "quantity")
    }
    return [rows[part_id] for part_id in ids]


def _contains() -> Finder:
    """What Django admin's search and Django REST framework's SearchFilter do."""

    def find(text: str) -> list[str]:
        words = [Q(name__icontains=word) | Q(mpn__icontains=word) for word in text.split()]
        return [row[0] for row in Part.objects.filter(*words).values_list("sku", "name", "price", "quantity")[:5]]

    return find


def _bm25() -> Finder:
    cursor = connection.cursor()
    cursor.execute("CREATE VIRTUAL TABLE peer USING fts5(name, mpn)")
    cursor.execute("INSERT INTO peer (rowid, name, mpn) SELECT id, name, mpn FROM inventory_part")

    def find(text: str) -> list[str]:
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
        cursor.execute("SELECT rowid FROM peer WHERE peer MATCH %s ORDER BY rank LIMIT 5", [query])
        return _with_stock([part_id for (part_id,) in cursor.fetchall()])

    return find


def _fuzzy() -> Finder:
    names = {row[0]: utils.default_process(" ".join(row[1:])) for row in Part.objects.values_list("id", "name", "mpn")}

    def find(text: str) -> list[str]:
        best = process.extract(utils.default_process(text), names, scorer=fuzz.token_set_ratio, limit=5)
        return _with_stock([part_id for _name, _score, part_id in best])

    return find


PEERS = {"SQLite FTS5, BM25": _bm25, "Django icontains": _contains, "RapidFuzz on names": _fuzzy}


def _accuracy(questions: Sequence[Question], found: Sequence[list[str]]) -> str:
    judged = [(q.accept, skus) for q, skus in zip(questions, found, strict=True) if q.accept is not None]
    if not judged:
        return ""
    right = sum(skus[0] in accept if skus else not accept for accept, skus in judged)
    wrong = sum(bool(skus) and skus[0] not in accept for accept, skus in judged)
    return f"  right {right / len(judged):6.1%}  wrong part {wrong / len(judged):6.1%}"


def report(questions: Sequence[Question], *, with_peers: bool) -> None:
    texts = [question.text for question in questions]
    ours, answers = timed(look_up, texts)
    print(f"\nIn-process, {len(texts):,} questions on {Part.objects.count():,} parts")
    print(f"{'Partsdesk':28}{spread(ours)}{_accuracy(questions, [[p.sku for p in a.matches] for a in answers])}")
    if offering := [time for time, answer in zip(ours, answers, strict=True) if answer.alternatives]:
        print(f"{f'  the {len(offering)} with alternatives':28}{spread(offering)}")
    for name, build in PEERS.items() if with_peers else ():
        theirs, found = timed(build(), texts)
        ratio = statistics.median(theirs) / statistics.median(ours)
        print(f"{name:28}{spread(theirs)}{_accuracy(questions, found)}  {ratio:.1f}x our time")
