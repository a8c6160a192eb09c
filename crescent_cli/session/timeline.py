"""The positions of a game, each within quick reach."""

from __future__ import annotations

from collections.abc import Iterable

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position

# A position is kept every so many moves, so any other is a few dozen moves from a kept one.
_STRIDE = 64


class Timeline:
    def __init__(self, start: Position, moves: Iterable[Move | str] = ()) -> None:
        self.moves: list[Move] = []
        self._kept = [start.copy()]
        self._end = start.copy()
        for move in moves:
            self.append(move)

    def append(self, move: Move | str) -> None:
        self.moves.append(self._end.play(move))
        if len(self.moves) % _STRIDE == 0:
            self._kept.append(self._end.copy())

    def truncate(self, count: int) -> None:
        """Forget all but the first `count` moves."""
        self._end = self.position(count)
        del self.moves[count:]
        del self._kept[count // _STRIDE + 1 :]

    def position(self, number: int) -> Position:
        """A copy of the position after `number` moves."""
        position = self._kept[number // _STRIDE].copy()
        for move in self.moves[number - number % _STRIDE : number]:
            position.play(move)
        return position

    def move(self, number: int) -> Move | None:
        """The move that led to position `number`."""
        return self.moves[number - 1] if number else None

    def largest_piles(self) -> list[int]:
        """The most cards that each pile ever holds."""
        sizes = [len(pile) for pile in self._kept[0].tableau]
        largest = sizes.copy()
        for move in self.moves:
            if move.is_shuffle:
                continue
            if isinstance(move.source, int):
                sizes[move.source - 1] -= 1
            if isinstance(move.target, int):
                index = move.target - 1
                sizes[index] += 1
                largest[index] = max(largest[index], sizes[index])
        return largest
