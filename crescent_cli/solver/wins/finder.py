"""Drives the beam search: which passes to make, and how to make a win short."""

from __future__ import annotations

import sys
import zlib
from array import array
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver import backend
from crescent_cli.solver.meter import Meter
from crescent_cli.solver.wins.encoding import count_of
from crescent_cli.solver.wins.moves import RETURNS, TRANSFERS, steps_in
from crescent_cli.solver.wins.packing import moves_of, pack, steps_of

if TYPE_CHECKING:
    from crescent_cli.solver.wins.search import Beam

_KINDS = {"basic": 0, "transfer": TRANSFERS, "pysol": TRANSFERS | RETURNS}
_NARROW = 8
_WIDEST = 256

# Passes that look for a shorter win: the percentage of the line kept, the width, the move cost.
_POLISH = ((0, 4, 12_000), (0, 8, 4000), (20, 4, 6000), (40, 4, 6000), (60, 4, 6000))
_NEARLY_AS_SHORT = 8  # a line so much longer may still be the shorter once both are trimmed


@cache
def fitted_weights() -> memoryview:
    weights = array("h", zlib.decompress(Path(__file__).with_name("weights.bin").read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return memoryview(weights)


class Finder:
    """Spends states on the meter, and none once it reads `most_states` or is stopped."""

    def __init__(self, position: Position, meter: Meter, most_states: int, memory: int) -> None:
        self._kernel = backend.load(backend.WINS)
        self._position = position
        self._meter = meter
        self._most_states = most_states
        self._board = pack(position)
        self._kinds = _KINDS[position.rules]
        self._widest = max(1, min(memory // self._kernel.BYTES_A_BOARD, _WIDEST))
        self._room = min(_NARROW, self._widest)  # most searches never need a wider beam
        self._beam = self._new_beam()
        self._passes = 0

    def search(self, states: int) -> list[Move]:
        """Makes passes until one wins, or so many states are spent. A win comes back shortened."""
        until = self._meter.states + states
        while self._meter.states < until and self._left():
            self._passes += 1
            if steps := self._pass([], *self._plan(self._passes)):
                return self._shortened(steps)
        return []

    def shorten(self, moves: list[Move]) -> list[Move]:
        return self._shortened(steps_of(moves))

    def _plan(self, number: int) -> tuple[int, int, int, int, int]:
        return 1, self._kinds, 600, 64, -1000

    def _shortened(self, steps: list[int]) -> list[Move]:
        best = self._trimmed(steps)
        for percent, width, move_cost in _POLISH:
            kept = best[: len(best) * percent // 100]
            steps = self._pass(kept, width, self._kinds, move_cost, 32, -1000)
            if steps and sum(map(count_of, steps)) < len(best) + _NEARLY_AS_SHORT:
                best = min(best, self._trimmed(steps), key=len)
        return list(moves_of(self._position, best))

    def _trimmed(self, steps: list[int]) -> list[int]:
        trimmed: list[int] = self._kernel.Shortener(self._board, steps, self._meter).run(
            self._left()
        )
        return trimmed

    def _pass(
        self, opening: list[int], width: int, kinds: int, move_cost: int, noise: int, floor: int
    ) -> list[int]:
        """The steps of a win that begins with the opening, or none."""
        if not self._left():
            return []
        width = min(width, self._widest)
        if width > self._room:
            self._room = self._widest
            self._beam = self._new_beam()
        self._beam.tune(kinds, move_cost, noise, 48, floor)
        won, leaps, _ = self._beam.run(opening, width, self._left())
        return opening + steps_in(leaps) if won else []

    def _new_beam(self) -> Beam:
        beam: Beam = self._kernel.Beam(self._board, fitted_weights(), self._meter, self._room)
        return beam

    def _left(self) -> int:
        return 0 if self._meter.stopped else max(self._most_states - self._meter.states, 0)
