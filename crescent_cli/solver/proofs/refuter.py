"""The arguments that a position is lost: last_card.py, and three made of questions about suits.

Cards only ever go on their own suit, so other suits can only be in a suit's way. The moves of
one suit in a winning line therefore also win that suit with the other cards taken away.
"""

from typing import Final

from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import Bool, Int, native, native_class
from crescent_cli.solver.proofs.board import PILE_COUNT, SUIT_COUNT, Board
from crescent_cli.solver.proofs.last_card import lacks_last_card
from crescent_cli.solver.proofs.oracle import Oracle
from crescent_cli.solver.proofs.question import (
    CAN_OPEN,
    CAN_OPEN_AND_WIN,
    CAN_WIN,
    Question,
)
from crescent_cli.solver.proofs.suit_search import NO, UNKNOWN

_FIRST_BUDGET: Final = 256
_BUDGET_GROWTH: Final = 4


@native_class
class Refuter:
    board: Board
    oracle: Oracle
    allowance: Allowance
    question: Question
    last_card: Bool
    one_suit: Bool
    deadlock: Bool
    last_shuffle: Bool

    def __init__(
        self,
        board: Board,
        oracle: Oracle,
        allowance: Allowance,
        last_card: Bool,
        one_suit: Bool,
        deadlock: Bool,
        last_shuffle: Bool,
    ) -> None:
        self.board = board
        self.oracle = oracle
        self.allowance = allowance
        self.question = Question()
        self.last_card = last_card
        self.one_suit = one_suit
        self.deadlock = deadlock
        self.last_shuffle = last_shuffle

    @native
    def refutes(self, most: Int) -> Bool:
        """Whether the board is proved lost, with budgets that grow up to `most` while in doubt."""
        for suit in range(SUIT_COUNT if self.last_card else 0):
            if lacks_last_card(self.board, suit):
                return True
        budget: Int = _FIRST_BUDGET
        while True:
            doubts = self.oracle.doubts
            if self._refutes_within(budget):
                return True
            budget *= _BUDGET_GROWTH
            if self.oracle.doubts == doubts or budget > most or self.allowance.over():
                return False

    @native
    def _refutes_within(self, budget: Int) -> Bool:
        for pile in range(PILE_COUNT):
            self.question.walls[pile] = 0
        if self.board.shuffles() == 1 and self.last_shuffle:
            return self._refutes_last_shuffle(budget)
        if self.board.shuffles():
            return False
        if self.one_suit and self._some_suit_fails(budget):
            return True
        # Deadlock: a win moves every gate, and one of them first. Until then all that they hide
        # stays hidden, so the suit of that gate can open it and win.
        return self.deadlock and self._find_shut_gates(CAN_OPEN_AND_WIN, budget)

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
        for pile in range(PILE_COUNT):
            if self.question.gates[pile]:
                self.question.walls[pile] = self.question.gates[pile]

    @native
    def _some_suit_fails(self, budget: Int) -> Bool:
        for suit in range(SUIT_COUNT):  # noqa: SIM110 (native code has no generators)
            if self._ask(CAN_WIN, suit, budget) == NO:
                return True
        return False

    @native
    def _find_shut_gates(self, kind: Int, budget: Int) -> Bool:
        """Looks for gates, at least one, for which every suit that has any answers NO.

        The gates start as high as they can be, and each that a suit can open is moved down, until
        it meets the wall. The proof rests only on the last four answers, all about the same gates.
        """
        for pile in range(PILE_COUNT):
            self._lower_gate(pile, self.board.size(pile))
        suit: Int = 0
        suits_stuck: Int = 0
        all_sure: Bool = True
        while suits_stuck < SUIT_COUNT:
            answer: Int = self._ask(kind, suit, budget) if self._has_gate(suit) else NO
            if answer in (NO, UNKNOWN):
                all_sure = all_sure and answer == NO
                suits_stuck += 1
                suit = (suit + 1) % SUIT_COUNT
            else:
                opened: Int = self.question.piles[answer]
                self._lower_gate(opened, self.question.gates[opened])
                suits_stuck = 0
                all_sure = True
        for suit in range(SUIT_COUNT):
            if self._has_gate(suit):
                return all_sure
        return False

    @native
    def _lower_gate(self, pile: Int, below: Int) -> None:
        """A gate lies on another suit, or on a bottom card that a shuffle is going to move."""
        level = max(below - 1, 0)
        lowest: Int = 1 if self.board.shuffles() else 0
        while level > lowest and self._suit_at(pile, level) == self._suit_at(pile, level - 1):
            level -= 1
        self.question.gates[pile] = level if level > self.question.walls[pile] else 0

    @native
    def _has_gate(self, suit: Int) -> Bool:
        for pile in range(PILE_COUNT):
            level: Int = self.question.gates[pile]
            if level and self._suit_at(pile, level) == suit:
                return True
        return False

    @native
    def _suit_at(self, pile: Int, level: Int) -> Int:
        return self.board.card(pile, level) >> 4

    @native
    def _ask(self, kind: Int, suit: Int, budget: Int) -> Int:
        self.question.write(kind, self.board, suit)
        return self.oracle.ask(self.question.text, budget)
