"""A complete depth-first search of the suit game, within a budget."""

from typing import Final

from crescent_cli.native.hashing import scramble
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import ONE, Arena, Bool, Int, Word, Words, native, native_class
from crescent_cli.solver.proofs.suit_game import (
    MOST_SUCCESSORS,
    STATE_BITS,
    STATE_MASK,
    SuitGame,
)

# An answer is one of these, or else a yes: the number of the gate that moved first, if any did.
NO: Final = 30
UNKNOWN: Final = 31

SEARCH_BYTES_PER_CELL: Final = 12
CELLS_PER_STATE: Final = 8
FEWEST_CELLS: Final = 1 << 10
_LAST_ROUND: Final = (1 << 64 - STATE_BITS) - 1
_STEPS_PER_STATE: Final = 16  # on the meter, where a state is about a microsecond
_STEPS_PER_EXPANSION: Final = 4


@native_class
class SuitSearch:
    game: SuitGame
    allowance: Allowance
    cells: Int
    arena: Arena
    seen: Words  # whole states, under the number of their search, so that none needs clearing
    stack: Words
    round: Word
    expanded: Int  # by the last search

    def __init__(self, game: SuitGame, allowance: Allowance, cells: Int) -> None:
        """`cells` is a power of two."""
        self.game = game
        self.allowance = allowance
        self.cells = cells
        self.arena = Arena()
        self.seen = self.arena.words(cells)
        self.stack = self.arena.words(cells // 2)
        self.round = 0

    @native
    def run(self, budget: Int) -> Int:
        """Answers the game's task, expanding at most `budget` states."""
        self._next_round()
        self.expanded = 0
        cells = self.cells
        while cells > FEWEST_CELLS and cells >= 2 * CELLS_PER_STATE * budget:
            cells >>= 1  # a small search stays in the cache
        room = cells // 2 - MOST_SUCCESSORS
        depth: Int = 1
        self.stack[0] = self.game.start
        while depth:
            depth -= 1
            state: Word = self.stack[depth]
            if self.game.is_goal(state):
                return state >> STATE_BITS
            if self.expanded >= budget or room <= 0 or self.allowance.over():
                return UNKNOWN
            self.expanded += 1
            count = self.game.expand(state)
            for index in range(count):
                successor: Word = self.game.successors[count - 1 - index]
                if self._is_new(successor, cells):
                    self.stack[depth] = successor
                    depth += 1
                    room -= 1
            self._charge()
        return NO

    @native
    def _is_new(self, state: Word, cells: Int) -> Bool:
        entry: Word = self.round << STATE_BITS | state & STATE_MASK
        at: Int = scramble(state & STATE_MASK) >> 24
        while True:
            at &= cells - 1
            if self.seen[at] == entry:
                return False
            if self.seen[at] >> STATE_BITS != self.round:
                self.seen[at] = entry
                return True
            at += 1

    @native
    def _next_round(self) -> None:
        if self.round == _LAST_ROUND:
            self.round = 0
            for at in range(self.cells):
                self.seen[at] = 0
        self.round += ONE

    @native
    def _charge(self) -> None:
        steps = self.game.arrangements.steps + _STEPS_PER_EXPANSION
        self.allowance.spend(steps // _STEPS_PER_STATE)
        self.game.arrangements.steps = steps % _STEPS_PER_STATE
