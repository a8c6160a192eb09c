"""A small endgame for each habit that words alone leave unclear, with the move that it makes."""

from __future__ import annotations

from crescent_cli.analysis.habits import SPLIT_RUNS, TALL_TO_SHORT
from crescent_cli.analysis.traps import Picture
from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import PILES, Move
from crescent_cli.game.position import Position
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import say


def habit_picture(habit: str) -> Picture | None:
    if habit == SPLIT_RUNS:
        return Picture(
            _ending(["5H 6H 7H", "TH 9H 8H", "KH QH JH", "AH 2H 3H 4H"], up="5H", down="6H"),
            Move("7H", 1, 2),
            (CardAt("6H", 1, 2),),
            say("The 6H is inside a run. Move only the 7H, and the 6H can go home."),
        )
    if habit == TALL_TO_SHORT:
        return Picture(
            _ending(["AH JS 2H QS", "KS"], up="TS", down="3H"),
            Move("QS", 1, 2),
            (CardAt("QS", 1, 4), CardAt("KS", 2, 1)),
            say("The QS and the KS each fit on the other. Take from the tall pile."),
        )
    return None


def _ending(piles: list[str], *, up: str, down: str) -> Position:
    """All foundations are full, but for the two that show these cards."""
    return Position(
        piles + [""] * (len(PILES) - len(piles)),
        up=dict.fromkeys(SUITS, "K") | {up[1]: up[0]},
        down=dict.fromkeys(SUITS, "A") | {down[1]: down[0]},
        shuffles_left=0,
    )
