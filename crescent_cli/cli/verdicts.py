"""What `solve` and `hint` say around a verdict: what it holds for, and how to get a better one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.cli.inputs import overrides
from crescent_cli.cli.output import notice
from crescent_cli.cli.statuses import OK, UNKNOWN, UNWINNABLE
from crescent_cli.solver.budget import Budget

if TYPE_CHECKING:
    from crescent_cli.formats.game import Game
    from crescent_cli.render.terminal.verdicts import Paragraphs
    from crescent_cli.solver.solution import Solution

STATUSES = {"winnable": OK, "unknown": UNKNOWN, "unwinnable": UNWINNABLE}


def verdict_json(game: Game, solution: Solution) -> dict[str, object]:
    for sentence in overrides(game):
        notice(f"{sentence}.")
    playable = game.position().playable
    return {**solution.to_json(), "playable": playable, "overrides": list(overrides(game))}


def print_verdict(
    game: Game, solution: Solution, body: Paragraphs, budget: Budget, stderr: bool = False
) -> None:
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.verdicts import advice_text, playable_text, verdict_text

    parts: list[object] = [f"{sentence}." for sentence in overrides(game)]
    parts.append(verdict_text(solution, game.move_count))
    if game.seed is None or game.mid_game:
        parts.append(playable_text(game.position()))
    if solution.verdict == "unknown":
        parts.append(advice_text(solution.limit, budget))
    console = make_console(stderr=stderr)
    for part in (*parts, *body):
        # A narrow terminal would cut through words and cards; a pipe keeps a sentence to a line.
        console.print(part, soft_wrap=not console.is_terminal)
