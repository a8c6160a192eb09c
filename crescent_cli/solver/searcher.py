"""Runs searches within a budget, and has the plain engine replay every win."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from crescent_cli.native.loader import warn_if_uncompiled

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.game.position import Position
    from crescent_cli.solver.budget import Budget
    from crescent_cli.solver.solution import Solution

Progress = Callable[[int], object]


class Searcher:
    """Searches positions one after another, each with the whole budget, and adds up the cost."""

    def __init__(
        self, budget: Budget, progress: Progress | None = None, stop: Event | None = None
    ) -> None:
        warn_if_uncompiled()
        self._budget = budget
        self._progress = progress
        self._stop = stop
        self._states = 0
        self._began = time.perf_counter()

    def search(self, position: Position, parts: int = 1, *, shorten: bool = True) -> Solution:
        """Searches with the budget, or with one of so many parts of it.

        Where only the verdict matters, `shorten=False` saves most of the cost of a win.
        """
        budget = self._budget.divided(parts)
        solution = search_once(position, budget, shorten, self._report, self._stop)
        self._report(solution.states)
        self._states += solution.states
        return solution

    def total(self, solution: Solution) -> Solution:
        return replace(solution, states=self._states, seconds=time.perf_counter() - self._began)

    def _report(self, states: int) -> None:
        if self._progress:
            self._progress(self._states + states)


def search_once(
    position: Position, budget: Budget, shorten: bool, progress: Progress, stop: Event | None
) -> Solution:
    from crescent_cli.native.meter import Meter
    from crescent_cli.solver.alternation import Alternation
    from crescent_cli.solver.supervision import supervise

    meter = Meter()
    position = position.copy()
    alternation = Alternation(position, meter, budget, shorten)
    solution = supervise(alternation.run, meter, budget.time_limit, progress, stop)
    if solution.limit == "time" and stop and stop.is_set():
        solution = replace(solution, limit="stopped")
    if solution.verdict == "winnable":
        _check_win(position, solution)
    return replace(solution, states=meter.states)


def _check_win(position: Position, solution: Solution) -> None:
    for move in solution.moves:
        position.play(move)
    if position.result != "won":
        raise RuntimeError("the solver's line does not win")
