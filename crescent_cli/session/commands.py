"""What a front can ask of a session."""

from __future__ import annotations

from dataclasses import dataclass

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


class Hint(Command):
    """The next move of a winning line."""


@dataclass(frozen=True)
class Indicator(Command):
    on: bool
