"""How a suit could end: its last card is a king or an ace with none of the suit beneath it.

`proofs/ending_order.py` has the argument. Here it gives the facts from which the network learns to
keep an ending for each suit.
"""

from typing import Final

from crescent_cli.native.board import SHUFFLES, STARTS
from crescent_cli.native.vocabulary import Bytes, Int, Short, Shorts, count_bits, native
from crescent_cli.solver.wins.fact_sheet import (
    COPY,
    DISTANCE,
    NO_COPY,
    SECOND_COPY,
    SUIT_LANES,
    least,
)

TOO_MANY: Final = 4  # shuffles
GONE: Final = 5
NO_ENDING: Final = 4  # in place of a number of suits


@native
def ending_of(sheet: Shorts, boards: Bytes, at: Int, suit: Int, rank: Int) -> Int:
    """For a king or an ace, `shuffles << 3 | suits`.

    These are the shuffles until none of its suit lies beneath it, and the other suits that it
    covers after the last shuffle.
    """
    lane: Int = COPY + suit * SUIT_LANES + rank
    copy: Int = min(sheet[lane], sheet[lane + SECOND_COPY])
    if copy == NO_COPY:
        return GONE << 3 | NO_ENDING
    start: Int = at + boards[at + STARTS + (copy >> 7 & 15)]
    needed: Int = 0
    covered: Int = 0
    level: Int = copy & 127
    while level and not needed:
        level -= 1
        beneath: Int = boards[start + level] >> 4
        needed = (level + 1) * (beneath == suit)
        covered |= (level >= boards[at + SHUFFLES]) << beneath & 15
    return min(needed, TOO_MANY) << 3 | (NO_ENDING if covered >> suit & 1 else count_bits(covered))


@native
def low_cards(sheet: Shorts, suit: Int, shuffles: Short) -> Int:
    """The cards low enough for a king or an ace to be stacked on, and then cleared by shuffles.

    Returns `their number << 3 | the shuffles that the best of them needs`.
    """
    count: Short = 0
    fewest: Short = TOO_MANY
    for lane in range(suit * SUIT_LANES, (suit + 1) * SUIT_LANES):
        needed: Short = (sheet[COPY + lane] & 127) + sheet[DISTANCE + lane]
        count += needed <= shuffles
        fewest = least(fewest, needed)
    return count << 3 | fewest
