"""Every card that fits a foundation, sent there at one stroke."""

from __future__ import annotations

from crescent_cli.game.moves import FOUNDATIONS, PILES, Move
from crescent_cli.game.position import Position


def foundation_run(position: Position) -> list[Move]:
    """Cards from the piles to the foundations, until none fits."""
    position = position.copy()
    run: list[Move] = []
    while moves := [
        move
        for move in position.legal_moves()
        if move.source in PILES and move.target in FOUNDATIONS
    ]:
        run.append(position.play(moves[0]))
    return run
