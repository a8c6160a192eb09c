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
from crescent_cli.cli.search_flags import search_options
from crescent_cli.cli.streams import can_draw, is_typed
from crescent_cli.formats.atomic import is_same_file
from crescent_cli.formats.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.formats.game import Game
from crescent_cli.game.dealing import random_seed
from crescent_cli.solver.budget import Budget

if TYPE_CHECKING:
    from crescent_cli.cli.screens.dialogue import Dialogue
    from crescent_cli.session.session import Session
    from crescent_cli.session.store import FileStore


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
    from crescent_cli.cli.screens.dialogue import Dialogue
    from crescent_cli.session.session import Session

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

    budget = Budget.of(effort, time_limit, memory)
    if is_new and flags.seed is None:
        flags = flags._replace(seed=random_seed())
    whole = load_game(file, flags, game_number)
    if winnable:
        whole = _first_winnable(flags, budget)
    game = up_to(whole, at)
    game.position()  # a faulty move is reported before any file is made
    store = _store(game, file, output, is_cut=game is not whole, force=force)
    is_saved_as_is = file is not None and store.path == file and flags == NO_FLAGS
    session = Session(
        game if is_saved_as_is else store.save(game), store, budget, indicator=indicator
    )
    dialogue = Dialogue(session, store)
    sign_off = partial(_sign_off, dialogue, game, game_number)
    try:
        _play(dialogue, heading(game) or "Crescent", on_killed=sign_off)
    finally:
        session.close()
        sign_off()
    if dialogue.ended_by == "analyze":
        _print_post_mortem(session, budget)
    if store.failure:
        raise click.exceptions.Exit(statuses.USAGE)


def _store(
    game: Game, file: str | None, output: str | None, is_cut: bool, force: bool
) -> FileStore:
    """The game's own file serves if nothing in it would be lost."""
    from crescent_cli.session.store import FileStore

    if output is not None and not (file and is_same_file(output, file)):
        return FileStore(output, force=force)
    if file is None or not os.path.isfile(file):  # such as a shell's <(...)
        return FileStore(stem=f"crescent-{game.seed or 'game'}")
    if output is None and (is_cut or game.is_pysol_save):
        return FileStore(stem=os.path.splitext(file)[0])
    return FileStore.rewriting(game, file, force=force)


def _first_winnable(flags: DealFlags, budget: Budget) -> Game:
    from crescent_cli.analysis.winnable import winnable_deals

    notice("Looking for a deal that can be won...")
    game = next(winnable_deals(**flags._asdict(), **budget.keywords), None)
    if game is None:
        statuses.report_error("no winnable deal was found; allow more shuffles or more --effort")
        raise click.exceptions.Exit(statuses.UNKNOWN)
    notice(f"Seed {game.seed} can be won.")
    return game


def _play(dialogue: Dialogue, title: str, on_killed: Callable[[], None]) -> None:
    from crescent_cli.cli.screens.play_lines import play_by_lines

    if not dialogue.store.failure:
        notice(f"Saving to {dialogue.store.path} after each move.")
    if not (can_draw() and is_typed()):
        play_by_lines(dialogue, title)
        return

    from crescent_cli.cli.screens.play import play_on_screen
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.playing import print_position

    play_on_screen(dialogue, title, on_killed)
    print_position(make_console(), dialogue.session, title)


def _print_post_mortem(session: Session, budget: Budget) -> None:
    from crescent_cli.analysis.post_mortem import post_mortem
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.post_mortem import PostMortemView

    notice("Going over the game...")
    start = session.game.start
    found = post_mortem(start, session.timeline.moves, **budget.keywords)
    make_console().print(PostMortemView(found, start))


def _sign_off(dialogue: Dialogue, original: Game, game_number: int | None) -> None:
    store, game = dialogue.store, dialogue.session.game
    if store.failure:
        store.save(game)
    if store.failure:
        statuses.report_error(f"the game is not saved in {store.path}, so here it is to keep:")
        write_text(game.to_yaml())
        return
    if game.moves != original.moves and "expect" in original.replace(moves=game.moves).dropped:
        notice("Dropped `expect`, which no longer describes the game.")
    notice(f"The game is saved in {store.path}.")
    arguments = shlex.quote(str(store.path))
    if game_number and game.path == original.path:
        arguments += f" --game {game_number}"
    if dialogue.session.position.result == "playing":
        notice(f"To go on:          crescent play {arguments}")
    if game.moves and dialogue.ended_by != "analyze":
        notice(f"For a post-mortem: crescent analyze {arguments}")
