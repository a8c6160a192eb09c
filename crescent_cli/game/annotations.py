"""What is said about a move: a note, a mark, and other lines that could be played in its place."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeGuard

from crescent_cli.errors import MoveError, Problem, located, quote
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import split_remarks
from crescent_cli.game.position import Position
from crescent_cli.words import say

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
    """How many moves two lines share before they part, however each is written."""
    if all(map(operator.eq, first, second)):
        return min(len(first), len(second))
    position = start.copy()
    for count, (one, other) in enumerate(zip(first, second, strict=False)):
        try:
            move = position.play(one)
            if other not in (one, move):
                position.undo()
                if position.play(other) != move:
                    return count
        except MoveError:
            return count + (one == other)
    return min(len(first), len(second))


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
