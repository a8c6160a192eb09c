"""One budget, spent afresh on each of the positions that an analysis searches."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from crescent_cli.solver import DEFAULT_EFFORT, Solution, solve
from crescent_cli.solver.budget import make_budget

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.game.position import Position


@dataclass(frozen=True)
class Limits:
    """The limits on one search. None is no limit."""

    effort: int | None
    time_limit: float | None
    memory: int

    @classmethod
    def of(cls, effort: int | None, time_limit: float | None, memory: int) -> Limits:
        """Reads the limits as `solve` does: the default effort holds unless either is given."""
        make_budget(effort, time_limit, memory)  # refuses bad limits
        if effort is None and time_limit is None:
            effort = DEFAULT_EFFORT
        return cls(effort, time_limit, memory)

    def divided(self, parts: int) -> Limits:
        effort = self.effort and max(1, self.effort // parts)
        return Limits(effort, self.time_limit and self.time_limit / parts, self.memory)


@dataclass
class Searcher:
    """Runs searches one after another, and tells `progress` the states of them all."""

    limits: Limits
    progress: Callable[[int], object] | None = None
    stop: Event | None = None
    states: int = 0

    def solve(self, position: Position, parts: int = 1) -> Solution:
        """Searches with the budget, or with one of so many parts of it."""
        limits = self.limits.divided(parts)
        solution = solve(
            position,
            effort=limits.effort,
            time_limit=limits.time_limit,
            memory=limits.memory,
            progress=self._report,
            stop=self.stop,
        )
        self._report(solution.states)
        self.states += solution.states
        return solution

    def _report(self, states: int) -> None:
        if self.progress:
            self.progress(self.states + states)
