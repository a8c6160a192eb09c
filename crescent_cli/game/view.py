"""What a player knows of a position. Advice is given nothing else, so it cannot peek."""

from __future__ import annotations

from typing import Literal, NamedTuple

from crescent_cli.game.rules import Rules

Sight = Literal[1, 2, "all"]
"""How many cards from the top of each pile a player sees."""

UNSEEN = "??"


class View(NamedTuple):
    tableau: tuple[tuple[str, ...], ...]
    """The 16 piles, bottom card first, with `UNSEEN` for each card that was never seen."""
    up: tuple[int, ...]
    """The number of cards on each foundation that builds from the ace, in the order of `SUITS`."""
    down: tuple[int, ...]
    shuffles_left: int
    rules: Rules
    sight: Sight
