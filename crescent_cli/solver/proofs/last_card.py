"""A suit is lost if none of its kings and aces can come to be its last card.

The card that completes a suit is a king or an ace, and has no card of the suit beneath it. A card
beneath it gets away only through a shuffle, which lowers every card by one level and takes off the
one at level 0. So a king or ace that stays in its pile needs one shuffle more than the level of
the highest card of its suit beneath it.

One that moves lands on a neighbour, and so needs one shuffle more than that card's level. Each
card lands one level above a card one rank away, so a chain that starts from a card at level `n`,
and `d` ranks from the king or ace, needs `n + d` shuffles at least. Cards that come off a
foundation land in the same way.
"""

from crescent_cli.native.board import PILES, SHUFFLES, card_at, pile_size
from crescent_cli.native.vocabulary import Bool, Bytes, Int, native


@native
def lacks_last_card(board: Bytes, suit: Int) -> Bool:
    unfinished: Bool = False
    for pile in range(PILES):
        shuffles_to_clear: Int = 0  # the suit's cards beneath this level
        for level in range(pile_size(board, 0, pile)):
            card = card_at(board, 0, pile, level)
            if card >> 4 == suit:
                distance: Int = min((card & 15) - 1, 13 - (card & 15))
                needed: Int = level + distance if distance else shuffles_to_clear
                if needed <= board[SHUFFLES]:
                    return False
                unfinished = True
                shuffles_to_clear = level + 1
    return unfinished
