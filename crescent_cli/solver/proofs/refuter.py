"""The arguments that a position is lost: ending_order.py, and three made of tasks that suits fail.

Cards only ever go on their own suit, so other suits can only be in a suit's way. The moves of
one suit in a winning line therefore also win that suit with the other cards taken away.
"""

from typing import Final

from crescent_cli.native.board import BOARD, MOST_CARDS, PILES, SHUFFLES, SUITS, card_at, pile_size
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import Arena, Bool, Bytes, Int, copy_bytes, native, native_class
from crescent_cli.solver.proofs.ending_order import lacks_ending_order
from crescent_cli.solver.proofs.suit_search import NO, UNKNOWN
from crescent_cli.solver.proofs.suit_solver import SuitSolver
from crescent_cli.solver.proofs.suit_task import (
    CAN_OPEN,
    CAN_OPEN_AND_WIN,
    CAN_WIN,
    SuitTask,
)
from crescent_cli.solver.proofs.switches import DEADLOCK, ENDING_ORDER, LAST_SHUFFLE, ONE_SUIT

CLAIM: Final = 2 + PILES  # bytes: a goal, the suit that fails it if there are no gates, the gates
_FIRST_BUDGET: Final = 256
_BUDGET_GROWTH: Final = 4


@native_class
class Refuter:
    arena: Arena
    board: Bytes
    solver: SuitSolver
    allowance: Allowance
    task: SuitTask
    prunings: Int
    trail: Bytes  # the claims that the last refutation rests on
    claims: Int

    def __init__(self, rules: Int, allowance: Allowance, memory: Int, prunings: Int) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        self.solver = SuitSolver(rules, allowance, memory, prunings)
        self.allowance = allowance
        self.task = SuitTask()
        self.prunings = prunings
        self.trail = self.arena.bytes(CLAIM * MOST_CARDS)  # each but the last raises a wall

    @native
    def refutes(self, most: Int) -> Bool:
        """Whether the board is proved lost, with budgets that grow up to `most` while in doubt."""
        self.claims = 0
        if self.prunings & ENDING_ORDER and lacks_ending_order(self.board, 0):
            return True
        budget: Int = _FIRST_BUDGET
        while True:
            doubts = self.solver.doubts
            if self._refutes_within(budget):
                return True
            budget *= _BUDGET_GROWTH
            if self.solver.doubts == doubts or budget > most or self.allowance.over():
                return False

    @native
    def _refutes_within(self, budget: Int) -> Bool:
        self.claims = 0
        for pile in range(PILES):
            self.task.walls[pile] = 0
        if self.board[SHUFFLES] == 1 and self.prunings & LAST_SHUFFLE:
            return self._refutes_last_shuffle(budget)
        if self.board[SHUFFLES]:
            return False
        if self.prunings & ONE_SUIT and self._some_suit_fails(budget):
            return True
        # Deadlock: a win moves every gate, and one of them first. Until then all that they hide
        # stays hidden, so the suit of that gate can open it and win.
        return self.prunings & DEADLOCK != 0 and self._find_shut_gates(CAN_OPEN_AND_WIN, budget)

    @native
    def _refutes_last_shuffle(self, budget: Int) -> Bool:
        """Gates of which none can move first all stay until the shuffle, and so become walls.

        The shuffle keeps the order of a suit's cards in a pile unless the bottom card is one of
        them. Until then a bottom card can leave but never be replaced, so each suit still can be
        followed alone. That is not true of two shuffles.
        """
        if self._find_shut_gates(CAN_OPEN, budget):
            self._make_walls()
        while not self._some_suit_fails(budget):
            if not self._find_shut_gates(CAN_OPEN_AND_WIN, budget):
                return False
            self._make_walls()
        return True

    @native
    def _make_walls(self) -> None:
        for pile in range(PILES):
            if self.task.gates[pile]:
                self.task.walls[pile] = self.task.gates[pile]

    @native
    def _some_suit_fails(self, budget: Int) -> Bool:
        for suit in range(SUITS):
            if self._ask(CAN_WIN, suit, budget) == NO:
                self._record(CAN_WIN, suit)
                return True
        return False

    @native
    def _find_shut_gates(self, goal: Int, budget: Int) -> Bool:
        """Looks for gates, at least one, for which every suit that has any answers NO.

        The gates start as high as they can be, and each that a suit can open is moved down, until
        it meets the wall. The proof rests only on the last four answers, all about the same gates.
        """
        for pile in range(PILES):
            self._lower_gate(pile, pile_size(self.board, 0, pile))
        suit: Int = 0
        suits_stuck: Int = 0
        all_sure: Bool = True
        while suits_stuck < SUITS:
            answer: Int = self._ask(goal, suit, budget) if self._has_gate(suit) else NO
            if answer in (NO, UNKNOWN):
                all_sure = all_sure and answer == NO
                suits_stuck += 1
                suit = (suit + 1) % SUITS
            else:
                opened: Int = self.task.piles[answer]
                self._lower_gate(opened, self.task.gates[opened])
                suits_stuck = 0
                all_sure = True
        for suit in range(SUITS):
            if all_sure and self._has_gate(suit):
                self._record(goal, 0)
                return True
        return False

    @native
    def _record(self, goal: Int, suit: Int) -> None:
        at = self.claims * CLAIM
        self.trail[at] = goal
        self.trail[at + 1] = suit
        copy_bytes(self.trail, at + 2, self.task.gates, 0, PILES)
        self.claims += 1

    @native
    def _lower_gate(self, pile: Int, below: Int) -> None:
        """A gate lies on another suit, or on a bottom card that a shuffle is going to move."""
        level = max(below - 1, 0)
        lowest: Int = 1 if self.board[SHUFFLES] else 0
        while level > lowest and self._suit_at(pile, level) == self._suit_at(pile, level - 1):
            level -= 1
        self.task.gates[pile] = level if level > self.task.walls[pile] else 0

    @native
    def _has_gate(self, suit: Int) -> Bool:
        for pile in range(PILES):
            level: Int = self.task.gates[pile]
            if level and self._suit_at(pile, level) == suit:
                return True
        return False

    @native
    def _suit_at(self, pile: Int, level: Int) -> Int:
        return card_at(self.board, 0, pile, level) >> 4

    @native
    def _ask(self, goal: Int, suit: Int, budget: Int) -> Int:
        self.task.write(goal, self.board, suit)
        return self.solver.solve(self.task.text, budget)
