"""Refutes positions, and remembers each try under the position's outline.

An *outline* is a board without the runs on top of its piles. No refutation asks where those cards
lie, and most of the positions that an exhaustion meets differ in nothing else.
"""

from typing import Final

from crescent_cli.native.board import BOARD, PILES, PLACES, SHUFFLES, SPARE, STARTS, adjacent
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
from crescent_cli.solver.proofs.refuter import Refuter

_REFUTED: Final = -1


@native
def _write_outline(outline: Bytes, board: Bytes) -> None:
    copy_bytes(outline, 0, board, 0, BOARD)
    outline[SPARE] = 0
    count: Int = 0
    for pile in range(PILES):
        start: Int = board[STARTS + pile]
        end: Int = board[PLACES + pile]
        while end - 1 > start + board[SHUFFLES] and adjacent(board[end - 1], board[end - 2]):
            end -= 1
        copy_bytes(outline, count, board, start, end - start)
        count += end - start
        outline[PLACES + pile] = count
    for index in range(count, STARTS):
        outline[index] = 0


@native_class
class Outlines:
    refuter: Refuter
    table: KeyTable
    arena: Arena
    tried: Ints  # one more than the budget of the last try; entry 0 serves when the table is full

    def __init__(self, refuter: Refuter, memory: Int) -> None:
        self.refuter = refuter
        self.table = KeyTable(BOARD, memory // (BOARD + TABLE_BYTES_PER_ENTRY + 4))
        self.arena = Arena()
        self.tried = self.arena.ints(self.table.capacity + 1)

    @native
    def refutes(self, board: Bytes, prunings: Int, budget: Int) -> Bool:
        _write_outline(self.refuter.board, board)
        entry = self.table.enter(self.refuter.board)
        self.tried[0] = 0
        if 0 <= self.tried[entry] <= budget:
            if self.refuter.refutes(prunings, budget):
                self.tried[entry] = _REFUTED
            elif not self.refuter.allowance.over():
                self.tried[entry] = budget + 1
        return self.tried[entry] == _REFUTED
