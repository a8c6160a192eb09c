"""The fixed cards of a task, and which of them are in the way of which.

The fixed cards are numbered in the order of the task, and a set of them is a word. Two more
bits of a state stand in the way as a card would: GATES_SHUT until a gate has moved, and UNSHUFFLED
until the shuffle.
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
from crescent_cli.solver.proofs.arrangements import bag_of, beside
from crescent_cli.solver.proofs.suit_task import (
    ACE,
    BY_GATE,
    BY_WALL,
    FIRST_PILE_AT,
    IS_FIXED,
    IS_GATE,
    IS_WALL,
    TURNING_PILE,
)

MOST_FIXED: Final = 26
FIXED_CARDS: Final[Word] = (1 << MOST_FIXED) - 1
GATES_SHUT: Final[Word] = 1 << MOST_FIXED
UNSHUFFLED: Final[Word] = 2 << MOST_FIXED
LATER: Final = MOST_FIXED  # where `covers` and `pins` start for when no shuffle is left


@native_class
class SuitLayout:
    loose_bottoms: Bool
    arena: Arena
    count: Int
    ranks: Words  # each card, as a bag
    runs: Words  # the bag of cards that lie on it, each on a neighbour
    covers: Words  # the cards that keep it and its run out of play
    pins: Words  # the cards that only keep it from moving
    cards: Word
    gates: Word
    bottoms: Word  # the cards that cover nothing, and are loose from the start
    spare_slots: Word  # the ranks that get a slot from the shuffle
    second_spare_slots: Word

    def __init__(self, loose_bottoms: Bool) -> None:
        self.loose_bottoms = loose_bottoms
        self.arena = Arena()
        self.ranks = self.arena.words(MOST_FIXED)
        self.runs = self.arena.words(MOST_FIXED)
        self.covers = self.arena.words(2 * MOST_FIXED)
        self.pins = self.arena.words(2 * MOST_FIXED)

    @native
    def read(self, task: Bytes) -> None:
        self.count = 0
        self.gates = 0
        self.bottoms = 0
        self.spare_slots = 0
        self.second_spare_slots = 0
        at: Int = FIRST_PILE_AT
        while task[at]:
            turns: Bool = task[at] == TURNING_PILE
            first = self.count
            at += 1
            while task[at] >= ACE:
                self._read_card(task[at], first)
                at += 1
            if turns:
                self._turn(first)
            else:
                self.bottoms |= ONE << first
        self.cards = (ONE << self.count) - ONE
        self.bottoms &= self.cards ^ self.gates if self.loose_bottoms else 0

    @native
    def _read_card(self, byte: Int, first: Int) -> None:
        card = self.count
        if not byte & IS_FIXED:
            self.runs[card - 1] += bag_of((byte & 15) - ACE)
            return
        self.count += 1
        self.ranks[card] = bag_of((byte & 15) - ACE)
        self.runs[card] = 0
        self.covers[card] = GATES_SHUT if byte & BY_GATE else 0
        self.covers[LATER + card] = self.covers[card]
        self.pins[card] = 0
        self.pins[LATER + card] = 0
        if byte & IS_WALL == IS_WALL:
            self.pins[card] = UNSHUFFLED
        elif byte & BY_WALL:
            self.covers[card] |= UNSHUFFLED
        elif byte & IS_GATE:
            self.gates |= ONE << card
        for beneath in range(first, card):
            self.covers[beneath] |= ONE << card
            self.covers[LATER + beneath] |= ONE << card

    @native
    def _turn(self, bottom: Int) -> None:
        """Lays out a pile for after the shuffle, which puts its bottom card on top.

        Nothing moves until that card has. Whatever could differ with the play before the shuffle
        is decided in the player's favour.
        """
        self.covers[LATER + bottom] = 0
        for card in range(bottom + 1, self.count):
            # A card that was in play may by now carry free cards, so it has to stay an anchor.
            if self.covers[card] & UNSHUFFLED:
                self.covers[LATER + card] |= ONE << bottom
            else:
                self.pins[LATER + card] = ONE << bottom
        if bottom + 1 < self.count:
            self.bottoms |= ONE << bottom + 1
        else:
            self.bottoms |= ONE << bottom
        if not self.covers[bottom] & UNSHUFFLED:
            # A free card may lie right on the bottom card, and then it becomes the bottom.
            heirs: Word = beside(self.ranks[bottom])
            self.second_spare_slots |= self.spare_slots & heirs
            self.spare_slots |= heirs
