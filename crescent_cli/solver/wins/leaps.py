"""The leaps that the search makes: one or two steps that together make progress.

Progress is a card played to a foundation, a whole run moved (see native/tops.py), or a shuffle.
Moving part of a run can always be undone, so it is offered only with the progress that it opens.
"""

from typing import Final

from crescent_cli.native.board import (
    DOWN,
    PILES,
    PLACES,
    SHUFFLE_STEP,
    SHUFFLES,
    STEP_BITS,
    SUITS,
    UP,
    count_of,
    make_step,
    next_down,
    next_up,
    spare_cards,
    target_of,
)
from crescent_cli.native.tops import Tops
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


@native
def extra_moves(leap: Int) -> Int:
    """The moves of a leap, less the one card that it may play to a foundation for good."""
    builds: Int = UP <= target_of(leap) < DOWN + SUITS
    return count_of(leap >> STEP_BITS) + count_of(leap) - builds


@native_class
class Leaps:
    """Lists the leaps of a board in `found`."""

    arena: Arena
    found: Ints
    count: Int
    tops: Tops

    def __init__(self) -> None:
        self.arena = Arena()
        self.found = self.arena.ints(MOST_LEAPS)
        self.count = 0
        self.tops = Tops()

    @native
    def generate(self, boards: Bytes, at: Int, kinds: Int) -> Int:
        self.count = 0
        self.tops.read(boards, at)
        for pile in range(PILES):
            if not self.tops.runs[pile]:
                continue
            self._add_building(boards, at, 0, pile, self.tops.cards[pile])
            targets: Int = self.tops.targets(boards, at, self.tops.cards[pile])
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
    def _add(self, opening: Int, step: Int) -> None:
        if self.count < MOST_LEAPS:
            self.found[self.count] = opening << STEP_BITS | step
            self.count += 1

    @native
    def _add_building(self, boards: Bytes, at: Int, opening: Int, pile: Int, card: Int) -> None:
        suit: Int = card >> 4
        if card == next_up(boards, at, suit):
            self._add(opening, make_step(pile, UP + suit, 1))
        if card == next_down(boards, at, suit):
            self._add(opening, make_step(pile, DOWN + suit, 1))

    @native
    def _add_run_moves(self, boards: Bytes, at: Int, source: Int, target: Int, kinds: Int) -> None:
        run: Int = self.tops.runs[source]
        end: Int = at + boards[at + PLACES + source]
        others: Int = 0xFFFF ^ (1 << source | 1 << target)
        self._add(0, make_step(source, target, run))
        for count in range(1, run):
            opening: Int = make_step(source, target, count)
            uncovered: Int = boards[end - count - 1]
            self._add_building(boards, at, opening, source, uncovered)
            self._add_joins(opening, source, uncovered, run - count, others)
            self._add_joins(
                opening, target, boards[end - count], self.tops.runs[target] + count, others
            )
            if kinds & PREPARATIONS and boards[at + SHUFFLES]:
                self._add(opening, SHUFFLE_STEP)

    @native
    def _add_joins(self, opening: Int, pile: Int, top: Int, run: Int, others: Int) -> None:
        """Whole runs moved to and from a pile that the opening step has given a new top card."""
        partners: Int = self.tops.landings(top) & others
        while partners:
            partner: Int = lowest_bit(partners)
            self._add(opening, make_step(partner, pile, self.tops.runs[partner]))
            if run:
                self._add(opening, make_step(pile, partner, run))
            partners &= partners - 1

    @native
    def _add_transfers(self, boards: Bytes, at: Int, pile: Int) -> None:
        suit: Int = self.tops.cards[pile] >> 4
        rank: Int = self.tops.cards[pile] & 15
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
        held: Int = spare_cards(boards, at, place)
        card: Int = 16 * (place % SUITS) + rank
        targets: Int = self.tops.targets(boards, at, card) if held else 0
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
