"""Tries every move on the plain engine, for positions in which there is little to try.

The search's leaps are not all the moves, so this finds a way on where they have none. It also
proves a loss: with no shuffle left, a game is lost if no unseen card can be brought to the top.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, position_from
from crescent_cli.game.view import UNSEEN, View

_MOST_POSITIONS = 300


def commits(position: Position, move: Move) -> bool:
    """Whether the move cannot be taken back, or brings a card into sight."""
    if isinstance(move.source, int) and move.source and position.sight != "all":
        coming = position.tableau[move.source - 1][-position.sight - 1 :][: -position.sight]
        if coming == (UNSEEN,):
            return True
    return not position.is_reversible(move)


def way_on(view: View) -> tuple[Move, ...]:
    """The fewest moves of which the last commits the player; none if there are none near."""
    for position, line in _within_reach(view, _MOST_POSITIONS):
        for move in position.legal_moves():
            if commits(position, move):
                return (*line, move)
    return ()


def is_shut_in(view: View, most_positions: int) -> bool:
    """Whether no unseen card can ever be played. Some card must be unseen."""
    if view.shuffles_left:
        return False
    reached = _within_reach(view, most_positions + 1)
    for count, (position, _) in enumerate(reached):
        if count == most_positions or UNSEEN in position.playable:
            return False
    return True


def _within_reach(view: View, most: int) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """The nearest positions, each with the moves to it."""
    start = position_from(view)
    queue: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    reached = {start.key()}
    yield start, ()
    while queue and len(reached) < most:
        position, line = queue.popleft()
        for move in position.legal_moves():
            position.play(move)
            if len(reached) < most and (key := position.key()) not in reached:
                reached.add(key)
                queue.append((position.copy(), (*line, move)))
                yield queue[-1]
            position.undo()
