import statistics
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

Result = TypeVar("Result")


def timed(work: Callable[[str], Result], texts: Sequence[str]) -> tuple[list[float], list[Result]]:
    """Milliseconds for each text, and the results. Each text is asked once, so that no cache is flattered."""
    work("rtx 4070 to warm up")
    milliseconds, results = [], []
    for text in texts:
        began = time.perf_counter()
        results.append(work(text))
        milliseconds.append((time.perf_counter() - began) * 1000)
    return milliseconds, results


def spread(milliseconds: Sequence[float]) -> str:
    p99 = sorted(milliseconds)[len(milliseconds) * 99 // 100]
    return f"median {statistics.median(milliseconds):6.2f} ms  p99 {p99:6.1f} ms"
