"""The sheet on which a board's facts are gathered, laid out for vector instructions.

It is one buffer of columns. Most have a lane for each copy of each card, so that a card's twin and
its neighbours are a fixed distance away, and one loop with no branches can treat a suit at once.
"""

from typing import Final

from crescent_cli.native.board import MOST_CARDS, PILES, SUITS
from crescent_cli.native.vocabulary import Bool, Int, Short, native

# A suit has sixteen lanes, by rank, for one copy of each card, and then sixteen for the other.
SECOND_COPY: Final = 16
SUIT_LANES: Final = 32
COLUMN: Final = SUITS * SUIT_LANES
UNSEEN_LANE: Final = 15  # of no rank: what is written of unseen places goes there, unread

# By lane, from the card's pile alone. COPY is `depth << 11 | pile << 7 | level`, or NO_COPY. The
# depth is two for each run above, and one more inside a run.
COPY: Final = COLUMN  # after an unused column, since the lanes on both sides of a card are read
NO_COPY: Final = 0x7FFF
BED: Final = 2 * COLUMN  # the card that it lies on, if that is a neighbour
IN_RUN: Final = 3 * COLUMN  # the ranks beneath it in its run, one bit each
BENEATH: Final = 4 * COLUMN  # the ranks of its suit beneath its run, and bit 0 for any card at all

# By lane, from the whole board.
NEED: Final = 5 * COLUMN  # see needs.py
SOONER: Final = 6 * COLUMN  # the ranks that its foundation takes before it
NEED_BENEATH: Final = 7 * COLUMN  # the most pressing need of a card beneath it
UNCOVERED: Final = 8 * COLUMN  # the round in which the run above its own moves
MOVED: Final = 9 * COLUMN  # the round in which its own run moves
ROW: Final = 10 * COLUMN  # and the next three columns: rows of the network
ROWS_A_LANE: Final = 4

# By lane, the same for every board: the card, and its distance from a king or an ace.
CARD: Final = 14 * COLUMN
DISTANCE: Final = 15 * COLUMN

# By pile.
SIZE: Final = 16 * COLUMN
TOP_RUN: Final = SIZE + PILES
NEXT_RUN: Final = TOP_RUN + PILES  # the run on top, as the rounds go by
NEXT_TOP: Final = NEXT_RUN + PILES

# By `PILES * n + pile`: for the card at level n, and for the nth run from the bottom, from 1.
STACKS: Final = PILES * (MOST_CARDS + 2)
LANE_AT: Final = NEXT_TOP + PILES
RUN_AT: Final = LANE_AT + STACKS
RUN_TOP: Final = RUN_AT + STACKS
RUN_MOVED: Final = RUN_TOP + STACKS

# By the top ranks of a suit's foundations: its lanes of NEED and of SOONER, the nearer copy first.
NEEDS: Final = RUN_MOVED + STACKS

# Columns that unseen_rows.py lays out.
OWN_SHEET: Final = NEEDS + 14 * 15 * 2 * SUIT_LANES
SHEET: Final = OWN_SHEET + 7 * COLUMN


@native
def lane_of(card: Int) -> Int:
    """That of its first copy."""
    return card + (card & 48)


# `min`, `max` and `if` would widen to 64 bits, and so put a quarter as many lanes in a vector.
@native
def least(first: Short, second: Short) -> Short:
    return first if first < second else second


@native
def pick(condition: Bool, if_so: Short, if_not: Short) -> Short:
    return if_so if condition else if_not
