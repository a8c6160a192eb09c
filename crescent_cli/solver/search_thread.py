"""Runs a search in a thread, so that the caller can keep time, report and be interrupted."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from crescent_cli.native.meter import Meter

_Result = TypeVar("_Result")
_POLL_SECONDS = 0.05


def supervise(
    search: Callable[[], _Result],
    meter: Meter,
    seconds: float | None,
    progress: Callable[[int], object] | None,
    stop: threading.Event | None,
) -> _Result:
    """Stops the meter when time is up, when `stop` is set, or on an exception such as Ctrl-C."""
    results: list[_Result] = []
    errors: list[BaseException] = []
    finished = threading.Event()

    def work() -> None:
        try:
            results.append(search())
        except BaseException as error:
            errors.append(error)
        finally:
            finished.set()

    deadline = time.monotonic() + (float("inf") if seconds is None else seconds)

    def next_wait() -> float:
        stopped = stop is not None and stop.is_set()
        return 0 if stopped else min(max(deadline - time.monotonic(), 0), _POLL_SECONDS)

    if not next_wait():
        meter.stop()
    try:
        threading.Thread(target=work, name="crescent-search", daemon=True).start()
        while (wait := next_wait()) and not finished.wait(wait):
            if progress:
                progress(meter.states)
    finally:
        meter.stop()
    finished.wait()
    if errors:
        raise errors[0]
    return results[0]
