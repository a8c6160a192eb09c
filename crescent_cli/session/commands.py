"""What a front can ask of a session."""

from __future__ import annotations

from dataclasses import dataclass

from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.game.moves import Move


class Command:
    """The base of them all."""


@dataclass(frozen=True)
class Play(Command):
    """One turn: all of these moves, or none if one is refused."""

    moves: tuple[Move | str, ...]


class Auto(Command):
    """Send cards from the piles to the foundations until none fits, as one turn."""


@dataclass(frozen=True)
class Undo(Command):
    turns: int = 1


@dataclass(frozen=True)
class Redo(Command):
    turns: int = 1


class Restart(Command):
    """Take back every move. A finished game is left as it is, and dealt again as a new one."""


class Hint(Command):
    """The next move of a winning line."""


class Solve(Command):
    """The whole line. In a puzzle or a failed retry, the answer from its start."""


class JudgeMoves(Command):
    """A verdict on every legal move."""


class Review(Command):
    """The post-mortem of the moves so far."""


class Retry(Command):
    """Go back to just before the mistake, or to the start of the retry or puzzle under way."""


@dataclass(frozen=True)
class Indicator(Command):
    on: bool


@dataclass(frozen=True)
class NewGame(Command):
    """A deal, at random if the flags have no seed. With a `grade`, it is winnable too."""

    flags: DealFlags = NO_FLAGS
    winnable: bool = False
    grade: str | None = None


@dataclass(frozen=True)
class NewPuzzle(Command):
    seed: int | str | None = None
    rules: str | None = None


@dataclass(frozen=True)
class Open(Command):
    """Play on from the end of any game, as a new one."""

    game: Game
