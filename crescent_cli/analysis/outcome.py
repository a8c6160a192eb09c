"""Is a game over? `play`, the pages and the record all ask here, so they cannot disagree."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

if TYPE_CHECKING:
    from crescent_cli.game.position import Position

Outcome = Literal["won", "lost", "unfinished"]

# The same for every caller and on every machine, and a few milliseconds: it is asked at each move.
_EFFORT = 20_000


def outcome(position: Position) -> Outcome:
    """Few lost games are stuck, as a card can mostly go back and forth: a proof must say.

    While a shuffle is left nothing is judged, so that a game in progress is not spoilt.
    """
    if position.result != "playing":
        return "won" if position.result == "won" else "lost"
    if position.shuffles_left:
        return "unfinished"
    verdict = Searcher(Budget.of(_EFFORT)).search(position, shorten=False).verdict
    return "lost" if verdict == "unwinnable" else "unfinished"
