"""The nodes of an exhaustion: those still to be followed, and how each was come to.

A node adds nothing to another that has the same frame and, for each suit, all of its views.
"""

from typing import Final

from crescent_cli.native.board import BOARD, CARDS_LEFT, MOST_CARDS, SHUFFLES, SUITS
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    copy_bytes,
    native,
    native_class,
)
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.queues import Queues
from crescent_cli.solver.proofs.reaches import Reaches

NODE_BYTES: Final = BOARD + TABLE_BYTES_PER_ENTRY + 4 * SUITS + 25


@native_class
class Nodes:
    """Nodes count from 1, and 0 is none."""

    reaches: Reaches
    frames: KeyTable
    queues: Queues
    count: Int
    arena: Arena
    latest: Ints  # for each frame: the last of its nodes that are needed
    # For each node:
    frame_of: Ints
    reaches_of: Ints  # one for each suit
    parents: Ints
    events: Ints
    earlier: Ints  # the one before it, of those with its frame
    needless: Bytes

    def __init__(self, reaches: Reaches, shuffles: Int, capacity: Int) -> None:
        self.reaches = reaches
        self.frames = KeyTable(BOARD, capacity)
        places: Int = self.frames.capacity + 2  # the last is for a node that finds no room
        self.queues = Queues((shuffles + 1) * (MOST_CARDS + 1), places)
        self.count = 0
        self.arena = Arena()
        self.latest = self.arena.ints(places)
        self.frame_of = self.arena.ints(places)
        self.reaches_of = self.arena.ints(SUITS * places)
        self.parents = self.arena.ints(places)
        self.events = self.arena.ints(places)
        self.earlier = self.arena.ints(places)
        self.needless = self.arena.bytes(places)

    @native
    def reach(self, node: Int, suit: Int) -> Int:
        return self.reaches_of[SUITS * node + suit]

    @native
    def size(self, node: Int, suit: Int) -> Int:
        return self.reaches.sizes[self.reach(node, suit)]

    @native
    def load_frame(self, node: Int, frame: Bytes) -> None:
        copy_bytes(frame, 0, self.frames.keys, self.frame_of[node] * BOARD, BOARD)

    @native
    def add(self, frame: Bytes, reaches: Ints, parent: Int, event: Int) -> Int:
        """The new node, or 0 if it adds nothing or there is no room."""
        if self.count == self.frames.capacity:
            self.reaches.graph.full = True
            return 0
        node = self.count + 1
        for suit in range(SUITS):
            self.reaches_of[SUITS * node + suit] = reaches[suit]
        entry = self.frames.enter(frame)
        other: Int = self.latest[entry]
        while other:
            if self._is_within(node, other):
                return 0
            other = self.earlier[other]
        self.count = node
        self.frame_of[node], self.parents[node], self.events[node] = entry, parent, event
        self.earlier[node], self.latest[entry] = self.latest[entry], node
        self._drop_those_within(node)
        self.put_back(node)
        return node

    @native
    def put_back(self, node: Int) -> None:
        """Each exit and each shuffle lowers a node's rank."""
        at: Int = self.frame_of[node] * BOARD
        shuffles: Int = self.frames.keys[at + SHUFFLES]
        self.queues.put(node, shuffles * (MOST_CARDS + 1) + self.frames.keys[at + CARDS_LEFT])

    @native
    def take(self, latest_first: Bool) -> Int:
        while True:
            node: Int = self.queues.take_lowest() if latest_first else self.queues.take_highest()
            if not self.needless[node]:
                return node

    @native
    def _drop_those_within(self, node: Int) -> None:
        last = node
        while self.earlier[last]:
            other: Int = self.earlier[last]
            if self._is_within(other, node):
                self.needless[other] = True
                self.earlier[last] = self.earlier[other]
            else:
                last = other

    @native
    def _is_within(self, node: Int, other: Int) -> Bool:
        self.reaches.graph.charge(1)
        for suit in range(SUITS):
            if self.size(node, suit) > self.size(other, suit):
                return False
        suit = 0
        while suit < SUITS and self.reaches.is_within(
            self.reach(node, suit), self.reach(other, suit)
        ):
            suit += 1
        return suit == SUITS
