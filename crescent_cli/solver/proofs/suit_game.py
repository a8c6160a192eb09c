"""The game of one suit, relaxed so that it is small and yet can follow any real line of play.

A state holds the round, the heights of the foundations, and the fixed cards that have not moved.
The suit's other uncovered cards are *free*, and where they lie is forgotten: a move is allowed if
it is legal in some arrangement of them on the *anchors*, which are the uncovered fixed cards and
any free cards in *slots*. A slot holds any card of its rank. There are three kinds:

- a *loose* fixed card leaves one behind. It loses nothing by moving, so it moves as soon as it can;
- a shuffle makes one for each *heir*: a free card that may lie right on a pile's bottom card;
- where kings fill empty piles, both kings have one from the start.

Why no win is missed. Follow a real line, and keep a state with the same round and heights, whose
fixed cards are those that really have not moved, less some loose ones.

1. What covers or pins a card here really lies above it. Cards that have not moved keep their order,
   but that each shuffle puts the lowest on top; walls, and gates while shut, have not moved.
2. The real piles are an arrangement. A free card lies on a neighbour, unless it is a loose card
   that left early, a king that filled a pile, or has had its neighbour taken from under it by a
   shuffle. That neighbour was the bottom card: a fixed card that so many shuffles can bring there,
   with all that was dealt above it gone, or else a card in a slot. So each of these has a slot.
3. So a real shuffle, move to or from a foundation, or move of a card that the state has as fixed,
   is allowed here. Any other real move, or any move of a loose card here, keeps the two in step.
"""

from typing import Final

from crescent_cli.native.board import FILL_KING, FREE_BASE, TO_PILE, TO_TWIN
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
    KING,
    RANKS,
    Arrangements,
    bag_of,
    beside,
    cards_off_foundations,
    one_more,
    ranks_in,
)
from crescent_cli.solver.proofs.suit_layout import (
    FIXED_CARDS,
    GATES_SHUT,
    MOST_FIXED,
    WALLED,
    SuitLayout,
)
from crescent_cli.solver.proofs.suit_task import (
    CAN_OPEN,
    CAN_WIN,
    DEADLINE_AT,
    DOWN_AT,
    GOAL_AT,
    UP_AT,
)

# A state: FIXED_CARDS, WALLED, GATES_SHUT, four bits for each height, two for the round, and the
# bag of the slots that are not a loose card's.
_HEIGHTS_AT: Final = 28
_ROUND_AT: Final = 36
_HEIRS_AT: Final = 38
MOST_SUCCESSORS: Final = 32
_UPWARD: Final = 0  # the suit's two foundations
_DOWNWARD: Final = 1


@native
def _next_rank(foundation: Int, height: Int) -> Word:
    return bag_of(height if foundation == _UPWARD else RANKS - 1 - height)


@native
def _one_card_on(foundation: Int) -> Word:
    return ONE << _HEIGHTS_AT + 4 * foundation


@native
def _height_in(state: Word, foundation: Int) -> Int:
    return state >> _HEIGHTS_AT + 4 * foundation & 15


@native_class
class SuitGame:
    rules: Int
    fillers: Word  # the ranks that an empty pile takes
    layout: SuitLayout
    arrangements: Arrangements
    goal: Int
    deadline: Int
    start: Word
    loose: Word
    arena: Arena
    successors: Words
    count: Int
    # Of the state being expanded:
    now: Int
    anchors: Word
    free: Word
    movable: Word
    slots: Word

    def __init__(self, rules: Int, loose_bottoms: Bool) -> None:
        self.rules = rules
        self.fillers = KING if rules & FILL_KING else 0
        self.layout = SuitLayout(loose_bottoms)
        self.arrangements = Arrangements()
        self.arena = Arena()
        self.successors = self.arena.words(MOST_SUCCESSORS)

    @native
    def set_up(self, task: Bytes) -> None:
        self.layout.read(task)
        self.goal = task[GOAL_AT]
        self.deadline = task[DEADLINE_AT]
        self.loose = self.layout.bottoms
        self.start = self.layout.cards | WALLED | 2 * self.fillers << _HEIRS_AT
        self.start += task[UP_AT] * _one_card_on(_UPWARD) + task[DOWN_AT] * _one_card_on(_DOWNWARD)
        if self.goal != CAN_WIN:
            self.start |= GATES_SHUT

    @native
    def is_goal(self, state: Word) -> Bool:
        if self.goal == CAN_OPEN:
            return not state & GATES_SHUT
        return _height_in(state, _UPWARD) + _height_in(state, _DOWNWARD) == 2 * RANKS

    @native
    def expand(self, state: Word) -> Int:
        """Fills `successors`, the most promising first, and returns their number."""
        self.count = 0
        self._survey(state)
        if self.movable & self.layout.bottoms:
            # To put a card straight into its slot is only one more freedom.
            self._add(state ^ self.movable & self.layout.bottoms)
            return 1
        self._count_slots(state)
        self._lift(state, self.movable & self.loose)
        if self.count:
            return 1
        for foundation in range(2):
            self._build(state, foundation)
        self._lift(state, self.movable ^ self.movable & self.loose)
        if self.now < (self.deadline if state & GATES_SHUT else self.layout.shuffles):
            self._shuffle(state)
        if self.rules & (TO_TWIN | TO_PILE):
            for foundation in range(2):
                self._take_back(state, foundation)
        return self.count

    @native
    def _survey(self, state: Word) -> None:
        """Finds the fixed anchors, those of them that may move, and the free cards."""
        self.now = state >> _ROUND_AT & 3
        row = self.now * MOST_FIXED
        free: Word = cards_off_foundations(_height_in(state, _UPWARD), _height_in(state, _DOWNWARD))
        anchors: Word = 0
        movable: Word = 0
        cards: Word = state & FIXED_CARDS
        while cards:
            card = lowest_bit(cards)
            cards &= cards - ONE
            free -= self.layout.ranks[card]
            if state & self.layout.covers[row + card]:
                free -= self.layout.runs[card]
            else:
                anchors += self.layout.ranks[card]
                if not state & self.layout.pins[row + card]:
                    movable |= ONE << card
        self.free = free
        self.anchors = anchors
        self.movable = movable

    @native
    def _count_slots(self, state: Word) -> None:
        slots: Word = state >> _HEIRS_AT
        cards: Word = self.loose ^ self.loose & state
        while cards:
            slots = one_more(slots, self.layout.ranks[lowest_bit(cards)])
            cards &= cards - ONE
        self.slots = slots

    @native
    def _tops(self, anchors: Word, free: Word) -> Word:
        """Slots are always filled: to cut a stack there keeps its top card, and bares another."""
        second_slots: Word = self.slots >> 1 & EVERY_RANK
        slotted: Word = (ranks_in(self.slots) & ranks_in(free)) + (second_slots & free >> 1)
        return self.arrangements.tops(anchors + slotted, free - slotted)

    @native
    def _can_land(self, rank: Word, anchors: Word) -> Bool:
        return rank & self.fillers != 0 or self._tops(anchors, self.free) & beside(rank) != 0

    @native
    def _lift(self, state: Word, cards: Word) -> None:
        """Moves of these fixed cards to another pile."""
        wanted: Word = beside(ranks_in(self.anchors + self.free)) | self.fillers
        while cards:
            card = lowest_bit(cards)
            cards &= cards - ONE
            rank: Word = self.layout.ranks[card]
            if rank & wanted and self._can_land(rank, self.anchors - rank):
                self._add(self._without(state, card))

    @native
    def _build(self, state: Word, foundation: Int) -> None:
        height = _height_in(state, foundation)
        if height == RANKS:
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
            if tops and (rank & ranks_in(self.slots) or tops & beside(rank)):
                self._add(built)

    @native
    def _shuffle(self, state: Word) -> None:
        free: Word = ranks_in(self.free)
        before: Word = state >> _HEIRS_AT
        next_in_line: Word = beside(ranks_in(before)) & free
        heirs: Word = one_more(one_more(before, next_in_line), next_in_line)
        cards: Word = (state | self.loose) & FIXED_CARDS
        while cards:
            card = lowest_bit(cards)
            cards &= cards - ONE
            if not state & self.layout.guards[self.now * MOST_FIXED + card]:
                heirs = one_more(heirs, beside(self.layout.ranks[card]) & free)
        self._add(state + (ONE << _ROUND_AT) + (heirs - before << _HEIRS_AT))

    @native
    def _take_back(self, state: Word, foundation: Int) -> None:
        height = _height_in(state, foundation)
        if height <= (0 if self.rules & FREE_BASE else 1):
            return
        taken: Word = state - _one_card_on(foundation)
        twin = 1 - foundation
        if self.rules & TO_TWIN and height + _height_in(state, twin) == RANKS:
            self._add(taken + _one_card_on(twin))
        rank: Word = _next_rank(foundation, height - 1)
        if self.rules & TO_PILE and self._can_land(rank, self.anchors):
            self._add(taken)

    @native
    def _without(self, state: Word, card: Int) -> Word:
        state ^= ONE << card
        return state ^ state & GATES_SHUT if self.layout.gates >> card & 1 else state

    @native
    def _add(self, state: Word) -> None:
        self.successors[self.count] = state
        self.count += 1
