"""What has just happened in a session. `replies.py` has the words for each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.review import Review, ReviewedMove
from crescent_cli.analysis.steps import LineStep
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position

Obstacle = Literal[
    "nothing-to-undo",
    "nothing-to-redo",
    "nothing-to-restart",
    "nothing-fits",
    "nothing-to-resume",
    "nothing-to-cancel",
    "no-mistake",
    "lost-from-start",
    "mistake-unknown",
    "no-deal-found",
    "no-puzzle-found",
    "no-own-mistake",
    "out-of-memory",
    "unsaved",
    "top-unseen",
    "cards-unseen",
    "no-costly-move",
]


class Event:
    """The base of them all."""


@dataclass(frozen=True)
class Played(Event):
    moves: tuple[Move, ...]
    by: Literal["player", "auto", "redo", "undo"]
    """An undo plays moves when it takes back a restart."""


@dataclass(frozen=True)
class TookBack(Event):
    moves: tuple[Move, ...]
    by: Literal["undo", "restart", "retry"]
    mistake: Move | None = None
    """The move to do better than, where no challenge tells of it."""
    costly: ReviewedMove | None = None
    """The same, if a fair review found it."""


class Repeated(Event):
    """A puzzle from the player's mistakes, all of which this sitting has had."""


class Named(Event):
    """A card that was asked for."""


@dataclass(frozen=True)
class Mended(Event):
    before: Position
    after: Position
    dropped: int = 0
    """The undone moves that can no longer be played again."""


@dataclass(frozen=True)
class Declined(Event):
    """A command that has nothing to do here."""

    why: Obstacle


@dataclass(frozen=True)
class IndicatorSet(Event):
    on: bool


@dataclass(frozen=True)
class Hinted(Event):
    advice: Advice


@dataclass(frozen=True)
class LineFound(Event):
    steps: tuple[LineStep, ...]
    """A win from the position on the board, or the answer to its puzzle."""
    taken_back: tuple[Move, ...] = ()
    """The try that had to make way for it."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)


class MovesListed(Event):
    pass


@dataclass(frozen=True)
class MovesJudged(Event):
    verdicts: tuple[MoveVerdict, ...]


@dataclass(frozen=True)
class Reviewed(Event):
    post_mortem: PostMortem
    shows_win: bool


@dataclass(frozen=True)
class ReviewedFairly(Event):
    review: Review


class Cancelled(Event):
    pass


@dataclass(frozen=True)
class Started(Event):
    """Another game, or a puzzle, is on the board."""

    in_place_of: str | None = None
    """The seed that was asked for, if it was not found to be winnable, or of this `grade`."""
    grade: str | None = None
