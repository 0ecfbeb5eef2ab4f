"""Periodic jobs. An app declares its own with `@periodic`, in a module named `jobs`."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django import db
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from shop.models.work import Job

logger = logging.getLogger(__name__)
Task = Callable[[], object]
_LONGEST_SLEEP = timedelta(minutes=1)


@dataclass(frozen=True)
class Periodic:
    task: Task
    every: timedelta
    lease: timedelta  # after this, its process counts as dead and another may begin it


JOBS: dict[str, Periodic] = {}


def periodic(every: timedelta, lease: timedelta = timedelta(minutes=5)) -> Callable[[Task], Task]:
    def register(task: Task) -> Task:
        JOBS[f"{task.__module__}.{task.__name__}"] = Periodic(task, every, lease)
        return task

    return register


def names() -> list[str]:
    autodiscover_modules("jobs")
    return list(JOBS)


def run_if_due(name: str) -> bool:
    """Says whether all went well. A job that fails is logged, and runs again at its next time."""
    job = Job.objects.get_or_create(name=name)[0]
    if not job.claim(JOBS[name].lease):
        return True
    error = ""
    try:
        JOBS[name].task()
    except Exception as fault:
        logger.exception("The job %s failed", name)
        error = type(fault).__name__
    job.settle(timezone.now() + JOBS[name].every, error=error)
    return not error


def start() -> threading.Event:
    """Each job has a thread, so that a long import holds up no mail. Setting the event stops them."""
    stop = threading.Event()
    for name in names():
        threading.Thread(target=_keep_running, args=[name, stop], name=name, daemon=True).start()
    return stop


def _keep_running(name: str, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            run_if_due(name)
        except db.Error as error:
            logger.warning("The job %s waits for the database: %s", name, error)
        finally:
            db.connection.close()
        stop.wait(min(JOBS[name].every, _LONGEST_SLEEP).total_seconds())
