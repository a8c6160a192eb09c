"""A game judged by what its player had seen, with luck counted apart."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from crescent_cli.game.moves import Move


class ReviewedMove(NamedTuple):
    number: int
    move: Move
    chance: float
    """Before the move."""
    cost: float
    """The chance that it gave away, by what had been seen."""
    luck: float
    """The rest of the change: the cards that came into sight, and the noise of the estimates."""
    better: tuple[Move, ...] | None
    """The plan that was advised, if the move cost anything."""

    def to_json(self) -> dict[str, object]:
        better = self.better and [str(move) for move in self.better]
        return {**self._asdict(), "move": str(self.move), "better": better}


@dataclass(frozen=True, repr=False)
class Review:
    """`start + luck - cost == end`, each a chance of winning from 0 to 1."""

    moves: tuple[ReviewedMove, ...]
    end: float

    @property
    def start(self) -> float:
        return self.moves[0].chance if self.moves else self.end

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    def to_json(self) -> dict[str, object]:
        totals = {"start": self.start, "luck": self.luck, "cost": self.cost, "end": self.end}
        return {**totals, "moves": [move.to_json() for move in self.moves]}

    def __repr__(self) -> str:
        return f"<Review: {self.start:.0%}, luck {self.luck:+.0%}, cost {self.cost:.0%}>"
