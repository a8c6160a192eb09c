"""A sitting from first move to last word, for each command that lets somebody play."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from contextlib import closing

import click

from crescent_cli.analysis.outcome import outcome
from crescent_cli.analysis.post_mortem import post_mortem
from crescent_cli.cli import statuses
from crescent_cli.cli.output import say_if_expect_was_dropped, write_text
from crescent_cli.formats.game import Game
from crescent_cli.formats.writing.atomic import is_same_file
from crescent_cli.replaying import legal_part
from crescent_cli.sentences import say
from crescent_cli.session.commands import NewGame
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.game_in_play import taken_over
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.play_frames import print_position, title_of
from crescent_cli.terminal.play_lines import play_by_lines
from crescent_cli.terminal.post_mortem import PostMortemView
from crescent_cli.terminal.signals import unwinding_on_signals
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
        return FileStore.named_for(game)
    if is_cut or (output is None and game.is_pysol_save):
        return FileStore(stem=os.path.splitext(file)[0])
    return FileStore.rewriting(game, file, force=force)


def cut_from(game: Game, whole: Game) -> Game:
    """The first part of a game, to be played on as another."""
    return taken_over(game, outcome(legal_part(whole)[0].position()))


def sit(
    session: Session,
    *,
    front: Callable[[], None] | None = None,
    usual_deal: NewGame | None = None,
    game_number: int | None = None,
    on_screen: bool = False,
) -> None:
    """Play on the screen if there is one, else by lines; or with a `front` of the caller's."""
    on_screen = on_screen or (can_draw() and is_typed())
    dialogue = Dialogue(session, asks=on_screen or is_typed(), usual_deal=usual_deal)
    original, store = session.current.game, session.current.store
    if store.holds_game:
        notice(say("Saving to {path} after each move.", path=store.path))
    with unwinding_on_signals(), closing(session):
        try:
            if front:
                front()
            elif on_screen:
                from crescent_cli.terminal.play import play_on_screen

                play_on_screen(dialogue)
                print_position(make_console(), session.current, title_of(session.current))
            else:
                play_by_lines(dialogue)
        finally:
            _sign_off(dialogue, original, game_number)
    current = session.current
    if dialogue.ended_by == "analyze":
        notice(say("Going over the game..."))
        found = post_mortem(current.game.start, current.timeline.moves, **session.budget.keywords)
        make_console().print(PostMortemView(found, current.game.start))
    if current.store.failure and not current.is_only_puzzle:
        raise click.exceptions.Exit(statuses.USAGE)


def _sign_off(dialogue: Dialogue, original: Game, game_number: int | None) -> None:
    current = dialogue.session.current
    current.save_if_behind()
    game, store = current.game, current.store
    if current.is_only_puzzle:
        if store.failure:
            notice(say("The puzzle is not saved, so your record does not count it."))
        elif store.path:
            notice(say("The puzzle is saved in {path}, for your record.", path=store.path))
        return
    if store.failure:
        message = say("the game is not saved in {path}, so here it is to keep:", path=store.path)
        statuses.report_error(message)
        write_text(game.to_yaml())
    if store.failure or store.path is None:
        return
    is_same_game = (game.path, game.number) == (original.path, original.number)
    is_changed = is_same_game and game.moves != original.moves and not current.is_looking_back
    if is_changed:
        say_if_expect_was_dropped(game)
    notice(say("The game is saved in {path}.", path=store.path))
    arguments = shlex.quote(store.path)
    if is_same_game and game_number:
        arguments += f" --game {game_number}"
    if current.outcome == "unfinished" and not current.is_finished:
        notice(say("To go on:          crescent play {arguments}", arguments=arguments))
    if (game.moves or current.is_finished) and dialogue.ended_by != "analyze":
        if current.has_sight:
            notice(say("For a review:      crescent analyze {arguments}", arguments=arguments))
        else:
            notice(say("For a post-mortem: crescent analyze {arguments}", arguments=arguments))
