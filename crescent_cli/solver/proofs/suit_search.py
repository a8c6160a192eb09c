"""A complete depth-first search of the suit game, within a budget."""

from typing import Final

from crescent_cli.native.hashing import scramble
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Word,
    Words,
    lowest_bit,
    native,
    native_class,
)
from crescent_cli.solver.proofs.suit_game import MOST_SUCCESSORS, SuitGame
from crescent_cli.solver.proofs.suit_layout import GATES_SHUT

# An answer is one of these, or else a yes: the number of the gate that moved first, if any did.
NO: Final = 30
UNKNOWN: Final = 31

SEARCH_BYTES_PER_CELL: Final = 21
CELLS_PER_STATE: Final = 8
FEWEST_CELLS: Final = 1 << 10
_STEPS_PER_STATE: Final = 16  # on the meter, where a state is about a microsecond
_STEPS_PER_EXPANSION: Final = 4


@native_class
class SuitSearch:
    game: SuitGame
    allowance: Allowance
    cells: Int
    arena: Arena
    seen: Words  # each state beside the number of its search, so that none needs clearing
    stack: Words
    opened: Bytes  # beside each state of the stack, the gate that moved first
    number: Word
    expanded: Int  # by the last search

    def __init__(self, game: SuitGame, allowance: Allowance, cells: Int) -> None:
        """`cells` is a power of two."""
        self.game = game
        self.allowance = allowance
        self.cells = cells
        self.arena = Arena()
        self.seen = self.arena.words(2 * cells)
        self.stack = self.arena.words(cells // 2)
        self.opened = self.arena.bytes(cells // 2)
        self.number = 0

    @native
    def run(self, budget: Int) -> Int:
        """Answers the game's task, expanding at most `budget` states."""
        self.number += 1
        self.expanded = 0
        cells = self.cells
        while cells > FEWEST_CELLS and cells >= 2 * CELLS_PER_STATE * budget:
            cells >>= 1  # a small search stays in the cache
        room = cells // 2 - MOST_SUCCESSORS
        depth: Int = 1
        self.stack[0] = self.game.start
        self.opened[0] = 0
        while depth:
            depth -= 1
            state: Word = self.stack[depth]
            opened: Int = self.opened[depth]
            if self.game.is_goal(state):
                return opened
            if self.expanded >= budget or room <= 0 or self.allowance.over():
                return UNKNOWN
            self.expanded += 1
            count = self.game.expand(state)
            for index in range(count):
                successor: Word = self.game.successors[count - 1 - index]
                if self._is_new(successor, cells):
                    self.stack[depth] = successor
                    self.opened[depth] = opened
                    if (state ^ successor) & GATES_SHUT:
                        self.opened[depth] = lowest_bit(state ^ successor)
                    depth += 1
                    room -= 1
            self._charge()
        return NO

    @native
    def _is_new(self, state: Word, cells: Int) -> Bool:
        at: Int = scramble(state) >> 24
        while True:
            at &= cells - 1
            if self.seen[2 * at + 1] != self.number:
                self.seen[2 * at] = state
                self.seen[2 * at + 1] = self.number
                return True
            if self.seen[2 * at] == state:
                return False
            at += 1

    @native
    def _charge(self) -> None:
        steps = self.game.arrangements.steps + _STEPS_PER_EXPANSION
        self.allowance.spend(steps // _STEPS_PER_STATE)
        self.game.arrangements.steps = steps % _STEPS_PER_STATE
