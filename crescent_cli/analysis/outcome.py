"""Is a game over? `play`, the pages and the record all ask here, so they cannot disagree."""

from __future__ import annotations

from typing import Literal

from crescent_cli.game.position import Position, unseen_count, view_of
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

Outcome = Literal["won", "lost", "unfinished"]

# The same for every caller and on every machine, and a few milliseconds: it is asked at each move.
_EFFORT = 20_000
_GLANCE = Budget.of(2000)  # while a card is unseen


def outcome(position: Position) -> Outcome:
    """Few lost games are stuck, as a card can mostly go back and forth: a proof must say.

    While a shuffle is left nothing is judged, so that a game in progress is not spoilt.
    """
    if position.result != "playing":
        return "won" if position.result == "won" else "lost"
    if position.shuffles_left:
        return "unfinished"
    if unseen_count(position):
        from crescent_cli.solver.unseen.advising import is_lost

        return "lost" if is_lost(view_of(position), Searcher(_GLANCE)) else "unfinished"
    verdict = Searcher(Budget.of(_EFFORT)).search(position, shorten=False).verdict
    return "lost" if verdict == "unwinnable" else "unfinished"
