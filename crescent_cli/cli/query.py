"""What `solve`, `hint` and `analyze` are all asked: which position, and within what limits."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.search_flags import search_options
from crescent_cli.solver.budget import Budget

if TYPE_CHECKING:
    from crescent_cli.formats.game import Game
    from crescent_cli.formats.reading.deal_settings import DealFlags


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

    file_argument = click.argument("file", type=options.FILE, required=False)
    with_flags = options.deal_options(search_options(with_query))
    return file_argument(options.at_option(options.game_option(with_flags)))
