from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def batched(items: Iterable[Item], size: int = 900) -> Iterator[list[Item]]:
    """The default size keeps one statement under SQLite's limit on parameters."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
