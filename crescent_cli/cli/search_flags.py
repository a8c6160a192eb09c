"""The flags of the commands that search: within what limits, and from which position."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_EFFORT, DEFAULT_MEMORY, Budget


def _finite(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        message = say("{value} is not a number of seconds", value=seconds)
        raise click.BadParameter(message, ctx, param)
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
        cls=options.SaidOption,
        say_help=lambda: say(
            "States to search for each position.  [default: {states}]", states=DEFAULT_EFFORT
        ),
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


class Query(NamedTuple):
    file: str | None
    at: int | None
    game_number: int | None
    flags: DealFlags
    budget: Budget

    def load(self) -> Game:
        """The game up to the position in question, with the flags overriding its file."""
        return up_to(load_game(self.file, self.flags, self.game_number, override=True), self.at)


def query_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add FILE, --at, --game, and the deal and search flags, and pass them as one `query`."""

    @functools.wraps(command)
    def with_query(
        file: str | None,
        at: int | None,
        game_number: int | None,
        flags: DealFlags,
        budget: Budget,
        **others: Any,
    ) -> None:
        command(query=Query(file, at, game_number, flags, budget), **others)

    file_argument = click.argument("file", type=options.FILE, required=False, metavar="[FILE]")
    with_flags = options.deal_options(search_options(with_query))
    return file_argument(options.at_option(options.game_option(with_flags)))
