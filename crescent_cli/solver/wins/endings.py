"""How a suit could end: its last card is a king or an ace with none of the suit beneath it.

`proofs/last_card.py` has the argument. Here it is a feature, and a way to drop dead boards.
"""

from typing import Final

from crescent_cli.native.board import PILES, PLACES, STARTS
from crescent_cli.native.vocabulary import Bytes, Int, Word, native
from crescent_cli.solver.wins.layers import NO_COPY

TOO_MANY: Final = 4  # shuffles
GONE: Final = 5


@native
def cards_at(boards: Bytes, at: Int, height: Int) -> Word:
    """The cards that have so many cards beneath them, one bit each."""
    cards: Word = 0
    for pile in range(PILES):
        index: Int = boards[at + STARTS + pile] + height
        present: Word = index < boards[at + PLACES + pile]
        cards |= present << (boards[at + index] & 63)
    return cards


@native
def near_the_ends(distance: Int) -> Int:
    """The ranks from 1 to `distance` away from the ace or the king, one bit each."""
    ranks: Int = (1 << distance) - 1
    return ranks << 2 | ranks << 13 - distance


@native
def shuffles_to_clear(boards: Bytes, at: Int, copy: Int) -> Int:
    """Until none of its suit lies beneath a card, given as `Layers` lists a copy."""
    if copy == NO_COPY:
        return GONE
    start: Int = boards[at + STARTS + (copy >> 7 & 15)]
    index: Int = copy & 127
    suit: Int = boards[at + index] >> 4
    while index > start and boards[at + index - 1] >> 4 != suit:
        index -= 1
    return min(index - start, TOO_MANY)
