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
    CARDS_LEFT,
    PILES,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    STARTS,
    SUITS,
    TOP_TO_BOTTOM,
    UNSEEN_CARD,
    card_at,
    pile_size,
)
from crescent_cli.native.vocabulary import ONE, Bool, Bytes, Int, Ints, Word, lowest_bit, native

ENDS_FREELY: Final = 1 << PILES

# An ending is a bit of a word: 16 for each suit, one for each set of suits that it may cover.
_CLEAR_OF: Final[Word] = 0x00FF_0F0F_3333_5555  # for each suit, the sets that leave it out


@native
def lacks_ending_order(boards: Bytes, at: Int, hopeful: Int) -> Bool:
    """The caller sees to it that empty piles take no card.

    `hopeful` has a bit for each suit with an unseen card no more ranks from a king or an ace than
    there are shuffles left.
    """
    if _any_card_may_end(boards, at):
        return False
    shuffles: Int = boards[at + SHUFFLES]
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
            ends: Word = _may_end(boards[start + level], level, shuffles)
            endings |= ends << 16 * suit + covered
            unfinished |= 1 << suit
            covered |= (level >= shuffles) << suit
    return _lacks_order(endings, unfinished)


@native
def endings_of(view: Bytes) -> Int:
    """ENDS_FREELY if the suit has an ending that covers nothing. Else a bit for each pile in which
    it has one that covers only other suits."""
    if _any_card_may_end(view, 0) or not view[CARDS_LEFT]:
        return ENDS_FREELY
    shuffles: Int = view[SHUFFLES]
    piles: Int = 0
    for pile in range(PILES):
        for level in range(pile_size(view, 0, pile)):
            card = card_at(view, 0, pile, level)
            if card == UNSEEN_CARD:
                continue
            if _may_end(card, level, shuffles):
                if level <= shuffles:
                    return ENDS_FREELY
                piles |= 1 << pile
            if level >= shuffles:
                break
    return piles


@native
def frame_lacks_ending_order(frame: Bytes, suit_endings: Ints) -> Bool:
    """Given, for each suit, the `endings_of` all the views that it may have."""
    endings: Word = 0
    for suit in range(SUITS):
        piles: Int = suit_endings[suit]
        if piles & ENDS_FREELY:
            endings |= ONE << 16 * suit
            continue
        while piles:
            pile = lowest_bit(piles)
            piles &= piles - 1
            covered: Int = 0
            level: Int = frame[SHUFFLES]
            while card_at(frame, 0, pile, level) >> 4 != suit:
                covered |= 1 << (card_at(frame, 0, pile, level) >> 4)
                level += 1
            endings |= ONE << 16 * suit + covered
    return _lacks_order(endings, (1 << SUITS) - 1)


@native
def _any_card_may_end(boards: Bytes, at: Int) -> Bool:
    """The two other shuffles can put any card at the bottom."""
    return boards[at + SHUFFLES] != 0 and boards[at + RULES] & (TOP_TO_BOTTOM | REVERSE) != 0


@native
def _may_end(card: Int, level: Int, shuffles: Int) -> Bool:
    distance: Int = min((card & 15) - 1, 13 - (card & 15))
    return (distance == 0) | (level + distance <= shuffles)


@native
def _lacks_order(endings: Word, unfinished: Int) -> Bool:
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
