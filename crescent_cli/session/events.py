"""What a session tells its front. The front chooses the words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.steps import LineStep
from crescent_cli.errors import MoveError
from crescent_cli.game.moves import Move
from crescent_cli.session.adviser import Advice
from crescent_cli.solver.solution import Reason

Obstacle = Literal[
    "nothing-to-undo",
    "nothing-to-redo",
    "nothing-fits",
    "game-over",
    "no-mistake",
    "lost-from-start",
    "mistake-unknown",
    "no-deal-found",
    "out-of-memory",
    "unsaved",
]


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

    why: Obstacle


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
    purpose: str | None = None
    """What the advised move is for."""
    best_try: Move | None = None
    """The most promising move, when none is known to win."""


@dataclass(frozen=True)
class LineFound(Event):
    advice: Advice
    steps: tuple[LineStep, ...]


@dataclass(frozen=True)
class MovesJudged(Event):
    verdicts: tuple[MoveVerdict, ...]


@dataclass(frozen=True)
class Reviewed(Event):
    post_mortem: PostMortem


@dataclass(frozen=True)
class RetryBegun(Event):
    at: int
    mistake: Move | None
    """The move that lost from here, if it is known to be this very one."""
    lost_game_path: str | None = None
    """The file in which the finished game stays, if the retry has gone on in another."""


@dataclass(frozen=True)
class TryJudged(Event):
    """After each turn of a retry or a puzzle. Once it is solved, play goes on as usual."""

    outcome: Literal["open", "solved", "failed", "unknown"]
    reason: Reason | None = None


class Started(Event):
    """Another game, or a puzzle, is on the board."""
