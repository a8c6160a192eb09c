"""Keeps time for a search, reports its progress, and lets it be interrupted.

The search runs in its caller's thread, without the GIL, and comes back here when an alarm rings.
That is also when Python notices Ctrl-C.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from crescent_cli.native.meter import NO_ALARM, Meter
from crescent_cli.native.vocabulary import nanoseconds

if TYPE_CHECKING:
    from threading import Event

_Result = TypeVar("_Result")
_NANOSECONDS_BETWEEN_REPORTS = 50_000_000


def supervise(
    search: Callable[[], _Result],
    meter: Meter,
    seconds: float | None,
    progress: Callable[[int], object] | None,
    stop: Event | None,
) -> _Result:
    """Stops the meter when time is up, when `stop` is set, or on an exception, which it raises."""
    deadline = NO_ALARM if seconds is None else nanoseconds() + int(min(seconds * 1e9, NO_ALARM))

    def next_alarm() -> int:
        now = nanoseconds()
        if now >= deadline or (stop is not None and stop.is_set()):
            meter.stop()
        return min(deadline, now + _NANOSECONDS_BETWEEN_REPORTS)

    def ring() -> int:
        if progress:
            progress(meter.states)
        return next_alarm()

    meter.set_alarm(next_alarm(), ring)
    try:
        result = search()
    finally:
        meter.set_alarm(NO_ALARM, None)
    if meter.error:
        raise meter.error
    return result
