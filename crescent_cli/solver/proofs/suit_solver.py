"""Finds whether a suit can do a task, and remembers the answers. Only a NO is ever relied on."""

from typing import Final

from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    ONE,
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    native,
    native_class,
)
from crescent_cli.solver.proofs.arrangements import MEMO_BYTES
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.suit_game import SuitGame
from crescent_cli.solver.proofs.suit_search import (
    FEWEST_CELLS,
    NO,
    SEARCH_BYTES_PER_CELL,
    UNKNOWN,
    SuitSearch,
)
from crescent_cli.solver.proofs.suit_task import TASK_WIDTH
from crescent_cli.solver.proofs.switches import LOOSE_BOTTOMS, WIDENING

_SETTLED: Final = 1 << 30  # as a budget: no larger one would change the answer
_BYTES_PER_ANSWER: Final = TASK_WIDTH + TABLE_BYTES_PER_ENTRY + 5
_LAST_SEARCH_FACTOR: Final = 16


@native_class
class SuitSolver:
    game: SuitGame
    search: SuitSearch
    allowance: Allowance
    widening: Bool
    tasks: KeyTable
    arena: Arena
    answers: Bytes  # for each task; entry 0 serves them all if the table has no room at all
    budgets: Ints
    doubts: Int  # counts the answers given that a larger budget might change

    def __init__(self, rules: Int, allowance: Allowance, memory: Int, prunings: Int) -> None:
        share: Int = max(memory - MEMO_BYTES, 0) // 2
        cells: Int = FEWEST_CELLS
        while 2 * cells * SEARCH_BYTES_PER_CELL <= share:
            cells *= 2
        self.game = SuitGame(rules, prunings & LOOSE_BOTTOMS != 0)
        self.search = SuitSearch(self.game, allowance, cells)
        self.allowance = allowance
        self.widening = prunings & WIDENING != 0
        self.tasks = KeyTable(TASK_WIDTH, share // _BYTES_PER_ANSWER)
        self.arena = Arena()
        self.answers = self.arena.bytes(self.tasks.capacity + 1)
        self.budgets = self.arena.ints(self.tasks.capacity + 1)
        self.doubts = 0

    @native
    def solve(self, task: Bytes, budget: Int) -> Int:
        """An answer as `SuitSearch.run` gives it, from searches of about `budget` states each."""
        self.allowance.spend(1)
        if not self.tasks.has_room(1):
            self.tasks.clear()  # the latest tasks are the likeliest to come again
        known = self.tasks.count
        entry = self.tasks.enter(task)
        if not 0 < entry <= known:
            self.budgets[entry] = 0
        if self.budgets[entry] < budget:
            self.game.set_up(task)
            answer = self.search.run(budget)
            settled: Bool = answer != UNKNOWN
            if not settled and self.widening:
                answer = self._widen(budget)
            self.answers[entry] = answer
            if settled or answer == NO:
                self.budgets[entry] = _SETTLED
            elif not self.allowance.over():
                self.budgets[entry] = budget
        if self.budgets[entry] != _SETTLED:
            self.doubts += 1
        return self.answers[entry]

    @native
    def _widen(self, budget: Int) -> Int:
        """Shrinks a game that is too large to search, by making cards loose.

        A suit is usually lost through a few of its cards, while every choice about the others
        doubles the search. Wins are quick to find, so a card is left loose unless that lets a
        short search win. The suit game misses no win whichever cards are loose.
        """
        for card in range(self.game.layout.count):
            before: Word = self.game.loose
            if not before >> card & 1:
                self.game.loose |= ONE << card
                answer = self.search.run(budget)
                if answer == NO:
                    return NO
                if answer != UNKNOWN:
                    self.game.loose = before
        return self.search.run(_LAST_SEARCH_FACTOR * budget)
