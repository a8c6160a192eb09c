"""The positions of a game, each within quick reach, and undo and redo over them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from crescent_cli.errors import MoveError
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

    @property
    def last(self) -> Position:
        return self._end.copy()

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


class Turns:
    """Changes a timeline. Its first `fixed` moves are beyond `undo`."""

    def __init__(self, timeline: Timeline, fixed: int = 0) -> None:
        self._timeline = timeline
        self._sizes = [1] * (len(timeline.moves) - fixed)
        self._undone: list[tuple[Move, ...]] = []
        self._restarted = 0
        """The turns that a restart took back, until another is played."""

    @property
    def can_undo(self) -> bool:
        return bool(self._sizes or self._restarted)

    @property
    def is_at_start(self) -> bool:
        return not self._sizes

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def last_start(self) -> int:
        """The number of moves before the last turn."""
        return len(self._timeline.moves) - sum(self._sizes[-1:])

    def move_to(self, timeline: Timeline) -> int:
        """The same moves, on mended cards. Returns how many undone ones are no longer possible."""
        self._timeline, position = timeline, timeline.last
        for index in reversed(range(len(self._undone))):
            try:
                self._undone[index] = tuple(_fitting(position, m) for m in self._undone[index])
            except MoveError:
                dropped, self._undone = self._undone[: index + 1], self._undone[index + 1 :]
                self._restarted = min(self._restarted, len(self._undone))
                return sum(map(len, dropped))
        return 0

    def take(self, turn: Sequence[Move]) -> None:
        """Playing what `redo` would play keeps the turns after it."""
        if self._undone[-1:] != [tuple(turn)]:
            self._undone = [tuple(turn)]
        self.redo(1)

    def redo(self, turns: int) -> tuple[Move, ...]:
        before, self._restarted = len(self._timeline.moves), 0
        for _ in range(min(turns, len(self._undone))):
            self._sizes.append(len(self._undone[-1]))
            for move in self._undone.pop():
                self._timeline.append(move)
        return tuple(self._timeline.moves[before:])

    def undo(self, turns: int) -> tuple[Move, ...]:
        sizes = self._sizes[max(len(self._sizes) - turns, 0) :]
        return self.back_to(len(self._timeline.moves) - sum(sizes))

    def restart(self) -> tuple[Move, ...]:
        self._restarted = len(self._sizes)
        return self.undo(self._restarted)

    def undo_restart(self) -> tuple[Move, ...]:
        return self.redo(self._restarted)

    def back_to(self, number: int) -> tuple[Move, ...]:
        """Keep so many moves, even if that splits a turn, and return the others."""
        moves = self._timeline.moves
        taken, end = tuple(moves[number:]), len(moves)
        while end > number:
            start = end - (self._sizes.pop() if self._sizes else 1)
            if start < number:
                self._sizes.append(number - start)
            self._undone.append(tuple(moves[max(start, number) : end]))
            end = start
        self._timeline.truncate(number)
        return taken


def _fitting(position: Position, move: Move) -> Move:
    """Play it, without the cards that it showed if those cannot be so."""
    try:
        return position.play(move)
    except MoveError:
        return position.play(Move(*move))
