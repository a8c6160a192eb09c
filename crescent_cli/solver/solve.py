"""`solve`: the verdict on a position."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from threading import Event

from crescent_cli.formats.game import Game
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution


def solve(
    position: Position | Game,
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    fewest_shuffles: bool = False,
    certify: bool = False,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Solution:
    """Search for a winning line from a position, or a game's last, and for a proof of loss.

    `effort` counts states, `time_limit` seconds and `memory` megabytes; a time limit alone lifts
    the default effort. Without one, the answer is the same on every machine. `fewest_shuffles`
    goes on to try fewer shuffles, and `certify` to make a certificate of a loss, with the whole
    budget for each try. `progress` is called now and then with the states so far, and setting
    `stop` ends the search from another thread.

    It looks at every card, whatever the sight, and raises `BadDealError` if one is not known.
    """
    game, position = position, position_of(position).copy(sight="all")
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    best = searcher.search(position)
    while fewest_shuffles and best.shuffles_used:
        fewer = searcher.search(position.copy(shuffles_left=best.shuffles_used - 1))
        if fewer.verdict != "winnable":
            best = replace(best, shuffles_at_least=fewer.shuffles_at_least)
            break
        best = replace(best, moves=fewer.moves)
    best = explained(position, best, searcher)
    if certify and best.verdict == "unwinnable":
        from crescent_cli.solver.evidence import certificates

        seed, dealer = (None, None) if isinstance(game, Position) else (game.seed, game.dealer)
        proof = certificates.certify(position, searcher, seed=seed, dealer=dealer)
        best = replace(best, certificate=proof)
    return best


def position_of(subject: Position | Game) -> Position:
    """A position as it is, or the last position of a game."""
    if isinstance(subject, Position):
        return subject
    if not isinstance(subject, Game):
        raise TypeError(f"a Position or a Game is needed, not {type(subject).__name__}")
    return subject.position()


def explained(position: Position, solution: Solution, searcher: Searcher) -> Solution:
    """With its cost, and with the reason for a loss, found in the time that the search left."""
    solution = searcher.total(solution)
    if solution.verdict != "unwinnable" or solution.reason:
        return solution
    from crescent_cli.solver.evidence.reasons import why_lost

    return replace(solution, reason=why_lost(position, searcher, solution.seconds))
