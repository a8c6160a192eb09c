"""From a command's files and flags to a game."""

from __future__ import annotations

import os
from collections.abc import Sequence

import click

from crescent_cli.cli.options import check_stdin_once
from crescent_cli.errors import BadDealError, about_file
from crescent_cli.formats.game import Game, game_of
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.sentences import in_flags, say
from crescent_cli.terminal.streams import notice
from crescent_cli.words import counted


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
        raise click.UsageError(say("give a game file, or a deal with --seed N"))
    if not paths and game_number is not None:
        raise click.UsageError(say("--game chooses among the games of a file, and none was given"))
    check_stdin_once(paths)
    try:
        if not paths:
            return game_of([ParsedGame()], flags, override)
        from crescent_cli.formats.reading.files import pick_games, read_input

        home = None if paths[0] == "-" else os.path.abspath(paths[0])
        # All are read first, as a path that cannot be read outranks a fault in another file.
        contents = [read_input(path) for path in paths]
        game = game_of(pick_games(contents, game_number), flags, override, home)
    except BadDealError as error:
        if error.problem.path is None:  # no file has a part in it
            raise click.UsageError(in_flags(error.problem.message)) from None
        raise
    for each in game.notices:
        notice(about_file(each))
    return game


def overrides(game: Game) -> tuple[str, ...]:
    """A sentence for each flag that took the place of what the game's file says."""
    return tuple(map(in_flags, game.overrides))


def check_reached(game: Game, number: int, flag: str) -> None:
    if number > game.move_count:
        moves = counted(game.move_count, "move")
        message = say("{number} is past the end: the game has {moves}", number=number, moves=moves)
        raise click.BadParameter(message, param_hint=f"'{flag}'")


def up_to(game: Game, at: int | None) -> Game:
    """The game cut after `--at` moves; a faulty move beyond them does not matter."""
    if at is None:
        return game
    check_reached(game, at, "--at")
    return game.up_to(at)
