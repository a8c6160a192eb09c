"""The count of states that all searches of one `solve` share, and what stops them."""

from array import array
from collections.abc import Callable
from typing import Final

from crescent_cli.native.vocabulary import (
    Bool,
    Int,
    Word,
    Words,
    nanoseconds,
    native,
    native_class,
    wake,
    words_of,
)

_STATES: Final = 0
_STOPPED: Final = 1
_GLANCE: Final = 2  # the count of states at which to look at the clock
_ALARM: Final = 3  # the time at which to wake the meter

_STATES_A_GLANCE: Final = 8
NO_ALARM: Final = 1 << 62


class Meter:
    """The Python side: any thread may read the count or stop the search."""

    def __init__(self) -> None:
        self.cells = memoryview(array("Q", [0, 0, 0, NO_ALARM]))
        self._ring: Callable[[], int] | None = None
        self.error: BaseException | None = None

    @property
    def states(self) -> int:
        return self.cells[_STATES]

    @property
    def stopped(self) -> bool:
        return bool(self.cells[_STOPPED])

    def stop(self) -> None:
        self.cells[_STOPPED] = 1

    def set_alarm(self, time: int, ring: Callable[[], int] | None) -> None:
        """A search calls `ring` once `nanoseconds()` reaches the time. It returns the next time."""
        self.cells[_ALARM], self._ring = time, ring

    def wake(self) -> None:
        self.cells[_ALARM] = self._ring() if self._ring else NO_ALARM

    def fail(self, error: BaseException) -> None:
        """Keeps an exception that cannot pass through native code."""
        self.error = error
        self.stop()


@native_class
class Allowance:
    """The native side: a search spends states on a meter until its allowance is over."""

    meter: object
    cells: Words
    limit: Word

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.cells = words_of(meter.cells)
        self.limit = 0

    @native
    def grant(self, states: Int) -> None:
        self.limit = self.cells[_STATES] + states

    @native
    def spent(self) -> Int:
        return self.cells[_STATES]

    @native
    def spend(self, states: Int) -> None:
        self.cells[_STATES] += states

    @native
    def over(self) -> Bool:
        if self.cells[_STATES] >= self.cells[_GLANCE]:
            self.cells[_GLANCE] = self.cells[_STATES] + _STATES_A_GLANCE
            if nanoseconds() >= self.cells[_ALARM] and not self.cells[_STOPPED]:
                wake(self.meter)
        return self.cells[_STATES] >= self.limit or self.cells[_STOPPED] != 0
