"""A verdict, a winning line and a hint, in words."""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from crescent_cli.errors import counted
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.render.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.solution import Limit, Solution

Paragraphs = list[Text]

VERDICT_STYLES = {"winnable": GOOD, "unwinnable": BAD, "unknown": BOLD}
_MOVE_WIDTH = len("8C down -> 14") + 3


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


def line_text(moves: Sequence[Move], first_number: int, width: int) -> Paragraphs:
    """The moves, numbered, in columns that read downwards."""
    digits = len(str(first_number + len(moves)))
    columns = max(1, (min(width, 132) + 3) // (digits + 1 + _MOVE_WIDTH))
    rows = [Text() for _ in range(-(-len(moves) // columns))]
    for index, move in enumerate(moves):
        row = rows[index % len(rows)]
        row.append(f"{first_number + index:>{digits}} ", QUIET)
        row.append(str(move), ACCENT if move.is_shuffle else None)
        if index + len(rows) < len(moves):
            row.append(" " * (_MOVE_WIDTH - len(str(move))))
    return [Text(), *rows] if rows else []


def hint_text(solution: Solution) -> Paragraphs:
    if not solution.moves:
        return win_text(solution, fewest=False)
    length = f" (the first of {len(solution.moves)} to a win)" if solution.moves[1:] else ""
    return [Text.assemble("Play ", (str(solution.moves[0]), ACCENT), (length, QUIET))]
