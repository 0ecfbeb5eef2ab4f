"""The stacked bar that a row of a table draws, in `admin/bar.html`."""

from collections.abc import Iterable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Segment:
    x: int  # in thousandths of the bar's width
    width: int
    style: str
    label: StrOrPromise
    count: int


def bar(counts: Iterable[tuple[str, StrOrPromise, int]], full: int) -> list[Segment]:
    """Each count comes after its CSS class and its label. What would pass `full` is cut off."""
    segments, x = [], 0
    for style, label, count in counts:
        if count:
            segments.append(Segment(x, min(round(1000 * count / full), 1000 - x), style, label, count))
            x += segments[-1].width
    return segments
