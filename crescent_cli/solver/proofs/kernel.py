"""What is compiled: the exhaustion, and a refuter that Python can look into."""

from crescent_cli.native.board import MOST_CARDS, RULES, SHUFFLES
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import ONE, Bool, Int, native_class, without_gil
from crescent_cli.solver.proofs.exhaustion import Exhaustion
from crescent_cli.solver.proofs.refuter import CLAIM, Refuter
from crescent_cli.solver.proofs.suit_search import NO
from crescent_cli.solver.proofs.suit_task import MOST_SHUFFLES

__all__ = ["Examination", "Exhaustion"]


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
