"""A position is lost if there is no order in which its suits can end.

The card that completes a suit is a king or an ace, and whatever lies beneath it then belongs to a
suit that ends later. A shuffle takes one card from the bottom of each pile. So with `s` shuffles
left, a king or ace that stays at level `n` still covers the cards from level `s` to `n - 1`.

One that moves lands on a neighbour, which only a shuffle can take from under it. Each card lands
one level above a card one rank away, so a chain that starts from a card at level `n`, and `d` ranks
from the king or ace, needs `n + d` shuffles at least. With so many it counts as an ending that
covers nothing. Cards that come off a foundation land in the same way.

An unseen card is given every benefit: it is in no suit's way, and if it is near enough to a king or
an ace, it is an ending that covers nothing. So the loss holds wherever the unseen cards lie.
"""

from typing import Final

from crescent_cli.native.board import (
    PILES,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    STARTS,
    SUITS,
    TOP_TO_BOTTOM,
)
from crescent_cli.native.vocabulary import ONE, Bool, Bytes, Int, Word, native

# An ending is a bit of a word: 16 for each suit, one for each set of suits that it may cover.
_CLEAR_OF: Final[Word] = 0x00FF_0F0F_3333_5555  # for each suit, the sets that leave it out


@native
def lacks_ending_order(boards: Bytes, at: Int, hopeful: Int) -> Bool:
    """The caller sees to it that empty piles take no card.

    `hopeful` has a bit for each suit with an unseen card no more ranks from a king or an ace than
    there are shuffles left.
    """
    shuffles: Int = boards[at + SHUFFLES]
    if shuffles and boards[at + RULES] & (TOP_TO_BOTTOM | REVERSE):
        return False  # these can put any card at the bottom
    endings: Word = 0
    for each in range(SUITS):
        endings |= ONE * (hopeful >> each & 1) << 16 * each
    unfinished: Int = 0
    for pile in range(PILES):
        start: Int = at + boards[at + STARTS + pile]
        covered: Int = 0
        for level in range(at + boards[at + PLACES + pile] - start):
            suit: Int = boards[start + level] >> 4
            if suit == SUITS:  # unseen
                continue
            rank: Int = boards[start + level] & 15
            distance: Int = min(rank - 1, 13 - rank)
            ends: Word = (distance == 0) | (level + distance <= shuffles)
            endings |= ends << 16 * suit + covered
            unfinished |= 1 << suit
            covered |= (level >= shuffles) << suit
    while unfinished:
        suit = _last_to_end(endings, unfinished)
        if suit == SUITS:
            return True
        unfinished ^= 1 << suit
    return False


@native
def _last_to_end(endings: Word, suits: Int) -> Int:
    """One of these suits with an ending that covers none of them, or else SUITS."""
    clear: Word = (ONE << 16) - ONE
    for suit in range(SUITS):
        if suits >> suit & 1:
            clear &= _CLEAR_OF >> 16 * suit
    for suit in range(SUITS):
        if suits >> suit & 1 and endings >> 16 * suit & clear:
            return suit
    return SUITS
