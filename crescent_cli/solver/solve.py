"""`solve`: the verdict on a position."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from crescent_cli.game.position import Position
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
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
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    best = searcher.search(position)
    while fewest_shuffles and best.shuffles_used:
        fewer = searcher.search(position.copy(shuffles_left=best.shuffles_used - 1))
        if fewer.verdict != "winnable":
            best = replace(best, shuffles_at_least=fewer.shuffles_at_least)
            break
        best = replace(best, moves=fewer.moves)
    return searcher.total(best)
