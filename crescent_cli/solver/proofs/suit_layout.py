"""The fixed cards of a task, and which of them are in the way of which, in each round.

The fixed cards are numbered in the order of the task, and a set of them is a word. Two more bits
of a state stand in the way as a card would: GATES_SHUT until a gate has moved, and WALLED always.
"""

from typing import Final

from crescent_cli.native.vocabulary import (
    ONE,
    Arena,
    Bool,
    Bytes,
    Int,
    Word,
    Words,
    native,
    native_class,
)
from crescent_cli.solver.proofs.arrangements import bag_of
from crescent_cli.solver.proofs.suit_task import (
    BY_GATE,
    BY_WALL,
    FIRST_PILE_AT,
    IS_FIXED,
    IS_GATE,
    LEVEL_AT,
    MOST_SHUFFLES,
    NEXT_PILE,
    SHUFFLES_AT,
)

MOST_FIXED: Final = 26
FIXED_CARDS: Final[Word] = (1 << MOST_FIXED) - 1
WALLED: Final[Word] = BY_WALL << MOST_FIXED
GATES_SHUT: Final[Word] = BY_GATE << MOST_FIXED
_TABLE: Final = (MOST_SHUFFLES + 1) * MOST_FIXED


@native_class
class SuitLayout:
    loose_bottoms: Bool
    arena: Arena
    shuffles: Int
    count: Int
    levels: Bytes
    ranks: Words  # each card, as a bag
    runs: Words  # the bag of cards that lie on it, each on a neighbour
    # At `round * MOST_FIXED + card`, the cards that:
    covers: Words  # keep it and its run out of play
    pins: Words  # only keep it from moving
    guards: Words  # keep it from being the bottom card with a free card on it
    cards: Word
    gates: Word
    bottoms: Word  # the lowest card of each pile in the last round, loose from the start

    def __init__(self, loose_bottoms: Bool) -> None:
        self.loose_bottoms = loose_bottoms
        self.arena = Arena()
        self.levels = self.arena.bytes(MOST_FIXED)
        self.ranks = self.arena.words(MOST_FIXED)
        self.runs = self.arena.words(MOST_FIXED)
        self.covers = self.arena.words(_TABLE)
        self.pins = self.arena.words(_TABLE)
        self.guards = self.arena.words(_TABLE)

    @native
    def read(self, task: Bytes) -> None:
        self.shuffles = task[SHUFFLES_AT]
        self.count = 0
        self.gates = 0
        self.bottoms = 0
        at: Int = FIRST_PILE_AT
        while task[at]:
            first = self.count
            at += 1
            while task[at] and task[at] != NEXT_PILE:
                rank: Word = bag_of((task[at] & 15) - 1)
                if task[at] & IS_FIXED:
                    self._add_card(rank, task[at], task[at + 1] | task[at + 2] << 8, first)
                    at += 2
                else:
                    self.runs[self.count - 1] += rank
                at += 1
            lowest = first
            while lowest < self.count and self.levels[lowest] < self.shuffles:
                lowest += 1
            self.bottoms |= ONE << (lowest if lowest < self.count else first)
        self.cards = (ONE << self.count) - ONE
        self.bottoms &= self.cards ^ self.gates if self.loose_bottoms else 0

    @native
    def _add_card(self, rank: Word, flags: Int, blocks: Word, first: Int) -> None:
        card = self.count
        level: Int = flags >> LEVEL_AT
        self.count += 1
        self.levels[card] = level
        self.ranks[card] = rank
        self.runs[card] = 0
        if flags & IS_GATE:
            self.gates |= ONE << card
        for now in range(self.shuffles + 1):
            row = now * MOST_FIXED
            above: Word = (blocks >> 4 * now & 3) << MOST_FIXED
            self.covers[row + card] = above if level >= now else 0
            self.guards[row + card] = above if level <= now else WALLED
            # A card that a shuffle covers may carry free cards by then, so it stays an anchor.
            self.pins[row + card] = (blocks >> 4 * now + 2 & 3) << MOST_FIXED
            for beneath in range(first, card):
                if self.levels[beneath] >= now:
                    self.covers[row + beneath] |= ONE << card
                elif level >= now:
                    self.pins[row + card] |= ONE << beneath
                elif level == now - 1:
                    self.pins[row + beneath] |= ONE << card
                if level >= now:
                    self.guards[row + beneath] |= ONE << card
