"""One answer of `play`, before it is laid out."""

from __future__ import annotations

from typing import Literal, NamedTuple

from crescent_cli.analysis.steps import LineStep
from crescent_cli.game.moves import Move
from crescent_cli.solver.solution import Reason
from crescent_cli.terminal.layouts import MarkedCard


class Reply(NamedTuple):
    text: str = ""
    kind: Literal["plain", "good", "bad", "help"] = "plain"
    details: tuple[str, ...] = ()
    """Paragraphs that follow the text."""
    steps: tuple[LineStep, ...] = ()
    """A line to show after them."""
    steps_after: int = 0
    """The moves before that line."""
    closing: str = ""
    """What to type next."""
    offer: str | None = None
    """The command that `yes` stands for."""
    next_move: Move | None = None
    """What Enter plays."""
    marked: tuple[MarkedCard, ...] = ()
    at: int | None = None
    """An earlier position to show in place of the last."""

    def with_reason(self, reason: Reason | None) -> Reply:
        return self._replace(details=(reason.text,), marked=reason.cards) if reason else self
