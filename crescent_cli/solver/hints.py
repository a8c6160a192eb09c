"""`hint`: a winning line whose first move can be followed, hint after hint, to the end.

Asking the solver afresh at each move is not enough: one line may begin by moving a card, and the
next by moving it back. Only moves that can be undone can make such a circle, and a game has room
for only so many of the others. So a position is *settled* if following the solver's first moves
from it comes to a move that cannot be undone; there, the solver's line is the hint.

Elsewhere, the hint is the shortest win along all the lines of the unsettled positions that can be
reached from here along such lines. After its first move there are fewer of those positions, or
the same ones and a shorter win.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from threading import Event

from crescent_cli.formats.game import Game
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, unseen_count, view_of
from crescent_cli.game.view import Sight
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution
from crescent_cli.solver.solve import explained, position_of


def hint(
    position: Position | Game,
    *,
    sight: Sight | None = None,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Solution:
    """Like `solve`, but playing the first of its moves and asking again never goes in circles.

    Under a sight, the position's own or this one, it goes by the seen cards alone, and adds a
    `plan` and its `chance`.
    """
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    if sight is not None and isinstance(position, Game):
        position = position.replace(sight=sight)
    elif sight is not None:
        position = position_of(position).copy(sight=sight)
    return steady_hint(position_of(position), searcher)


def steady_hint(position: Position, searcher: Searcher) -> Solution:
    """What the searcher knows of the position, or else finds; a loss comes with its reason."""
    if position.sight != "all":
        from crescent_cli.solver.unseen.advising import outlook_of

        solved = None
        if not unseen_count(position):
            face_up = position.copy(sight="all")
            solved = explained(face_up, steady_solution(face_up, searcher), searcher)
        return outlook_of(view_of(position), searcher, solved)
    solution = searcher.known.about(position) or steady_solution(position, searcher)
    return explained(position, solution, searcher)


def steady_solution(start: Position, searcher: Searcher) -> Solution:
    solution = searcher.search(start)
    if not solution.moves or _is_settled(start, searcher):
        return solution
    return replace(solution, moves=_shortest_win(start, _web_of_lines(start, searcher)))


def _is_settled(position: Position, searcher: Searcher) -> bool:
    position = position.copy()
    seen = set()
    while position.key() not in seen:
        seen.add(position.key())
        moves = searcher.search(position).moves
        if not moves or not position.is_reversible(moves[0]):
            return True
        position.play(moves[0])
    return False


def _web_of_lines(start: Position, searcher: Searcher) -> dict[str, dict[str, Move]]:
    """For each position on the lines, the positions that follow it and the moves to them."""
    web: dict[str, dict[str, Move]] = {}
    pending, reached = [start], {start.key()}
    while pending:
        position = pending.pop().copy()
        undoable = True
        for move in searcher.search(position).moves:
            undoable = undoable and position.is_reversible(move)
            before = position.key()
            position.play(move)
            web.setdefault(before, {})[position.key()] = move
            if undoable and position.key() not in reached and not _is_settled(position, searcher):
                reached.add(position.key())
                pending.append(position.copy())
    return web


def _shortest_win(start: Position, web: dict[str, dict[str, Move]]) -> tuple[Move, ...]:
    queue: deque[tuple[str, tuple[Move, ...]]] = deque([(start.key(), ())])
    reached = {start.key()}
    while True:
        here, line = queue.popleft()
        if here not in web:  # only a won position ends a line
            return line
        for there, move in web[here].items():
            if there not in reached:
                reached.add(there)
                queue.append((there, (*line, move)))
