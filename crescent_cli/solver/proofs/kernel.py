"""What is compiled: the search for a proof, and a refuter that Python can look into."""

from typing import Final

from crescent_cli.native.board import BOARD, MOST_CARDS, RULES, SHUFFLES
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import (
    ONE,
    Bool,
    Int,
    bytes_of,
    copy_bytes,
    native,
    native_class,
    without_gil,
)
from crescent_cli.solver.proofs.exhaustion import LOST, NOT_YET, Exhaustion
from crescent_cli.solver.proofs.refuter import CLAIM, Refuter
from crescent_cli.solver.proofs.split import Split
from crescent_cli.solver.proofs.suit_search import NO
from crescent_cli.solver.proofs.suit_task import MOST_SHUFFLES
from crescent_cli.solver.proofs.switches import SPLIT

__all__ = ["Examination", "Proving"]

_LARGEST_BUDGET: Final = 1 << 26


@native_class
class Proving:
    """The native half of `prover.Prover`."""

    allowance: Allowance
    refuter: Refuter
    split: Split
    exhaustion: Exhaustion
    start: bytes
    memory: Int
    prunings: Int
    has_tables: Bool  # those of the split and of exhaustion, which most proofs never need
    end: Int  # of the call in hand, on the meter

    def __init__(self, start: bytes, meter: Meter, memory: Int, prunings: Int) -> None:
        self.allowance = Allowance(meter)
        self.refuter = Refuter(start[RULES], self.allowance, memory // 8, prunings)
        self.start, self.memory, self.prunings = start, memory, prunings
        self.has_tables = False

    def run(self, states: Int) -> int:
        """Goes on for about so many states, and returns a status of exhaustion.py.

        Each call tries the arguments again, and harder, and then plays moves with what they leave.
        """
        self.end = self.allowance.spent() + states
        budget: Int = min(states // 32, _LARGEST_BUDGET)
        copy_bytes(self.refuter.board, 0, bytes_of(self.start), 0, BOARD)
        self._grant_one_in(3)
        status: Int
        with without_gil:
            status = LOST if self.refuter.refutes(self.prunings, budget) else NOT_YET
        if status == NOT_YET:
            self._make_tables()
            with without_gil:
                status = self._play_moves(budget)
        return status

    def line(self) -> list[int]:
        return self.exhaustion.line()

    def _make_tables(self) -> None:
        if not self.has_tables:
            part: Int = self.memory // 32
            self.split = Split(self.refuter, part)
            self.exhaustion = Exhaustion(self.start, self.refuter, 27 * part, self.prunings)
            self.has_tables = True

    @native
    def _play_moves(self, budget: Int) -> Int:
        self._grant_one_in(1 if self.exhaustion.graph.full else 3)
        if self.exhaustion.graph.full:
            self.split.become_thorough()
        if self.prunings & SPLIT and self.split.refutes(
            self.exhaustion.start, self.prunings, budget
        ):
            return LOST
        # The latest nodes first meets a win sooner, and the earliest first repeats the least work.
        self._grant_one_in(8)
        status = self.exhaustion.visit(True)
        self._grant_one_in(1)
        return self.exhaustion.visit(False) if status == NOT_YET else status

    @native
    def _grant_one_in(self, parts: Int) -> None:
        self.allowance.grant(max(self.end - self.allowance.spent(), 0) // parts)


@native_class
class Examination:
    """The native half of `examiner.Examiner`."""

    allowance: Allowance
    refuter: Refuter
    prunings: Int

    def __init__(self, board: bytes, meter: Meter, memory: Int, prunings: Int) -> None:
        self.allowance = Allowance(meter)
        self.refuter = Refuter(board[RULES], self.allowance, memory, prunings)
        self.prunings = prunings
        self.load(board)

    def load(self, board: bytes) -> None:
        if board[RULES] != self.refuter.solver.game.rules:
            raise ValueError("the position has other rules")
        for index in range(len(board)):
            self.refuter.board[index] = board[index]

    def refute(self, states: Int) -> list[list[int]] | None:
        refuted: Bool
        self.allowance.grant(states)
        with without_gil:
            refuted = self.refuter.refutes(self.prunings, states // 12)
        trail = []
        for claim in range(self.refuter.claims):
            trail.append([self.refuter.trail[claim * CLAIM + at] for at in range(CLAIM)])
        return trail if refuted else None

    def ask(
        self,
        goal: Int,
        deadline: Int,
        suit: Int,
        gates: bytes,
        walls: bytes,
        loose: bytes,
        states: Int,
    ) -> tuple[int, int, int]:
        task, game, search = self.refuter.task, self.refuter.solver.game, self.refuter.solver.search
        if not 0 <= deadline <= self.refuter.board[SHUFFLES] <= MOST_SHUFFLES:
            raise ValueError("too many shuffles for the game of one suit")
        for index in range(MOST_CARDS):
            task.gates[index] = gates[index]
            task.walls[index] = walls[index]
        task.write(goal, deadline, self.refuter.board, suit)
        game.set_up(task.text)
        for card in range(task.fixed_count):
            if loose[task.indices[card]]:
                game.loose |= ONE << card
        answer: Int
        self.allowance.grant(1 << 60)
        with without_gil:
            answer = search.run(states)
        return answer, task.indices[answer] if answer < NO else 0, search.expanded
