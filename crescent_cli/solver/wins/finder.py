"""Drives the beam search: which passes to make, and how to make a win short."""

from __future__ import annotations

import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver import backend
from crescent_cli.solver.meter import Meter
from crescent_cli.solver.wins.moves import RETURNS, TRANSFERS
from crescent_cli.solver.wins.packing import moves_of, pack, steps_of

_KINDS = {"basic": 0, "transfer": TRANSFERS, "pysol": TRANSFERS | RETURNS}
_WIDEST = 1 << 15


@cache
def fitted_weights() -> memoryview:
    weights = array("h", zlib.decompress(Path(__file__).with_name("weights.bin").read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return memoryview(weights)


class Finder:
    def __init__(self, position: Position, meter: Meter, memory_bytes: int) -> None:
        self._kernel = backend.load(backend.WINS)
        self._position = position
        self._meter = meter
        self._board = pack(position)
        self._widest = max(1, min(memory_bytes // self._kernel.BYTES_A_BOARD, _WIDEST))
        self._beam = self._kernel.Beam(self._board, fitted_weights(), meter, self._widest)
        self._passes = 0

    def search(self, states: int, at_most: int) -> list[Move]:
        """Starts dives until so many states are spent; `at_most` cuts the last one short."""
        began = self._meter.states
        self._beam.tune(_KINDS[self._position.rules], 260, 48, 48, -2000)
        while (spent := self._meter.states - began) < min(states, at_most):
            won, leaps, _ = self._beam.run([], 1, at_most - spent)
            if won:
                steps = [step for leap in leaps for step in (leap >> 15, leap & 32767) if step]
                return list(moves_of(self._position, steps))
            if self._meter.stopped:
                break
        return []

    def shorten(self, moves: list[Move], states: int) -> list[Move]:
        steps = self._kernel.Shortener(self._board, steps_of(moves), self._meter).run(states)
        return list(moves_of(self._position, steps))
