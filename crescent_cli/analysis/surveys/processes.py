"""A pool of workers on this machine."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait

from crescent_cli.analysis.surveys.dispatch import BATCHES_PER_WORKER, Pool, run_batch
from crescent_cli.analysis.surveys.tasks import SurveySettings

_MOST_ON_WINDOWS = 61  # `ProcessPoolExecutor` refuses more there


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(settings: SurveySettings, processes: int) -> Iterator[Pool]:
    if sys.platform == "win32":
        processes = min(processes, _MOST_ON_WINDOWS)
    # A fork is quickest, but would copy any lock that another thread holds, as in a notebook.
    context = multiprocessing.get_context("spawn" if threading.active_count() > 1 else None)
    lifeline, ours = multiprocessing.Pipe(duplex=False)
    with (
        lifeline,
        ours,
        ProcessPoolExecutor(processes, context, _start_worker, (lifeline,)) as executor,
    ):
        try:
            width = BATCHES_PER_WORKER * processes
            yield Pool(
                lambda batch: executor.submit(run_batch, settings, batch), width, (BrokenExecutor,)
            )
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
