"""What the evaluation sees besides, on a board with unseen cards: two more rows for each card.

A seen card's rows say how it lies among the unseen places of its pile. An unseen card has no
place, so its rows say how badly it is missed. Each suit has six rows more.
"""

from typing import Final

from crescent_cli.native.board import (
    CARDS_LEFT,
    DOWN,
    PILES,
    PLACES,
    RULES,
    SHUFFLES,
    SIGHT,
    SUITS,
    TO_PILE,
    TO_TWIN,
    UP,
)
from crescent_cli.native.vocabulary import (
    Bool,
    Bytes,
    Int,
    Short,
    Shorts,
    Word,
    differing,
    lowest_bit,
    native,
    native_class,
)
from crescent_cli.solver.wins.fact_sheet import (
    BENEATH,
    COLUMN,
    COPY,
    DISTANCE,
    LANE_AT,
    NEED,
    NO_COPY,
    OWN_SHEET,
    SECOND_COPY,
    SIZE,
    SUIT_LANES,
    UNSEEN_LANE,
    least,
    pick,
)
from crescent_cli.solver.wins.features import MOST_SHUFFLES, ROWS, STAGES, Features
from crescent_cli.solver.wins.needs import FINE_WAIT_BIT, SLOTS

# One stage more, for four shuffles or more: they are no longer to spare.
UNSEEN_STAGES: Final = STAGES + 1

# Where each family of rows begins; the comment above it lists the facts that it combines.
# Unseen beneath, and whether just beneath (9), unseen above (3), cards above (3), wait (6),
# twin unseen (2), sight (2).
SEEN_COVER: Final = ROWS
# Level (7), unseen beneath (5), ranks from a king or an ace (3), unseen neighbours (4),
# runs above (3), its own suit beneath (2).
SEEN_FOOTING: Final = SEEN_COVER + 9 * 3 * 3 * 6 * 2 * 2
# Twin: gone, unseen or how deep (5), ranks from a king or an ace (3), slot.
MISSED_NEED: Final = SEEN_FOOTING + 7 * 5 * 3 * 4 * 3 * 2
# Wait (6), unseen cards in eights (6), depth of a landing (4), top cards unseen (3).
MISSED_PROSPECT: Final = MISSED_NEED + 5 * 3 * SLOTS
# Piles whose top card is unseen (7), and whose second is (7), sight (2).
IN_SIGHT: Final = MISSED_PROSPECT + 6 * 6 * 4 * 3
# Unseen cards that are out of sight (20), shuffles (10), sight (2).
OUT_OF_SIGHT: Final = IN_SIGHT + 7 * 7 * 2
# The suit's unseen cards (13), of which kings (2) and aces (2), its seen cards in fours (6).
SUIT_MISSED: Final = OUT_OF_SIGHT + 20 * 10 * 2
# Shuffles (10), cards left in eights (14).
PROGRESS: Final = SUIT_MISSED + 13 * 2 * 2 * 6
# Ways off a foundation (4), cards on the suit's two (27).
WAYS_BACK: Final = PROGRESS + 10 * 14
# Piles with an unseen bottom card, in twos (9), empty piles (9), shuffles (4).
BOTTOMS: Final = WAYS_BACK + 4 * 27
UNSEEN_ROWS: Final = BOTTOMS + 9 * 9 * 4

# Columns of the sheet, by lane.
UNSEEN_ROW: Final = OWN_SHEET  # and the next
UNSEEN_ROWS_A_LANE: Final = 2
_COVER: Final = OWN_SHEET + 2 * COLUMN  # the first three facts of SEEN_COVER
_FOOTING: Final = OWN_SHEET + 3 * COLUMN  # the first two of SEEN_FOOTING
_MISSED: Final = OWN_SHEET + 4 * COLUMN  # 1 if the lane stands for an unseen card
_COPIES_MISSED: Final = OWN_SHEET + 5 * COLUMN  # in the lanes of first copies
# By pile: its unseen cards, and whether the top, the second and the bottom card are among them.
_HIDDEN: Final = OWN_SHEET + 6 * COLUMN

_SUIT_ROWS: Final[Word] = 1 | 1 << UNSEEN_LANE | 1 << SECOND_COPY
_CARD_LANES: Final[Word] = 0x3FFE_3FFE


@native_class
class UnseenRows:
    """After `extract`, the sheet's UNSEEN_ROW columns hold the rows of each suit's `lanes`."""

    features: Features
    stage: Int
    hopeful: Int
    """The suits, one bit each, that an unseen card might end."""
    unseen: Short
    tops: Short
    seconds: Short
    bottoms: Short

    def __init__(self, features: Features) -> None:
        self.features = features

    @native
    def extract(self, boards: Bytes, at: Int) -> None:
        """The features must have been extracted from the same board."""
        sheet: Shorts = self.features.sheet
        self.stage = self.features.stage
        if self.stage == MOST_SHUFFLES and boards[at + SHUFFLES] > MOST_SHUFFLES:
            self.stage = STAGES
        piles: Int = self.features.piles.take_changes()
        while piles:
            _read_cover(sheet, lowest_bit(piles))
            piles &= piles - 1
        self.unseen = _total(sheet, _HIDDEN)
        self.tops = _total(sheet, _HIDDEN + PILES)
        self.seconds = _total(sheet, _HIDDEN + 2 * PILES)
        self.bottoms = _total(sheet, _HIDDEN + 3 * PILES)
        self.hopeful = 0
        for suit in range(SUITS):
            self._write_suit(sheet, boards, at, suit)

    @native
    def lanes(self, suit: Int) -> Word:
        missed: Word = differing(self.features.sheet, _MISSED + suit * SUIT_LANES, 0)
        return self.features.lanes(suit) | missed & _CARD_LANES | _SUIT_ROWS

    @native
    def _write_suit(self, sheet: Shorts, boards: Bytes, at: Int, suit: Int) -> None:
        first: Int = suit * SUIT_LANES
        up: Short = boards[at + PLACES + UP + suit]
        down: Short = boards[at + PLACES + DOWN + suit]
        missed: Short = 0
        nearest: Short = NO_COPY
        for lane in range(first, first + SECOND_COPY):
            copies: Short = _mark_missed(sheet, lane, up, down)
            missed += copies
            nearest = least(nearest, pick(copies != 0, sheet[DISTANCE + lane], NO_COPY))
        sheet[_COPIES_MISSED + first] = sheet[_COPIES_MISSED + first + 13]
        sheet[_COPIES_MISSED + first + 14] = sheet[_COPIES_MISSED + first + 1]
        kings: Int = sheet[_COPIES_MISSED + first + 13] != 0
        aces: Int = sheet[_COPIES_MISSED + first + 1] != 0
        self.hopeful |= (kings | aces | (nearest <= boards[at + SHUFFLES])) << suit

        sight: Short = boards[at + SIGHT] - 1
        outlook: Short = min(self.unseen >> 3, 5) * 12 + min(self.tops, 2)
        for lane in range(first, first + SECOND_COPY):
            _write_lane(sheet, lane, 0, sight, outlook)
        for lane in range(first, first + SECOND_COPY):
            _write_lane(sheet, lane, SECOND_COPY, sight, outlook)

        shuffles: Int = min(boards[at + SHUFFLES], 9)
        home: Int = up + 14 - down
        beyond: Int = self.unseen - self.tops - self.seconds * sight
        distant: Int = min(beyond if beyond < 4 else 3 + beyond // 4, 19)
        seen: Int = min(26 - home - missed >> 2, 5)
        empty: Int = min(self.features.piles.empty_piles, 8)
        row: Int = UNSEEN_ROW + first
        sheet[row] = IN_SIGHT + (_few(self.tops) * 7 + _few(self.seconds * sight)) * 2 + sight
        sheet[row + COLUMN] = OUT_OF_SIGHT + (distant * 10 + shuffles) * 2 + sight
        row += UNSEEN_LANE
        sheet[row] = SUIT_MISSED + ((min(missed, 12) * 2 + kings) * 2 + aces) * 6 + seen
        sheet[row + COLUMN] = PROGRESS + shuffles * 14 + (boards[at + CARDS_LEFT] >> 3)
        row += 1
        sheet[row] = WAYS_BACK + (boards[at + RULES] & (TO_TWIN | TO_PILE)) * 27 + home
        sheet[row + COLUMN] = BOTTOMS + ((self.bottoms + 1 >> 1) * 9 + empty) * 4 + min(shuffles, 3)


@native
def _few(count: Int) -> Int:
    """0, 1, 2, 3, 4 to 7, 8 to 11, or more."""
    return count if count < 4 else min(3 + count // 4, 6)


@native
def _total(sheet: Shorts, start: Int) -> Short:
    total: Short = 0
    for pile in range(PILES):
        total += sheet[start + pile]
    return total


@native
def _is_unseen(sheet: Shorts, pile: Int, level: Int) -> Bool:
    return level >= 0 and sheet[LANE_AT + PILES * level + pile] & 15 == UNSEEN_LANE


@native
def _read_cover(sheet: Shorts, pile: Int) -> None:
    size: Int = sheet[SIZE + pile]
    hidden: Int = 0
    for level in range(size):
        hidden += _is_unseen(sheet, pile, level)
    sheet[_HIDDEN + pile] = hidden
    sheet[_HIDDEN + PILES + pile] = _is_unseen(sheet, pile, size - 1)
    sheet[_HIDDEN + 2 * PILES + pile] = _is_unseen(sheet, pile, size - 2)
    sheet[_HIDDEN + 3 * PILES + pile] = size > 0 and _is_unseen(sheet, pile, 0)
    beneath: Int = 0
    for level in range(size):
        lane: Int = sheet[LANE_AT + PILES * level + pile]
        bed: Int = 2 * min(beneath, 4) - _is_unseen(sheet, pile, level - 1)
        sheet[_COVER + lane] = (bed * 3 + min(hidden - beneath, 2)) * 3 + min(size - 1 - level, 2)
        sheet[_FOOTING + lane] = min(level, 6) * 5 + min(beneath, 4)
        beneath += _is_unseen(sheet, pile, level)


@native
def _mark_missed(sheet: Shorts, lane: Int, up: Short, down: Short) -> Short:
    """Gives the unseen copies of a card the lanes that its seen ones leave, and counts them."""
    rank: Short = lane & 15
    first_free: Short = sheet[COPY + lane] == NO_COPY
    second_free: Short = sheet[COPY + SECOND_COPY + lane] == NO_COPY
    copies: Short = (rank > up) + (rank < down) + first_free + second_free - 2
    copies = pick((rank > 0) & (rank < 14), copies, 0)
    sheet[_COPIES_MISSED + lane] = copies
    sheet[_MISSED + lane] = first_free & (copies > 0)
    sheet[_MISSED + SECOND_COPY + lane] = copies - (first_free & (copies > 0))
    return copies


@native
def _write_lane(sheet: Shorts, first: Int, which: Int, sight: Short, outlook: Short) -> None:
    """It has no branches, so that it works on whole vectors."""
    lane: Int = first + which
    twin: Int = first + SECOND_COPY - which
    need: Short = sheet[NEED + lane]
    wait: Short = need >> FINE_WAIT_BIT
    rank: Short = lane & 15
    distance: Short = least(least(rank - 1, 13 - rank), 2)
    twin_missed: Short = sheet[_MISSED + twin]

    cover: Short = SEEN_COVER + ((sheet[_COVER + lane] * 6 + wait) * 2 + twin_missed) * 2 + sight
    strangers: Short = sheet[_COPIES_MISSED + first - 1] + sheet[_COPIES_MISSED + first + 1]
    footing: Short = (sheet[_FOOTING + lane] * 3 + distance) * 4 + least(strangers, 3)
    footing = (footing * 3 + least(sheet[COPY + lane] >> 12, 2)) * 2 + (sheet[BENEATH + lane] > 1)

    twin_copy: Short = sheet[COPY + twin]
    twin_state: Short = pick(twin_copy == NO_COPY, twin_missed, 2 + least(twin_copy >> 12, 2))
    missed_need: Short = MISSED_NEED + (twin_state * 3 + distance) * SLOTS + (need & 31)
    lower: Short = least(sheet[COPY + first - 1], sheet[COPY + SECOND_COPY + first - 1])
    higher: Short = least(sheet[COPY + first + 1], sheet[COPY + SECOND_COPY + first + 1])
    landing: Short = least(least(lower, higher) >> 12, 3)
    prospect: Short = MISSED_PROSPECT + wait * 72 + outlook + landing * 3

    is_missed: Bool = sheet[_MISSED + lane] != 0
    sheet[UNSEEN_ROW + lane] = pick(is_missed, missed_need, cover)
    sheet[UNSEEN_ROW + COLUMN + lane] = pick(is_missed, prospect, SEEN_FOOTING + footing)
