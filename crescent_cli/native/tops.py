"""What is on top of a board's piles, for listing the moves of runs.

A run is a stretch of a pile in which each card lies on a neighbour. Once its top card can move,
the rest can follow.
"""

from crescent_cli.native.board import (
    NO_CARD,
    PILES,
    PLACES,
    STARTS,
    UNSEEN_CARD,
    adjacent,
    fills,
    higher_neighbour,
    lower_neighbour,
)
from crescent_cli.native.vocabulary import Arena, Bytes, Int, Ints, native, native_class


@native_class
class Tops:
    arena: Arena
    cards: Ints  # by pile: its top card
    runs: Ints  # by pile: the length of its top run, if that is seen
    holders: Ints  # by card: the piles that it tops, one bit each

    def __init__(self) -> None:
        self.arena = Arena()
        self.cards = self.arena.ints(PILES)
        self.runs = self.arena.ints(PILES)
        self.holders = self.arena.ints(UNSEEN_CARD + 1)

    @native
    def read(self, boards: Bytes, at: Int) -> None:
        for pile in range(PILES):
            self.holders[self.cards[pile]] = 0
        for pile in range(PILES):
            self._read_pile(boards, at, pile)

    @native
    def read_again(self, boards: Bytes, at: Int, place: Int) -> None:
        """Keeps up with a board that has changed at this place, which need not be a pile."""
        if place < PILES:
            self.holders[self.cards[place]] &= ~(1 << place)
            self._read_pile(boards, at, place)

    @native
    def _read_pile(self, boards: Bytes, at: Int, pile: Int) -> None:
        start: Int = at + boards[at + STARTS + pile]
        end: Int = at + boards[at + PLACES + pile]
        card: Int = NO_CARD
        anchor: Int = end
        if end > start:
            anchor -= 1
            card = boards[anchor]
            while anchor > start and adjacent(boards[anchor], boards[anchor - 1]):
                anchor -= 1
        self.runs[pile] = 0 if card == UNSEEN_CARD else end - anchor
        self.cards[pile] = card
        self.holders[card] |= 1 << pile

    @native
    def landings(self, card: Int) -> Int:
        """The piles that are topped by a neighbour of the card, one bit each."""
        lower: Int = lower_neighbour(card)
        higher: Int = higher_neighbour(card)
        return self.holders[lower] | self.holders[higher]

    @native
    def targets(self, boards: Bytes, at: Int, card: Int) -> Int:
        """Its landings, and the first empty pile if the card may fill one."""
        empty: Int = self.holders[NO_CARD] if fills(boards, at, card) else 0
        return self.landings(card) | empty & -empty
