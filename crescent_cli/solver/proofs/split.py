"""Where few positions come before the next shuffle, the arguments are tried just after it.

A win is among those positions, or goes on from a shuffle of one. The suit game is at its loosest
across a shuffle, so it may refute each of these where it cannot refute the start.

Where there are many, the arguments can make them fewer: a refuted one leads to no others.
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
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.legal_steps import ALL_SUITS, MOST_LEGAL_STEPS, list_card_steps
from crescent_cli.solver.proofs.refuter import Refuter

_FEW_CASES: Final = 2000
SHORT_TRY: Final = 30_000  # the most states for a position before the shuffle
_SHORT_BUDGET: Final = 1024  # for each search of that try


@native_class
class Split:
    refuter: Refuter
    positions: KeyTable
    arena: Arena
    legal: Ints
    is_thorough: Bool  # each position is tried before its moves are played
    is_dropped: Bytes  # for each: that try refuted it
    # How many of the positions have had their moves played, and their shuffle refuted.
    followed: Int
    refuted: Int

    def __init__(self, refuter: Refuter, memory: Int) -> None:
        self.refuter = refuter
        self.positions = KeyTable(BOARD, memory // (BOARD + TABLE_BYTES_PER_ENTRY + 1))
        self.arena = Arena()
        self.legal = self.arena.ints(MOST_LEGAL_STEPS)
        self.is_thorough = False
        self.is_dropped = self.arena.bytes(self.positions.capacity + 1)
        self.followed = 0
        self.refuted = 0

    @native
    def refutes(self, start: Bytes, prunings: Int, budget: Int) -> Bool:
        """Goes on from the last call, which had the same start, and ends at the first failure."""
        if not start[SHUFFLES]:
            return False
        self.positions.enter(start)
        while not self._has_too_many() and not self.refuter.allowance.over():
            if self.followed < self.positions.count:
                self.followed += 1
                if self.is_thorough and self._is_soon_refuted(self.followed, prunings):
                    self.is_dropped[self.followed] = True
                else:
                    self._follow(self.followed)
            elif self.refuted == self.positions.count:
                return True
            else:
                self._load(self.refuted + 1, SHUFFLE_STEP)
                if not (
                    self.is_dropped[self.refuted + 1] or self.refuter.refutes(prunings, budget)
                ):
                    break
                self.refuted += 1
        return False

    @native
    def become_thorough(self) -> None:
        """Begins again if there were too many positions. It is slow, so it is a last resort."""
        if self._has_too_many() and not self.is_thorough:
            self.is_thorough = True
            self.positions.clear()
            self.followed = 0

    @native
    def _has_too_many(self) -> Bool:
        is_few: Bool = self.positions.count < _FEW_CASES
        return not (self.positions.has_room(1) and (is_few or self.is_thorough))

    @native
    def _is_soon_refuted(self, entry: Int, prunings: Int) -> Bool:
        limit: Int = self.refuter.allowance.limit
        self.refuter.allowance.grant(min(SHORT_TRY, limit - self.refuter.allowance.spent()))
        self._load(entry, 0)
        is_refuted: Bool = self.refuter.refutes(prunings, _SHORT_BUDGET)
        self.refuter.allowance.limit = limit
        return is_refuted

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
