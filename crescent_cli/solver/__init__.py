"""Finds winning lines and proves losses."""

from crescent_cli.solver.budget import DEFAULT_EFFORT, DEFAULT_MEMORY
from crescent_cli.solver.hints import hint
from crescent_cli.solver.solution import Solution
from crescent_cli.solver.solving import solve

__all__ = ["DEFAULT_EFFORT", "DEFAULT_MEMORY", "Solution", "hint", "solve"]
