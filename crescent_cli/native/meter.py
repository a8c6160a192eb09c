"""The count of states that all searches of one `solve` share, and the flag that stops them."""

from array import array
from typing import Final

from crescent_cli.native.vocabulary import Bool, Int, Word, Words, native, native_class, words_of

_STATES: Final = 0
_STOPPED: Final = 1


class Meter:
    """The Python side: any thread may read the count or stop the search."""

    def __init__(self) -> None:
        self.cells = memoryview(array("Q", [0, 0]))

    @property
    def states(self) -> int:
        return self.cells[_STATES]

    @property
    def stopped(self) -> bool:
        return bool(self.cells[_STOPPED])

    def stop(self) -> None:
        self.cells[_STOPPED] = 1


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
    def spend(self, states: Int) -> None:
        self.cells[_STATES] += states

    @native
    def over(self) -> Bool:
        return self.cells[_STATES] >= self.limit or self.cells[_STOPPED] != 0
