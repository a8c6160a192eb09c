"""Looks for the best board that can be reached without looking at another card.

A line that uses only seen cards can be played whatever the others are, so the network's estimate
at its end is one that the player can have. Imagining the unseen cards and solving would promise
more than that: nearly every move wins for a player who is then shown everything.
"""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.game.moves import Move
from crescent_cli.game.position import position_from
from crescent_cli.game.view import View
from crescent_cli.native.meter import Meter
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.wins.beam import WIDEST
from crescent_cli.solver.wins.evaluation import DEAD, UNIT
from crescent_cli.solver.wins.leaps import RETURNS
from crescent_cli.solver.wins.plans import Plan, kinds_of
from crescent_cli.solver.wins.win_search import WinSearch

# A shuffle is on offer at every turn, and is sure to be overrated at one of them: hence the haste.
LOOK = Plan(
    move_cost=30, noise=0, haste=-160, floor=-DEAD, drop=UNIT // 2, hope=UNIT, margin=48, reach=2
)
_STATES_A_BOARD = 100  # about what a pass spends for each board of its width
_FEWEST_STATES = 400  # enough to judge every first leap


class Prospect(NamedTuple):
    line: tuple[Move, ...]
    """The moves to the best board, beyond one that cannot be taken back; or none."""
    odds: int
    """The log-odds of that board, or with no line, of the view itself."""
    standing: int
    """Those of the view itself."""
    width: int
    """Of the widest pass."""


def look_ahead(view: View, searcher: Searcher) -> Prospect:
    """It spends the budget, or as much as is of any use."""
    return searcher.remembered(view, lambda: _look_ahead(view, searcher))


def _look_ahead(view: View, searcher: Searcher) -> Prospect:
    budget, meter = searcher.budget, Meter()
    # Taking cards back off a foundation seldom helps, and makes for long and puzzling plans.
    plan = LOOK._replace(kinds=kinds_of(view.rules) & ~RETURNS)
    widest = max(1, min(budget.states // _STATES_A_BOARD, WIDEST))
    # Against the clock, narrow passes come first, so that one of them is whole.
    widths = [widest >> shift for shift in (6, 4, 2) if widest >> shift and budget.time_limit]

    with WinSearch(position_from(view), meter, max(budget.states, _FEWEST_STATES)) as search:
        standing = search.odds()
        peaks = {1: search.peak(plan._replace(depth=1))}

        def deepen() -> None:
            for width in (*widths, widest):
                if not meter.stopped:
                    peaks[width] = max(*peaks.values(), search.peak(plan._replace(width=width)))

        searcher.supervise(deepen, meter, budget.time_limit, is_reported=True)
        _, odds, leaps = peaks[max(peaks)]
        searcher.spend(meter.states)
        return Prospect(search.moves(leaps), odds if leaps else standing, standing, max(peaks))
