"""From a command's files and flags to a game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

import click

from crescent_cli.errors import BadDealError, counted
from crescent_cli.formats.deal_settings import DealFlags
from crescent_cli.formats.draft import Draft
from crescent_cli.formats.game import Game


def load_game(
    files: str | Sequence[str] | None,
    flags: DealFlags,
    game_number: int | None = None,
    *,
    override: bool = False,
) -> Game:
    """The game in a file, or in several scripts one after another; with no file, that of --seed.

    With `override`, --mode, --shuffles and --rules win over the file: see `overrides`.
    """
    paths = [files] if isinstance(files, str) else list(files or ())
    if not paths and flags.seed is None:
        raise click.UsageError("give a game file, or a deal with --seed N")
    if not paths and game_number is not None:
        raise click.UsageError("--game chooses among the games of a file, and none was given")
    if paths.count("-") > 1:
        raise click.UsageError("standard input can be read only once")
    try:
        game = Game._from_drafts(_drafts(paths, game_number), flags, override)
    except BadDealError as error:
        if error.problem.path is None:  # no file has a part in it
            raise click.UsageError(str(error)) from None
        raise
    if paths and paths[0] != "-":
        game._home = paths[0]
    return game


def _drafts(paths: Sequence[str], game_number: int | None) -> list[Draft]:
    if not paths:
        return [Draft()]
    from crescent_cli.formats.reading import pick_draft, read_input

    # All are read first, as a path that cannot be read outranks a fault in another file.
    first, *later = [read_input(path) for path in paths]
    drafts = [pick_draft(*first, game_number)]
    return drafts + [pick_draft(*each, game_number, or_only=True) for each in later]


def overrides(game: Game) -> tuple[str, ...]:
    """A sentence for each flag that took the place of what the game's file says."""
    return game._setup.overrides


def up_to(game: Game, at: int | None) -> Game:
    """The game cut after `--at` moves; a faulty move beyond them does not matter."""
    if at is None or at == game.move_count:
        return game
    if at > game.move_count:
        message = f"{at} is past the end: the game has {counted(game.move_count, 'move')}"
        raise click.BadParameter(message, param_hint="'--at'")
    return game.replace(moves=list(islice(game._play(game.start), at)))
