"""Beam search: at each depth, keep the most promising boards and try their leaps.

Judging a board is the main cost, so leaps are judged in the order of their forecasts, until the
forecasts fall well short of the boards already in the beam.

With unseen cards no line comes to a win, as none that would come into sight is looked at. What a
pass finds then is its peak: the best board, at any depth, beyond a leap that cannot be taken back.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    SHUFFLES,
    STEP_MASK,
    can_go_back,
    play_steps,
)
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    bytes_of,
    copy_bytes,
    native,
    native_class,
    without_gil,
)
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation, log_chance
from crescent_cli.solver.wins.features import MOST_SHUFFLES
from crescent_cli.solver.wins.forecast import Forecast, leap_key
from crescent_cli.solver.wins.leaps import MOST_LEAPS, Leaps, extra_moves
from crescent_cli.solver.wins.pass_settings import PassSettings
from crescent_cli.solver.wins.seen_boards import SeenBoards, fingerprint
from crescent_cli.solver.wins.shortlist import Shortlist

WIDEST: Final = 128
_DEEPEST: Final = 300
_MARKS_A_BOARD: Final = 64
_OFFERS_A_BOARD: Final = 40
_TRIALS_A_BOARD: Final = 8
_PASS_COST: Final = 10  # states, so that effort stays close to time where passes end at once

# An offer is a leap from a board of the beam. These are its fields.
_PARENT: Final = 0
_LEAP: Final = 1
_KEY: Final = 2
_ODDS: Final = 3
_MOVES: Final = 4
_OFFER: Final = 5

_MARK: Final = 3  # of the trail: the parent's number, the leap from it, and the odds

_ROOT: Final = 0
_SCRATCH: Final = BOARD
_LOW_HALF: Final[Word] = 0xFFFF_FFFF


@native
def _slot(depth: Int, number: Int) -> Int:
    """Where a board of the beam is kept. Two depths share the space; the root and scratch lead."""
    return 2 + 2 * number + depth % 2


@native_class
class Beam:
    arena: Arena
    allowance: Allowance
    evaluation: Evaluation
    settings: PassSettings
    leaps: Leaps
    forecast: Forecast
    seen: SeenBoards
    trials: Shortlist  # offers by forecast, as `score << 32 | offer`
    best: Shortlist  # offers by judgement

    boards: Bytes  # by slot, like the next four
    odds: Ints
    moves: Ints
    spent: Ints  # extra moves since the root
    committed: Bytes  # whether a leap since the root cannot be taken back
    offers: Ints
    trail: Ints  # by depth and number

    depth: Int
    count: Int
    winner: Int
    peak: Word  # the entry of the peak, or 0
    peak_depth: Int
    peak_number: Int
    peak_odds: Int

    def __init__(self, weights: memoryview) -> None:
        self.arena = Arena()
        self.evaluation = Evaluation(weights)
        self.settings = PassSettings()
        self.leaps = Leaps()
        self.forecast = Forecast()
        self.seen = SeenBoards(_MARKS_A_BOARD * WIDEST + 2048)
        self.trials = Shortlist(_TRIALS_A_BOARD * WIDEST + 32)
        self.best = Shortlist(WIDEST)
        slots = _slot(0, WIDEST)
        self.boards = self.arena.bytes(slots * BOARD)
        self.odds = self.arena.ints(slots)
        self.moves = self.arena.ints(slots)
        self.spent = self.arena.ints(slots)
        self.committed = self.arena.bytes(slots)
        self.offers = self.arena.ints(_OFFER * (_OFFERS_A_BOARD * WIDEST + MOST_LEAPS))
        self.trail = self.arena.ints(_MARK * _DEEPEST * WIDEST)

    def start(self, board: bytes, allowance: Allowance) -> None:
        """Takes up another position, and forgets all else."""
        self.allowance = allowance
        self.settings.salt = 0
        self.forecast.clear()
        self.go_on(board)

    def go_on(self, board: bytes) -> None:
        """Takes up a like position, for which the forecasts so far still serve."""
        copy_bytes(self.boards, _ROOT, bytes_of(board), 0, BOARD)

    def tune(self, plan: tuple[int, ...]) -> None:
        """Takes a `Plan`, whose width may not be more than WIDEST."""
        self.settings.take(plan)

    def take_unseen_weights(self, weights: memoryview) -> None:
        self.evaluation.take_unseen_weights(weights)

    def root_odds(self) -> Int:
        self.evaluation.judge(self.boards, _ROOT)
        return self.evaluation.odds

    def run(self, opening: list[int], states: Int) -> tuple[bool, list[int], list[int]]:
        """Searches on from the end of the opening leaps, within so many states.

        Returns whether it won, the leaps of its best line, and the odds after each of them.
        """
        copy_bytes(self.boards, _slot(0, 0) * BOARD, self.boards, _ROOT, BOARD)
        for leap in opening:
            play_steps(self.boards, _slot(0, 0) * BOARD, leap)
        won: Bool = False
        with without_gil:
            self.allowance.grant(states)
            won = self._search()
        leaps, odds = self._line(self.depth, self.offers[self.winner + _PARENT] if won else 0)
        return won, [*leaps, self.offers[self.winner + _LEAP]] if won else leaps, odds

    def last_peak(self) -> tuple[int, int, list[int]]:
        """Of the last pass: the peak's score and odds, and the leaps to it, if there is one."""
        return self.peak >> 32, self.peak_odds, self._line(self.peak_depth, self.peak_number)[0]

    def _line(self, length: Int, number: Int) -> tuple[list[int], list[int]]:
        leaps, odds = [], []
        for depth in range(length, 0, -1):
            mark: Int = _MARK * (depth * self.settings.width + number)
            number = self.trail[mark]
            leaps.append(self.trail[mark + 1])
            odds.append(self.trail[mark + 2])
        return leaps[::-1], odds[::-1]

    @native
    def _search(self) -> Bool:
        self.seen.restart(_MARKS_A_BOARD * self.settings.width + 2048)
        self.depth = 0
        self.count = 1
        root: Int = _slot(0, 0)
        self.allowance.spend(_PASS_COST)
        self.evaluation.judge(self.boards, root * BOARD)
        self.settings.begin_pass(self.boards, root * BOARD)
        self.odds[root] = self.evaluation.odds + self.settings.bonus(self.boards, root * BOARD)
        self.moves[root] = self.evaluation.moves
        self.spent[root] = self.committed[root] = 0
        self.peak = self.peak_depth = 0
        hopeless: Int = min(self.settings.floor, self.evaluation.odds - self.settings.drop)
        while self.depth < min(self.settings.depth, _DEEPEST - 1) and not self.allowance.over():
            self._make_offers()
            if self._judge_offers():
                return True
            if not self.best.count:
                break
            self._advance()
            # The evaluation cannot see what more shuffles than its stages might mend.
            leader: Int = _slot(self.depth, 0) * BOARD
            odds: Int = self.trail[_MARK * self.depth * self.settings.width + 2]
            if odds < hopeless and self.boards[leader + SHUFFLES] <= MOST_SHUFFLES:
                break
        return False

    @native
    def _entry(self, offer: Int, odds: Int, moves: Int) -> Word:
        """The offer, ranked by its chance to win less the cost of the whole line's length."""
        parent: Int = _slot(self.depth, self.offers[offer + _PARENT])
        spent: Int = self.spent[parent] + extra_moves(self.offers[offer + _LEAP])
        cost: Int = self.settings.move_cost * (spent * UNIT + moves) >> 8
        score: Word = (1 << 30) + log_chance(odds) - cost
        return score << 32 | offer

    @native
    def _hoped_entry(self, offer: Int) -> Word:
        parent: Int = _slot(self.depth, self.offers[offer + _PARENT])
        key: Int = self.offers[offer + _KEY]
        margin: Int = self.settings.margin + self.settings.noise // 2
        odds: Int = self.odds[parent] + self.forecast.odds_change(key, self.settings.hope) + margin
        moves: Int = self.moves[parent] + self.forecast.moves_change(key, -4 * UNIT) - UNIT // 4
        return self._entry(offer, odds, moves)

    @native
    def _make_offers(self) -> None:
        self.trials.restart(_TRIALS_A_BOARD * self.settings.width + 32)
        offer: Int = 0
        for number in range(self.count):
            at: Int = _slot(self.depth, number) * BOARD
            for index in range(self.leaps.generate(self.boards, at, self.settings.kinds)):
                leap: Int = self.leaps.found[index]
                self.offers[offer + _PARENT] = number
                self.offers[offer + _LEAP] = leap
                self.offers[offer + _KEY] = leap_key(self.boards, at, leap)
                self.trials.offer(self._hoped_entry(offer))
                offer += _OFFER
            if offer > _OFFER * _OFFERS_A_BOARD * self.settings.width:
                break
        self.trials.sort()

    @native
    def _judge_offers(self) -> Bool:
        self.best.restart(self.settings.width)
        for rank in range(self.trials.count):
            bar: Word = self.best.bar() + (self.settings.slack << 32)
            if self.trials.entries[rank] < bar or self.allowance.over():
                break
            offer: Int = self.trials.entries[rank] & _LOW_HALF
            if self._hoped_entry(offer) < bar:  # the forecast may have changed since
                continue
            parent: Int = self._play(offer, _SCRATCH)
            if not self.boards[_SCRATCH + CARDS_LEFT]:
                self.winner = offer
                return True
            mark: Word = fingerprint(self.boards, _SCRATCH, self.settings.salt)
            if not self.seen.is_new(mark):
                continue
            self.allowance.spend(1)
            self.evaluation.judge(self.boards, _SCRATCH)
            odds: Int = self.evaluation.odds + self.settings.bonus(self.boards, _SCRATCH)
            moves: Int = self.evaluation.moves
            self.offers[offer + _ODDS] = odds
            self.offers[offer + _MOVES] = moves
            key: Int = self.offers[offer + _KEY]
            self.forecast.record(key, odds - self.odds[parent], moves - self.moves[parent])
            luck: Int = mark >> 56
            self.best.offer(self._entry(offer, odds + (luck * self.settings.noise >> 8), moves))
        return False

    @native
    def _play(self, offer: Int, at: Int) -> Int:
        """Builds the offer's board at `at`, and returns its parent's slot."""
        parent: Int = _slot(self.depth, self.offers[offer + _PARENT])
        copy_bytes(self.boards, at, self.boards, parent * BOARD, BOARD)
        play_steps(self.boards, at, self.offers[offer + _LEAP])
        return parent

    @native
    def _advance(self) -> None:
        self.best.sort()
        for number in range(self.best.count):
            offer: Int = self.best.entries[number] & _LOW_HALF
            slot: Int = _slot(self.depth + 1, number)
            parent: Int = self._play(offer, slot * BOARD)
            self.odds[slot] = self.offers[offer + _ODDS]
            self.moves[slot] = self.offers[offer + _MOVES]
            self.spent[slot] = self.spent[parent] + extra_moves(self.offers[offer + _LEAP])
            mark: Int = _MARK * ((self.depth + 1) * self.settings.width + number)
            self.trail[mark] = self.offers[offer + _PARENT]
            self.trail[mark + 1] = self.offers[offer + _LEAP]
            self.trail[mark + 2] = self.odds[slot] - self.settings.bonus(self.boards, slot * BOARD)
            if self.settings.reach:
                self._try_as_peak(offer, parent, number)
        self.count = self.best.count
        self.depth += 1

    @native
    def _try_as_peak(self, offer: Int, parent: Int, number: Int) -> None:
        slot: Int = _slot(self.depth + 1, number)
        step: Int = self.offers[offer + _LEAP] & STEP_MASK
        self.committed[slot] = self.committed[parent] or not can_go_back(
            self.boards, slot * BOARD, step
        )
        odds: Int = self.odds[slot]
        entry: Word = self._entry(offer, odds + self.settings.reach * self.depth, self.moves[slot])
        if self.committed[slot] and entry > self.peak:
            self.peak, self.peak_odds = entry, odds
            self.peak_depth, self.peak_number = self.depth + 1, number
