"""Moves, and the places that a card moves between."""

from __future__ import annotations

from typing import NamedTuple

Place = int | str
"""A pile from 1 to 16, or "up" or "down" for that foundation of the card's suit."""

PILES = tuple(range(1, 17))
FOUNDATIONS = ("up", "down")
PLACES: tuple[Place, ...] = (*PILES, *FOUNDATIONS)


class Move(NamedTuple):
    """One card from one place to another, or `SHUFFLE`. `str()` gives `8C 6 -> 14`."""

    card: str
    source: Place
    target: Place

    @property
    def is_shuffle(self) -> bool:
        return self == SHUFFLE

    def __str__(self) -> str:
        return "shuffle" if self == SHUFFLE else f"{self.card} {self.source} -> {self.target}"


SHUFFLE = Move("", 0, 0)


def is_to_foundation(move: Move) -> bool:
    """Does it take a card from a pile to a foundation?"""
    return move.source in PILES and move.target in FOUNDATIONS
