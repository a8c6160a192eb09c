"""A sitting from first move to last word, for each command that lets somebody play."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from functools import partial

import click

from crescent_cli.analysis.post_mortem import post_mortem
from crescent_cli.cli import statuses
from crescent_cli.cli.output import write_text
from crescent_cli.formats.game import Game, heading
from crescent_cli.formats.writing.atomic import is_same_file
from crescent_cli.session.commands import NewGame
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore, stem_for
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.dialogue import Dialogue
from crescent_cli.terminal.play_lines import play_by_lines
from crescent_cli.terminal.playing import print_position
from crescent_cli.terminal.post_mortem import PostMortemView
from crescent_cli.terminal.streams import can_draw, is_typed, notice


def store_for(
    game: Game,
    file: str | None,
    output: str | None = None,
    *,
    is_cut: bool = False,
    force: bool = False,
) -> FileStore:
    """The game's own file serves if nothing in it would be lost."""
    if output is not None and not (file and is_same_file(output, file)):
        return FileStore(output, force=force)
    if file is None or not os.path.isfile(file):  # such as a shell's <(...)
        return FileStore(stem=stem_for(game))
    if output is None and (is_cut or game.is_pysol_save):
        return FileStore(stem=os.path.splitext(file)[0])
    return FileStore.rewriting(game, file, force=force)


def sit(
    session: Session,
    store: FileStore,
    *,
    front: Callable[[], None] | None = None,
    next_game: NewGame | None = None,
    game_number: int | None = None,
    on_screen: bool = False,
) -> None:
    """Play on the screen if there is one, else by lines; or with a `front` of the caller's."""
    on_screen = on_screen or (can_draw() and is_typed())
    dialogue = Dialogue(session, store, asks=on_screen or is_typed(), next_game=next_game)
    sign_off = partial(_sign_off, dialogue, session.game, game_number)
    if store.path and not store.failure:
        notice(f"Saving to {store.path} after each move.")
    try:
        if front:
            front()
        elif on_screen:
            from crescent_cli.terminal.play import play_on_screen

            play_on_screen(dialogue, on_killed=sign_off)
            print_position(make_console(), session, heading(session.game) or "Crescent")
        else:
            play_by_lines(dialogue)
    finally:
        session.close()
        sign_off()
    if dialogue.ended_by == "analyze":
        notice("Going over the game...")
        start = session.game.start
        found = post_mortem(start, session.timeline.moves, **session.budget.keywords)
        make_console().print(PostMortemView(found, start))
    if store.failure:
        raise click.exceptions.Exit(statuses.USAGE)


def _sign_off(dialogue: Dialogue, original: Game, game_number: int | None) -> None:
    session, store = dialogue.session, dialogue.store
    if store.failure:
        session.save()
    game = session.game
    if store.failure:
        statuses.report_error(f"the game is not saved in {store.path}, so here it is to keep:")
        write_text(game.to_yaml())
    if store.failure or store.path is None:
        return
    is_same_game = game.path == original.path
    if is_same_game and game.moves != original.moves and "expect" in game.dropped:
        notice("Dropped `expect`, which no longer describes the game.")
    notice(f"The game is saved in {store.path}.")
    arguments = shlex.quote(store.path)
    if is_same_game and game_number:
        arguments += f" --game {game_number}"
    if session.position.result == "playing":
        notice(f"To go on:          crescent play {arguments}")
    if game.moves and dialogue.ended_by != "analyze":
        notice(f"For a post-mortem: crescent analyze {arguments}")
