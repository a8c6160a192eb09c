"""A script against the engine: the positions that it passes through, and its problems."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from crescent_cli.errors import IllegalMoveError, MoveError, Problem
from crescent_cli.formats.game import Game, parts_of, placing_errors
from crescent_cli.game.expectations import unmet
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.game.quick_check import end_of
from crescent_cli.words import counted


class Step(NamedTuple):
    """A move, counted from 1, and the position after it."""

    number: int
    move: Move
    position: Position


def replay(game: Game) -> Iterator[Step]:
    """Play a game move by move, and raise a located `MoveError` at a faulty one.

    Every step holds the same position, changed in place: `copy()` it to keep it.
    """
    position = game.start
    with placing_errors(game):
        for number, move in enumerate(parts_of(game)[0].play(position), 1):
            yield Step(number, move, position)


def legal_part(game: Game, last: int | None = None) -> tuple[Game, MoveError | None]:
    """The game up to move `last`, or up to a faulty move before that."""
    count = 0
    try:
        for step in islice(replay(game), None if last is None else min(last, game.move_count)):
            count = step.number
    except MoveError as fault:
        return game.up_to(count), fault
    return game.up_to(count), None


def check(game: Game) -> list[Problem]:
    """What `crescent validate` would report: each line's first faulty move, and unmet `expect`."""
    value, origin = parts_of(game)
    faults = value.spelling.faults if value.annotated.annotations else ()
    return [*(origin.locate_in_variation(*each).problem for each in faults), *_check_main(game)]


def _check_main(game: Game) -> list[Problem]:
    value, origin = parts_of(game)
    number = value.expect.get("illegal_move")
    if number is None and (end := end_of(value.deal.start, value.written)):
        return _unmet(game, end)
    position, problems = game.start, []
    try:
        with placing_errors(game):
            played = list(islice(value.play(position), number))
    except MoveError as error:
        if number is None:
            return [error.problem]
        if error.problem.move == number and isinstance(error, IllegalMoveError):
            return _unmet(game, position)
        problems.append(error.problem)
        found = f"move {error.problem.move} is refused as {error.code}"
    else:
        if number is None:
            return _unmet(game, position)
        found = f"the game has only {counted(len(played), 'move')}"
        if len(played) == number:
            found = f"`{played[-1]}` is legal"
    message = f"expected move {number} to be illegal, but {found}"
    return [*problems, origin.of_expected("illegal_move").problem("expectation", message, number)]


def _unmet(game: Game, position: Position) -> list[Problem]:
    value, origin = parts_of(game)
    messages = unmet(value.expect, position).items()
    return [origin.of_expected(key).problem("expectation", message) for key, message in messages]
