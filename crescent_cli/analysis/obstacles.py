"""What a player can see of a position's difficulty: buried cards, and what shuffles turn up."""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.game.position import Position
from crescent_cli.game.typed_cards import BUILD_ORDER


class Copy(NamedTuple):
    pile: int
    under: int
    """The number of cards on top of it."""


class Need(NamedTuple):
    """The card that a foundation takes next, and its copies in the piles, the nearest first."""

    foundation: str
    card: str
    copies: list[Copy]

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "copies": [copy._asdict() for copy in self.copies]}


def needs(position: Position) -> list[Need]:
    found = []
    for foundation, tops in (("up", position.up), ("down", position.down)):
        ranks = BUILD_ORDER[foundation]
        for suit in SUITS:
            height = ranks.index(tops[suit]) + 1 if tops[suit] else 0
            if height < len(ranks):
                card = ranks[height] + suit
                found.append(Need(foundation, card, _copies(position, card)))
    return found


def _copies(position: Position, card: str) -> list[Copy]:
    copies = (
        Copy(number, under)
        for number, pile in enumerate(position.tableau, 1)
        for under, each in enumerate(reversed(pile))
        if each == card
    )
    return sorted(copies, key=lambda copy: copy.under)


def turned_up(position: Position) -> list[list[str]]:
    """For each shuffle left, the 16 cards that it would bring to the top if no card moved."""
    position, rows = position.copy(), []
    while SHUFFLE in position.legal_moves():
        position.play(SHUFFLE)
        rows.append(position.playable)
    return rows
