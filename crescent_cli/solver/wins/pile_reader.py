"""Cuts the piles into runs, and writes on the sheet where each card lies.

One board is much like the last that was judged, so only the piles that differ are read again.
"""

from typing import Final

from crescent_cli.native.board import PILES, STARTS, adjacent, bit, pile_size
from crescent_cli.native.vocabulary import (
    ONE,
    Arena,
    Bytes,
    Int,
    Shorts,
    Word,
    Words,
    lowest_bit,
    native,
    native_class,
    word_at,
)
from crescent_cli.solver.wins.fact_sheet import (
    BED,
    BENEATH,
    COLUMN,
    COPY,
    IN_RUN,
    LANE_AT,
    NO_COPY,
    RUN_AT,
    RUN_TOP,
    SECOND_COPY,
    SIZE,
    STACKS,
    TOP_RUN,
    lane_of,
)

_MOST_ABOVE: Final = 6  # runs
_COMPARED: Final = 16  # cards; a taller pile is always read again


@native_class
class PileReader:
    arena: Arena
    known: Words  # by pile: the cards that were read, in two words
    masks: Words  # by size: the bytes of those words that hold cards
    run_cards: Words  # by run: its cards, one bit each
    empty_piles: Int
    changes: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.changes = 0
        self.known = self.arena.words(2 * PILES)
        self.masks = self.arena.words(2 * _COMPARED + 2)
        self.run_cards = self.arena.words(STACKS)
        for size in range(1, _COMPARED + 1):
            self.masks[2 * size] = self.masks[2 * size - 2]
            self.masks[2 * size + 1] = self.masks[2 * size - 1]
            self.masks[2 * size + (size > 8)] |= (ONE * 255) << 8 * ((size - 1) % 8)

    @native
    def clear(self, sheet: Shorts) -> None:
        for lane in range(COLUMN):
            sheet[COPY + lane] = NO_COPY
        for pile in range(PILES):
            sheet[TOP_RUN + pile] = pile

    @native
    def read(self, sheet: Shorts, boards: Bytes, at: Int) -> None:
        changed: Int = self._changed_piles(boards, at)
        self.changes |= changed
        piles: Int = changed
        while piles:  # all their lanes are freed before any is taken
            pile: Int = lowest_bit(piles)
            piles &= piles - 1
            place: Int = pile + PILES * sheet[SIZE + pile]
            while place > pile:
                place -= PILES
                sheet[COPY + sheet[LANE_AT + place]] = NO_COPY
        while changed:
            self._read_pile(sheet, boards, at, lowest_bit(changed))
            changed &= changed - 1

    @native
    def take_changes(self) -> Int:
        """The piles that were read again since this was last asked, one bit each."""
        changes: Int = self.changes
        self.changes = 0
        return changes

    @native
    def _changed_piles(self, boards: Bytes, at: Int) -> Int:
        known: Words = self.known
        masks: Words = self.masks
        changed: Int = 0
        empty: Int = 0
        for pile in range(PILES):
            start: Int = at + boards[at + STARTS + pile]
            size: Int = min(pile_size(boards, at, pile), _COMPARED)
            low: Word = word_at(boards, start) & masks[2 * size]
            high: Word = word_at(boards, start + 8) & masks[2 * size + 1]
            difference: Word = low ^ known[2 * pile] | high ^ known[2 * pile + 1] | high >> 56
            changed |= (difference != 0) << pile
            known[2 * pile], known[2 * pile + 1] = low, high
            empty += not size
        self.empty_piles = empty
        return changed

    @native
    def _read_pile(self, sheet: Shorts, boards: Bytes, at: Int, pile: Int) -> None:
        start: Int = at + boards[at + STARTS + pile]
        size: Int = pile_size(boards, at, pile)
        run: Int = pile
        beneath: Word = 0
        in_run: Word = 0
        bed: Int = 0
        for level in range(size):
            card: Int = boards[start + level] & 63  # leaves UNSEEN_LANE of an unseen card
            if not (level and adjacent(boards[start + level], boards[start + level - 1])):
                run += PILES
                beneath |= in_run
                in_run = bed = 0
            lane: Int = lane_of(card)
            lane += SECOND_COPY * (sheet[COPY + lane] != NO_COPY)
            sheet[COPY + lane] = 0
            sheet[BED + lane] = bed
            sheet[IN_RUN + lane] = in_run >> (card & 48)
            sheet[BENEATH + lane] = beneath >> (card & 48) & 0x3FFF | (beneath != 0)
            sheet[LANE_AT + PILES * level + pile] = lane
            sheet[RUN_AT + PILES * level + pile] = run
            sheet[RUN_TOP + run] = bed = card
            in_run |= bit(card)
            self.run_cards[run] = in_run
        sheet[SIZE + pile] = size
        sheet[TOP_RUN + pile] = run
        last_run: Int = 0
        for level in range(size - 1, -1, -1):
            own: Int = sheet[RUN_AT + PILES * level + pile]
            depth: Int = 2 * min((run - own) >> 4, _MOST_ABOVE) + (own == last_run)
            sheet[COPY + sheet[LANE_AT + PILES * level + pile]] = depth << 11 | pile << 7 | level
            last_run = own
