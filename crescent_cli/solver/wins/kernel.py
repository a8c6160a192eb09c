"""What is compiled of the search for wins."""

from crescent_cli.native.meter import Allowance
from crescent_cli.solver.wins.beam import Beam
from crescent_cli.solver.wins.shortening import Shortener
from crescent_cli.solver.wins.spelling import spell
from crescent_cli.solver.wins.straight_wins import StraightWin

__all__ = ["Allowance", "Beam", "Shortener", "StraightWin", "spell"]
