"""A script against the engine: the positions that it passes through, and its problems."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.errors import CrescentError, IllegalMoveError, MoveError, Problem, counted

if TYPE_CHECKING:
    from crescent_cli.formats.deal_settings import DealFlags
    from crescent_cli.formats.game import Game
    from crescent_cli.game.moves import Move
    from crescent_cli.game.position import Position


class Step(NamedTuple):
    """A move, counted from 1, and the position after it."""

    number: int
    move: Move
    position: Position


class Checked(NamedTuple):
    """The outcome for one game of a file, counted from 1."""

    game: int
    problems: list[Problem]
    warnings: list[Problem]


def replay(game: Game) -> Iterator[Step]:
    """Play a game move by move, and raise a located `MoveError` at a faulty one.

    Every step holds the same position, changed in place: `copy()` it to keep it.
    """
    position = game.start
    for number, move in enumerate(game._play(position), 1):
        yield Step(number, move, position)


def check(game: Game) -> list[Problem]:
    """What `crescent validate` would report: the first faulty move, or each unmet `expect`."""
    try:
        if "illegal_move" not in game._expect:
            return game._unmet(game.position())
    except MoveError as error:
        return [error.problem]
    return _check_negative(game)


def _check_negative(game: Game) -> list[Problem]:
    number, spot = game._expect["illegal_move"]
    position = game.start
    problems = []
    try:
        played = list(islice(game._play(position), number))
    except MoveError as error:
        if error.problem.move == number and isinstance(error, IllegalMoveError):
            return game._unmet(position)
        problems.append(error.problem)
        found = f"move {error.problem.move} is refused as {error.code}"
    else:
        found = f"the game has only {counted(len(played), 'move')}"
        if len(played) == number:
            found = f"`{played[-1]}` is legal"
    message = f"expected move {number} to be illegal, but {found}"
    return [*problems, spot.problem("expectation", message, move=number)]


def check_file(data: bytes, path: str, flags: DealFlags | None = None) -> Iterator[Checked]:
    """Check every game in a file. Whatever the bytes, it yields at least once, never raising."""
    from crescent_cli.formats.deal_settings import NO_FLAGS
    from crescent_cli.formats.game import Game
    from crescent_cli.formats.reading import read_drafts

    for number, draft in enumerate(read_drafts(data, path), 1):
        if isinstance(draft, CrescentError):
            yield Checked(number, [draft.problem], [])
            continue
        try:
            problems = check(Game._from_drafts([draft], flags or NO_FLAGS))
        except CrescentError as error:
            problems = [error.problem]
        yield Checked(number, problems, draft.warnings)
