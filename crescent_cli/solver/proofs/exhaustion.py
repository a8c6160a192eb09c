"""Visits every position that can be reached, and goes no further from those that are refuted.

The order cannot change a verdict. The tidiest positions come first, and the oldest among equals,
so that a win is met early and by a short line.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    PILES,
    PLACES,
    RULES,
    SHUFFLES,
    SPARE,
    STARTS,
    STEP_MASK,
    adjacent,
    play_step,
)
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    copy_bytes,
    native,
    native_class,
    without_gil,
)
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.legal_steps import MOST_LEGAL_STEPS, list_legal_steps, may_lose
from crescent_cli.solver.proofs.outlines import Outlines
from crescent_cli.solver.proofs.refuter import Refuter
from crescent_cli.solver.proofs.suit_turns import ALL_SUITS, suits_to_play, turn_after
from crescent_cli.solver.proofs.switches import DEADLOCK, ONE_SUIT, TURNS, WALLS

NOT_YET: Final = 0
LOST: Final = 1
WON: Final = 2
OUT_OF_MEMORY: Final = 3

# An exhaustion this early and this wide hardly ever ends, so it leaves most of its states unspent.
_MANY_CARDS: Final = 88
_MANY_POSITIONS: Final = 2000

_START: Final = 1  # the entry of the position to decide
_SHUFFLE_COST: Final = 4  # in the order of visits, as so much disorder
_QUEUES: Final = 2 * 104 + 99 * _SHUFFLE_COST + 1
_PATH_BYTES_PER_ENTRY: Final = 12
_WORTH_REFUTING: Final = 1 << 16  # a flag beside a step
_LARGEST_BUDGET: Final = 1 << 26


@native
def _disorder(board: Bytes) -> Int:
    """One for each card in the piles, and one more if it is not on a neighbour."""
    disorder: Int = 2 * board[CARDS_LEFT]
    for pile in range(PILES):
        for index in range(board[STARTS + pile] + 1, board[PLACES + pile]):
            disorder -= adjacent(board[index], board[index - 1])
    return disorder


@native_class
class Exhaustion:
    allowance: Allowance
    board: Bytes
    outlines: Outlines
    positions: KeyTable
    prunings: Int
    shuffles: Int
    arena: Arena
    after: Bytes
    legal: Ints
    # For each position: where it was reached from, by which step, and the next in its queue.
    parents: Ints
    steps: Ints
    behind: Ints
    # The positions still to be visited, in one queue for each degree of disorder.
    fronts: Ints
    backs: Ints
    queue: Int  # no queue before this one holds any
    full: Bool

    def __init__(self, start: bytes, meter: Meter, memory: Int, prunings: Int) -> None:
        self.allowance = Allowance(meter)
        refuter = Refuter(start[RULES], self.allowance, memory // 4, prunings)
        self.outlines = Outlines(refuter, memory // 8)
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        for index in range(BOARD):
            self.board[index] = start[index]
        entry_bytes = BOARD + TABLE_BYTES_PER_ENTRY + _PATH_BYTES_PER_ENTRY
        self.positions = KeyTable(BOARD, max(memory // 8 * 5 // entry_bytes, 1))
        self.prunings = prunings
        self.shuffles = start[SHUFFLES]
        self.after = self.arena.bytes(BOARD)
        self.legal = self.arena.ints(MOST_LEGAL_STEPS)
        self.parents = self.arena.ints(self.positions.capacity + 1)
        self.steps = self.arena.ints(self.positions.capacity + 1)
        self.behind = self.arena.ints(self.positions.capacity + 1)
        self.fronts = self.arena.ints(_QUEUES)
        self.backs = self.arena.ints(_QUEUES)
        self.queue = 0
        self.full = False
        self._enqueue(self.positions.enter(self.board), _disorder(self.board))

    def run(self, states: Int) -> int:
        """Goes on for about so many states, and returns NOT_YET, LOST, WON or OUT_OF_MEMORY."""
        status: Int
        with without_gil:
            status = self._run(states)
        return status

    def line(self) -> list[int]:
        """The winning steps, once `run` has returned WON."""
        line = []
        entry: Int = self.fronts[self.queue]
        while entry != _START:
            line.append(self.steps[entry] & STEP_MASK)
            entry = self.parents[entry]
        return line[::-1]

    @native
    def _run(self, states: Int) -> Int:
        # Most losses are proved at the start, so each call tries that again, and harder.
        self.allowance.grant(states - states // 4)
        self._load(_START)
        if self.outlines.refutes(self.board, self.prunings, min(states // 16, _LARGEST_BUDGET)):
            return LOST
        self.allowance.limit += states // 4
        if self.board[CARDS_LEFT] > _MANY_CARDS and self.positions.count > _MANY_POSITIONS:
            self.allowance.grant(states // 8)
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
            if not self.board[CARDS_LEFT]:
                return WON
            if self.allowance.over():
                return NOT_YET
            refuted: Bool = False
            if self.steps[entry] & _WORTH_REFUTING:
                refuted = self.outlines.refutes(self.board, self._worth_trying(), budget)
            if not refuted and self.allowance.over():
                return NOT_YET  # the next call takes it up again
            self.allowance.spend(1)
            self.fronts[self.queue] = self.behind[entry]
            if not refuted:
                self._expand(entry)
        return OUT_OF_MEMORY

    @native
    def _worth_trying(self) -> Int:
        """The more shuffles are left, the more the arguments cost and the less they prove."""
        shuffles: Int = self.board[SHUFFLES]
        skipped: Int = DEADLOCK if shuffles > 1 else 0
        if shuffles > 2:
            skipped |= WALLS | ONE_SUIT
        return self.prunings ^ self.prunings & skipped

    @native
    def _expand(self, parent: Int) -> None:
        suits: Int = suits_to_play(self.board) if self.prunings & TURNS else ALL_SUITS
        count = list_legal_steps(self.board, suits, self.legal)
        self.allowance.spend(count // 4)
        for index in range(count):
            step: Int = self.legal[index]
            copy_bytes(self.after, 0, self.board, 0, BOARD)
            play_step(self.after, 0, step)
            if self.prunings & TURNS:
                self.after[SPARE] = turn_after(self.board, suits, step)
            known = self.positions.count
            entry = self.positions.enter(self.after)
            if not entry:
                self.full = True
            elif entry > known:
                self.parents[entry] = parent
                self.steps[entry] = step | _WORTH_REFUTING if may_lose(self.board, step) else step
                used = self.shuffles - self.after[SHUFFLES]
                self._enqueue(entry, _disorder(self.after) + _SHUFFLE_COST * used)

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
        copy_bytes(self.board, 0, self.positions.keys, entry * BOARD, BOARD)
