"""`crescent replay`."""

from __future__ import annotations

import math
from itertools import islice
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game
from crescent_cli.cli.output import check_output, heading, notice, write_text
from crescent_cli.cli.streams import can_draw, is_typed
from crescent_cli.errors import MoveError, counted
from crescent_cli.formats.atomic import is_same_file
from crescent_cli.formats.deal_settings import DealFlags
from crescent_cli.formats.game import Game

if TYPE_CHECKING:
    from crescent_cli.session.timeline import Timeline

_MOVE_NUMBER = click.IntRange(min=0)


@click.command("replay")
@click.argument("file", type=options.FILE)
@click.option(
    "--from", "first", type=_MOVE_NUMBER, default=0, metavar="N", help="Start after move N."
)
@click.option("--to", "last", type=_MOVE_NUMBER, metavar="N", help="Stop after move N.")
@click.option(
    "--delay",
    type=click.FloatRange(0, 3600),
    metavar="S",
    help="Play by itself, S seconds a move, and leave at the end.",
)
@click.option("--print", "printed", is_flag=True, help="Print every board, even on a terminal.")
@click.option(
    "--html", type=options.FILE, metavar="OUT", help="Write the replay as one web page instead."
)
@options.force_option
@options.game_option
@options.deal_options
def command(
    file: str,
    first: int,
    last: int | None,
    delay: float | None,
    printed: bool,
    html: str | None,
    force: bool,
    game_number: int | None,
    flags: DealFlags,
) -> None:
    """Step through a game, or save it as a web page.

    On a terminal this opens a viewer: arrows step, space plays, q leaves. In a pipe it prints a
    board for each move. It stops before a faulty move, and reports it.

    FILE is a game file, a PySolFC save, or - for standard input.

    \b
    Examples:
      crescent replay game.yaml
      crescent replay game.yaml --from 40 --to 60 --delay 0.3
      crescent replay game.yaml --html game.html
    """
    if delay is not None and math.isnan(delay):
        raise click.BadParameter("give a number of seconds", param_hint="'--delay'")
    if html is not None and (printed or delay is not None):
        raise click.UsageError("--html writes a page, so --print and --delay do not go with it")
    if last is not None and first > last:
        raise click.UsageError(f"--from {first} comes after --to {last}")
    if html not in (None, "-") and file != "-" and is_same_file(file, str(html)):
        raise click.UsageError("--html names the game's own file: give the page another name")
    check_output(html, force)
    game = load_game(file, flags, game_number)
    if first > game.move_count:
        message = f"{first} is past the end: the game has {counted(game.move_count, 'move')}"
        raise click.BadParameter(message, param_hint="'--from'")

    timeline, fault = _legal_part(game, last)
    last = len(timeline.moves)
    first = min(first, last)
    why = f"Move {last + 1} is faulty: {fault.reason}" if fault else None
    if html is not None:
        _write_page(game, timeline, first, why, html, force)
    elif not printed and can_draw() and (delay or (delay is None and (file == "-" or is_typed()))):
        _view(timeline, first, heading(game), why, delay)
    else:
        from crescent_cli.render.terminal.console import make_console
        from crescent_cli.render.terminal.replay import print_replay

        print_replay(make_console(), timeline, first, last, heading(game), delay or 0)
    if fault:
        raise fault


def _legal_part(game: Game, last: int | None) -> tuple[Timeline, MoveError | None]:
    """The game up to move `last`, or up to a faulty move before that."""
    from crescent_cli.replaying import replay
    from crescent_cli.session.timeline import Timeline

    timeline = Timeline(game.start)
    try:
        for step in islice(replay(game), None if last is None else min(last, game.move_count)):
            timeline.append(step.move)
    except MoveError as fault:
        return timeline, fault
    return timeline, None


def _write_page(
    game: Game, timeline: Timeline, first: int, fault: str | None, path: str, force: bool
) -> None:
    from crescent_cli.render.web.page import replay_page

    page = replay_page(
        game.start, timeline.moves, title=heading(game), notes=game.notes, first=first, fault=fault
    )
    write_text(page, path, force)
    if path != "-":
        notice(f"Wrote {path}.")


def _view(
    timeline: Timeline, first: int, title: str | None, fault: str | None, delay: float | None
) -> None:
    from crescent_cli.cli.screens.viewer import Viewer
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.replay import print_replay
    from crescent_cli.session.playback import Playback

    playback = Playback(timeline, first, len(timeline.moves), delay or 0.5)
    Viewer(playback, title or "", fault or "", autoplay=delay is not None).run()
    if delay is not None:
        # The window is gone with the viewer, and an animation should leave its ending to see.
        print_replay(make_console(), timeline, playback.number, playback.number, title)
