"""The views that have been met, and the moves between them. Each move is played once at most."""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    PILES,
    SPARE,
    STEP_MASK,
    SUITS,
    play_step,
    source_of,
    target_of,
)
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Words,
    copy_bytes,
    native,
    native_class,
)
from crescent_cli.solver.proofs.ending_order import ENDS_FREELY, endings_of
from crescent_cli.solver.proofs.key_table import TABLE_BYTES_PER_ENTRY, KeyTable
from crescent_cli.solver.proofs.legal_steps import MOST_LEGAL_STEPS, list_card_steps, may_lose
from crescent_cli.solver.proofs.refuter import Refuter
from crescent_cli.solver.proofs.switches import APART, ENDING_ORDER, ONE_SUIT
from crescent_cli.solver.proofs.views import is_exit, shuffle_view, thin, write_lengths

# Beside its step, a move has this flag, and a bit for each pile that it needs uncovered.
EXIT: Final = 1 << 15
PILES_AT: Final = 16

_MOVES_A_VIEW: Final = 12
VIEW_BYTES: Final = BOARD + TABLE_BYTES_PER_ENTRY + 17 + 12 * _MOVES_A_VIEW

TICKS_A_STATE: Final = 64
_PLAYING_TICKS: Final = 20

# Searching a suit's relaxed game pays only where it often fails, so it lives on a credit of states:
# one for each new view, and more for each that it refutes.
_FIRST_CREDIT: Final = 5000
_REWARD: Final = 500
_SEARCH_BUDGET: Final = 128
_NO_LIMIT: Final = 1 << 30


@native_class
class ViewGraph:
    """A view is known by its entry. Its spare byte has a bit for each suit that it shows."""

    refuter: Refuter
    allowance: Allowance
    prunings: Int
    views: KeyTable
    lengths: KeyTable  # of top stretches, and of covers
    arena: Arena
    view: Bytes
    counts: Bytes
    legal: Ints
    # For each view:
    endings: Ints  # as `endings_of` gives them; none if the view is refuted
    sizes: Bytes
    firsts: Ints  # its first move, or 0 if they are not listed yet; a 0 ends them
    own_lengths: Ints
    # For each move:
    moves: Words
    targets: Ints
    move_count: Int
    credit: Int
    ticks: Int
    full: Bool
    paused: Bool  # some work was cut short, and what is in hand is void
    is_retracing: Bool  # nothing new will be met, so nothing may cut it short

    def __init__(self, refuter: Refuter, capacity: Int, prunings: Int) -> None:
        self.refuter = refuter
        self.allowance = refuter.allowance
        self.prunings = prunings
        self.views = KeyTable(BOARD, capacity)
        self.lengths = KeyTable(PILES, capacity // 8 + 16)
        self.arena = Arena()
        self.view = self.arena.bytes(BOARD)
        self.counts = self.arena.bytes(PILES)
        self.legal = self.arena.ints(MOST_LEGAL_STEPS)
        self.endings = self.arena.ints(capacity + 1)
        self.sizes = self.arena.bytes(capacity + 1)
        self.firsts = self.arena.ints(capacity + 1)
        self.own_lengths = self.arena.ints(capacity + 1)
        self.moves = self.arena.words(_MOVES_A_VIEW * capacity + 1)
        self.targets = self.arena.ints(_MOVES_A_VIEW * capacity + 1)
        self.move_count = 1
        self.credit = _FIRST_CREDIT
        self.ticks = 0
        self.full = False
        self.paused = False
        self.is_retracing = False

    @native
    def charge(self, ticks: Int) -> None:
        self.ticks += ticks
        self.allowance.spend(self.ticks // TICKS_A_STATE)
        self.ticks %= TICKS_A_STATE

    @native
    def is_cut_short(self) -> Bool:
        return (self.paused or self.full) and not self.is_retracing

    @native
    def must_pause(self) -> Bool:
        self.paused = self.paused or self.full or self.allowance.over()
        return self.is_cut_short()

    @native
    def enter(self, may_be_lost: Bool) -> Int:
        """The entry of `self.view`, or 0 if there is no room."""
        self.charge(_PLAYING_TICKS)
        known = self.views.count
        entry = self.views.enter(self.view)
        self.full = self.full or not entry
        if entry > known:
            self.sizes[entry] = self.view[CARDS_LEFT]
            self.endings[entry] = ENDS_FREELY
            if self.prunings & APART and self.prunings & ENDING_ORDER:
                self.endings[entry] = endings_of(self.view)
            self.credit += 1
            if may_be_lost and self.endings[entry] and self._some_suit_fails():
                self.endings[entry] = 0
        return entry

    @native
    def first_move(self, entry: Int) -> Int:
        if not self.firsts[entry]:
            self._load(entry)
            count = list_card_steps(self.view, self.view[SPARE], self.legal)
            if self.move_count + count >= _MOVES_A_VIEW * self.views.capacity:
                self.full = True
                return 0
            self.charge(_PLAYING_TICKS)
            self.firsts[entry] = self.move_count
            for index in range(count):
                step: Int = self.legal[index]
                piles: Int = (1 << source_of(step) | 1 << target_of(step)) & 0xFFFF
                flag: Int = EXIT if is_exit(self.view, step) else 0
                self.moves[self.move_count + index] = piles << PILES_AT | flag | step
            self.move_count += count + 1
        return self.firsts[entry]

    @native
    def play(self, entry: Int, move: Int) -> Int:
        """Notes the target of one of the view's moves, and returns it."""
        step: Int = self.moves[move] & STEP_MASK
        self._load(entry)
        may_be_lost: Bool = may_lose(self.view, step)
        play_step(self.view, 0, step)
        if self.moves[move] & EXIT:
            thin(self.view, False)
        self.targets[move] = self.enter(may_be_lost)
        return self.targets[move]

    @native
    def shuffled(self, entry: Int, covers: Int) -> Int:
        self._load(entry)
        self.load_lengths(covers)
        shuffle_view(self.view, self.counts)
        self.charge(_PLAYING_TICKS)
        return self.enter(True)

    @native
    def lengths_of(self, entry: Int) -> Int:
        if not self.own_lengths[entry]:
            self._load(entry)
            write_lengths(self.counts, self.view)
            self.own_lengths[entry] = self.enter_lengths()
        return self.own_lengths[entry]

    @native
    def enter_lengths(self) -> Int:
        """The entry of `self.counts`."""
        self.charge(_PLAYING_TICKS // 2)
        entry = self.lengths.enter(self.counts)
        self.full = self.full or not entry
        return entry

    @native
    def load_lengths(self, entry: Int) -> None:
        copy_bytes(self.counts, 0, self.lengths.keys, entry * PILES, PILES)

    @native
    def _some_suit_fails(self) -> Bool:
        if not self.prunings & ONE_SUIT or self.credit <= 0:
            return False
        fails: Bool = False
        self.credit += self.allowance.spent()
        self.allowance.limit += _NO_LIMIT  # a view is asked about only once
        for suit in range(SUITS):
            if self.view[SPARE] >> suit & 1 and not fails:
                fails = self.refuter.fails_alone(self.view, suit, _SEARCH_BUDGET)
        self.allowance.limit -= _NO_LIMIT
        self.credit += _REWARD * fails - self.allowance.spent()
        return fails

    @native
    def _load(self, entry: Int) -> None:
        copy_bytes(self.view, 0, self.views.keys, entry * BOARD, BOARD)
