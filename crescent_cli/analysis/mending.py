"""Reusing a winning line after other moves than its own, which saves a search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, is_won_by

Line = tuple[Move, ...]


def after(position: Position, moves: Iterable[Move | str]) -> Position:
    position = position.copy()
    for move in moves:
        position.play(move)
    return position


def way_back(moves: Sequence[Move]) -> Line:
    """The moves that undo these, which must be reversible."""
    return tuple(Move(card, target, source) for card, source, target in reversed(moves))


def mended(line: Line, played: Move, position: Position) -> Line | None:
    """A win from `position`, reached by `played`, made from a line that won just before it."""
    return next((each for each in _candidates(line, played) if is_won_by(position, each)), None)


def _candidates(line: Line, played: Move) -> Iterator[Line]:
    if played in line:  # it was only played out of its turn
        index = line.index(played)
        yield *line[:index], *line[index + 1 :]
    for index, move in enumerate(line):
        if move[:2] == played[:2]:  # the card was to leave that pile later, and for elsewhere
            yield *line[:index], Move(move.card, played.target, move.target), *line[index + 1 :]
            return
