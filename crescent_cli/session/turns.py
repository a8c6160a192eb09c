"""Undo and redo. A turn is what one command played, so an `auto` is taken back whole."""

from __future__ import annotations

from collections.abc import Sequence

from crescent_cli.game.moves import Move
from crescent_cli.session.timeline import Timeline


class Turns:
    """Changes a timeline. Its first `fixed` moves are beyond `undo`."""

    def __init__(self, timeline: Timeline, fixed: int = 0) -> None:
        self._timeline = timeline
        self._sizes = [1] * (len(timeline.moves) - fixed)
        self._undone: list[tuple[Move, ...]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._sizes)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def take(self, turn: Sequence[Move]) -> None:
        """Playing what `redo` would play keeps the turns after it."""
        if self._undone[-1:] != [tuple(turn)]:
            self._undone = [tuple(turn)]
        self.redo(1)

    def redo(self, turns: int) -> tuple[Move, ...]:
        before = len(self._timeline.moves)
        for _ in range(min(turns, len(self._undone))):
            self._sizes.append(len(self._undone[-1]))
            for move in self._undone.pop():
                self._timeline.append(move)
        return tuple(self._timeline.moves[before:])

    def undo(self, turns: int) -> tuple[Move, ...]:
        sizes = self._sizes[max(len(self._sizes) - turns, 0) :]
        return self.back_to(len(self._timeline.moves) - sum(sizes))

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
