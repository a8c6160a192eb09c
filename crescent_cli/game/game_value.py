"""A game as a value: its deal, its moves and its details. It knows nothing of files."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from crescent_cli.errors import IllegalMoveError, MoveError
from crescent_cli.game.annotations import (
    Annotation,
    Spelling,
    Variation,
    VariationError,
    moves_in_common,
    numbered,
)
from crescent_cli.game.expectations import unmet
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import is_move, parse_move
from crescent_cli.game.position import Position, fullest, is_followed, unseen_count
from crescent_cli.game.shows import Waiting, all_shows, showing, shows_of
from crescent_cli.game.veiled import Spot
from crescent_cli.game.view import UNSEEN


class Deal(NamedTuple):
    """The starting position, and where it comes from."""

    start: Position
    seed: str | None = None
    dealer: str | None = None
    mode: str | None = None
    mid_game: bool = False
    deduced: Spot | None = None
    """The one `??` of a followed game that began with no other."""

    @property
    def typed_tableau(self) -> list[list[str]]:
        """The piles as a file gives them: a whole deal, or a followed game's with its `??`."""
        start = self.start
        if not is_followed(start):
            return list(map(list, fullest(start).tableau))
        piles = list(map(list, start.tableau))
        tallest = max(piles, key=len)
        if self.deduced:
            piles[self.deduced[0] - 1][self.deduced[1]] = UNSEEN
        elif not unseen_count(start) and len(tallest) > int(start.sight):
            tallest[0] = UNSEEN  # Without one, it would be read as dealt here, and hide cards.
        return piles

    @property
    def cards(self) -> tuple[object, ...]:
        """Equal if two deals start alike, seen or not."""
        return self.start, fullest(self.start), self.start.sight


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
    annotated: Variation = field(default_factory=lambda: Variation(()))
    """The line that the annotations were made for: one that is taken back may be played again."""
    waiting: Waiting = field(default_factory=dict)
    """The moves that showed cards in the games that this one was made from."""

    def play(self, position: Position) -> Iterator[Move]:
        """Make the moves on `position` one by one, and raise a numbered error at a faulty one."""
        play = position.play
        for number, written in enumerate(self.written, 1):
            try:
                yield play(written)
            except MoveError as error:
                raise numbered(error, number) from None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.play(self.deal.start.copy()))

    def moves_to_write(self) -> tuple[Move | str, ...]:
        """Those of a negative test go on past the illegal one, as far in full as they can be."""
        try:
            return self.moves
        except IllegalMoveError as error:
            number = error.problem.move
            if not number or number != self.expect.get("illegal_move") or self.expect_is_outdated:
                raise
        position = self.deal.start.copy()
        legal = tuple(islice(self.play(position), number - 1))
        return (*legal, *map(_tidied, self.written[number - 1 :]))

    def line_to_write(self) -> Variation:
        return Variation(self.moves_to_write(), {**self.spelling.as_written, **self.annotations})

    @cached_property
    def spelling(self) -> Spelling:
        """The annotations of the moves that this game shares with `annotated`."""
        line, start = self.annotated, self.deal.start
        moves = line.moves[: max(line.annotations, default=0)]
        shared = moves_in_common(start, moves, self.written)
        kept = {number: said for number, said in line.annotations.items() if number <= shared}
        return Spelling(start, Variation(self.written[:shared], kept))

    @property
    def annotations(self) -> dict[int, Annotation]:
        """Raises `VariationError` if a variation has a faulty move."""
        if self.spelling.faults:
            raise VariationError(*self.spelling.faults[0])
        return self.spelling.annotations

    @cached_property
    def expect_is_outdated(self) -> bool:
        if not (self.expect and self.expect_is_inherited):
            return False
        end = self.deal.start.copy()
        return "illegal_move" in self.expect or (
            all(self.play(end)) and bool(unmet(self.expect, end))
        )

    def __eq__(self, other: object) -> bool:
        return self._compared() == other._compared() if isinstance(other, GameValue) else False

    def __hash__(self) -> int:
        return hash((self.deal.start.key(), self._moves_if_sound(), self.title))

    def _compared(self) -> tuple[object, ...]:
        details = self.title or None, self.notes or None, self.expect, dict(self.own_keys)
        line = self._moves_if_sound(), all_shows(self.written), self.spelling.annotations
        return self.deal.cards, *self.deal[1:3], *line, *details

    def _moves_if_sound(self) -> tuple[Move | str, ...]:
        try:
            return self.moves_to_write()
        except MoveError:
            return self.written


def _tidied(move: Move | str) -> Move | str:
    text = str(parse_move(move)) if isinstance(move, str) and is_move(move) else str(move)
    return showing(text, shows_of(move))
