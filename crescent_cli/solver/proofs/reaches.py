"""A *reach* is a set of views of one suit: all that its own moves could have made of it.

Equal reaches have one number, and each answer about them is kept. So what a suit does is worked out
once, however the other suits' moves are fitted around it.
"""

from typing import Final

from crescent_cli.native.board import MOST_CARDS, SHUFFLE_STEP, STEP_MASK, source_of
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import (
    WORD_MASK,
    Arena,
    Bool,
    Int,
    Ints,
    Word,
    native,
    native_class,
)
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.queues import Queues
from crescent_cli.solver.proofs.view_graph import EXIT, PILES_AT, VIEW_BYTES, ViewGraph

_MEMBERS_A_VIEW: Final = 24
BYTES_A_VIEW: Final = VIEW_BYTES + 20 + 4 * _MEMBERS_A_VIEW
BYTES_AN_ANSWER: Final = 2 * (16 + TABLE_BYTES_PER_ENTRY) + 24

# The questions whose answers are kept.
_SPREAD: Final = 0
_LEFT: Final = 1
_SHUFFLED: Final = 2
_WITHIN: Final = 3
_KINDS: Final = 4

_NOT_SPREAD: Final = 1 << 16  # in place of the covered piles
_ASKING_TICKS: Final = 6


@native_class
class Reaches:
    """0 is the empty reach. While the graph must pause, any answer may be 0 and means nothing."""

    graph: ViewGraph
    table: KeyTable
    questions: KeyTable
    queues: Queues
    arena: Arena
    answers: Ints  # one more than each
    members: Ints
    used: Int
    room: Int
    # For each reach:
    starts: Ints
    sizes: Ints
    covered: Ints
    exits: Ints  # a bit for each pile in which some view can uncover another suit
    endings: Ints  # those of all its views
    # Of the reach in the making, whose members follow the used ones:
    count: Int
    mark: Int
    marks: Ints  # for each view, like the next two
    parents: Ints
    steps: Ints

    def __init__(self, graph: ViewGraph, answers: Int) -> None:
        views: Int = graph.views.capacity
        self.graph = graph
        self.table = KeyTable(16, answers)
        self.questions = KeyTable(16, answers)
        self.queues = Queues(MOST_CARDS + 1, views)
        self.arena = Arena()
        self.answers = self.arena.ints(self.questions.capacity + 1)
        self.room = min(_MEMBERS_A_VIEW * views, 1 << 30)
        self.members = self.arena.ints(self.room + views + 1)
        self.used = 0
        self.starts = self.arena.ints(self.table.capacity + 1)
        self.sizes = self.arena.ints(self.table.capacity + 1)
        self.covered = self.arena.ints(self.table.capacity + 1)
        self.exits = self.arena.ints(self.table.capacity + 1)
        self.endings = self.arena.ints(self.table.capacity + 1)
        self.count = 0
        self.mark = 0
        self.marks = self.arena.ints(views + 1)
        self.parents = self.arena.ints(views + 1)
        self.steps = self.arena.ints(views + 1)

    @native
    def member(self, reach: Int, number: Int) -> Int:
        return self.members[self.starts[reach] + number]

    @native
    def is_finished(self, reach: Int) -> Bool:
        return not self.graph.sizes[self.member(reach, 0)]

    @native
    def only(self, view: Int) -> Int:
        self._begin()
        self._add(view, 0, 0)
        return self._end(_NOT_SPREAD, 0)

    @native
    def spread(self, reach: Int, covered: Int) -> Int:
        """With all that follows by moves that touch no covered pile and uncover no other suit."""
        if not reach or self.covered[reach] == covered:
            return reach
        question = self._question(_SPREAD, reach, covered, 0)
        if self._is_open(question):
            exits = self.find_spread(reach, covered)
            self._answer(question, self._end(covered, exits))
        return max(self.answers[question] - 1, 0)

    @native
    def left(self, reach: Int, pile: Int) -> Int:
        """Just after the move that uncovers another suit in the pile."""
        question = self._question(_LEFT, reach, pile, 0)
        if self._is_open(question):
            self.find_left(reach, pile)
            self._answer(question, self._end(_NOT_SPREAD, 0))
        return max(self.answers[question] - 1, 0)

    @native
    def shuffled(self, reach: Int, lengths: Int, covers: Int) -> Int:
        """The views whose top stretches have these lengths, just after a shuffle."""
        question = self._question(_SHUFFLED, reach, lengths, covers)
        if self._is_open(question):
            self.find_shuffled(reach, lengths, covers)
            self._answer(question, self._end(_NOT_SPREAD, 0))
        return max(self.answers[question] - 1, 0)

    @native
    def kinds(self, reach: Int) -> Int:
        """One view for each of the lengths that top stretches have in the reach."""
        question = self._question(_KINDS, reach, 0, 0)
        if self._is_open(question):
            self._begin()
            for number in range(self.sizes[reach]):
                view = self.member(reach, number)
                lengths = self.graph.lengths_of(view)
                other: Int = 0
                while other < self.count and self._lengths_at(other) != lengths:
                    other += 1
                if other == self.count:
                    self._add(view, 0, 0)
            self.graph.charge(self.sizes[reach])
            self._answer(question, self._end(_NOT_SPREAD, 0))
        return max(self.answers[question] - 1, 0)

    @native
    def is_within(self, reach: Int, other: Int) -> Bool:
        if self.sizes[reach] >= self.sizes[other]:
            return reach == other
        question = self._question(_WITHIN, reach, other, 0)
        if question and not self.answers[question]:
            self._begin()
            for number in range(self.sizes[other]):
                self.marks[self.member(other, number)] = self.mark
            self.graph.charge(self.sizes[other] // 4)
            self.answers[question] = 1 + self._is_marked(reach)
        return self.answers[question] == 2

    # The next three leave each view that they find with its parent, and the step from there.

    @native
    def find_spread(self, reach: Int, covered: Int) -> Int:
        """Returns the exits. A suit that can be finished needs nothing else, so that ends it."""
        self._begin()
        self.queues.clear()
        for number in range(self.sizes[reach]):
            self._add_to_spread(self.member(reach, number), 0, 0)
        exits: Int = 0
        ticks: Int = 0
        view = self.queues.take_lowest()
        while view and self.graph.sizes[view]:
            move = self.graph.first_move(view)
            while self.graph.moves[move]:
                found: Int = self.graph.moves[move]
                if found >> PILES_AT & covered:
                    pass
                elif found & EXIT:
                    exits |= 1 << source_of(found)
                elif self.graph.targets[move] or self._plays(view, move):
                    self._add_to_spread(self.graph.targets[move], view, found & STEP_MASK)
                else:
                    self.queues.clear()
                move += 1
                ticks += 1
            view = self.queues.take_lowest()
        self.graph.charge(ticks + self.count)
        if view:
            self._begin()
            self._add(view, self.parents[view], self.steps[view])
        return exits

    @native
    def find_left(self, reach: Int, pile: Int) -> None:
        self._begin()
        ticks: Int = 0
        for number in range(self.sizes[reach]):
            view = self.member(reach, number)
            move = self.graph.first_move(view)
            while self.graph.moves[move]:
                found: Int = self.graph.moves[move]
                leaves: Bool = found & EXIT != 0 and source_of(found) == pile
                leaves = leaves and not found >> PILES_AT & self.covered[reach]
                if leaves and (self.graph.targets[move] or self._plays(view, move)):
                    self._add(self.graph.targets[move], view, found & STEP_MASK)
                move += 1
                ticks += 1
        self.graph.charge(ticks // 2)

    @native
    def find_shuffled(self, reach: Int, lengths: Int, covers: Int) -> None:
        self._begin()
        for number in range(self.sizes[reach]):
            view = self.member(reach, number)
            if self.graph.lengths_of(view) == lengths and not self.graph.must_pause():
                self._add(self.graph.shuffled(view, covers), view, SHUFFLE_STEP)
        self.graph.charge(self.sizes[reach] // 2)

    @native
    def _plays(self, view: Int, move: Int) -> Bool:
        return not self.graph.must_pause() and self.graph.play(view, move) != 0

    @native
    def _lengths_at(self, number: Int) -> Int:
        return self.graph.own_lengths[self.members[self.used + number]]

    @native
    def _question(self, kind: Int, reach: Int, first: Int, second: Int) -> Int:
        self.graph.charge(_ASKING_TICKS)
        question = self.questions.enter_pair(kind << 32 | reach, first << 32 | second)
        self.graph.full = self.graph.full or not question
        return question

    @native
    def _is_open(self, question: Int) -> Bool:
        return not self.answers[question] and not self.graph.must_pause()

    @native
    def _answer(self, question: Int, reach: Int) -> None:
        if not self.graph.is_cut_short():
            self.answers[question] = 1 + reach

    @native
    def _begin(self) -> None:
        self.mark += 1
        self.count = 0

    @native
    def _add(self, view: Int, parent: Int, step: Int) -> Bool:
        if self.marks[view] == self.mark or not self.graph.endings[view]:
            return False
        self.marks[view] = self.mark
        self.parents[view] = parent
        self.steps[view] = step
        self.members[self.used + self.count] = view
        self.count += 1
        return True

    @native
    def _add_to_spread(self, view: Int, parent: Int, step: Int) -> None:
        if self._add(view, parent, step):
            self.queues.put(view, self.graph.sizes[view])

    @native
    def _end(self, covered: Int, exits: Int) -> Int:
        """The number of the reach just made. Members are compared, never their sum alone."""
        if not self.count or self.graph.is_cut_short():
            return 0
        total: Word = 0
        endings: Int = 0
        for number in range(self.count):
            view: Int = self.members[self.used + number]
            total = (total + scramble(view)) & WORD_MASK
            endings |= self.graph.endings[view]
        known = self.table.count
        reach = self.table.enter_pair(total, self.count << 32 | covered)
        while 0 < reach <= known and not self._is_marked(reach):
            total = scramble(total + 1)
            reach = self.table.enter_pair(total, self.count << 32 | covered)
        if reach > known:
            self.starts[reach], self.sizes[reach] = self.used, self.count
            self.covered[reach], self.exits[reach], self.endings[reach] = covered, exits, endings
            self.used += self.count
        self.graph.full = self.graph.full or not reach or self.used > self.room
        return reach

    @native
    def _is_marked(self, reach: Int) -> Bool:
        number: Int = 0
        while number < self.sizes[reach] and self.marks[self.member(reach, number)] == self.mark:
            number += 1
        return number == self.sizes[reach]
