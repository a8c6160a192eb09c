"""Shares one budget between the search for a win and the search for a proof of loss.

They take turns, each turn half as long again as the last. Turns are counted in states, never in
seconds, so the clock can end a search but cannot change its course.
"""

from __future__ import annotations

from functools import cached_property

from crescent_cli.game.position import Position
from crescent_cli.native.meter import Meter
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.proofs.prover import Prover, Status
from crescent_cli.solver.solution import Solution, solution_for
from crescent_cli.solver.wins.evaluation import UNIT
from crescent_cli.solver.wins.win_search import WinSearch

_FIRST_TURN = 4000
_LONG_TURN = 15_000
_FEW_CARDS = 40
_MANY_CARDS = 88
_POOR_ODDS = -UNIT


class Alternation:
    def __init__(self, position: Position, meter: Meter, budget: Budget, shorten: bool) -> None:
        self._position = position
        self._meter = meter
        self._budget = budget
        self._shorten = shorten
        self._wins = WinSearch(position, meter, budget.states)  # loads the network, off the clock

    def run(self) -> Solution:
        if not self._position.cards_left:
            return solution_for(self._position, "winnable")
        try:
            with self._wins as wins:
                return self._take_turns(wins)
        except MemoryError:
            return solution_for(self._position, "unknown", limit="memory")

    def _take_turns(self, wins: WinSearch) -> Solution:
        turn = _FIRST_TURN
        status = Status.NOT_YET
        while self._left() and not self._meter.stopped:
            if line := wins.straight_win(turn):
                return solution_for(self._position, "winnable", wins.moves(line))
            proving = turn * self._proof_percent(turn) // 100
            # Late in a game, most losses are proved sooner than one pass of the beam ends.
            late = turn == _FIRST_TURN and self._position.shuffles_left < 2
            prover_first = late and wins.odds() < _POOR_ODDS
            if not prover_first and (line := wins.search(turn - proving)):
                return self._win(wins, line)
            if self._left() and not self._meter.stopped:
                status = self._prover.run(min(proving, self._left()))
            if status is Status.WON:
                return self._win(wins, self._prover.line())
            if status is Status.LOST:
                return solution_for(self._position, "unwinnable")
            turn += turn // 2
        if status is Status.OUT_OF_MEMORY:
            return solution_for(self._position, "unknown", limit="memory")
        return solution_for(self._position, "unknown", limit="time" if self._left() else "effort")

    def _win(self, wins: WinSearch, line: list[int]) -> Solution:
        if self._shorten and not self._meter.stopped:
            line = wins.shortened(line)
        return solution_for(self._position, "winnable", wins.moves(line))

    def _proof_percent(self, turn: int) -> int:
        """Most wins come soon. What resists is mostly lost, unless it is a whole deal."""
        shuffles, cards = self._position.shuffles_left, self._position.cards_left
        if turn < _LONG_TURN:
            return 60 if shuffles < 2 or cards <= _FEW_CARDS else 10
        return 80 if cards <= _MANY_CARDS else 50 if shuffles else 25

    def _left(self) -> int:
        return max(self._budget.states - self._meter.states, 0)

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self._position, self._meter, memory_bytes=self._budget.memory_bytes // 8 * 7)
