"""A verdict, a winning line and a hint, in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.text import Text

from crescent_cli.analysis.steps import line_steps
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.solution import Limit, Solution
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.steps import steps_text
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.analysis.advice import Advice
    from crescent_cli.analysis.move_verdicts import MoveVerdict

Paragraphs = list[Text]

VERDICT_STYLES = {"winnable": GOOD, "unwinnable": BAD, "unknown": BOLD}
_AFTER = {
    "winnable": "Still winnable after",
    "unknown": "Unknown after",
    "unwinnable": "Lost after",
}
_MOVE_WIDTH = len("8C down -> 14") + 3
_WIDEST = 132


def verdict_text(solution: Solution, moves_played: int) -> Text:
    after = f" after move {moves_played}" if moves_played else ""
    terms = (
        f"{after} under {solution.rules} rules, with {counted(solution.shuffles, 'shuffle')} left"
    )
    ending = {"winnable": ".", "unwinnable": ": proved.", "unknown": "."}[solution.verdict]
    cost = f" ({solution.states:,} states, {solution.seconds:.2f} s)"
    verdict = (solution.verdict, VERDICT_STYLES[solution.verdict])
    return Text.assemble(verdict, terms, ending, (cost, QUIET))


def flag_for(limit: Limit | None) -> str:
    """The flag that raises a limit."""
    return {"time": "--time-limit", "memory": "--memory"}.get(str(limit), "--effort")


def limit_text(limit: Limit | None, budget: Budget) -> str:
    if limit == "memory":
        return f"{budget.memory:,} MB"
    return f"{budget.time_limit:g} s" if limit == "time" else counted(budget.states, "state")


def advice_text(limit: Limit | None, budget: Budget) -> Text:
    """Which limit ended a search, and flags that would take it further."""
    raised = [f"--memory {4 * budget.memory}"] if limit == "memory" else []
    if budget.effort and limit != "time":
        raised.append(f"--effort {10 * budget.effort}")
    if budget.time_limit and limit != "effort":
        raised.append(f"--time-limit {10 * budget.time_limit:g}")
    name = "time limit" if limit == "time" else limit
    ended = f"The {name} of {limit_text(limit, budget)} ran out"
    return Text(f"{ended} before a win or a proof of loss.\nTry {' '.join(raised)}.")


def playable_text(position: Position) -> Text:
    """Shows up piles that were typed upside down."""
    tops = " ".join(card or "--" for card in position.playable)
    return Text(f"Playable cards, piles 1 to 16: {tops}")


def win_text(solution: Solution, fewest: bool) -> Paragraphs:
    used = solution.shuffles_used
    if used is None:
        return []
    if not solution.moves:
        return [Text("The game is already won.")]
    text = (
        f"This line wins in {counted(len(solution.moves), 'move')}, with {counted(used, 'shuffle')}"
    )
    if fewest and used == solution.shuffles_at_least:
        text += ", the fewest that can"
    elif fewest:
        text += f"; whether {used - 1} would do is unknown"
    return [Text(f"{text}.")]


def line_text(position: Position, moves: Sequence[Move], first_number: int) -> Paragraphs:
    """The moves, numbered, under what they are for."""
    steps = steps_text(line_steps(position, moves), first_number, _width())
    return [Text(), *steps] if moves else []


def hint_text(advice: Advice, solution: Solution) -> Paragraphs:
    purpose, best_try, options = advice.purpose, advice.best_try, advice.options
    if solution.moves:
        length = f" (the first of {len(solution.moves)} moves to a win)" * (len(solution.moves) > 1)
        move = (str(solution.moves[0]), ACCENT)
        lines = [Text.assemble("Play ", move, f": it {purpose}", (length, QUIET), ".")]
    elif best_try:
        lines = [Text.assemble("The best try is ", (str(best_try), ACCENT), ".")]
    else:
        lines = win_text(solution, fewest=False)
    return lines + options_text(options or ())


def options_text(options: Sequence[MoveVerdict]) -> Paragraphs:
    """The legal moves, under their verdicts."""
    per_row, rows = max(1, (_width() - 2) // _MOVE_WIDTH), []
    for verdict, group in groupby(options, lambda option: option.verdict):
        cells = [str(option.move).ljust(_MOVE_WIDTH) for option in group]
        rows += [Text(), Text(f"{_AFTER[verdict]}:", VERDICT_STYLES[verdict])]
        for start in range(0, len(cells), per_row):
            rows.append(Text("  " + "".join(cells[start : start + per_row]).rstrip()))
    return rows


def _width() -> int:
    return min(make_console().width, _WIDEST)
