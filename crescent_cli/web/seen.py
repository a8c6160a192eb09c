"""A game with a sight as the scripts get it: what was seen at its start, and at each move."""

from __future__ import annotations

from collections.abc import Iterable

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, unseen_count
from crescent_cli.game.view import UNSEEN


def start_json(start: Position) -> dict[str, object]:
    """It has its sight even if no card is left unseen."""
    return start.to_json() | ({} if start.sight == "all" else {"sight": start.sight})


def shows_json(
    start: Position, moves: Iterable[Move | str], before: int = 0
) -> dict[int, dict[int, list[str]]]:
    """By move, the piles in which it brought a card into sight. `before` moves led to `start`."""
    shows, position = {}, start.copy()
    for number, move in enumerate(moves, before + 1):
        if not (unseen := unseen_count(position)):
            break
        old = position.tableau
        position.play(move)
        if unseen_count(position) < unseen:
            shows[number] = {
                pile: list(cards)
                for pile, cards in enumerate(position.tableau, 1)
                if cards.count(UNSEEN) < old[pile - 1].count(UNSEEN)
            }
    return shows
