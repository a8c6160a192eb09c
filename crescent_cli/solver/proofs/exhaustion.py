"""Visits every position that can be reached, and goes no further from those that are refuted.

The order cannot change a verdict. The tidiest positions come first, and the oldest among equals,
so that a win is met early and by a short line.
"""

from typing import Final

from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import Arena, Bool, Int, Ints, native, native_class, without_gil
from crescent_cli.solver.proofs.board import SHUFFLE_MOVE, Board
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.oracle import Oracle
from crescent_cli.solver.proofs.refuter import Refuter
from crescent_cli.solver.proofs.turns import ALL_SUITS, BETWEEN_TURNS, suits_to_play, turn_after

NOT_YET: Final = 0
LOST: Final = 1
WON: Final = 2
OUT_OF_MEMORY: Final = 3

_START: Final = 1  # the entry of the position to decide
_SHUFFLE_COST: Final = 4  # in the order of visits, as so much disorder
_QUEUES: Final = 2 * 104 + 99 * _SHUFFLE_COST + 1
_PATH_BYTES_PER_ENTRY: Final = 12
_WORTH_REFUTING: Final = 1 << 16  # a flag beside a move
_LARGEST_BUDGET: Final = 1 << 26


@native_class
class Exhaustion:
    allowance: Allowance
    board: Board
    refuter: Refuter
    positions: KeyTable
    turns: Bool
    shuffles: Int
    arena: Arena
    # For each position: where it was reached from, by which move, and the next in its queue.
    parents: Ints
    moves: Ints
    behind: Ints
    # The positions still to be visited, in one queue for each degree of disorder.
    fronts: Ints
    backs: Ints
    queue: Int  # no queue before this one holds any
    full: Bool

    def __init__(
        self,
        start: bytes,
        freedoms: tuple[bool, bool, bool],
        meter: Meter,
        memory: Int,
        *,
        last_card: Bool,
        one_suit: Bool,
        deadlock: Bool,
        last_shuffle: Bool,
        loose_bottoms: Bool,
        widening: Bool,
        turns: Bool,
    ) -> None:
        self.allowance = Allowance(meter)
        self.board = Board(start, *freedoms)
        oracle = Oracle(self.board, self.allowance, memory // 4, loose_bottoms, widening)
        self.refuter = Refuter(
            self.board, oracle, self.allowance, last_card, one_suit, deadlock, last_shuffle
        )
        entry_bytes = self.board.width + TABLE_BYTES_PER_ENTRY + _PATH_BYTES_PER_ENTRY
        self.positions = KeyTable(self.board.width, max(memory // 4 * 3 // entry_bytes, 1))
        self.turns = turns
        self.shuffles = self.board.shuffles()
        self.arena = Arena()
        self.parents = self.arena.ints(self.positions.capacity + 1)
        self.moves = self.arena.ints(self.positions.capacity + 1)
        self.behind = self.arena.ints(self.positions.capacity + 1)
        self.fronts = self.arena.ints(_QUEUES)
        self.backs = self.arena.ints(_QUEUES)
        self.queue = 0
        self.full = False
        self._enqueue(self.positions.enter(self.board.cells), self.board.disorder_after())

    def run(self, states: Int) -> int:
        """Goes on for about so many states, and returns NOT_YET, LOST, WON or OUT_OF_MEMORY."""
        status: Int
        with without_gil:
            status = self._run(states)
        return status

    def line(self) -> list[int]:
        """The winning moves, once `run` has returned WON."""
        line = []
        entry: Int = self.fronts[self.queue]
        while entry != _START:
            line.append(self.moves[entry] & _WORTH_REFUTING - 1)
            entry = self.parents[entry]
        return line[::-1]

    @native
    def _run(self, states: Int) -> Int:
        # Most losses are proved at the start, so each call tries that again, and harder.
        self.allowance.grant(states - states // 4)
        self._load(_START)
        if self.refuter.refutes(min(states // 16, _LARGEST_BUDGET)):
            return LOST
        self.allowance.limit += states // 4
        return self._visit(min(states // 64, _LARGEST_BUDGET))

    @native
    def _visit(self, budget: Int) -> Int:
        while not self.full:
            while self.queue < _QUEUES and not self.fronts[self.queue]:
                self.queue += 1
            if self.queue == _QUEUES:
                return LOST
            entry: Int = self.fronts[self.queue]
            self._load(entry)
            if self.board.is_won():
                return WON
            if self.allowance.over():
                return NOT_YET
            refuted: Bool = False
            if self.moves[entry] & _WORTH_REFUTING:
                refuted = self.refuter.refutes(budget)
            if not refuted and self.allowance.over():
                return NOT_YET  # the next call takes it up again
            self.allowance.spend(1)
            self.fronts[self.queue] = self.behind[entry]
            if not refuted:
                self._expand(entry)
        return OUT_OF_MEMORY

    @native
    def _expand(self, parent: Int) -> None:
        suits: Int = suits_to_play(self.board) if self.turns else ALL_SUITS
        count = self.board.list_moves(suits)
        self.allowance.spend(count // 4)
        for index in range(count):
            move: Int = self.board.moves[index]
            turn: Int = turn_after(self.board, suits, move) if self.turns else BETWEEN_TURNS
            self.board.try_move(move, turn)
            known = self.positions.count
            entry = self.positions.enter(self.board.after)
            if not entry:
                self.full = True
            elif entry > known:
                used = self.shuffles - self.board.shuffles() + (1 if move == SHUFFLE_MOVE else 0)
                queue = self.board.disorder_after() + _SHUFFLE_COST * used
                if self.board.is_final(move):
                    move |= _WORTH_REFUTING
                self.parents[entry] = parent
                self.moves[entry] = move
                self._enqueue(entry, queue)

    @native
    def _enqueue(self, entry: Int, queue: Int) -> None:
        if self.fronts[queue]:
            self.behind[self.backs[queue]] = entry
        else:
            self.fronts[queue] = entry
        self.backs[queue] = entry
        self.queue = min(self.queue, queue)

    @native
    def _load(self, entry: Int) -> None:
        self.board.load(self.positions.keys, entry * self.positions.width)
