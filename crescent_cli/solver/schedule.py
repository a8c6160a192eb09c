"""Shares one budget between the search for a win and the search for a proof of loss."""

from __future__ import annotations

from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.meter import Meter
from crescent_cli.solver.solution import Solution
from crescent_cli.solver.wins.finder import Finder


class Schedule:
    def __init__(self, position: Position, meter: Meter, budget: Budget) -> None:
        self._position = position
        self._meter = meter
        self._budget = budget

    def run(self) -> Solution:
        position, meter = self._position, self._meter
        terms = {"rules": position.rules, "shuffles": position.shuffles_left}
        if position.result == "won":
            return Solution(verdict="winnable", **terms)
        finder = Finder(position, meter, self._budget.memory_bytes // 4)
        while (left := self._budget.states - meter.states) > 0 and not meter.stopped:
            if moves := finder.next_pass(left):
                moves = finder.shorten(moves, max(self._budget.states - meter.states, 0))
                return Solution(verdict="winnable", moves=tuple(moves), **terms)
        return Solution(verdict="unknown", limit="time" if meter.stopped else "effort", **terms)
