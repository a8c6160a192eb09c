"""What is said about a move: a note, a mark, and other lines that could be played in its place."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeGuard

from crescent_cli.errors import MoveError, Problem, located, quote
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import split_remarks
from crescent_cli.game.position import Position
from crescent_cli.game.shows import Waiting, bare, showing, shows_of
from crescent_cli.sentences import say

MARK = "[!?]{1,3}"

Branch = tuple[int, ...]
"""The way to a variation: the number of a move and the index of a variation on it, and so on."""


@dataclass(frozen=True)
class Annotation:
    """It is false if it says nothing."""

    note: str | None = None
    mark: str | None = None
    variations: Sequence[Variation] = ()

    def __post_init__(self) -> None:
        if self.mark and not re.fullmatch(MARK, self.mark):
            message = say(
                "a mark is `!`, `?`, `!!`, `??`, `!?` or `?!`, not {mark}", mark=quote(self.mark)
            )
            raise ValueError(message)
        tidy = {"note": self.note or None, "mark": self.mark or None}
        vars(self).update(tidy, variations=tuple(self.variations))

    def __bool__(self) -> bool:
        return bool(self.note or self.mark or self.variations)


@dataclass(frozen=True)
class Variation:
    """Moves from the position before the annotated one. `annotations` count them from 1."""

    moves: Sequence[Move | str]
    annotations: Mapping[int, Annotation] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        said = {number: each for number, each in sorted(self.annotations.items()) if each}
        vars(self).update(moves=tuple(self.moves), annotations=said)
        for number in said:
            if not 1 <= number <= len(self.moves):
                raise ValueError(say("there is no move {number} to annotate", number=number))


class VariationError(Exception):
    """Carries a variation's fault, as `Spelling` lists it, to whoever knows where that stands."""


def numbered(error: MoveError, number: int) -> MoveError:
    return located(error, Problem(error.code, error.reason, move=number))


def _are_text(moves: Sequence[Move | str]) -> TypeGuard[Sequence[str]]:
    return set(map(type, moves)) <= {str}


def remarks_in(moves: Sequence[Move | str]) -> dict[int, Annotation]:
    """The marks and notes that are typed along with moves, as in `8C -> 14! (frees the ace)`."""
    found = {}
    text = "".join(moves if _are_text(moves) else [x for x in moves if isinstance(x, str)])
    if any(map(text.__contains__, "!?‼⁇⁉⁈)}]")):
        for number, move in enumerate(moves, 1):
            if isinstance(move, str) and any((remarks := split_remarks(move))[1:]):
                found[number] = Annotation(note=remarks[2], mark=remarks[1])
    return found


def moves_in_common(
    start: Position, first: Sequence[Move | str], second: Sequence[Move | str]
) -> int:
    """How many moves two lines share before they part, however each is written.

    Where they differ in what a move shows, the second is believed.
    """
    if all(map(operator.eq, first, second)):
        return min(len(first), len(second))
    position = start.copy()
    for count, (one, other) in enumerate(zip(first, second, strict=False)):
        try:
            move = position.play(bare(one))
            if other not in (one, move):
                position.undo()
                if position.play(bare(other)) != move:
                    return count
            if shows := shows_of(other) or shows_of(one):
                position.play(position.undo(), shows)
        except MoveError:
            return count + (one == other)
    return min(len(first), len(second))


def legal_start(start: Position, written: Iterable[Move | str]) -> list[Move]:
    """The moves in full, up to a faulty one."""
    moves: list[Move] = []
    with suppress(MoveError):
        moves.extend(map(start.copy().play, written))
    return moves


def with_shows_returned(
    start: Position, written: tuple[Move | str, ...], *waiting: Waiting
) -> tuple[Move | str, ...]:
    """Each move that shows nothing takes the `shows` that waits for it, if that is still true."""
    numbers = {number for each in waiting for number in each if 0 < number <= len(written)}
    numbers = {number for number in numbers if not shows_of(written[number - 1])}
    if not numbers:
        return written
    moves, position = list(written), start.copy()
    with suppress(MoveError):
        for number, move in enumerate(written[: max(numbers)], 1):
            olds = (old for each in waiting if number in numbers for old in each.get(number, ()))
            if same := next((old for old in olds if _is_same_move(position, old, move)), None):
                moves[number - 1] = showing(move, shows_of(same))
            position.play(moves[number - 1])
    is_spoilt = len(legal_start(start, moves)) < len(legal_start(start, written))
    return written if is_spoilt else tuple(moves)


def _is_same_move(position: Position, old: Move | str, new: Move | str) -> bool:
    try:
        return position.copy().play(old) == position.copy().play(new)
    except MoveError:
        return False


class Spelling:
    """A line's annotations with their variations in full, up to any fault of the line itself.

    From its own first fault on, a variation stays as it was written.
    """

    def __init__(self, start: Position, line: Variation) -> None:
        self.faults: list[tuple[Branch, int, MoveError]] = []
        """Each with the index of the faulty move in its variation."""
        self.as_written = line.annotations
        needed = Variation(line.moves[: max(line.annotations, default=0)], line.annotations)
        self.annotations = dict(self._follow(start.copy(), needed, (), 0).annotations)

    def _follow(self, position: Position, line: Variation, way: Branch, before: int) -> Variation:
        moves, annotations = list(line.moves), {}
        for index, written in enumerate(line.moves):
            if said := line.annotations.get(index + 1):
                others = self._variations(position, said, (*way, index + 1), before + index)
                annotations[index + 1] = replace(said, variations=tuple(others))
            try:
                moves[index] = position.play(written)
            except MoveError as error:
                if way:
                    self.faults.append((way, index, numbered(error, before + index + 1)))
                    annotations = {**line.annotations, **annotations}
                break
        return Variation(moves, annotations)

    def _variations(
        self, position: Position, said: Annotation, way: Branch, before: int
    ) -> Iterator[Variation]:
        for index, line in enumerate(said.variations):
            whole = Variation(line.moves, {**remarks_in(line.moves), **line.annotations})
            yield self._follow(position.copy(), whole, (*way, index), before)
