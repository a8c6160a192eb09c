"""A board split into a *view* for each suit, and the *frame* that joins them.

A *stretch* is the cards of one suit that lie together in a pile. The frame has the piles of
several suits, and of each card only its suit. A view has the cards of one suit, and OTHER for any
card beneath them that is not. Both are boards, and both keep only what can matter:

- a card at a level above the shuffles left never comes to be shuffled, so there one card stands
  for a whole stretch;
- only its own suit knows how long a top stretch is, until a shuffle covers it.
"""

from typing import Final

from crescent_cli.native.board import (
    PILES,
    PLACES,
    RULES,
    SHUFFLE_STEP,
    SHUFFLES,
    STARTS,
    TOP_TO_BOTTOM,
    UNSEEN_CARD,
    card_at,
    pile_size,
    play_step,
    put_card,
    source_of,
    top_of,
)
from crescent_cli.native.vocabulary import Bool, Bytes, Int, native

OTHER: Final = UNSEEN_CARD
_ANY_RANK: Final = 7  # in a frame; the farthest from an ending


@native
def stand_in(suit: Int) -> Int:
    return 16 * suit + _ANY_RANK


@native
def make_view(board: Bytes, suits: Int) -> None:
    """Of the suits whose bits are set."""
    for index in range(board[STARTS + PILES]):
        if not suits >> (board[index] >> 4) & 1:
            board[index] = OTHER
    thin(board, False)


@native
def make_frame(board: Bytes) -> None:
    for index in range(board[STARTS + PILES]):
        board[index] = stand_in(board[index] >> 4)
    thin(board, True)


@native
def thin(board: Bytes, is_frame: Bool) -> None:
    """Drops what cannot matter, so that equal views, and equal frames, have equal bytes."""
    cards: Int = board[STARTS + PILES]
    count: Int = 0
    start: Int = 0
    for pile in range(PILES):
        end: Int = board[PLACES + pile]
        top: Int = end
        while top > start and board[top - 1] == (board[end - 1] if is_frame else OTHER):
            top -= 1
        top += is_frame and top > start
        for index in range(start, top):
            card: Int = board[index]
            is_high: Bool = index - start > board[SHUFFLES]
            if not (is_high and card == board[count - 1] and (is_frame or card == OTHER)):
                board[count] = card
                count += 1
        board[PLACES + pile] = count
        start = end
    for index in range(count, cards):
        board[index] = 0


@native
def is_exit(view: Bytes, step: Int) -> Bool:
    """Whether the step uncovers another suit."""
    source = source_of(step)
    size: Int = pile_size(view, 0, source) if source < PILES else 0
    return size > 1 and card_at(view, 0, source, size - 2) == OTHER


@native
def covered_piles(frame: Bytes, suit: Int) -> Int:
    """A bit for each pile in which another suit lies on all the cards of this one."""
    piles: Int = 0
    for pile in range(PILES):
        if 0 < _height_of_suit(frame, pile, suit) < pile_size(frame, 0, pile):
            piles |= 1 << pile
    return piles


@native
def write_lengths(lengths: Bytes, view: Bytes) -> None:
    """For each pile that another suit shares, the length of the view's highest stretch."""
    for pile in range(PILES):
        size = pile_size(view, 0, pile)
        level = size
        while level and card_at(view, 0, pile, level - 1) != OTHER:
            level -= 1
        lengths[pile] = _telling_length(view, level, size) if level else 0


@native
def lengthen_tops(frame: Bytes, suit: Int, lengths: Bytes) -> None:
    """Gives the suit's top stretches their lengths, ready for a shuffle."""
    for pile in range(PILES):
        if top_of(frame, 0, pile) == stand_in(suit):
            for _ in range(1, lengths[pile]):
                put_card(frame, 0, pile, stand_in(suit))


@native
def write_covers(covers: Bytes, frame: Bytes, suit: Int) -> None:
    """For each pile of a lengthened frame, how many cards lie on all those of the suit."""
    for pile in range(PILES):
        level = _height_of_suit(frame, pile, suit)
        covers[pile] = _telling_length(frame, level, pile_size(frame, 0, pile)) if level else 0


@native
def shuffle_view(view: Bytes, covers: Bytes) -> None:
    for pile in range(PILES):
        for _ in range(covers[pile]):
            put_card(view, 0, pile, OTHER)
    play_step(view, 0, SHUFFLE_STEP)
    thin(view, False)


@native
def _height_of_suit(frame: Bytes, pile: Int, suit: Int) -> Int:
    level = pile_size(frame, 0, pile)
    while level and card_at(frame, 0, pile, level - 1) >> 4 != suit:
        level -= 1
    return level


@native
def _telling_length(board: Bytes, level: Int, size: Int) -> Int:
    """The number of cards from a level up, as far as it makes a difference to the shuffles."""
    most: Int = 2 if board[RULES] & TOP_TO_BOTTOM else max(board[SHUFFLES] + 1 - level, 1)
    return min(size - level, most)
