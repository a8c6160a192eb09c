"""Drives the beam search, pass after pass, and makes a win short."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.board import SIGHT, STEP_MASK
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import move_of, pack
from crescent_cli.solver.wins.evaluation import DEAD
from crescent_cli.solver.wins.plans import POLISHING, Plan, kinds_of, plans
from crescent_cli.solver.wins.weights import UNSEEN_WEIGHTS, fitted_weights

if TYPE_CHECKING:
    from crescent_cli.solver.wins.beam import Beam
    from crescent_cli.solver.wins.shortening import Shortener
    from crescent_cli.solver.wins.straight_wins import StraightWin

_WON_SCORE = 1 << 32
_PATIENCE = 4  # passes from a promising line that do not better it, before it is dropped
_NEARLY_AS_SHORT = 8  # a line so much longer may still be the shorter once both are trimmed

# By module. Making a beam costs as much as winning a deal, so each search hands its own on.
_idle_tools: dict[object, list[tuple[Beam, StraightWin]]] = {}


class WinSearch:
    """Spends states on the meter, and none once it reads `most_states` or is stopped.

    Its lines are lists of leaps. Use it in a `with` statement.
    """

    def __init__(self, position: Position, meter: Meter, most_states: int) -> None:
        kernel = self._kernel = loader.load(loader.WINS)
        self._idle = _idle_tools.setdefault(kernel, [])
        try:
            self._beam, self._straight = self._idle.pop()
        except IndexError:
            self._beam, self._straight = kernel.Beam(fitted_weights()), kernel.StraightWin()
        self._meter = meter
        self._allowance = kernel.Allowance(meter)
        self._most_states = most_states
        self._board = pack(position)
        if self._board[SIGHT]:
            self._beam.take_unseen_weights(fitted_weights(UNSEEN_WEIGHTS))
        self._beam.start(self._board, self._allowance)
        self._kinds = kinds_of(position.rule_options)
        self._plans = plans(self._kinds)
        self._promising: list[int] = []  # leaps, up to the best board that a lost pass came to
        self._best_odds = 0  # the log-odds there
        self._setbacks = 0

    def __enter__(self) -> WinSearch:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:  # uncompiled, Ctrl-C can leave the evaluation half updated
            self._idle.append((self._beam, self._straight))

    def odds(self) -> int:
        return self._beam.root_odds()

    def straight_win(self, states: int) -> list[int]:
        """A win by moves to the foundations alone, if there is one. No line is shorter."""
        return self._straight.run(self._board, self._allowance, states)

    def search(self, states: int) -> list[int]:
        """Makes passes until one wins, or so many states are spent."""
        until = self._meter.states + states
        while self._meter.states < until and self._left():
            percent, plan = next(self._plans)
            opening = _beginning(self._promising, percent)
            won, leaps, odds = self._pass(opening, plan)
            if won:
                return opening + leaps
            self._remember(opening, leaps, odds)
        return []

    def peak(self, plan: Plan) -> tuple[int, int, list[int]]:
        """Makes one pass. Returns the score and the log-odds of its peak, and the line to it."""
        if not self._left():
            return 0, 0, []
        won, line, _ = self._pass([], plan)
        return (_WON_SCORE, -DEAD, line) if won else self._beam.last_peak()

    def shortened(self, line: list[int]) -> list[int]:
        best = self._trimmed(self._steps(line))
        for percent, plan in POLISHING:
            if not self._left():
                break
            opening = _beginning(best, percent)
            won, leaps, _ = self._pass(opening, plan._replace(kinds=self._kinds))
            if won and len(steps := self._steps(opening + leaps)) < len(best) + _NEARLY_AS_SHORT:
                best = min(best, self._trimmed(steps), key=len)
        return best

    def moves(self, line: list[int]) -> tuple[Move, ...]:
        return tuple(map(move_of, self._kernel.spell(self._board, line)))

    def _steps(self, line: list[int]) -> list[int]:
        return [move & STEP_MASK for move in self._kernel.spell(self._board, line)]

    def _remember(self, opening: list[int], leaps: list[int], odds: list[int]) -> None:
        if odds and (not self._promising or max(odds) > self._best_odds):
            self._best_odds, self._setbacks = max(odds), 0
            self._promising = opening + leaps[: odds.index(self._best_odds) + 1]
        else:
            self._setbacks += 1
            if self._setbacks >= _PATIENCE:
                self._promising = []

    def _trimmed(self, steps: list[int]) -> list[int]:
        shortener: Shortener = self._kernel.Shortener(self._board, steps, self._allowance)
        return shortener.run(self._left())

    def _pass(self, opening: list[int], plan: Plan) -> tuple[bool, list[int], list[int]]:
        if not self._left():
            return False, [], []
        self._beam.tune(tuple(plan))
        return self._beam.run(opening, self._left())

    def _left(self) -> int:
        return 0 if self._meter.stopped else max(self._most_states - self._meter.states, 0)


def _beginning(line: list[int], percent: int) -> list[int]:
    return line[: len(line) * percent // 100]


def odds_of(position: Position) -> int:
    """The log-odds, in 256ths, that greedy play wins. It is only a guess, for ranking moves."""
    with WinSearch(position, Meter(), 0) as search:
        return search.odds()
