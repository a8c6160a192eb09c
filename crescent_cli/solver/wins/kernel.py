"""What is compiled of the search for wins."""

from crescent_cli.solver.wins.beam import BYTES_A_BOARD, Beam
from crescent_cli.solver.wins.shortening import Shortener

__all__ = ["BYTES_A_BOARD", "Beam", "Shortener"]
