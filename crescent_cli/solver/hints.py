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

from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution

if TYPE_CHECKING:
    from threading import Event

Search = Callable[[Position], Solution]


def hint(
    position: Position,
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Solution:
    """Like `solve`, but playing the first of its moves and asking again never goes in circles."""
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    return searcher.total(steady_solution(position, searcher.search))


def steady_solution(start: Position, search: Search) -> Solution:
    known: dict[str, Solution] = {}

    def search_once(position: Position) -> Solution:
        if repr(position) not in known:
            known[repr(position)] = search(position)
        return known[repr(position)]

    if _is_settled(start, search_once):
        return search_once(start)
    return replace(
        search_once(start), moves=_shortest_win(start, _web_of_lines(start, search_once))
    )


def _can_be_undone(position: Position, move: Move) -> bool:
    if move.is_shuffle:
        return False
    if isinstance(move.source, str):
        return True
    pile = position.tableau[move.source - 1]
    could_return = len(pile) > 1 and pile[-2] in NEIGHBOURS[move.card]
    return could_return and (isinstance(move.target, int) or position.rules == "pysol")


def _is_settled(position: Position, search: Search) -> bool:
    position = position.copy()
    seen = set()
    while repr(position) not in seen:
        seen.add(repr(position))
        moves = search(position).moves
        if not moves or not _can_be_undone(position, moves[0]):
            return True
        position.play(moves[0])
    return False


def _web_of_lines(start: Position, search: Search) -> dict[str, dict[str, Move]]:
    """For each position on the lines, the positions that follow it and the moves to them."""
    web: dict[str, dict[str, Move]] = {}
    pending, reached = [start], {repr(start)}
    while pending:
        position = pending.pop().copy()
        undoable = True
        for move in search(position).moves:
            undoable = undoable and _can_be_undone(position, move)
            before = repr(position)
            position.play(move)
            web.setdefault(before, {})[repr(position)] = move
            if undoable and repr(position) not in reached and not _is_settled(position, search):
                reached.add(repr(position))
                pending.append(position.copy())
    return web


def _shortest_win(start: Position, web: dict[str, dict[str, Move]]) -> tuple[Move, ...]:
    queue: deque[tuple[str, tuple[Move, ...]]] = deque([(repr(start), ())])
    reached = {repr(start)}
    while True:
        here, line = queue.popleft()
        if here not in web:  # only a won position ends a line
            return line
        for there, move in web[here].items():
            if there not in reached:
                reached.add(there)
                queue.append((there, (*line, move)))
