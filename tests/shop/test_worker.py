import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.management.base import CommandError
from django.db import InterfaceError, connection
from django.utils import timezone

from shop import worker
from shop.models.work import Job

HOUR = timedelta(hours=1)


@pytest.fixture
def declare(transactional_db, monkeypatch):
    """Declares a job in place of the product's own, and gives its name."""
    worker.names()
    monkeypatch.setattr(worker, "JOBS", {})

    def declare(task, every=HOUR):
        worker.periodic(every)(task)
        return list(worker.JOBS)[-1]

    return declare


@pytest.fixture
def start(declare):
    stops = []
    yield lambda: stops.append(worker.start())
    for stop in stops:
        stop.set()
    for thread in threading.enumerate():
        if thread.name in worker.JOBS:
            thread.join(5)


def let_time_pass():
    Job.objects.update(due_at=timezone.now())


def test_a_job_keeps_its_schedule_across_restarts(declare, run):
    runs = []
    declare(lambda: runs.append(1))
    run("work", "--once")
    run("work", "--once")
    assert len(runs) == 1
    let_time_pass()
    run("work", "--once")
    assert len(runs) == 2


def test_of_workers_that_all_saw_a_job_as_due_one_gets_it(transactional_db):
    Job.objects.create(name="shared")
    together = threading.Barrier(4)

    def compete(_):
        job = Job.objects.get()
        together.wait(5)
        try:
            return job.claim(HOUR)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(compete, range(4))) == 1


def test_the_job_of_a_dead_worker_is_taken_over_once_its_lease_ends(declare):
    runs = []
    name = declare(lambda: runs.append(1))
    dead = Job.objects.create(name=name)
    assert dead.claim(HOUR)
    worker.run_if_due(name)
    assert not runs
    let_time_pass()
    worker.run_if_due(name)
    assert runs
    assert not dead.settle(None, error="late")
    assert Job.objects.get().error == ""


def test_finished_work_cannot_be_claimed(db):
    assert not Job.objects.create(name="done", due_at=None).claim(HOUR)


def test_a_failing_job_stops_no_other_and_fails_the_command(declare, run):
    runs = []

    def broken():
        raise KeyError

    declare(broken)
    declare(lambda: runs.append(1))
    with pytest.raises(CommandError, match="broken"):
        run("work", "--once")
    assert runs
    assert Job.objects.get(error="KeyError").due_at > timezone.now()


def test_jobs_begin_at_once_and_a_slow_one_holds_up_no_other(declare, start):
    quick_ran, slow_saw_it = threading.Event(), threading.Event()

    def slow():
        if quick_ran.wait(5):
            slow_saw_it.set()

    declare(slow)
    declare(lambda: quick_ran.set())
    start()
    assert slow_saw_it.wait(5)


def test_a_job_outlives_a_lost_database_connection(declare, start, monkeypatch):
    ran, faults, claim = threading.Event(), [InterfaceError("closed")], Job.claim

    def flaky(job, lease):
        if faults:
            raise faults.pop()
        return claim(job, lease)

    monkeypatch.setattr(Job, "claim", flaky)
    declare(lambda: ran.set(), every=timedelta(milliseconds=20))
    start()
    assert ran.wait(5)
