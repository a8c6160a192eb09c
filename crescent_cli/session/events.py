"""What a session tells its front. The front chooses the words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from crescent_cli.errors import MoveError
from crescent_cli.game.moves import Move
from crescent_cli.session.adviser import Advice


class Event:
    """The base of them all."""


@dataclass(frozen=True)
class Played(Event):
    moves: tuple[Move, ...]
    by: Literal["player", "auto", "redo"]


@dataclass(frozen=True)
class TookBack(Event):
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Refused(Event):
    error: MoveError


@dataclass(frozen=True)
class Declined(Event):
    """A command that has nothing to do here."""

    why: Literal["nothing-to-undo", "nothing-to-redo", "nothing-fits", "game-over"]


@dataclass(frozen=True)
class IndicatorSet(Event):
    on: bool


@dataclass(frozen=True)
class Outlook(Event):
    """What the indicator has found out about the position."""

    advice: Advice


@dataclass(frozen=True)
class Hinted(Event):
    advice: Advice
