"""Follows every line of play with the suits apart, so that their choices do not multiply.

A card lands only on its own suit. So a move matters to other suits only if it is an *exit*, which
uncovers one of them. A *node* is a frame and a reach for each suit. It stands for all the positions
made of one view from each reach, and exits and shuffles lead from node to node.

Where empty piles may be filled, suits are not apart: the first view is then the whole board, and
the frame is empty.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    PILES,
    SHUFFLE_STEP,
    SHUFFLES,
    SPARE,
    SUITS,
    play_step,
    take_card,
    top_of,
)
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    bytes_of,
    copy_bytes,
    native,
    native_class,
)
from crescent_cli.solver.proofs.ending_order import frame_lacks_ending_order
from crescent_cli.solver.proofs.legal_steps import ALL_SUITS
from crescent_cli.solver.proofs.nodes import NODE_BYTES, Nodes
from crescent_cli.solver.proofs.reaches import BYTES_A_VIEW, BYTES_AN_ANSWER, Reaches
from crescent_cli.solver.proofs.refuter import Refuter
from crescent_cli.solver.proofs.switches import APART
from crescent_cli.solver.proofs.view_graph import ViewGraph
from crescent_cli.solver.proofs.views import (
    covered_piles,
    lengthen_tops,
    make_frame,
    make_view,
    thin,
    write_covers,
)

NOT_YET: Final = 0
LOST: Final = 1
WON: Final = 2
OUT_OF_MEMORY: Final = 3

_BY_SHUFFLE: Final = PILES  # what led to a node, if not an exit from a pile
_FRAME_TICKS: Final = 40


@native_class
class Exhaustion:
    prunings: Int
    graph: ViewGraph
    reaches: Reaches
    nodes: Nodes
    arena: Arena
    start: Bytes
    frame: Bytes  # of the node in hand
    after: Bytes  # of the node in the making, as are the next four, by suit
    following: Ints
    endings: Ints
    lengths: Ints
    covers: Ints
    kinds: Ints
    winner: Int

    def __init__(self, start: bytes, refuter: Refuter, memory: Int, prunings: Int) -> None:
        self.prunings = prunings
        self.graph = ViewGraph(refuter, memory // 2 // BYTES_A_VIEW, prunings)
        self.reaches = Reaches(self.graph, memory // 6 // BYTES_AN_ANSWER)
        self.nodes = Nodes(self.reaches, start[SHUFFLES], memory // 3 // NODE_BYTES)
        self.arena = Arena()
        self.start = self.arena.bytes(BOARD)
        copy_bytes(self.start, 0, bytes_of(start), 0, BOARD)
        self.frame = self.arena.bytes(BOARD)
        self.after = self.arena.bytes(BOARD)
        self.following = self.arena.ints(SUITS)
        self.endings = self.arena.ints(SUITS)
        self.lengths = self.arena.ints(SUITS)
        self.covers = self.arena.ints(SUITS)
        self.kinds = self.arena.ints(SUITS)
        self.winner = 0

    def line(self) -> list[int]:
        """The winning steps, once `visit` has returned WON. They are traced from the end."""
        self.graph.is_retracing = True
        line: list[int] = []
        views = [self.reaches.member(self.nodes.reach(self.winner, s), 0) for s in range(SUITS)]
        node: Int = self.winner
        while node:
            lead: list[int] = []
            for suit in range(SUITS):
                views[suit] = self._trace(node, suit, views[suit], line, lead)
            line += lead[:1]
            node = self.nodes.parents[node]
        return line[::-1]

    def _trace(self, node: Int, suit: Int, view: Int, line: list[int], lead: list[int]) -> Int:
        """Finds again how the suit came to a view of the node, and returns the view before that."""
        parent: Int = self.nodes.parents[node]
        source: Int = self._source(node, suit)
        self.reaches.find_spread(source, self.reaches.covered[self.nodes.reach(node, suit)])
        while self.reaches.parents[view]:
            line.append(self.reaches.steps[view])
            view = self.reaches.parents[view]
        if not parent or source == self.nodes.reach(parent, suit):
            return view
        before: Int = self.nodes.reach(parent, suit)
        if self.nodes.events[node] < _BY_SHUFFLE:
            self.reaches.find_left(before, self.nodes.events[node])
        else:
            self.reaches.find_shuffled(before, self.lengths[suit], self.covers[suit])
        lead.append(self.reaches.steps[view])
        return self.reaches.parents[view]

    @native
    def _source(self, node: Int, suit: Int) -> Int:
        """The suit's reach in a node, before it was spread."""
        parent: Int = self.nodes.parents[node]
        if not parent:
            return self._first_reach(suit)
        before: Int = self.nodes.reach(parent, suit)
        event: Int = self.nodes.events[node]
        self.nodes.load_frame(parent, self.frame)
        if event >= _BY_SHUFFLE:
            self._count_choices(parent)
            self._choose_lengths(event - _BY_SHUFFLE)
            return self.reaches.shuffled(before, self.lengths[suit], self.covers[suit])
        leaves: Bool = top_of(self.frame, 0, event) >> 4 == suit
        return self.reaches.left(before, event) if leaves else before

    @native
    def visit(self, latest_first: Bool) -> Int:
        """Follows nodes while the allowance lasts. The order cannot change a verdict."""
        self.graph.paused = False
        if not self.nodes.count:
            self._add_first_node()
        while not self.winner and not self.graph.must_pause():
            node = self.nodes.take(latest_first)
            if not node:
                return LOST
            self.nodes.load_frame(node, self.frame)
            for pile in range(PILES):
                self._follow_exit(node, pile)
            if self.frame[SHUFFLES]:
                self._follow_shuffles(node)
            if self.graph.is_cut_short():
                self.nodes.put_back(node)
        return WON if self.winner else OUT_OF_MEMORY if self.graph.full else NOT_YET

    @native
    def _add_first_node(self) -> None:
        for suit in range(SUITS):
            self.following[suit] = self._first_reach(suit)
        copy_bytes(self.after, 0, self.start, 0, BOARD)
        if not self.prunings & APART:
            make_view(self.after, 0)
        make_frame(self.after)
        self._add_node(0, 0)

    @native
    def _first_reach(self, suit: Int) -> Int:
        suits: Int = 1 << suit if self.prunings & APART else 0 if suit else ALL_SUITS
        copy_bytes(self.graph.view, 0, self.start, 0, BOARD)
        make_view(self.graph.view, suits)
        self.graph.view[SPARE] = suits
        return self.reaches.only(self.graph.enter(False))

    @native
    def _follow_exit(self, node: Int, pile: Int) -> None:
        card = top_of(self.frame, 0, pile)
        if not card or not self.reaches.exits[self.nodes.reach(node, card >> 4)] >> pile & 1:
            return
        for suit in range(SUITS):
            self.following[suit] = self.nodes.reach(node, suit)
        self.following[card >> 4] = self.reaches.left(self.following[card >> 4], pile)
        copy_bytes(self.after, 0, self.frame, 0, BOARD)
        take_card(self.after, 0, pile)
        thin(self.after, True)
        self._add_node(node, pile)

    @native
    def _follow_shuffles(self, node: Int) -> None:
        """One for each choice of the lengths of the top stretches."""
        for choice in range(self._count_choices(node)):
            if self.graph.must_pause():
                return
            self._choose_lengths(choice)
            if self._shuffle_reaches(node):
                play_step(self.after, 0, SHUFFLE_STEP)
                thin(self.after, True)
                self._add_node(node, _BY_SHUFFLE + choice)

    @native
    def _count_choices(self, node: Int) -> Int:
        choices: Int = 1
        for suit in range(SUITS):
            self.kinds[suit] = self.reaches.kinds(self.nodes.reach(node, suit))
            choices *= self.reaches.sizes[self.kinds[suit]]
        return choices

    @native
    def _choose_lengths(self, choice: Int) -> None:
        self.graph.charge(_FRAME_TICKS)
        copy_bytes(self.after, 0, self.frame, 0, BOARD)
        for suit in range(SUITS):
            count: Int = self.reaches.sizes[self.kinds[suit]]
            view = self.reaches.member(self.kinds[suit], choice % count)
            choice //= count
            self.lengths[suit] = self.graph.lengths_of(view)
            self.graph.load_lengths(self.lengths[suit])
            lengthen_tops(self.after, suit, self.graph.counts)
        for suit in range(SUITS):
            write_covers(self.graph.counts, self.after, suit)
            self.covers[suit] = self.graph.enter_lengths()

    @native
    def _shuffle_reaches(self, node: Int) -> Bool:
        """Whether no suit is lost by it. The smallest reach is the cheapest to ask."""
        waiting: Int = ALL_SUITS
        while waiting:
            smallest: Int = -1
            for suit in range(SUITS):
                if waiting >> suit & 1 and (
                    smallest < 0 or self.nodes.size(node, suit) < self.nodes.size(node, smallest)
                ):
                    smallest = suit
            waiting ^= 1 << smallest
            self.following[smallest] = self.reaches.shuffled(
                self.nodes.reach(node, smallest), self.lengths[smallest], self.covers[smallest]
            )
            if not self.following[smallest]:
                return False
        return True

    @native
    def _add_node(self, parent: Int, event: Int) -> None:
        """From `after` and `following`, unless it is lost."""
        self.graph.charge(_FRAME_TICKS)
        for suit in range(SUITS):
            self.endings[suit] = self.reaches.endings[self.following[suit]]
            if not self.following[suit]:
                return
        if frame_lacks_ending_order(self.after, self.endings):
            return
        finished: Bool = True
        for suit in range(SUITS):
            reach = self.reaches.spread(self.following[suit], covered_piles(self.after, suit))
            if not reach:
                return
            self.following[suit] = reach
            finished = finished and self.reaches.is_finished(reach)
        node = self.nodes.add(self.after, self.following, parent, event)
        if finished and not self.winner:
            self.winner = node
