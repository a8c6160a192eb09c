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
from typing import TYPE_CHECKING

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution
from crescent_cli.solver.solve import explained, position_of

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.formats.game import Game

Search = Callable[[Position], Solution]


def hint(
    position: Position | Game,
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Solution:
    """Like `solve`, but playing the first of its moves and asking again never goes in circles."""
    position, budget = position_of(position), Budget.of(effort, time_limit, memory)
    searcher = Searcher(budget, progress, stop)
    solution = searcher.total(steady_solution(position, searcher.search))
    return explained(position, solution, budget, stop)


def steady_solution(start: Position, search: Search) -> Solution:
    known: dict[str, Solution] = {}

    def search_once(position: Position) -> Solution:
        if position.key() not in known:
            known[position.key()] = search(position)
        return known[position.key()]

    if _is_settled(start, search_once):
        return search_once(start)
    return replace(
        search_once(start), moves=_shortest_win(start, _web_of_lines(start, search_once))
    )


def _is_settled(position: Position, search: Search) -> bool:
    position = position.copy()
    seen = set()
    while position.key() not in seen:
        seen.add(position.key())
        moves = search(position).moves
        if not moves or not position.is_reversible(moves[0]):
            return True
        position.play(moves[0])
    return False


def _web_of_lines(start: Position, search: Search) -> dict[str, dict[str, Move]]:
    """For each position on the lines, the positions that follow it and the moves to them."""
    web: dict[str, dict[str, Move]] = {}
    pending, reached = [start], {start.key()}
    while pending:
        position = pending.pop().copy()
        undoable = True
        for move in search(position).moves:
            undoable = undoable and position.is_reversible(move)
            before = position.key()
            position.play(move)
            web.setdefault(before, {})[position.key()] = move
            if undoable and position.key() not in reached and not _is_settled(position, search):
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
