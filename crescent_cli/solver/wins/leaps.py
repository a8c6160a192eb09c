"""The leaps that the search makes: one or two steps that together make progress.

A run is a stretch of a pile in which each card lies on a neighbour. Once its top card can move,
the rest can follow. Progress is a card played to a foundation, a whole run moved, or a shuffle.
Moving part of a run can always be undone, so it is offered only with the progress that it opens.
"""

from typing import Final

from crescent_cli.native.board import (
    DOWN,
    PILES,
    PLACES,
    SHUFFLE_STEP,
    SHUFFLES,
    STARTS,
    STEP_BITS,
    STEP_MASK,
    SUITS,
    UP,
    adjacent,
    count_of,
    higher_neighbour,
    lower_neighbour,
    make_step,
    next_down,
    next_up,
    play_step,
    target_of,
)
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    lowest_bit,
    native,
    native_class,
)

MOST_LEAPS: Final = 256

# Kinds of leap besides those of the basic rules.
TRANSFERS: Final = 1  # cards cross between twin foundations, so that another fits
RETURNS: Final = 2  # a card comes off a foundation, for a run to land on
PREPARATIONS: Final = 4  # part of a run moves, just before a shuffle


def steps_in(leaps: list[int]) -> list[int]:
    steps = [step for leap in leaps for step in (leap >> STEP_BITS, leap & STEP_MASK)]
    return [step for step in steps if step]


@native
def play_leap(boards: Bytes, at: Int, leap: Int) -> None:
    play_step(boards, at, leap >> STEP_BITS)
    play_step(boards, at, leap & STEP_MASK)


@native
def extra_moves(leap: Int) -> Int:
    """The moves of a leap, less the one card that it may play to a foundation for good."""
    homing: Int = UP <= target_of(leap) < DOWN + SUITS
    return count_of(leap >> STEP_BITS) + count_of(leap) - homing


@native_class
class Leaps:
    """Lists the leaps of a board in `found`."""

    arena: Arena
    found: Ints
    count: Int
    tops: Ints  # by pile: its top card
    runs: Ints  # by pile: the length of its top run
    holders: Ints  # by card: the piles that it tops, one bit each

    def __init__(self) -> None:
        self.arena = Arena()
        self.found = self.arena.ints(MOST_LEAPS)
        self.count = 0
        self.tops = self.arena.ints(PILES)
        self.runs = self.arena.ints(PILES)
        self.holders = self.arena.ints(64)

    @native
    def generate(self, boards: Bytes, at: Int, kinds: Int) -> Int:
        self.count = 0
        self._survey(boards, at)
        for pile in range(PILES):
            if not self.runs[pile]:
                continue
            self._add_homing(boards, at, 0, pile, self.tops[pile])
            targets: Int = self._landings(self.tops[pile])
            while targets:
                self._add_run_moves(boards, at, pile, lowest_bit(targets), kinds)
                targets &= targets - 1
            if kinds & TRANSFERS:
                self._add_transfers(boards, at, pile)
        if kinds & RETURNS:
            for place in range(UP, DOWN + SUITS):
                self._add_returns(boards, at, place, kinds)
        if boards[at + SHUFFLES]:
            self._add(0, SHUFFLE_STEP)
        return self.count

    @native
    def _survey(self, boards: Bytes, at: Int) -> None:
        for pile in range(PILES):
            self.holders[self.tops[pile]] = 0
        for pile in range(PILES):
            start: Int = at + boards[at + STARTS + pile]
            end: Int = at + boards[at + PLACES + pile]
            self.runs[pile] = 0
            if end > start:
                anchor: Int = end - 1
                while anchor > start and adjacent(boards[anchor], boards[anchor - 1]):
                    anchor -= 1
                self.runs[pile] = end - anchor
                self.tops[pile] = boards[end - 1]
                self.holders[boards[end - 1]] |= 1 << pile

    @native
    def _landings(self, card: Int) -> Int:
        """The piles that are topped by a neighbour of the card, one bit each."""
        lower: Int = lower_neighbour(card)
        higher: Int = higher_neighbour(card)
        return self.holders[lower] | self.holders[higher]

    @native
    def _add(self, opening: Int, step: Int) -> None:
        if self.count < MOST_LEAPS:
            self.found[self.count] = opening << STEP_BITS | step
            self.count += 1

    @native
    def _add_homing(self, boards: Bytes, at: Int, opening: Int, pile: Int, card: Int) -> None:
        suit: Int = card >> 4
        if card == next_up(boards, at, suit):
            self._add(opening, make_step(pile, UP + suit, 1))
        if card == next_down(boards, at, suit):
            self._add(opening, make_step(pile, DOWN + suit, 1))

    @native
    def _add_run_moves(self, boards: Bytes, at: Int, source: Int, target: Int, kinds: Int) -> None:
        run: Int = self.runs[source]
        end: Int = at + boards[at + PLACES + source]
        others: Int = 0xFFFF ^ (1 << source | 1 << target)
        self._add(0, make_step(source, target, run))
        for count in range(1, run):
            opening: Int = make_step(source, target, count)
            uncovered: Int = boards[end - count - 1]
            self._add_homing(boards, at, opening, source, uncovered)
            self._add_joins(opening, source, uncovered, run - count, others)
            self._add_joins(opening, target, boards[end - count], self.runs[target] + count, others)
            if kinds & PREPARATIONS and boards[at + SHUFFLES]:
                self._add(opening, SHUFFLE_STEP)

    @native
    def _add_joins(self, opening: Int, pile: Int, top: Int, run: Int, others: Int) -> None:
        """Whole runs moved to and from a pile that the opening step has given a new top card."""
        partners: Int = self._landings(top) & others
        while partners:
            partner: Int = lowest_bit(partners)
            self._add(opening, make_step(partner, pile, self.runs[partner]))
            if run:
                self._add(opening, make_step(pile, partner, run))
            partners &= partners - 1

    @native
    def _add_transfers(self, boards: Bytes, at: Int, pile: Int) -> None:
        suit: Int = self.tops[pile] >> 4
        rank: Int = self.tops[pile] & 15
        up: Int = boards[at + PLACES + UP + suit]
        if boards[at + PLACES + DOWN + suit] != up + 1:
            return
        # The foundations meet, and can be made to meet just below or just above the card.
        if rank > 1 and rank - 1 != up:
            self._add(_meeting_step(suit, up, rank - 1), make_step(pile, UP + suit, 1))
        if rank < 13 and rank != up:
            self._add(_meeting_step(suit, up, rank), make_step(pile, DOWN + suit, 1))

    @native
    def _add_returns(self, boards: Bytes, at: Int, place: Int, kinds: Int) -> None:
        rank: Int = boards[at + PLACES + place]
        builds_up: Bool = place < DOWN
        held: Int = rank if builds_up else 14 - rank
        card: Int = 16 * (place % SUITS) + rank
        targets: Int = self._landings(card) if held else 0
        while targets:
            target: Int = lowest_bit(targets)
            for count in range(1, held + 1):
                top: Int = card - count + 1 if builds_up else card + count - 1
                self._add_joins(
                    make_step(place, target, count), target, top, 0, 0xFFFF ^ 1 << target
                )
            targets &= targets - 1


@native
def _meeting_step(suit: Int, up: Int, wanted: Int) -> Int:
    if wanted > up:
        return make_step(DOWN + suit, UP + suit, wanted - up)
    return make_step(UP + suit, DOWN + suit, up - wanted)
