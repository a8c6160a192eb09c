"""The flags of the commands that search."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import click

from crescent_cli.solver.budget import DEFAULT_EFFORT, DEFAULT_MEMORY, Budget


def _finite(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise click.BadParameter(f"{seconds} is not a number of seconds", ctx, param)
    return seconds


def search_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --effort, --time-limit and --memory, and pass them as one `budget`."""

    @functools.wraps(command)
    def with_budget(
        effort: int | None, time_limit: float | None, memory: int, **others: Any
    ) -> None:
        command(budget=Budget.of(effort, time_limit, memory), **others)

    effort = click.option(
        "--effort",
        type=click.IntRange(min=1),
        metavar="STATES",
        help=f"States to search for each position.  [default: {DEFAULT_EFFORT}]",
    )
    time_limit = click.option(
        "--time-limit",
        type=click.FloatRange(min=0, min_open=True),
        callback=_finite,
        metavar="S",
        help="Seconds for each position. Given alone, it lifts the default effort.",
    )
    memory = click.option(
        "--memory",
        type=click.IntRange(min=1),
        default=DEFAULT_MEMORY,
        show_default=True,
        metavar="MB",
        help="Memory for each search's tables.",
    )
    return effort(time_limit(memory(with_budget)))
