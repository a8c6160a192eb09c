"""Hands tasks out to a pool of any kind, and again if their worker dies."""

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

from crescent_cli.analysis.surveys.entries import Entry
from crescent_cli.analysis.surveys.tasks import DealSolver, DealTask, SurveySettings
from crescent_cli.native.loader import is_compiled
from crescent_cli.sentences import Argument, say

_log = logging.getLogger("crescent_cli")

BATCHES_PER_WORKER = 4  # handed out ahead, so that no worker waits for its next
# A quick deal costs little more than handing it out, so quick deals travel together.
_BATCH_SECONDS = 0.05
_LARGEST_BATCH = 128
_MOST_DEATHS = 5  # of workers, with one deal in hand


class BatchResult(NamedTuple):
    entries: list[list[Entry]]
    seconds: float
    is_compiled: bool


class Pool(NamedTuple):
    submit: Callable[[list[DealTask]], Future[BatchResult]]
    """Starts `run_batch` on a worker."""
    width: int
    """How many batches to keep handed out."""
    deaths: tuple[type[Exception], ...]
    """What a batch raises when its worker has died."""


Opener = Callable[[], AbstractContextManager[Pool]]


def run_batch(settings: SurveySettings, tasks: list[DealTask]) -> BatchResult:
    began = time.thread_time()  # by the clock, a busy machine would get tiny batches
    entries = list(map(DealSolver(settings).run, tasks))
    return BatchResult(entries, time.thread_time() - began, is_compiled())


def run_tasks(tasks: Iterable[DealTask], open_pool: Opener) -> Generator[list[Entry], None, None]:
    """Each task's entries, once, in the order that they end. Few tasks are in memory at a time."""
    backlog = _Backlog(tasks)
    while backlog.waiting:
        with open_pool() as pool:
            yield from _until_a_death(pool, backlog)
        if backlog.waiting:
            _log.warning(say("A worker died; its deals are being run again."))


class _Backlog:
    def __init__(self, tasks: Iterable[DealTask]) -> None:
        self._fresh = iter(tasks)
        self.waiting = deque(islice(self._fresh, 1))  # these go out first, one by one
        self._deaths: dict[DealTask, int] = {}
        self._tasks_done, self._seconds = 0, _BATCH_SECONDS
        self._all_compiled = is_compiled()  # if this one is not, that has been said

    def take(self) -> list[DealTask]:
        if self.waiting:
            return [self.waiting.popleft()]
        size = int(_BATCH_SECONDS * self._tasks_done / self._seconds)
        return list(islice(self._fresh, min(max(size, 1), _LARGEST_BATCH)))

    def finish(self, batch: list[DealTask], result: BatchResult) -> None:
        if self._all_compiled and not result.is_compiled:
            self._all_compiled = False
            _log.warning(say("A worker's solver is not compiled, and is many times slower."))
        self._tasks_done += len(batch)
        self._seconds += result.seconds
        self._deaths.pop(batch[0], None)

    def put_back(self, batch: list[DealTask]) -> None:
        self.waiting.extend(batch)
        for task in batch:
            self._deaths[task] = self._deaths.get(task, 0) + 1
            if self._deaths[task] == _MOST_DEATHS:
                message = say(
                    "workers died {times} times before seed {seed} was done; "
                    "lowering {memory} or {jobs} may help",
                    times=_MOST_DEATHS,
                    seed=task.seed,
                    memory=Argument("memory"),
                    jobs=Argument("jobs"),
                )
                raise OSError(errno.ECHILD, message)


def _until_a_death(pool: Pool, backlog: _Backlog) -> Iterator[list[Entry]]:
    """Keeps the pool busy. After a death it hands out no more, but collects what it still can."""
    running: dict[Future[BatchResult], list[DealTask]] = {}
    ended: SimpleQueue[Future[BatchResult]] = SimpleQueue()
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
            backlog.finish(batch, done)
            yield from done.entries
