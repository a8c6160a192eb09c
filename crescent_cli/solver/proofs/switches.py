"""The bits of a set of prunings, as native code sees it."""

from typing import Final

ENDING_ORDER: Final = 1  # ending_order.py
ONE_SUIT: Final = 2  # the other three arguments of refuter.py
DEADLOCK: Final = 4
WALLS: Final = 8
LOOSE_BOTTOMS: Final = 16  # two ways to make their searches smaller: see suit_game.py
WIDENING: Final = 32  # and suit_solver.py
APART: Final = 64  # exhaustion.py
SPLIT: Final = 128  # split.py
