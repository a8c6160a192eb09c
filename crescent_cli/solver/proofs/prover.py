"""Decides a position for certain, given enough effort: lost by a proof, or won by a line."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver.proofs.prunings import ALL, Pruning, sound_under

if TYPE_CHECKING:
    from crescent_cli.solver.proofs.kernel import Proving

_MOST_STATES = 1 << 60


class Status(Enum):
    """Numbered as in exhaustion.py."""

    NOT_YET = 0
    LOST = 1
    WON = 2
    OUT_OF_MEMORY = 3


class Prover:
    """Works on one position, a little more at each `run`. Memory is touched only as needed."""

    def __init__(
        self, position: Position, meter: Meter, *, memory_bytes: int, prunings: Pruning = ALL
    ) -> None:
        kernel = loader.load("crescent_cli.solver.proofs.kernel")
        prunings &= sound_under(position.rule_options)
        self._native: Proving = kernel.Proving(pack(position), meter, memory_bytes, prunings.value)

    def run(self, states: int) -> Status:
        """Spends about `states` on the meter, or less if it decides or is stopped.

        The step in hand is finished first, which can take a few thousand states, or a few parts in
        a hundred of all so far. Finished work is kept, but the searches behind a proof are sized by
        `states`, so give more at each call. After OUT_OF_MEMORY a further call can still refute
        the position by an argument.
        """
        return Status(self._native.run(min(states, _MOST_STATES)))

    def line(self) -> list[int]:
        """The steps that win, once `run` has returned WON."""
        return self._native.line()
