"""One question for an engine, and our own answer to it."""

from __future__ import annotations

from typing import Any, NamedTuple

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position


class Trial(NamedTuple):
    """A position, which nobody changes, and moves to make from it."""

    start: Position
    moves: tuple[Move, ...] = ()

    def to_json(self, rules: str) -> dict[str, Any]:
        """The `game` of a request."""
        start = self.start
        return {
            "tableau": start.tableau,
            "up": start.up,
            "down": start.down,
            "shuffles": start.shuffles_left,
            "rules": rules,
            "moves": [str(move) for move in self.moves],
        }

    def outcome(self) -> Outcome:
        position = self.start.copy()
        for played, move in enumerate(self.moves):
            if move not in position.legal_moves():  # quicker than a refusal, which is worded
                return Outcome(position, played, move)
            position.play(move)
        return Outcome(position, len(self.moves), None)

    def trimmed(self) -> Trial:
        """Without the moves after an illegal one."""
        return Trial(self.start, self.moves[: self.outcome().played + 1])


class Outcome(NamedTuple):
    """The position after the moves that could be played, and the next if it is illegal."""

    position: Position
    played: int
    illegal: Move | None
