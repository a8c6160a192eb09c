"""A game as a value: its deal, its moves and its details. It knows nothing of files."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from crescent_cli.errors import MoveError, Problem, located
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position


class Deal(NamedTuple):
    """The starting position, and where it comes from."""

    start: Position
    seed: str | None = None
    dealer: str | None = None
    mode: str | None = None
    mid_game: bool = False


@dataclass(frozen=True, eq=False)
class GameValue:
    deal: Deal
    written: tuple[Move | str, ...] = ()
    """The moves as they were given. Each is parsed when played, so the first fault is reported."""
    title: str | None = None
    notes: str | None = None
    own_keys: Mapping[str, object] = field(default_factory=dict)
    expect: Mapping[str, Any] = field(default_factory=dict)
    expect_is_inherited: bool = False
    """Was `expect` stated for other moves or rules than these?"""

    def play(self, position: Position) -> Iterator[Move]:
        """Make the moves on `position` one by one, and raise a numbered error at a faulty one."""
        play = position.play
        for number, written in enumerate(self.written, 1):
            try:
                yield play(written)
            except MoveError as error:
                raise located(error, Problem(error.code, error.reason, move=number)) from None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.play(self.deal.start.copy()))

    def unmet(self, position: Position) -> list[str]:
        """The keys of `expect` that are not true of a position."""
        wanted = self.expect.items()
        return [key for key, x in wanted if key != "illegal_move" and getattr(position, key) != x]

    @cached_property
    def expect_is_outdated(self) -> bool:
        if not (self.expect and self.expect_is_inherited):
            return False
        end = self.deal.start.copy()
        return "illegal_move" in self.expect or (all(self.play(end)) and bool(self.unmet(end)))

    def __eq__(self, other: object) -> bool:
        return self._compared() == other._compared() if isinstance(other, GameValue) else False

    def __hash__(self) -> int:
        return hash((self.deal.start.key(), self._moves_if_sound(), self.title))

    def _compared(self) -> tuple[object, ...]:
        details = self.title or None, self.notes or None, self.expect, dict(self.own_keys)
        return *self.deal[:3], self._moves_if_sound(), *details

    def _moves_if_sound(self) -> tuple[Move | str, ...]:
        try:
            return self.moves
        except MoveError:
            return self.written
