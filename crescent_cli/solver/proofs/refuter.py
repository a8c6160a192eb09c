"""The arguments that a position is lost: ending_order.py, and those made of tasks that suits fail.

Cards only ever go on their own suit, so other suits can only be in a suit's way. The moves of
one suit in a winning line therefore also win that suit with the other cards taken away.

If a winning line moves any of a set of gates by some round, it moves one of them first. Until then
they all stay, so the suit of that gate can open it and win. If no suit can, the gates all outlast
that round, and are walls from then on. If it is the last round, that is a deadlock.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    MOST_CARDS,
    PILES,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    STARTS,
    SUITS,
    TOP_TO_BOTTOM,
)
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import Arena, Bool, Bytes, Int, copy_bytes, native, native_class
from crescent_cli.solver.proofs.ending_order import lacks_ending_order
from crescent_cli.solver.proofs.suit_search import NO, UNKNOWN
from crescent_cli.solver.proofs.suit_solver import SuitSolver
from crescent_cli.solver.proofs.suit_task import (
    CAN_OPEN,
    CAN_OPEN_AND_WIN,
    CAN_WIN,
    MOST_SHUFFLES,
    SuitTask,
)
from crescent_cli.solver.proofs.switches import DEADLOCK, ENDING_ORDER, ONE_SUIT, WALLS

CLAIM: Final = 2 + MOST_CARDS  # bytes: a goal; the suit that fails it, or the deadline; the gates
_MOST_CLAIMS: Final = 32
_FIRST_BUDGET: Final = 256
_BUDGET_GROWTH: Final = 4


@native
def _has_suit_games(board: Bytes) -> Bool:
    return board[SHUFFLES] <= (0 if board[RULES] & (TOP_TO_BOTTOM | REVERSE) else MOST_SHUFFLES)


@native_class
class Refuter:
    arena: Arena
    board: Bytes
    solver: SuitSolver
    allowance: Allowance
    task: SuitTask
    plain_task: SuitTask  # never given a gate or a wall
    trail: Bytes  # the claims that the last refutation rests on
    claims: Int

    def __init__(self, rules: Int, allowance: Allowance, memory: Int, prunings: Int) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        self.solver = SuitSolver(rules, allowance, memory, prunings)
        self.allowance = allowance
        self.task = SuitTask()
        self.plain_task = SuitTask()
        self.trail = self.arena.bytes(CLAIM * _MOST_CLAIMS)

    @native
    def refutes(self, prunings: Int, most: Int) -> Bool:
        """Whether the board is proved lost, with budgets that grow up to `most` while in doubt."""
        self.claims = 0
        if prunings & ENDING_ORDER and lacks_ending_order(self.board, 0, 0):
            return True
        if not _has_suit_games(self.board):
            return False
        budget: Int = _FIRST_BUDGET
        while True:
            doubts = self.solver.doubts
            if self._refutes_within(prunings, budget):
                return True
            budget *= _BUDGET_GROWTH
            if self.solver.doubts == doubts or budget > most or self.allowance.over():
                return False

    @native
    def fails_alone(self, board: Bytes, suit: Int, budget: Int) -> Bool:
        if not _has_suit_games(board):
            return False
        self.plain_task.write(CAN_WIN, 0, board, suit)
        return self.solver.solve(self.plain_task.text, budget) == NO

    @native
    def _refutes_within(self, prunings: Int, budget: Int) -> Bool:
        self.claims = 0
        for index in range(MOST_CARDS):
            self.task.walls[index] = 0
        if prunings & WALLS:
            self._raise_walls(CAN_OPEN, budget)
        while True:
            if prunings & ONE_SUIT and self._some_suit_fails(budget):
                return True
            if not prunings & WALLS or not self._raise_walls(CAN_OPEN_AND_WIN, budget):
                break
        if not prunings & DEADLOCK:
            return False
        return self._find_shut_gates(CAN_OPEN_AND_WIN, self.board[SHUFFLES], budget)

    @native
    def _raise_walls(self, goal: Int, budget: Int) -> Bool:
        claims = self.claims
        for deadline in range(self.board[SHUFFLES]):
            if self.claims < _MOST_CLAIMS - 1 and self._find_shut_gates(goal, deadline, budget):
                for index in range(MOST_CARDS):
                    if self.task.gates[index]:
                        self.task.walls[index] = deadline + 1
        return self.claims > claims

    @native
    def _some_suit_fails(self, budget: Int) -> Bool:
        self._clear_gates()
        for suit in range(SUITS):
            if self._ask(CAN_WIN, 0, suit, budget) == NO:
                self._record(CAN_WIN, suit)
                return True
        return False

    @native
    def _find_shut_gates(self, goal: Int, deadline: Int, budget: Int) -> Bool:
        """Looks for gates, at least one, for which every suit that has any answers NO.

        They start as many and as high as they can be, and each that a suit can open gives way to
        the next beneath it. The proof rests only on the last four answers, all about one set.
        """
        self._clear_gates()
        for pile in range(PILES):
            start: Int = self.board[STARTS + pile]
            end: Int = self.board[PLACES + pile]
            for index in range(start, min(start + deadline, end)):
                self.task.gates[index] = self.task.walls[index] <= deadline
            self._gate_beneath(start, end, deadline)
        suit: Int = 0
        suits_stuck: Int = 0
        all_sure: Bool = True
        while suits_stuck < SUITS:
            has_gate: Bool = self._gated_suits() >> suit & 1 != 0
            answer: Int = self._ask(goal, deadline, suit, budget) if has_gate else NO
            if answer in (NO, UNKNOWN):
                all_sure = all_sure and answer == NO
                suits_stuck += 1
                suit = (suit + 1) % SUITS
            else:
                self._open(self.task.indices[answer], deadline)
                suits_stuck = 0
                all_sure = True
        if not all_sure or not self._gated_suits():
            return False
        self._record(goal, deadline)
        return True

    @native
    def _open(self, gate: Int, deadline: Int) -> None:
        self.task.gates[gate] = False
        pile: Int = 0
        while self.board[PLACES + pile] <= gate:
            pile += 1
        self._gate_beneath(self.board[STARTS + pile], gate, deadline)

    @native
    def _gate_beneath(self, start: Int, end: Int, deadline: Int) -> None:
        """A gate lies on another suit, or on a card that a shuffle is going to move."""
        index = end - 1
        while index >= start + max(deadline, 1) and self.task.walls[index] <= deadline:
            on_another_suit: Bool = self.board[index] >> 4 != self.board[index - 1] >> 4
            if on_another_suit or index <= start + self.board[SHUFFLES]:
                self.task.gates[index] = True
                return
            index -= 1

    @native
    def _clear_gates(self) -> None:
        for index in range(MOST_CARDS):
            self.task.gates[index] = False

    @native
    def _gated_suits(self) -> Int:
        suits: Int = 0
        for index in range(self.board[CARDS_LEFT]):
            suits |= self.task.gates[index] << (self.board[index] >> 4)
        return suits

    @native
    def _record(self, goal: Int, suit_or_deadline: Int) -> None:
        at = self.claims * CLAIM
        self.trail[at] = goal
        self.trail[at + 1] = suit_or_deadline
        copy_bytes(self.trail, at + 2, self.task.gates, 0, MOST_CARDS)
        self.claims += 1

    @native
    def _ask(self, goal: Int, deadline: Int, suit: Int, budget: Int) -> Int:
        self.task.write(goal, deadline, self.board, suit)
        return self.solver.solve(self.task.text, budget)
