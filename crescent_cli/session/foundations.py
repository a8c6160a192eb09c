"""The cards that can reach the foundations: those that fit now, and whether any ever will."""

from __future__ import annotations

from crescent_cli.game.moves import Move, is_to_foundation
from crescent_cli.game.position import Position, position_from, unseen_count, view_of
from crescent_cli.game.view import UNSEEN

_MOST_POSITIONS = 600


def foundation_run(position: Position) -> list[Move]:
    """Cards from the piles to the foundations, until none fits."""
    position = position.copy()
    run: list[Move] = []
    while move := next(filter(is_to_foundation, position.legal_moves()), None):
        run.append(position.play(move))
    return run


def is_played_out(lost: Position) -> bool:
    """In a lost game, is it plain that not even one more card can reach a foundation?

    It goes by the seen cards alone: while an unseen one can come to the top, nothing is plain.
    """
    lost = position_from(view_of(lost)) if unseen_count(lost) else lost
    pending, seen = [lost], {lost.key()}
    while pending and len(seen) <= _MOST_POSITIONS:
        here = pending.pop()
        for move in here.legal_moves():
            there = here.copy()
            there.play(move)
            if there.cards_left < lost.cards_left or UNSEEN in there.playable:
                return False
            if there.key() not in seen:
                seen.add(there.key())
                pending.append(there)
    return not pending and UNSEEN not in lost.playable
