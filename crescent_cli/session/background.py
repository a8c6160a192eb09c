"""Searches that run while the player goes on typing."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from typing import Any, TypeVar, cast

_Result = TypeVar("_Result")
_RESULTS_KEPT = 8


class _CalledOff(Exception):
    pass


def heeding(stop: threading.Event) -> Callable[[_Result], _Result]:
    """A function that hands back its argument, or abandons the job once that is called off."""

    def heed(value: _Result) -> _Result:
        if stop.is_set():
            raise _CalledOff
        return value

    return heed


class Background:
    """Runs one job at a time: asking for another calls it off. The last few results are kept."""

    def __init__(self) -> None:
        self.on_ready: Callable[[], None] = lambda: None
        """Called, from another thread, whenever a job ends."""
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._results: dict[Hashable, Any] = {}
        self._running: tuple[Hashable, Future[None]] | None = None
        self._stop = threading.Event()

    def result(
        self, key: Hashable, job: Callable[[threading.Event], _Result], wait: bool
    ) -> _Result | None:
        """What the job gives, or None while it runs. It should end soon once its event is set."""
        if key not in self._results:
            if self._running is None or self._running[0] != key:
                self.call_off()
                self._stop = threading.Event()
                in_our_language = copy_context().run
                self._running = (
                    key,
                    self._worker.submit(in_our_language, self._run, key, job, self._stop),
                )
                self._running[1].add_done_callback(lambda _: self.on_ready())
            running = self._running[1]
            if wait or running.done():
                self._running = None
                running.result()  # raises what the job raised
        return cast("_Result | None", self._results.get(key))

    def call_off(self) -> None:
        self._stop.set()
        self._running = None

    def forget(self) -> None:
        self.call_off()
        self._results = {}

    def close(self) -> None:
        self.on_ready = lambda: None
        self.call_off()
        self._worker.shutdown(cancel_futures=True)

    def _run(
        self, key: Hashable, job: Callable[[threading.Event], object], stop: threading.Event
    ) -> None:
        with suppress(_CalledOff):
            result = None if stop.is_set() else job(stop)
            if not stop.is_set():  # a search that was cut short proves nothing by its silence
                self._results = dict([*self._results.items(), (key, result)][-_RESULTS_KEPT:])
