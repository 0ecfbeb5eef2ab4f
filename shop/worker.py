"""Periodic jobs. An app declares its own with `@periodic`, in a module named `jobs`."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError, connection
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from shop.models.work import Job

logger = logging.getLogger(__name__)
Task = Callable[[], object]


@dataclass(frozen=True)
class Periodic:
    task: Task
    every: timedelta
    lease: timedelta  # longer than it can take


JOBS: dict[str, Periodic] = {}


def periodic(every: timedelta, lease: timedelta = timedelta(minutes=5)) -> Callable[[Task], Task]:
    def register(task: Task) -> Task:
        JOBS[f"{task.__module__}.{task.__name__}"] = Periodic(task, every, lease)
        return task

    return register


def names() -> list[str]:
    autodiscover_modules("jobs")
    return list(JOBS)


def run_if_due(name: str) -> None:
    job, _ = Job.objects.get_or_create(name=name)
    if job.due_at is None or job.due_at > timezone.now() or not job.claim(JOBS[name].lease):
        return
    error = ""
    try:
        JOBS[name].task()
    except Exception as fault:
        logger.exception("The job %s failed", name)
        error = repr(fault)[:300]
    Job.objects.filter(name=name, due_at=job.due_at).update(due_at=timezone.now() + JOBS[name].every, error=error)


def start() -> threading.Event:
    """Each job has a thread, so that a long import holds up no mail. Setting the event stops them."""
    stop = threading.Event()
    for name in names():
        threading.Thread(target=_keep_running, args=[name, stop], name=name, daemon=True).start()
    return stop


def _keep_running(name: str, stop: threading.Event) -> None:
    while not stop.wait(min(JOBS[name].every.total_seconds(), 60)):
        try:
            run_if_due(name)
        except DatabaseError as error:
            logger.warning("The job %s waits for the database: %s", name, error)
        finally:
            connection.close()
