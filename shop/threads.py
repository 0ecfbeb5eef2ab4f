"""The bridge from async code to the database: one hop, to a small pool of threads."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

logger = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_READERS = ThreadPoolExecutor(4, thread_name_prefix="reader")
# SQLite takes one writer at a time, and waiting in a queue is far quicker than waiting on its lock. It also leaves
# the readers free while a long import holds that lock.
_WRITER = ThreadPoolExecutor(1, thread_name_prefix="writer")


async def reading(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    return await asyncio.wrap_future(_READERS.submit(_run, lambda: work(*args, **kwargs)))


async def writing(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    return await asyncio.wrap_future(_WRITER.submit(_run, lambda: work(*args, **kwargs)))


def later(work: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
    """A write that nobody waits for."""

    def logged() -> None:
        try:
            work(*args, **kwargs)
        except Exception:
            logger.exception("%s failed", work.__qualname__)

    _WRITER.submit(_run, logged)


def from_any_thread(callback: Callable[[Result], None]) -> Callable[[Result], None]:
    """The callback, such that it always runs on the present event loop."""
    loop = asyncio.get_running_loop()

    def call(value: Result) -> None:
        loop.call_soon_threadsafe(callback, value)

    return call


def _run(work: Callable[[], Result]) -> Result:
    try:
        return work()
    finally:
        # PostgreSQL's connection goes back to its pool. SQLite's is costly to open, so the thread keeps it.
        if connection.vendor != "sqlite":
            connection.close()
