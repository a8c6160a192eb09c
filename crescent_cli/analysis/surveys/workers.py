"""Runs jobs on local processes or on a Dask cluster, both seen as a standard `Executor`."""

from __future__ import annotations

import errno
import logging
import multiprocessing
import os
import signal
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from types import ModuleType
from typing import NamedTuple

from crescent_cli.analysis.extras import require
from crescent_cli.analysis.surveys.job import Job, Outcome, run_job

_log = logging.getLogger("crescent_cli")

_JOBS_PER_WORKER = 4  # handed out ahead, so that no worker waits for its next
_MOST_DEATHS = 5  # of workers with one deal in hand
_CONNECT_SECONDS = 10


class Pool(NamedTuple):
    executor: Executor
    width: int
    """How many jobs to keep handed out."""
    deaths: tuple[type[Exception], ...]
    """What a job raises when its worker has died."""


Opener = Callable[[], AbstractContextManager[Pool]]


def outcomes_of(jobs: Iterable[Job], open_pool: Opener) -> Generator[list[Outcome], None, None]:
    """Each job's outcomes, once and as soon as it ends. Few jobs are in memory at a time."""
    fresh = iter(jobs)
    waiting = deque(_next_of(fresh))
    deaths: dict[Job, int] = {}
    while waiting:
        with open_pool() as pool:
            for job, outcomes in _until_a_death(pool, waiting, fresh):
                if outcomes is not None:
                    deaths.pop(job, None)
                    yield outcomes
                    continue
                waiting.append(job)
                deaths[job] = deaths.get(job, 0) + 1
                if deaths[job] == _MOST_DEATHS:
                    reason = f"workers died {_MOST_DEATHS} times before seed {job.seed} was done"
                    raise OSError(errno.ECHILD, f"{reason}; less --memory or fewer --jobs may help")
        if waiting:
            _log.warning("A worker died; its deal is being run again.")


def _next_of(jobs: Iterator[Job]) -> list[Job]:
    job = next(jobs, None)
    return [] if job is None else [job]


def _until_a_death(
    pool: Pool, waiting: deque[Job], fresh: Iterator[Job]
) -> Iterator[tuple[Job, list[Outcome] | None]]:
    """Keeps the pool busy. After a death it hands out no more, and yields None for jobs lost."""
    running: dict[Future[list[Outcome]], Job] = {}
    ended: SimpleQueue[Future[list[Outcome]]] = SimpleQueue()
    is_whole = True
    while True:
        while is_whole and len(running) < pool.width:
            waiting.extend(() if waiting else _next_of(fresh))
            if not waiting:
                break
            job = waiting.popleft()
            try:
                future = pool.executor.submit(run_job, job)
            except pool.deaths:
                is_whole = False
                yield job, None
            else:
                running[future] = job
                future.add_done_callback(ended.put)
        if not running:
            return
        future = ended.get()
        job = running.pop(future)
        if future.cancelled():
            raise ConnectionError(errno.ECONNRESET, "the scheduler went away or cancelled the work")
        died = isinstance(future.exception(), pool.deaths)
        is_whole &= not died
        yield job, None if died else future.result()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(processes: int) -> Iterator[Pool]:
    lifeline, ours = multiprocessing.Pipe(duplex=False)
    with (
        lifeline,
        ours,
        ProcessPoolExecutor(processes, None, _start_worker, (lifeline,)) as executor,
    ):
        try:
            yield Pool(executor, _JOBS_PER_WORKER * processes, (BrokenExecutor,))
        except BaseException:
            ours.send_bytes(b"stop")  # or the executor would wait for searches to end
            raise


def _start_worker(lifeline: Connection) -> None:
    """Ctrl-C and warnings are the parent's business, and a worker never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore", RuntimeWarning)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow_parent() -> None:
        wait([lifeline, parent.sentinel])
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def require_dask() -> ModuleType:
    return require("distributed", "dask", "A survey on a Dask cluster")


@contextmanager
def dask_pool(address: str) -> Iterator[Pool]:
    distributed = require_dask()
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        reason = f"cannot reach a Dask scheduler there ({error})"
        raise ConnectionError(errno.ECONNREFUSED, reason, address) from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            _log.warning("The scheduler has no workers yet; waiting for one.")
        # Workers may join later, so even a small cluster is handed many jobs.
        width = _JOBS_PER_WORKER * max(threads, 32)
        try:
            yield Pool(client.get_executor(pure=False), width, (distributed.KilledWorker,))
        except (ImportError, RuntimeError) as error:
            if "crescent_cli" not in f"{error} {error.__cause__}":
                raise
            reason = "crescent must be installed on the scheduler and on every worker"
            raise OSError(errno.ENOENT, reason, address) from None
