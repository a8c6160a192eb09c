"""Few lost games are stuck: most leave a card or two that can go back and forth for ever."""

from __future__ import annotations

from crescent_cli.game.position import Position

_MOST_POSITIONS = 600


def is_dead_end(position: Position) -> bool:
    """Is it plain, with no shuffle left, that no more cards can reach the foundations?"""
    if position.shuffles_left or not position.cards_left:
        return False
    pending, seen = [position], {position.key()}
    while pending and len(seen) <= _MOST_POSITIONS:
        here = pending.pop()
        for move in here.legal_moves():
            there = here.copy()
            there.play(move)
            if there.cards_left < position.cards_left:
                return False
            if there.key() not in seen:
                seen.add(there.key())
                pending.append(there)
    return not pending
