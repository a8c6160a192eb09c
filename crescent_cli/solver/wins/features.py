"""What the evaluation sees of a board: rows of its first layer for each card, and for each suit."""

from typing import Final

from crescent_cli.native.board import (
    CARDS_LEFT,
    DOWN,
    FILL_ANY,
    FILL_KING,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    SUITS,
    TOP_TO_BOTTOM,
    UP,
)
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Shorts,
    Word,
    differing,
    native,
    native_class,
)
from crescent_cli.solver.proofs.ending_order import lacks_ending_order
from crescent_cli.solver.wins.card_rows import CARD_ROWS, write_card
from crescent_cli.solver.wins.fact_sheet import (
    CARD,
    COLUMN,
    COPY,
    DISTANCE,
    NO_COPY,
    ROW,
    SECOND_COPY,
    SHEET,
    SUIT_LANES,
    lane_of,
)
from crescent_cli.solver.wins.needs import (
    describe_needs,
    write_needs,
)
from crescent_cli.solver.wins.pile_reader import PileReader
from crescent_cli.solver.wins.suit_endings import NO_ENDING, ending_of, low_cards
from crescent_cli.solver.wins.uncovering import play_rounds, write_rounds

# The network has a first layer for each stage: 0, 1, 2, and 3 or more shuffles left. Then it has
# one for each other way to shuffle, and one for piles that can be filled.
MOST_SHUFFLES: Final = 3
_TOP_TO_BOTTOM_STAGE: Final = 4
_REVERSE_STAGE: Final = 5
_FILLING_STAGE: Final = 6
STAGES: Final = 7

# Where each family of rows begins; the comment above it lists the facts that it combines.
# Cards on the suit's fuller foundation (14) and on the other (14).
FOUNDATIONS: Final = CARD_ROWS
# Empty piles (12), cards left in eights (14).
WHOLE_BOARD: Final = FOUNDATIONS + 14 * 14
# Shuffles until the king (6) and the ace (6) could be last; low cards that they could move to (4).
LAST_CARD: Final = WHOLE_BOARD + 12 * 14
# The same low cards (6), shuffles that the best of them needs (4), suits that an ending covers (5).
LOW_CARDS: Final = LAST_CARD + 6 * 6 * 4
# In its stead, under house rules: shuffles left (4), the way to fill (3), empty piles (3).
HOUSE_RULES: Final = LOW_CARDS + 6 * 4 * 5
ROWS: Final = HOUSE_RULES + 4 * 3 * 3

_FAR: Final = 99  # ranks from a king or an ace


@native_class
class Features:
    """After `extract`, the sheet's ROW columns hold the rows of each suit's `lanes`."""

    arena: Arena
    sheet: Shorts
    piles: PileReader
    stage: Int
    doubts: Int  # two bits for each suit, as `_write_suit` gives them

    def __init__(self) -> None:
        self.arena = Arena()
        self.sheet = self.arena.shorts(SHEET)
        self.piles = PileReader()
        self.piles.clear(self.sheet)
        describe_needs(self.sheet)
        for card in range(64):
            rank: Int = card & 15
            for lane in range(lane_of(card), lane_of(card) + SUIT_LANES, SECOND_COPY):
                self.sheet[CARD + lane] = card
                self.sheet[DISTANCE + lane] = min(rank - 1, 13 - rank) if 1 < rank < 13 else _FAR

    @native
    def extract(self, boards: Bytes, at: Int) -> None:
        sheet: Shorts = self.sheet
        self.stage = _stage_of(boards, at)
        self.piles.read(sheet, boards, at)
        write_needs(sheet, boards, at)
        play_rounds(sheet, self.piles.run_cards, boards, at)
        write_rounds(sheet)
        for wrapping in range(
            COPY, COPY + COLUMN, SECOND_COPY
        ):  # the ace and the king are neighbours
            sheet[wrapping] = sheet[wrapping + 13]
            sheet[wrapping + 14] = sheet[wrapping + 1]
        self.doubts = 0
        for suit in range(SUITS):
            self.doubts |= self._write_suit(boards, at, suit) << 2 * suit

    @native
    def is_dead(self, boards: Bytes, at: Int, hopeful: Int) -> Bool:
        """`hopeful` is as for `lacks_ending_order`."""
        doubts: Int = 0
        for suit in range(SUITS):
            doubts += 0 if hopeful >> suit & 1 else self.doubts >> 2 * suit & 3
        fills: Bool = boards[at + RULES] & (FILL_ANY | FILL_KING) != 0
        return doubts > 1 and not fills and lacks_ending_order(boards, at, hopeful)

    @native
    def lanes(self, suit: Int) -> Word:
        """Those that hold a card, and the first, which holds the rows of the whole suit."""
        return differing(self.sheet, COPY + suit * SUIT_LANES, NO_COPY) & 0x3FFE_3FFE | 1

    @native
    def _write_suit(self, boards: Bytes, at: Int, suit: Int) -> Int:
        """Returns 1 if the suit can end only before another, and 2 if it may not end at all."""
        sheet: Shorts = self.sheet
        first: Int = suit * SUIT_LANES
        for lane in range(first, first + SECOND_COPY):
            write_card(sheet, lane, 0)
        for lane in range(first, first + SECOND_COPY):
            write_card(sheet, lane, SECOND_COPY)

        up: Int = boards[at + PLACES + UP + suit]
        down: Int = 14 - boards[at + PLACES + DOWN + suit]
        empty: Int = self.piles.empty_piles
        shuffles: Int = min(boards[at + SHUFFLES], MOST_SHUFFLES)
        king: Int = ending_of(sheet, boards, at, suit, 13)
        ace: Int = ending_of(sheet, boards, at, suit, 1)
        covered: Int = min(king & 7, ace & 7)
        low: Int = low_cards(sheet, suit, shuffles)
        rows: Int = ROW + first
        sheet[rows] = FOUNDATIONS + max(up, down) * 14 + min(up, down)
        sheet[rows + COLUMN] = WHOLE_BOARD + min(empty, 11) * 14 + (boards[at + CARDS_LEFT] >> 3)
        sheet[rows + 2 * COLUMN] = LAST_CARD + ((king >> 3) * 6 + (ace >> 3)) * 4 + min(low >> 3, 3)
        row: Int = LOW_CARDS + (min(low >> 3, 5) * 4 + (low & 7) - 1) * 5 + covered
        if self.stage > MOST_SHUFFLES:
            filling: Int = min(boards[at + RULES] // FILL_ANY & 3, 2)
            row = HOUSE_RULES + (shuffles * 3 + filling) * 3 + min(empty, 2)
        sheet[rows + 3 * COLUMN] = row
        if low >> 3 or up + down == 26:
            return 0
        return (covered > 0) + (covered == NO_ENDING)


@native
def _stage_of(boards: Bytes, at: Int) -> Int:
    if boards[at + SHUFFLES] and boards[at + RULES] & (TOP_TO_BOTTOM | REVERSE):
        return _REVERSE_STAGE if boards[at + RULES] & REVERSE else _TOP_TO_BOTTOM_STAGE
    if boards[at + RULES] & (FILL_ANY | FILL_KING):
        return _FILLING_STAGE
    return min(boards[at + SHUFFLES], MOST_SHUFFLES)
