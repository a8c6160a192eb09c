"""Estimates how soon each run could be uncovered and moved.

It plays in rounds, as if a card once uncovered could never be covered or used up.
"""

from typing import Final

from crescent_cli.native.board import PILES, SUITS, bit, neighbours_of, next_down, next_up
from crescent_cli.native.vocabulary import (
    Bytes,
    Int,
    Shorts,
    Word,
    Words,
    lowest_bit,
    native,
)
from crescent_cli.solver.wins.fact_sheet import (
    LANE_AT,
    MOVED,
    NEED,
    NEED_BENEATH,
    NEXT_RUN,
    NEXT_TOP,
    RUN_AT,
    RUN_MOVED,
    RUN_TOP,
    SIZE,
    TOP_RUN,
    UNCOVERED,
)
from crescent_cli.solver.wins.needs import NO_NEED

NEVER: Final = 99
_CARDS: Final[Word] = 0x3FFE_3FFE_3FFE_3FFE


@native
def play_rounds(sheet: Shorts, run_cards: Words, boards: Bytes, at: Int) -> None:
    rising: Word = 0  # the cards that a foundation could come to want
    falling: Word = 0
    for suit in range(SUITS):
        rising |= bit(next_up(boards, at, suit))
        falling |= bit(next_down(boards, at, suit))
    last_run: Int = 0
    for each in range(PILES):
        last_run = max(last_run, sheet[TOP_RUN + each])
    for any_run in range((last_run | PILES - 1) + 1):
        sheet[RUN_MOVED + any_run] = NEVER
    uncovered: Word = 0
    for each in range(PILES):
        run: Int = sheet[TOP_RUN + each]
        sheet[NEXT_RUN + each] = run
        sheet[NEXT_TOP + each] = sheet[RUN_TOP + run]
        sheet[RUN_MOVED + run + PILES] = 0
        uncovered |= bit(sheet[RUN_TOP + run])
    for turn in range(1, NEVER):
        uncovered &= _CARDS
        wanted: Word = rising | falling
        movable: Word = (neighbours_of(uncovered) | wanted) & _CARDS
        rising |= (rising & uncovered) << 1
        falling |= (falling & uncovered) >> 1
        ready: Word = 0
        for each in range(PILES - 1, -1, -1):
            ready = 2 * ready + (movable >> sheet[NEXT_TOP + each] & 1)
        if not ready and rising | falling == wanted:
            return
        while ready:
            pile: Int = lowest_bit(ready)
            ready &= ready - 1
            run = sheet[NEXT_RUN + pile]
            top: Int = sheet[RUN_TOP + run - PILES]
            sheet[RUN_MOVED + run] = turn
            sheet[NEXT_RUN + pile] = run - PILES
            sheet[NEXT_TOP + pile] = top
            uncovered |= run_cards[run] | bit(top)


@native
def write_rounds(sheet: Shorts) -> None:
    """Fills the columns UNCOVERED, MOVED and NEED_BENEATH, given the rounds and NEED."""
    for pile in range(PILES):
        pressing: Int = NO_NEED
        place: Int = pile
        end: Int = PILES * sheet[SIZE + pile]
        while place < end:
            lane: Int = sheet[LANE_AT + place]
            run: Int = sheet[RUN_AT + place]
            sheet[UNCOVERED + lane] = sheet[RUN_MOVED + run + PILES]
            sheet[MOVED + lane] = sheet[RUN_MOVED + run]
            sheet[NEED_BENEATH + lane] = pressing
            pressing = min(pressing, sheet[NEED + lane])
            place += PILES
