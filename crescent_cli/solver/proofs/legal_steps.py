"""Every legal move of a card on a packed board, under any rules, as steps of one card."""

from typing import Final

from crescent_cli.native.board import (
    DOWN,
    NO_CARD,
    PILES,
    RULES,
    SHUFFLE_PLACE,
    SUITS,
    TO_PILE,
    TO_TWIN,
    UP,
    adjacent,
    bit,
    card_at,
    fills,
    make_step,
    neighbours_of,
    next_down,
    next_up,
    pile_size,
    pile_takes,
    source_of,
    spare_cards,
    target_of,
    top_of,
)
from crescent_cli.native.vocabulary import Bool, Bytes, Int, Ints, Word, native

ALL_SUITS: Final = (1 << SUITS) - 1
MOST_LEGAL_STEPS: Final = SHUFFLE_PLACE * (PILES + 2)


@native
def list_card_steps(board: Bytes, suits: Int, steps: Ints) -> Int:
    """Fills `steps` with the moves of the suits whose bits are set, and returns their number."""
    tops: Word = 0
    for pile in range(PILES):
        tops |= bit(top_of(board, 0, pile))
    wanted: Word = neighbours_of(tops ^ tops & bit(NO_CARD))
    count: Int = 0
    for source in range(SHUFFLE_PLACE if board[RULES] & (TO_TWIN | TO_PILE) else PILES):
        card = top_of(board, 0, source)
        if card == NO_CARD or not suits >> (card >> 4) & 1:
            continue
        if source >= UP and spare_cards(board, 0, source) < 1:
            continue
        if source < UP or board[RULES] & TO_TWIN:
            count = _list_builds(board, source, card, steps, count)
        if source >= UP and not board[RULES] & TO_PILE:
            continue
        if wanted >> card & 1 or fills(board, 0, card):
            for target in range(PILES):
                if pile_takes(board, 0, target, card):
                    steps[count] = make_step(source, target, 1)
                    count += 1
    return count


@native
def _list_builds(board: Bytes, source: Int, card: Int, steps: Ints, count: Int) -> Int:
    suit = card >> 4
    if card == next_up(board, 0, suit):
        steps[count] = make_step(source, UP + suit, 1)
        count += 1
    if card == next_down(board, 0, suit):
        steps[count] = make_step(source, DOWN + suit, 1)
        count += 1
    return count


@native
def may_lose(board: Bytes, step: Int) -> Bool:
    """Whether a legal step is worth a try at refuting. No verdict depends on the answer."""
    source = source_of(step)
    if source >= UP:
        return False
    size = pile_size(board, 0, source)
    if size == 1 or (target_of(step) >= UP and not board[RULES] & TO_PILE):
        return True
    return not adjacent(top_of(board, 0, source), card_at(board, 0, source, size - 2))
