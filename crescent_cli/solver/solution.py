"""The solver's answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from crescent_cli.game.moves import SHUFFLE, Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Limit = Literal["effort", "time", "memory", "stopped"]


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A verdict on one position, under `rules` and with `shuffles` left."""

    verdict: Verdict
    rules: str
    shuffles: int
    moves: tuple[Move, ...] = ()
    """A winning line from the position, which the plain engine has replayed; else empty."""
    states: int = 0
    seconds: float = 0.0
    limit: Limit | None = None
    """What ended a search that came to no verdict."""
    shuffles_at_least: int = 0
    """Fewer shuffles than this are proved to lose. `fewest_shuffles` raises it where it can."""

    @property
    def shuffles_used(self) -> int | None:
        """The shuffles in the winning line; None without one."""
        return self.moves.count(SHUFFLE) if self.verdict == "winnable" else None

    def to_json(self) -> dict[str, object]:
        """The answer as `crescent solve --format json` prints it."""
        return {
            "verdict": self.verdict,
            "moves": [str(move) for move in self.moves],
            "shuffles_used": self.shuffles_used,
            "shuffles_at_least": self.shuffles_at_least,
            "rules": self.rules,
            "shuffles": self.shuffles,
            "states": self.states,
            "seconds": round(self.seconds, 4),
            "limit": self.limit,
        }
