"""`solve`: the verdict on a position."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from crescent_cli.game.position import Position
from crescent_cli.solver.backend import UNCOMPILED_WARNING, is_compiled
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget, make_budget
from crescent_cli.solver.solution import Solution

if TYPE_CHECKING:
    from threading import Event


def solve(
    position: Position,
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    fewest_shuffles: bool = False,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Solution:
    """Search for a winning line from the position, and for a proof that there is none.

    `effort` counts states, `time_limit` seconds and `memory` megabytes; a time limit alone lifts
    the default effort. Without one, the answer is the same on every machine. `fewest_shuffles`
    goes on to try fewer shuffles, with the whole budget for each try. `progress` is called now
    and then with the states so far, and setting `stop` ends the search from another thread.
    """
    searcher = Searcher(make_budget(effort, time_limit, memory), progress, stop)
    best = searcher.search(position)
    while fewest_shuffles and best.shuffles_used:
        fewer = searcher.search(position.copy(shuffles_left=best.shuffles_used - 1))
        if fewer.verdict != "winnable":
            best = replace(best, shuffles_at_least=fewer.shuffles_at_least)
            break
        best = replace(best, moves=fewer.moves)
    return searcher.total(best)


class Searcher:
    """Searches positions one after another, each with the whole budget, and adds up the cost."""

    def __init__(
        self, budget: Budget, progress: Callable[[int], object] | None, stop: Event | None
    ) -> None:
        if not is_compiled():
            warnings.warn(UNCOMPILED_WARNING, RuntimeWarning, stacklevel=1)  # one place: said once
        self._budget = budget
        self._progress = progress
        self._stop = stop
        self._states = 0
        self._began = time.perf_counter()

    def search(self, position: Position) -> Solution:
        from crescent_cli.solver.meter import Meter
        from crescent_cli.solver.schedule import Schedule
        from crescent_cli.solver.worker import supervise

        meter = Meter()
        schedule = Schedule(position.copy(), meter, self._budget)
        solution = supervise(schedule.run, meter, self._budget.seconds, self._report, self._stop)
        self._states += meter.states
        if solution.limit == "time" and self._stop and self._stop.is_set():
            return replace(solution, limit="stopped")
        if solution.verdict == "winnable":
            _check_win(position.copy(), solution)
        return solution

    def total(self, solution: Solution) -> Solution:
        return replace(solution, states=self._states, seconds=time.perf_counter() - self._began)

    def _report(self, states: int) -> None:
        if self._progress:
            self._progress(self._states + states)


def _check_win(position: Position, solution: Solution) -> None:
    for move in solution.moves:
        position.play(move)
    if position.result != "won":
        raise RuntimeError("the solver's line does not win")
