"""Drives the beam search, pass after pass, and makes a win short."""

from __future__ import annotations

import sys
import zlib
from array import array
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.board import count_of
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver.wins.leaps import steps_in
from crescent_cli.solver.wins.plans import POLISHING, WIDEST, Plan, kinds_of, plans

if TYPE_CHECKING:
    from crescent_cli.solver.wins.beam import Beam
    from crescent_cli.solver.wins.shortening import Shortener

_NARROW = 8
_PATIENCE = 4  # passes from a promising line that do not better it, before it is dropped
_NEARLY_AS_SHORT = 8  # a line so much longer may still be the shorter once both are trimmed


@cache
def fitted_weights() -> memoryview:
    weights = array("h", zlib.decompress(Path(__file__).with_name("weights.bin").read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return memoryview(weights)


class WinSearch:
    """Spends states on the meter, and none once it reads `most_states` or is stopped."""

    def __init__(self, position: Position, meter: Meter, most_states: int, memory: int) -> None:
        self._kernel = loader.load(loader.WINS)
        self._kinds = kinds_of(position.rule_options)
        self._meter = meter
        self._most_states = most_states
        self._board = pack(position)
        self._widest = max(1, min(memory // self._kernel.BYTES_A_BOARD, WIDEST))
        self._room = min(_NARROW, self._widest)  # most searches never need a wider beam
        self._beam = self._new_beam()
        self._plans = plans(self._kinds)
        self._promising: list[int] = []  # leaps, up to the best board that a lost pass came to
        self._promise = 0  # the log-odds there
        self._setbacks = 0

    def search(self, states: int) -> list[int]:
        """Makes passes until one wins, or so many states are spent. Returns its steps."""
        until = self._meter.states + states
        while self._meter.states < until and self._left():
            percent, plan = next(self._plans)
            opening = _beginning(self._promising, percent)
            won, leaps, odds = self._pass(opening, plan)
            if won:
                return steps_in(opening + leaps)
            self._remember(opening, leaps, odds)
        return []

    def _remember(self, opening: list[int], leaps: list[int], odds: list[int]) -> None:
        if odds and (not self._promising or max(odds) > self._promise):
            self._promise, self._setbacks = max(odds), 0
            self._promising = opening + leaps[: odds.index(self._promise) + 1]
        else:
            self._setbacks += 1
            if self._setbacks >= _PATIENCE:
                self._promising = []

    def shortened(self, steps: list[int]) -> list[int]:
        best = self._trimmed(steps)
        for percent, plan in POLISHING:
            opening = _beginning(best, percent)
            won, leaps, _ = self._pass(opening, plan._replace(kinds=self._kinds))
            steps = opening + steps_in(leaps)
            if won and sum(map(count_of, steps)) < len(best) + _NEARLY_AS_SHORT:
                best = min(best, self._trimmed(steps), key=len)
        return best

    def _trimmed(self, steps: list[int]) -> list[int]:
        shortener: Shortener = self._kernel.Shortener(self._board, steps, self._meter)
        return shortener.run(self._left())

    def _pass(self, opening: list[int], plan: Plan) -> tuple[bool, list[int], list[int]]:
        if not self._left():
            return False, [], []
        width = min(plan.width, self._widest)
        if width > self._room:
            self._room = self._widest
            self._beam = self._new_beam()
        self._beam.tune(*plan._replace(width=width))
        return self._beam.run(opening, self._left())

    def _new_beam(self) -> Beam:
        beam: Beam = self._kernel.Beam(self._board, fitted_weights(), self._meter, self._room)
        return beam

    def _left(self) -> int:
        return 0 if self._meter.stopped else max(self._most_states - self._meter.states, 0)


def _beginning(line: list[int], percent: int) -> list[int]:
    return line[: len(line) * percent // 100]
