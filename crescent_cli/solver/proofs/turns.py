"""With no shuffle left, suits take turns, so that their choices add up instead of multiplying.

A move matters to other suits only if it uncovers one of their cards. So a winning line can be
reordered, with its length kept, in two ways:

- a suit that no other covers plays all its moves first;
- failing that, a suit waits with its moves until just before the next of them that uncovers
  another suit. The line then begins with a turn: moves of one suit, ending in such a move.

Every position that can be won thus has a shortest win that begins with a move allowed here.
"""

from typing import Final

from crescent_cli.native.vocabulary import Int, lowest_bit, native
from crescent_cli.solver.proofs.board import PILE_COUNT, SUIT_COUNT, UP, Board

ALL_SUITS: Final = (1 << SUIT_COUNT) - 1  # a set of suits has a bit for each
BETWEEN_TURNS: Final = 0


@native
def suits_to_play(board: Board) -> Int:
    if board.shuffles():
        return ALL_SUITS
    if board.turn() != BETWEEN_TURNS:
        return board.turn()
    present: Int = 0
    covered: Int = 0
    covering: Int = 0
    for pile in range(PILE_COUNT):
        beneath: Int = 0
        for level in range(board.size(pile)):
            suit: Int = 1 << (board.card(pile, level) >> 4)
            if beneath and beneath != suit:
                covered |= beneath
                covering |= suit
            present |= suit
            beneath = suit
    return 1 << lowest_bit(present ^ covered) if present != covered else covering


@native
def turn_after(board: Board, suits: Int, move: Int) -> Int:
    """Whose turn it is after a move by one of `suits_to_play`."""
    if board.shuffles():
        return BETWEEN_TURNS
    suit = move >> 14
    source = move & 31
    if source < UP and board.size(source) > 1:
        beneath = board.card(source, board.size(source) - 2)
        if beneath >> 4 != suit:
            return BETWEEN_TURNS
    # A suit that alone may start a turn needs no mark to go on with it.
    return board.turn() if suits == 1 << suit else 1 << suit
