"""Cuts a board's piles into runs, and estimates how soon each run could be uncovered and moved.

The estimate plays in rounds, as if a card once uncovered could never be covered or used up.
"""

from typing import Final

from crescent_cli.native.board import (
    MOST_CARDS,
    PILES,
    PLACES,
    STARTS,
    SUITS,
    adjacent,
    bit,
    higher_neighbour,
    lower_neighbour,
    neighbours_of,
    next_down,
    next_up,
)
from crescent_cli.native.vocabulary import (
    Arena,
    Bytes,
    Int,
    Ints,
    Word,
    Words,
    lowest_bit,
    native,
    native_class,
)

NEVER: Final = 99
NO_COPY: Final = 0xFFFFF


@native_class
class Layers:
    """Runs are numbered pile by pile, from the top of each pile down."""

    arena: Arena
    first_run: Ints  # by pile; one more entry ends the last pile
    top: Ints  # by run: the index of its top card in the board
    anchor: Ints  # by run: the index of its bottom card
    cards: Words  # by run: its cards, one bit each
    moved: Ints  # by run: the round in which it moves, from 1, or NEVER
    nearer: Ints  # by card: its better-placed copy, as `depth << 11 | pile << 7 | index`
    farther: Ints  # by card: the other copy
    current: Ints

    def __init__(self) -> None:
        self.arena = Arena()
        self.first_run = self.arena.ints(PILES + 1)
        self.top = self.arena.ints(MOST_CARDS + 1)
        self.anchor = self.arena.ints(MOST_CARDS + 1)
        self.cards = self.arena.words(MOST_CARDS + 1)
        self.moved = self.arena.ints(MOST_CARDS + 1)
        self.nearer = self.arena.ints(64)
        self.farther = self.arena.ints(64)
        self.current = self.arena.ints(PILES)

    @native
    def cut(self, boards: Bytes, at: Int) -> None:
        nearer: Ints = self.nearer
        farther: Ints = self.farther
        for each in range(64):
            nearer[each] = NO_COPY
            farther[each] = NO_COPY
        run: Int = 0
        for pile in range(PILES):
            self.first_run[pile] = run
            start: Int = boards[at + STARTS + pile]
            index: Int = boards[at + PLACES + pile] - 1
            depth: Int = 0  # two for each run above, and one more inside a run
            while index >= start:
                self.top[run] = index
                self.moved[run] = NEVER
                held: Word = 0
                while True:
                    card: Int = boards[at + index]
                    copy: Int = (depth + (held != 0)) << 11 | pile << 7 | index
                    known: Int = nearer[card]
                    nearer[card] = min(copy, known)
                    farther[card] = max(copy, known)
                    held |= bit(card)
                    index -= 1
                    if index < start or not adjacent(card, boards[at + index]):
                        break
                self.anchor[run] = index + 1
                self.cards[run] = held
                run += 1
                depth += 2
        self.first_run[PILES] = run

    @native
    def play_rounds(self, boards: Bytes, at: Int) -> None:
        rising: Word = 0  # the cards that a foundation could come to want
        falling: Word = 0
        for suit in range(SUITS):
            rising |= bit(next_up(boards, at, suit))
            falling |= bit(next_down(boards, at, suit))
        uncovered: Word = 0
        busy: Int = 0
        for each in range(PILES):
            self.current[each] = self.first_run[each]
            if self.first_run[each] < self.first_run[each + 1]:
                uncovered |= bit(boards[at + self.top[self.first_run[each]]])
                busy |= 1 << each
        for turn in range(1, NEVER):
            wanted: Word = rising | falling
            movable: Word = neighbours_of(uncovered) | wanted
            rising |= (rising & uncovered) << 1
            falling |= (falling & uncovered) >> 1
            ready: Int = 0
            piles: Int = busy
            while piles:
                pile: Int = lowest_bit(piles)
                piles &= piles - 1
                fits: Int = movable >> boards[at + self.top[self.current[pile]]] & 1
                ready |= fits << pile
            if not busy or (not ready and rising | falling == wanted):
                return
            while ready:
                pile = lowest_bit(ready)
                ready &= ready - 1
                run: Int = self.current[pile]
                self.moved[run] = turn
                uncovered |= self.cards[run]
                if run + 1 == self.first_run[pile + 1]:
                    busy ^= 1 << pile
                else:
                    self.current[pile] = run + 1
                    uncovered |= bit(boards[at + self.top[run + 1]])

    @native
    def landing_depth(self, card: Int, pile: Int) -> Int:
        """The depth of the card's nearest neighbour outside the pile; very large if it has none."""
        lower: Int = lower_neighbour(card)
        higher: Int = higher_neighbour(card)
        return min(self._copy_outside(lower, pile), self._copy_outside(higher, pile)) >> 11

    @native
    def _copy_outside(self, card: Int, pile: Int) -> Int:
        nearer: Int = self.nearer[card]
        farther: Int = self.farther[card]
        other: Int = farther if farther >> 7 & 15 != pile else NO_COPY
        return nearer if nearer >> 7 & 15 != pile else other
