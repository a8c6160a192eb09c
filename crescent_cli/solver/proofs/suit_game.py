"""The game of one suit, relaxed so that it is small and yet can follow any real line of play.

A state holds the heights of the foundations and the fixed cards that have not moved. The suit's
other uncovered cards are *free*, and where they lie is forgotten: a move is allowed if it is legal
in some arrangement of them on the uncovered fixed cards. A *loose* fixed card leaves a slot behind
that any card of its rank may fill. It loses nothing by moving, so it moves as soon as it can.

Why no win is missed. Follow a real line, and keep a state with the same heights, whose fixed cards
are those that really have not moved, less some loose ones. The real piles are then an arrangement:
each free card lies on a neighbour, but for the loose cards that left early, which sit in their
slots. So a real move to or from a foundation, or of a card that the state has as fixed, is allowed
here; any other real move, or any move of a loose card here, keeps the two in step as it is.
"""

from typing import Final

from crescent_cli.native.board import FREE_BASE, TO_PILE, TO_TWIN
from crescent_cli.native.vocabulary import (
    ONE,
    Arena,
    Bool,
    Bytes,
    Int,
    Word,
    Words,
    lowest_bit,
    native,
    native_class,
)
from crescent_cli.solver.proofs.arrangements import (
    EVERY_RANK,
    Arrangements,
    bag_of,
    beside,
    ranks_in,
)
from crescent_cli.solver.proofs.suit_layout import (
    FIXED_CARDS,
    GATES_SHUT,
    LATER,
    UNSHUFFLED,
    SuitLayout,
)
from crescent_cli.solver.proofs.suit_task import (
    CAN_OPEN,
    CAN_SHUFFLE_AT,
    CAN_WIN,
    DOWN_AT,
    GOAL_AT,
    UP_AT,
)

# A state: FIXED_CARDS, GATES_SHUT, UNSHUFFLED, four bits for each height, and above those, as no
# part of its identity, the number of the gate that moved first.
_HEIGHTS_AT: Final = 32
STATE_BITS: Final = 40
STATE_MASK: Final[Word] = (1 << STATE_BITS) - 1
MOST_SUCCESSORS: Final = 32
_UPWARD: Final = 0  # the suit's two foundations
_DOWNWARD: Final = 1
_RANKS: Final = 13


@native
def _next_rank(foundation: Int, height: Int) -> Word:
    return bag_of(height if foundation == _UPWARD else _RANKS - 1 - height)


@native
def _one_card_on(foundation: Int) -> Word:
    return ONE << _HEIGHTS_AT + 4 * foundation


@native
def _height_in(state: Word, foundation: Int) -> Int:
    return state >> _HEIGHTS_AT + 4 * foundation & 15


@native_class
class SuitGame:
    rules: Int
    layout: SuitLayout
    arrangements: Arrangements
    goal: Int
    start: Word
    loose: Word
    arena: Arena
    successors: Words
    count: Int
    # Of the state being expanded:
    anchors: Word
    free: Word
    movable: Word
    slots: Word  # the ranks that have a slot
    second_slots: Word  # and those that have another

    def __init__(self, rules: Int, loose_bottoms: Bool) -> None:
        self.rules = rules
        self.layout = SuitLayout(loose_bottoms)
        self.arrangements = Arrangements()
        self.arena = Arena()
        self.successors = self.arena.words(MOST_SUCCESSORS)

    @native
    def set_up(self, task: Bytes) -> None:
        self.layout.read(task)
        self.goal = task[GOAL_AT]
        self.loose = self.layout.bottoms
        self.start = self.layout.cards
        self.start += task[UP_AT] * _one_card_on(_UPWARD) + task[DOWN_AT] * _one_card_on(_DOWNWARD)
        if self.goal != CAN_WIN:
            self.start |= GATES_SHUT
        if task[CAN_SHUFFLE_AT]:
            self.start |= UNSHUFFLED

    @native
    def is_goal(self, state: Word) -> Bool:
        if self.goal == CAN_OPEN:
            return not state & GATES_SHUT
        return _height_in(state, _UPWARD) + _height_in(state, _DOWNWARD) == 2 * _RANKS

    @native
    def expand(self, state: Word) -> Int:
        """Fills `successors`, the most promising first, and returns their number."""
        self.count = 0
        self._survey(state)
        if self.movable & self.layout.bottoms:
            # Such a card covers nothing, so it is as good as in its slot already.
            self._add(state ^ self.movable & self.layout.bottoms)
            return 1
        self._count_slots(state)
        self._lift(state, self.movable & self.loose)
        if self.count:
            return 1
        for foundation in range(2):
            self._build(state, foundation)
        self._lift(state, self.movable ^ self.movable & self.loose)
        if state & UNSHUFFLED and not state & GATES_SHUT:
            self._add(state ^ UNSHUFFLED)
        if self.rules & (TO_TWIN | TO_PILE):
            for foundation in range(2):
                self._take_back(state, foundation)
        return self.count

    @native
    def _survey(self, state: Word) -> None:
        """Finds the anchors, those of them that may move, and the free cards."""
        phase: Int = 0 if state & UNSHUFFLED else LATER
        for_up: Word = EVERY_RANK ^ EVERY_RANK & (bag_of(_height_in(state, _UPWARD)) - ONE)
        for_down: Word = EVERY_RANK >> 2 * _height_in(state, _DOWNWARD)
        free: Word = for_up + for_down
        anchors: Word = 0
        movable: Word = 0
        cards: Word = state & FIXED_CARDS
        while cards:
            card = lowest_bit(cards)
            cards &= cards - ONE
            free -= self.layout.ranks[card]
            if state & self.layout.covers[phase + card]:
                free -= self.layout.runs[card]
            else:
                anchors += self.layout.ranks[card]
                if not state & self.layout.pins[phase + card]:
                    movable |= ONE << card
        self.free = free
        self.anchors = anchors
        self.movable = movable

    @native
    def _count_slots(self, state: Word) -> None:
        slots: Word = 0 if state & UNSHUFFLED else self.layout.spare_slots
        second_slots: Word = 0 if state & UNSHUFFLED else self.layout.second_spare_slots
        cards: Word = self.loose ^ self.loose & state
        while cards:
            rank: Word = self.layout.ranks[lowest_bit(cards)]
            cards &= cards - ONE
            second_slots |= slots & rank
            slots |= rank
        self.slots = slots
        self.second_slots = second_slots

    @native
    def _tops(self, anchors: Word, free: Word) -> Word:
        """Slots are always filled: to cut a stack there keeps its top card, and bares another."""
        slotted: Word = (self.slots & ranks_in(free)) + (self.second_slots & free >> 1)
        return self.arrangements.tops(anchors + slotted, free - slotted)

    @native
    def _lift(self, state: Word, cards: Word) -> None:
        """Moves of these fixed cards onto a neighbour."""
        wanted: Word = beside(ranks_in(self.anchors + self.free))
        while cards:
            card = lowest_bit(cards)
            cards &= cards - ONE
            rank: Word = self.layout.ranks[card]
            if rank & wanted and self._tops(self.anchors - rank, self.free) & beside(rank):
                self._add(self._without(state, card))

    @native
    def _build(self, state: Word, foundation: Int) -> None:
        height = _height_in(state, foundation)
        if height == _RANKS:
            return
        rank: Word = _next_rank(foundation, height)
        built: Word = state + _one_card_on(foundation)
        if rank & ranks_in(self.anchors) and self._tops(self.anchors - rank, self.free):
            cards: Word = self.movable
            while cards:
                card = lowest_bit(cards)
                cards &= cards - ONE
                if self.layout.ranks[card] == rank:
                    self._add(self._without(built, card))
        if rank & ranks_in(self.free):
            # A free card comes out of a slot, or leaves a neighbour on top.
            tops: Word = self._tops(self.anchors, self.free - rank)
            if tops and (rank & self.slots or tops & beside(rank)):
                self._add(built)

    @native
    def _take_back(self, state: Word, foundation: Int) -> None:
        height = _height_in(state, foundation)
        if height <= (0 if self.rules & FREE_BASE else 1):
            return
        taken: Word = state - _one_card_on(foundation)
        twin = 1 - foundation
        if self.rules & TO_TWIN and height + _height_in(state, twin) == _RANKS:
            self._add(taken + _one_card_on(twin))
        rank: Word = _next_rank(foundation, height - 1)
        if self.rules & TO_PILE and self._tops(self.anchors, self.free) & beside(rank):
            self._add(taken)

    @native
    def _without(self, state: Word, card: Int) -> Word:
        number: Word = card
        state ^= ONE << card
        if state & GATES_SHUT and self.layout.gates >> card & 1:
            return state ^ GATES_SHUT | number << STATE_BITS
        return state

    @native
    def _add(self, state: Word) -> None:
        self.successors[self.count] = state
        self.count += 1
