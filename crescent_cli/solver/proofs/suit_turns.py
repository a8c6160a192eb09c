"""With no shuffle left, suits take turns, so that their choices add up instead of multiplying.

A move matters to other suits only if it uncovers one of their cards. So a winning line can be
reordered, with its length kept, in two ways:

- a suit that no other covers plays all its moves first;
- failing that, a suit waits with its moves until just before the next of them that uncovers
  another suit. The line then begins with a turn: moves of one suit, ending in such a move.

Every position that can be won thus has a shortest win that begins with a move allowed here.
"""

from typing import Final

from crescent_cli.native.board import (
    PILES,
    SHUFFLES,
    SPARE,
    SUITS,
    UP,
    card_at,
    pile_size,
    source_of,
    top_of,
)
from crescent_cli.native.vocabulary import Bytes, Int, lowest_bit, native

ALL_SUITS: Final = (1 << SUITS) - 1  # a set of suits has a bit for each
BETWEEN_TURNS: Final = 0  # in a board's spare byte, or else the suit whose turn it is


@native
def suits_to_play(board: Bytes) -> Int:
    if board[SHUFFLES]:
        return ALL_SUITS
    if board[SPARE] != BETWEEN_TURNS:
        return board[SPARE]
    present: Int = 0
    covered: Int = 0
    covering: Int = 0
    for pile in range(PILES):
        beneath: Int = 0
        for level in range(pile_size(board, 0, pile)):
            suit: Int = 1 << (card_at(board, 0, pile, level) >> 4)
            if beneath and beneath != suit:
                covered |= beneath
                covering |= suit
            present |= suit
            beneath = suit
    return 1 << lowest_bit(present ^ covered) if present != covered else covering


@native
def turn_after(board: Bytes, suits: Int, step: Int) -> Int:
    """Whose turn it is after a move by one of `suits_to_play`."""
    if board[SHUFFLES]:
        return BETWEEN_TURNS
    source = source_of(step)
    suit = top_of(board, 0, source) >> 4
    if source < UP and pile_size(board, 0, source) > 1:
        beneath = card_at(board, 0, source, pile_size(board, 0, source) - 2)
        if beneath >> 4 != suit:
            return BETWEEN_TURNS
    # A suit that alone may start a turn needs no mark to go on with it.
    return board[SPARE] if suits == 1 << suit else 1 << suit
