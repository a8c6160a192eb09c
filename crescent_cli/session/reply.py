"""The parts of a reply, which the terminal and the page only lay out."""

from __future__ import annotations

from typing import Literal, NamedTuple

from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.steps import LineStep
from crescent_cli.game.moves import Move
from crescent_cli.session.following import Asked
from crescent_cli.session.offers import Offer
from crescent_cli.session.sketches import Sketch
from crescent_cli.solver.solution import CardAt, Reason


class Reply(NamedTuple):
    """Moves and words to type stand between backticks."""

    head: str = ""
    """The gist."""
    text: str = ""
    tone: Literal["", "good", "bad", "busy"] = ""
    offers: tuple[Offer, ...] = ()
    question: str = ""
    """A yes to it takes the first offer."""
    lead: str = ""
    """What has just been done. It comes before the gist."""
    details: tuple[str, ...] = ()
    """More paragraphs."""
    file_news: str = ""
    move: Move | None = None
    """What `Follow` plays."""
    marks: tuple[CardAt, ...] = ()
    arrows: tuple[tuple[Move, str], ...] = ()
    """Moves to draw on the board, each with the verdict that it leads to."""
    options: tuple[MoveVerdict, ...] = ()
    steps: tuple[LineStep, ...] = ()
    steps_after: int = 0
    """The moves before those steps."""
    at: int | None = None
    """The earlier position that all this is about, to be shown in place of the last."""
    plan: tuple[Move, ...] = ()
    """Under a sight, all that `Follow` plays: `move` is the first."""
    chance: float | None = None
    asked: Asked | None = None
    is_face_up: bool = False
    """Is that earlier position to be shown with hindsight?"""

    links: tuple[Offer, ...] = ()
    """Where a lesson leads on to."""
    sketches: tuple[Sketch, ...] = ()
    steps_heading: str = ""

    def with_reason(self, reason: Reason | None) -> Reply:
        return self._replace(details=(reason.text,), marks=reason.cards) if reason else self
