"""The solver's answer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.words import counted

Verdict = Literal["winnable", "unwinnable", "unknown"]
Limit = Literal["effort", "time", "memory", "stopped"]


class CardAt(NamedTuple):
    """A card in a pile from 1 to 16, at a level that counts from 1 at the bottom."""

    card: str
    pile: int
    level: int


class Reason(NamedTuple):
    """Why a position is lost, in a player's words, with the cards that the text blames."""

    kind: str
    text: str
    cards: tuple[CardAt, ...] = ()

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, "text": self.text, "cards": [c._asdict() for c in self.cards]}

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Reason {self.kind}: {' '.join(each.card for each in self.cards)}>"


@dataclass(frozen=True, kw_only=True, repr=False)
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
    reason: Reason | None = None
    """Why the position is lost, if it is proved to be."""
    certificate: dict[str, Any] | None = field(default=None, hash=False)
    """A proof of the loss that anyone can check, if `certify` was asked for and found one."""
    plan: tuple[Move, ...] = ()
    """In a hint under a sight: the moves to play now, up to the first that commits the player."""
    chance: float | None = None
    """In a hint under a sight: how often following hints wins from here, from 0 to 1."""

    @property
    def shuffles_used(self) -> int | None:
        """The shuffles in the winning line; None without one."""
        return self.moves.count(SHUFFLE) if self.verdict == "winnable" else None

    def to_json(self) -> dict[str, object]:
        """The answer as `crescent solve --format json` prints it."""
        plan = [str(move) for move in self.plan]
        return {
            **({} if self.chance is None else {"plan": plan, "chance": self.chance}),
            "verdict": self.verdict,
            "moves": [str(move) for move in self.moves],
            "shuffles_used": self.shuffles_used,
            "shuffles_at_least": self.shuffles_at_least,
            "rules": self.rules,
            "shuffles": self.shuffles,
            "states": self.states,
            "seconds": round(self.seconds, 4),
            "limit": self.limit,
            "reason": self.reason and self.reason.to_json(),
        }

    def __repr__(self) -> str:
        if self.verdict == "winnable":
            detail = f" in {counted(len(self.moves), 'move')}"
        elif self.verdict == "unknown" and self.chance is not None:
            detail = f" ({self.chance:.0%})"
        else:
            cause = self.reason.kind if self.reason else self.limit
            detail = f" ({cause})" if cause else ""
        terms = f"{self.rules} rules, {counted(self.shuffles, 'shuffle')} left"
        return f"<Solution {self.verdict}{detail}: {terms}>"


def solution_for(
    position: Position,
    verdict: Verdict,
    moves: Iterable[Move] = (),
    *,
    limit: Limit | None = None,
    reason: Reason | None = None,
) -> Solution:
    shuffles = position.shuffles_left
    return Solution(
        verdict=verdict,
        rules=position.rules,
        shuffles=shuffles,
        moves=tuple(moves),
        limit=limit,
        shuffles_at_least=shuffles + 1 if verdict == "unwinnable" else 0,
        reason=reason,
    )
