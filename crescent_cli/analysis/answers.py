"""All that `solve` and `hint` answer about a game, for the commands and for programs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from crescent_cli.analysis.best_try import best_try
from crescent_cli.analysis.move_verdicts import MoveVerdict, verdicts_given
from crescent_cli.analysis.steps import line_steps
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solve import explained, solve

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.formats.game import Game
    from crescent_cli.game.moves import Move
    from crescent_cli.game.position import Position
    from crescent_cli.solver.solution import Solution


class HintAnswer(NamedTuple):
    solution: Solution
    purpose: str | None
    """What the first move of the winning line is for."""
    best_try: Move | None
    """The most promising move, where no win is known."""
    options: tuple[MoveVerdict, ...] | None
    """The verdict on each legal move, if that was asked for."""


def advise(
    position: Position,
    *,
    all_moves: bool = False,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> HintAnswer:
    """`hint`, `line_steps`, `best_try` and `judge_moves` in one, searching nothing twice."""
    budget = Budget.of(effort, time_limit, memory)
    searcher = Searcher(budget, progress, stop)
    solution = searcher.total(steady_solution(position, searcher.search))
    solution = explained(position, solution, budget, stop)
    options = verdicts_given(position, solution, searcher) if all_moves else None
    if options and options[0].line and not solution.moves:  # a move's own search found a win
        solution = replace(solution, verdict="winnable", moves=options[0].line, limit=None)
    solution = searcher.total(solution)
    if solution.moves:
        return HintAnswer(solution, line_steps(position, solution.moves)[0].purpose, None, options)
    return HintAnswer(solution, None, options[0].move if options else best_try(position), options)


def solution_json(game: Game, solution: Solution) -> dict[str, object]:
    playable = game.position().playable
    return {**solution.to_json(), "playable": playable, "overrides": list(game.overrides)}


def advice_json(game: Game, advice: HintAnswer) -> dict[str, object]:
    solution, purpose, promising, options = advice
    return {
        "move": str(solution.moves[0]) if solution.moves else None,
        "purpose": purpose,
        "best_try": promising and str(promising),
        **solution_json(game, solution),
        **({} if options is None else {"options": [each.to_json() for each in options]}),
    }


def solve_json(game: Game, **arguments: Any) -> dict[str, object]:
    """What `crescent solve --format json` prints. The arguments are `solve`'s."""
    return solution_json(game, solve(game, **arguments))


def hint_json(game: Game, **arguments: Any) -> dict[str, object]:
    """What `crescent hint --format json` prints. The arguments are `advise`'s."""
    return advice_json(game, advise(game.position(), **arguments))
