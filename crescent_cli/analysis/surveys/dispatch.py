"""Hands jobs out to a pool of any kind, and again if their worker dies."""

from __future__ import annotations

import errno
import logging
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from itertools import islice
from queue import SimpleQueue
from typing import NamedTuple

from crescent_cli.analysis.surveys.job import Job, Outcome, run_job

_log = logging.getLogger("crescent_cli")

# A quick deal costs little more than handing it out, so quick deals travel together.
_BATCH_SECONDS = 0.05
_LARGEST_BATCH = 32
_MOST_DEATHS = 5  # of workers, with one deal in hand


class Done(NamedTuple):
    outcomes: list[list[Outcome]]
    seconds: float


class Pool(NamedTuple):
    submit: Callable[[list[Job]], Future[Done]]
    """Starts `run_batch` on a worker."""
    width: int
    """How many batches to keep handed out."""
    deaths: tuple[type[Exception], ...]
    """What a batch raises when its worker has died."""


Opener = Callable[[], AbstractContextManager[Pool]]


def run_batch(jobs: list[Job]) -> Done:
    began = time.perf_counter()
    return Done([run_job(job) for job in jobs], time.perf_counter() - began)


def outcomes_of(jobs: Iterable[Job], open_pool: Opener) -> Generator[list[Outcome], None, None]:
    """Each job's outcomes, once, in the order that they end. Few jobs are in memory at a time."""
    backlog = _Backlog(jobs)
    while backlog.waiting:
        with open_pool() as pool:
            yield from _until_a_death(pool, backlog)
        if backlog.waiting:
            _log.warning("A worker died; its deals are being run again.")


class _Backlog:
    def __init__(self, jobs: Iterable[Job]) -> None:
        self._fresh = iter(jobs)
        self.waiting = deque(islice(self._fresh, 1))  # these go out first, one by one
        self._deaths: dict[Job, int] = {}
        self._jobs_done, self._seconds = 0, _BATCH_SECONDS

    def take(self) -> list[Job]:
        if self.waiting:
            return [self.waiting.popleft()]
        size = int(_BATCH_SECONDS * self._jobs_done / self._seconds)
        return list(islice(self._fresh, min(max(size, 1), _LARGEST_BATCH)))

    def finish(self, batch: list[Job], seconds: float) -> None:
        self._jobs_done += len(batch)
        self._seconds += seconds
        self._deaths.pop(batch[0], None)

    def put_back(self, batch: list[Job]) -> None:
        self.waiting.extend(batch)
        for job in batch:
            self._deaths[job] = self._deaths.get(job, 0) + 1
            if self._deaths[job] == _MOST_DEATHS:
                reason = f"workers died {_MOST_DEATHS} times before seed {job.seed} was done"
                raise OSError(errno.ECHILD, f"{reason}; less --memory or fewer --jobs may help")


def _until_a_death(pool: Pool, backlog: _Backlog) -> Iterator[list[Outcome]]:
    """Keeps the pool busy. After a death it hands out no more, but collects what it still can."""
    running: dict[Future[Done], list[Job]] = {}
    ended: SimpleQueue[Future[Done]] = SimpleQueue()
    is_whole = True
    while True:
        while is_whole and len(running) < pool.width and (batch := backlog.take()):
            try:
                future = pool.submit(batch)
            except pool.deaths:
                is_whole = False
                backlog.put_back(batch)
            else:
                running[future] = batch
                future.add_done_callback(ended.put)
        if not running:
            return
        future = ended.get()
        batch = running.pop(future)
        try:
            done = future.result()
        except pool.deaths:
            is_whole = False
            backlog.put_back(batch)
        else:
            backlog.finish(batch, done.seconds)
            yield from done.outcomes
