"""Where few positions come before the next shuffle, the arguments are tried just after it.

A win is among those positions, or goes on from a shuffle of one. The suit game is at its loosest
across a shuffle, so it may refute each of these where it cannot refute the start.
"""

from typing import Final

from crescent_cli.native.board import BOARD, SHUFFLE_STEP, SHUFFLES, play_step
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    copy_bytes,
    native,
    native_class,
)
from crescent_cli.solver.proofs.key_table import KeyTable
from crescent_cli.solver.proofs.legal_steps import ALL_SUITS, MOST_LEGAL_STEPS, list_card_steps
from crescent_cli.solver.proofs.refuter import Refuter

_MOST_POSITIONS: Final = 2000


@native_class
class Split:
    refuter: Refuter
    positions: KeyTable
    arena: Arena
    legal: Ints
    # How many of the positions have had their moves played, and their shuffle refuted.
    followed: Int
    refuted: Int

    def __init__(self, refuter: Refuter) -> None:
        self.refuter = refuter
        self.positions = KeyTable(BOARD, _MOST_POSITIONS)
        self.arena = Arena()
        self.legal = self.arena.ints(MOST_LEGAL_STEPS)
        self.followed = 0
        self.refuted = 0

    @native
    def refutes(self, start: Bytes, prunings: Int, budget: Int) -> Bool:
        """Goes on from the last call, which had the same start, and ends at the first failure."""
        if not start[SHUFFLES]:
            return False
        self.positions.enter(start)
        while self.positions.has_room(1) and not self.refuter.allowance.over():
            if self.followed < self.positions.count:
                self.followed += 1
                self._follow(self.followed)
            elif self.refuted == self.positions.count:
                return True
            else:
                self._load(self.refuted + 1, SHUFFLE_STEP)
                if not self.refuter.refutes(prunings, budget):
                    break
                self.refuted += 1
        return False

    @native
    def _follow(self, entry: Int) -> None:
        self._load(entry, 0)
        count = list_card_steps(self.refuter.board, ALL_SUITS, self.legal)
        self.refuter.allowance.spend(1 + count // 8)
        for index in range(count):
            self._load(entry, self.legal[index])
            self.positions.enter(self.refuter.board)

    @native
    def _load(self, entry: Int, step: Int) -> None:
        copy_bytes(self.refuter.board, 0, self.positions.keys, entry * BOARD, BOARD)
        play_step(self.refuter.board, 0, step)
