"""The evaluation's opinion of one position, with no search."""

from crescent_cli.game.position import Position
from crescent_cli.native.meter import Meter
from crescent_cli.solver.wins.win_search import WinSearch


def promise(position: Position) -> int:
    """The log-odds, in 256ths, that greedy play wins. It is only a guess, for ranking moves."""
    with WinSearch(position, Meter(), 0) as search:
        return search.odds()
