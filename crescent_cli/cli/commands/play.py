"""`crescent play`."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import check_output, heading, notice, write_text
from crescent_cli.cli.search_flags import Limits, search_options
from crescent_cli.cli.streams import can_draw, is_typed
from crescent_cli.formats.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.formats.game import Game
from crescent_cli.game.dealing import random_seed

if TYPE_CHECKING:
    from crescent_cli.session.session import Session


@click.command("play")
@click.argument("file", type=options.FILE, required=False)
@options.deal_options
@click.option(
    "--winnable", is_flag=True, help="Start a deal that can be won: the first from --seed upward."
)
@click.option("--indicator", is_flag=True, help="Show whether the game can still be won.")
@options.at_option
@options.game_option
@options.output_option("Save the game here, and leave FILE as it is.")
@options.force_option
@search_options
def command(
    file: str | None,
    flags: DealFlags,
    winnable: bool,
    indicator: bool,
    at: int | None,
    game_number: int | None,
    output: str | None,
    force: bool,
    effort: int | None,
    time_limit: float | None,
    memory: int,
) -> None:
    """Play a game in the terminal, saved after each move.

    Type a move such as `8C 14`, or `help` for the commands. With FILE, play goes on from its last
    move; without, a new game is dealt and saved as crescent-SEED.yaml. Moves and commands can
    also be piped in, one to a line.

    \b
    Examples:
      crescent play --winnable --indicator
      crescent play --seed 42 --mode easy -o game.yaml
      crescent play game.yaml
    """
    from crescent_cli.session.adviser import Adviser
    from crescent_cli.session.autosave import start_saving
    from crescent_cli.session.session import Session
    from crescent_cli.solver.solve import solve

    if "-" in (file, output):
        raise click.UsageError("play reads moves from standard input and needs a real file, not -")
    is_new = file is None or (not os.path.lexists(file) and (flags.seed is not None or winnable))
    if is_new:
        if file is not None and output is not None:
            raise click.UsageError(f"{file} does not exist, and -o already names the new game")
        file, output = None, output or file
    elif winnable:
        raise click.UsageError("--winnable deals a new game: name a file that does not exist yet")
    check_output(output, force)

    limits = Limits(effort=effort, time_limit=time_limit, memory=memory)
    adviser = Adviser(lambda position, stop: solve(position, stop=stop, **limits))
    if is_new and flags.seed is None:
        flags = flags._replace(seed=random_seed())
    whole = load_game(file, flags, game_number)
    if winnable:
        whole = _first_winnable(flags, limits)
    game = up_to(whole, at)
    game.position()  # a faulty move is reported before any file is made
    autosave = start_saving(
        game, output, is_cut=game is not whole, has_flags=flags != NO_FLAGS, force=force
    )
    session = Session(autosave, adviser, indicator=indicator)
    sign_off = partial(_sign_off, session, game, game_number)
    try:
        _play(session, heading(game) or "Crescent", on_killed=sign_off)
    finally:
        adviser.close()
        sign_off()
    if session.ended_by == "analyze":
        _print_post_mortem(session, limits)
    if session.file.warning:
        raise click.exceptions.Exit(statuses.USAGE)


def _first_winnable(flags: DealFlags, limits: Limits) -> Game:
    from crescent_cli.analysis.winnable import winnable_deals

    notice("Looking for a deal that can be won...")
    game = next(winnable_deals(**flags._asdict(), **limits), None)
    if game is None:
        statuses.report_error("no winnable deal was found; allow more shuffles or more --effort")
        raise click.exceptions.Exit(statuses.UNKNOWN)
    notice(f"Seed {game.seed} can be won.")
    return game


def _play(session: Session, title: str, on_killed: Callable[[], None]) -> None:
    from crescent_cli.cli.screens.play_lines import play_by_lines

    if not session.file.warning:
        notice(f"Saving to {session.file.path} after each move.")
    if not (can_draw() and is_typed()):
        play_by_lines(session, title)
        return

    from crescent_cli.cli.screens.play import play_on_screen
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.playing import print_position

    play_on_screen(session, title, on_killed)
    print_position(make_console(), session, title)


def _print_post_mortem(session: Session, limits: Limits) -> None:
    from crescent_cli.analysis.post_mortem import post_mortem
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.post_mortem import PostMortemView

    notice("Going over the game...")
    start = session.file.game.start
    found = post_mortem(start, session.timeline.moves, **limits)
    make_console().print(PostMortemView(found, start))


def _sign_off(session: Session, original: Game, game_number: int | None) -> None:
    file = session.file
    if file.warning:
        file.save(session.timeline.moves)
    if file.warning:
        statuses.report_error(f"the game is not saved in {file.path}, so here it is to keep:")
        write_text(file.game.to_yaml())
        return
    moves = session.timeline.moves
    if tuple(moves) != original.moves and "expect" in original.replace(moves=moves).dropped:
        notice("Dropped `expect`, which no longer describes the game.")
    notice(f"The game is saved in {file.path}.")
    arguments = shlex.quote(file.path)
    if game_number and file.path == original.path:
        arguments += f" --game {game_number}"
    if session.position.result == "playing":
        notice(f"To go on:          crescent play {arguments}")
    if moves and session.ended_by != "analyze":
        notice(f"For a post-mortem: crescent analyze {arguments}")
