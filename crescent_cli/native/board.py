"""A position packed into bytes, and the steps that change it.

A card is `16 * suit + rank`, ranks from 1. A board lists the piles end to end, bottom card first,
then where each pile ends, the foundations' top ranks (0 or 14 when emptied), the shuffles left, the
rules and the sight. Equal positions have equal bytes.

Boards lie side by side in a buffer, so functions take the buffer and the board's offset, `at`.
"""

from typing import Final

from crescent_cli.native.vocabulary import ONE, Bool, Bytes, Int, Word, copy_bytes, native

PILES: Final = 16
SUITS: Final = 4
MOST_CARDS: Final = 104

# Places: the piles, then four foundations that build up and four that build down.
UP: Final = PILES
DOWN: Final = UP + SUITS
SHUFFLE_PLACE: Final = DOWN + SUITS

# `board[PLACES + place]` is the end of a pile, the top rank of a foundation or the shuffles left.
PLACES: Final = MOST_CARDS + 1
STARTS: Final = PLACES - 1  # the byte before the first end is always 0
SHUFFLES: Final = PLACES + SHUFFLE_PLACE
CARDS_LEFT: Final = PLACES + PILES - 1
RULES: Final = SHUFFLES + 1
SPARE: Final = RULES + 1  # zero, unless a search keeps something of its own here
SIGHT: Final = SPARE + 1  # 1 or 2 while a card is unseen, and else 0
BOARD: Final = 136
NO_CARD: Final = 0
UNSEEN_CARD: Final = 16 * SUITS + 15  # of no suit, and so the neighbour of none

# The bits of `board[RULES]`, in the order of the fields of `Rules`.
TO_TWIN: Final = 1
TO_PILE: Final = 2
FREE_BASE: Final = 4
FILL_ANY: Final = 8
FILL_KING: Final = 16
TOP_TO_BOTTOM: Final = 32
REVERSE: Final = 64

# A step moves `count` cards one by one from a place to another. 0 is no step.
STEP_BITS: Final = 15
STEP_MASK: Final = (1 << STEP_BITS) - 1
SHUFFLE_STEP: Final = SHUFFLE_PLACE | SHUFFLE_PLACE << 5 | 1 << 10

ACES: Final[Word] = 0x0002_0002_0002_0002
KINGS: Final[Word] = 0x2000_2000_2000_2000


@native
def make_step(source: Int, target: Int, count: Int) -> Int:
    return source | target << 5 | count << 10


@native
def source_of(step: Int) -> Int:
    return step & 31


@native
def target_of(step: Int) -> Int:
    return step >> 5 & 31


@native
def count_of(step: Int) -> Int:
    return step >> 10 & 31


@native
def adjacent(card: Int, other: Int) -> Bool:
    distance: Int = card - other if card > other else other - card
    return (card ^ other < 16) & ((distance == 1) | (distance == 12))


@native
def lower_neighbour(card: Int) -> Int:
    return card + 12 if card & 15 == 1 else card - 1


@native
def higher_neighbour(card: Int) -> Int:
    return card - 12 if card & 15 == 13 else card + 1


@native
def neighbours_of(cards: Word) -> Word:
    """Given a set of cards, one bit each, the cards that can lie on one of them."""
    kings: Word = cards & KINGS
    aces: Word = cards & ACES
    return (cards ^ kings) << 1 | (cards ^ aces) >> 1 | kings >> 12 | aces << 12


@native
def next_up(boards: Bytes, at: Int, suit: Int) -> Int:
    return 16 * suit + boards[at + PLACES + UP + suit] + 1


@native
def next_down(boards: Bytes, at: Int, suit: Int) -> Int:
    return 16 * suit + boards[at + PLACES + DOWN + suit] - 1


@native
def bit(card: Int) -> Word:
    return ONE << card


@native
def pile_size(boards: Bytes, at: Int, pile: Int) -> Int:
    return boards[at + PLACES + pile] - boards[at + STARTS + pile]


@native
def card_at(boards: Bytes, at: Int, pile: Int, level: Int) -> Int:
    return boards[at + boards[at + STARTS + pile] + level]


@native
def height_of(boards: Bytes, at: Int, foundation: Int) -> Int:
    rank: Int = boards[at + PLACES + foundation]
    return rank if foundation < DOWN else 14 - rank


@native
def top_of(boards: Bytes, at: Int, place: Int) -> Int:
    """NO_CARD for an empty place. Test for it first: `adjacent` is for cards only."""
    mark: Int = boards[at + PLACES + place]
    if place >= UP:
        return 16 * (place % SUITS) + mark if 0 < mark < 14 else NO_CARD
    return boards[at + mark - 1] if mark > boards[at + STARTS + place] else NO_CARD


@native
def fills(boards: Bytes, at: Int, card: Int) -> Bool:
    """Whether an empty pile takes the card."""
    return boards[at + RULES] & (FILL_ANY | FILL_KING if card & 15 == 13 else FILL_ANY) != 0


@native
def pile_takes(boards: Bytes, at: Int, pile: Int, card: Int) -> Bool:
    top: Int = top_of(boards, at, pile)
    return adjacent(card, top) if top else fills(boards, at, card)


@native
def spare_cards(boards: Bytes, at: Int, foundation: Int) -> Int:
    """How many cards may leave a foundation, where the rules let any."""
    return height_of(boards, at, foundation) - (boards[at + RULES] & FREE_BASE == 0)


@native
def can_go_back(boards: Bytes, at: Int, step: Int) -> Bool:
    """Of a step that was just played from a pile: whether its last card could return."""
    if step == SHUFFLE_STEP or (target_of(step) >= UP and not boards[at + RULES] & TO_PILE):
        return False
    return pile_takes(boards, at, source_of(step), top_of(boards, at, target_of(step)))


@native
def play_step(boards: Bytes, at: Int, step: Int) -> None:
    """Plays a step, unchecked."""
    if step == SHUFFLE_STEP:
        _shuffle(boards, at)
        return
    for _ in range(count_of(step)):
        put_card(boards, at, target_of(step), take_card(boards, at, source_of(step)))


@native
def play_steps(boards: Bytes, at: Int, pair: Int) -> None:
    """Plays `first << STEP_BITS | second`."""
    play_step(boards, at, pair >> STEP_BITS)
    play_step(boards, at, pair & STEP_MASK)


@native
def take_card(boards: Bytes, at: Int, place: Int) -> Int:
    mark: Int = boards[at + PLACES + place]
    if place >= UP:
        boards[at + PLACES + place] = mark - 1 if place < DOWN else mark + 1
        return 16 * (place % SUITS) + mark
    card: Int = boards[at + mark - 1]
    # The zero after the last card moves down too, so that equal positions have equal bytes.
    copy_bytes(boards, at + mark - 1, boards, at + mark, MOST_CARDS + 1 - mark)
    for pile in range(place, PILES):
        boards[at + PLACES + pile] -= 1
    return card


@native
def put_card(boards: Bytes, at: Int, place: Int, card: Int) -> None:
    if place >= UP:
        boards[at + PLACES + place] = card & 15
        return
    end: Int = boards[at + PLACES + place]
    copy_bytes(boards, at + end + 1, boards, at + end, MOST_CARDS - 1 - end)
    boards[at + end] = card
    for pile in range(place, PILES):
        boards[at + PLACES + pile] += 1


@native
def _shuffle(boards: Bytes, at: Int) -> None:
    boards[at + SHUFFLES] -= 1
    for pile in range(PILES):
        start: Int = at + boards[at + STARTS + pile]
        end: Int = at + boards[at + PLACES + pile]
        if end - start < 2:
            continue
        card: Int
        if boards[at + RULES] & REVERSE:
            for level in range((end - start) // 2):
                card = boards[start + level]
                boards[start + level] = boards[end - 1 - level]
                boards[end - 1 - level] = card
        elif boards[at + RULES] & TOP_TO_BOTTOM:
            card = boards[end - 1]
            copy_bytes(boards, start + 1, boards, start, end - start - 1)
            boards[start] = card
        else:
            card = boards[start]
            copy_bytes(boards, start, boards, start + 1, end - start - 1)
            boards[end - 1] = card
