"""The bridge from async code to the database: one hop, to a small pool of threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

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


def _run(work: Callable[[], Result]) -> Result:
    try:
        return work()
    finally:
        # PostgreSQL's connection goes back to its pool. SQLite's is costly to open, so the thread keeps it.
        if connection.vendor != "sqlite":
            connection.close()
