"""The two kinds of pool: local processes, and a Dask cluster."""

from __future__ import annotations

import errno
import logging
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait
from types import ModuleType

from crescent_cli.analysis.extras import require
from crescent_cli.analysis.surveys.dispatch import Pool, run_batch

_log = logging.getLogger("crescent_cli")

_BATCHES_PER_WORKER = 4  # handed out ahead, so that no worker waits for its next
_CONNECT_SECONDS = 10


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(processes: int) -> Iterator[Pool]:
    # A fork is quickest, but would copy any lock that another thread holds, as in a notebook.
    context = multiprocessing.get_context("spawn" if threading.active_count() > 1 else None)
    lifeline, ours = multiprocessing.Pipe(duplex=False)
    with (
        lifeline,
        ours,
        ProcessPoolExecutor(processes, context, _start_worker, (lifeline,)) as executor,
    ):
        try:
            width = _BATCHES_PER_WORKER * processes
            yield Pool(lambda batch: executor.submit(run_batch, batch), width, (BrokenExecutor,))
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
        # Workers may join later, so even a small cluster is handed many batches.
        width = _BATCHES_PER_WORKER * max(threads, 32)
        try:
            # Not `get_executor`: a future of that never ends if its result cannot be fetched.
            submit = partial(client.submit, run_batch, pure=False)
            yield Pool(submit, width, (distributed.KilledWorker,))
        except Exception as error:
            if isinstance(error, CancelledError) or client.status != "running":
                reason = "the scheduler went away, or cancelled the work"
            elif "No module named 'crescent_cli" in f"{error} {error.__cause__}":
                reason = "crescent must be installed on the scheduler and on every worker"
            else:
                raise
            raise ConnectionError(errno.ECONNABORTED, reason, address) from None
