"""`crescent replay`."""

from __future__ import annotations

import math
from itertools import islice

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import check_reached, load_game
from crescent_cli.cli.output import check_output, print_json, say_written, write_text
from crescent_cli.cli.search_flags import search_options
from crescent_cli.errors import faulty_move
from crescent_cli.formats.game import Game, heading
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.writing.atomic import is_same_file
from crescent_cli.replaying import legal_part, replay
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal.streams import can_draw, is_typed

_MOVE_NUMBER = click.IntRange(min=0)


@click.command("replay")
@click.argument("file", type=options.FILE, metavar="FILE")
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
@options.format_option("board", "json")
@options.force_option
@options.game_option
@options.deal_options
@search_options
def command(
    file: str,
    first: int,
    last: int | None,
    delay: float | None,
    printed: bool,
    html: str | None,
    output_format: str,
    force: bool,
    game_number: int | None,
    flags: DealFlags,
    budget: Budget,
) -> None:
    """Step through a game, or save it as a web page.

    On a terminal this opens a viewer: arrows step, m finds the mistake, g opens the strategy
    guide, t takes over, ? lists the keys. In a pipe it prints a board for each move, or with
    --format json a line. It stops before a faulty move, and reports it.

    FILE is a game file, a PySolFC save, or - for standard input.

    \b
    Examples:
      crescent replay game.yaml
      crescent replay game.yaml --from 40 --to 60 --delay 0.3
      crescent replay game.yaml --html game.html
    """
    if delay is not None and math.isnan(delay):
        raise click.BadParameter(say("give a number of seconds"), param_hint="'--delay'")
    if html is not None and (printed or delay is not None):
        raise click.UsageError(
            say("--html writes a page, so --print and --delay do not go with it")
        )
    if output_format == "json" and (html is not None or delay is not None):
        raise click.UsageError(
            say("--format json prints a trace, so --html and --delay do not go with it")
        )
    if last is not None and first > last:
        raise click.UsageError(
            say("--from {first} comes after --to {last}", first=first, last=last)
        )
    if html not in (None, "-") and file != "-" and is_same_file(file, str(html)):
        raise click.UsageError(say("--html names the game's own file: give the page another name"))
    check_output(html, force)
    whole = load_game(file, flags, game_number)
    check_reached(whole, first, "--from")

    game, fault = legal_part(whole, last)
    first = min(first, game.move_count)
    why = faulty_move(game.move_count + 1, fault) if fault else None
    if html is not None:
        _write_page(whole, first, last, budget, html, force)
    elif output_format == "json":
        _print_trace(game, first)
    elif not printed and can_draw() and (delay or (delay is None and (file == "-" or is_typed()))):
        if taken := _view(game, first, why, delay, budget):
            _play_on(taken, whole, file, budget)
            return
    else:
        _print_boards(game, first, game.move_count, delay)
    if fault:
        raise fault


def _write_page(
    game: Game, first: int, last: int | None, budget: Budget, path: str, force: bool
) -> None:
    from crescent_cli.web.page import game_page

    page = game_page(game, title=heading(game), first=first, last=last, **budget.keywords)
    write_text(page, path, force)
    say_written(path)


def _print_trace(game: Game, first: int) -> None:
    start = game.position_json(0)
    if first == 0:
        print_json({"number": 0, "move": None, **start})
    record: dict[str, object] = {
        key: start[key] for key in ("seed", "dealer", "grade") if key in start
    }
    for number, move, position in islice(replay(game), max(first - 1, 0), None):
        print_json({"number": number, "move": str(move), **position.to_json(), **record})


def _print_boards(game: Game, first: int, last: int, delay: float | None = None) -> None:
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.replay import print_replay

    print_replay(make_console(), game, first, last, heading(game), delay or 0)


def _view(
    game: Game, first: int, fault: str | None, delay: float | None, budget: Budget
) -> Game | None:
    """The game as far as it is taken over, if it is."""
    from crescent_cli.terminal.viewer import Viewer

    viewer = Viewer(game, heading(game) or "", budget, first=first, fault=fault or "", delay=delay)
    taken = viewer.run()
    if viewer.drill:
        _drill(viewer.drill, budget)
    elif delay is not None and not taken:
        # The window is gone with the viewer, and an animation should leave its ending to see.
        while viewer.playback.out_of_variation():
            pass
        _print_boards(game, viewer.playback.number, viewer.playback.number)
    return taken


def _drill(trap: str, budget: Budget) -> None:
    from crescent_cli.analysis.puzzles import puzzle
    from crescent_cli.cli.playing import sit
    from crescent_cli.session.commands import NewPuzzle
    from crescent_cli.session.session import Session

    sit(Session(puzzle(theme=trap), None, budget, puzzles=NewPuzzle(theme=trap)), on_screen=True)


def _play_on(game: Game, whole: Game, file: str, budget: Budget) -> None:
    from crescent_cli.cli.playing import cut_from, sit, store_for
    from crescent_cli.session.session import Session

    store = store_for(game, None if file == "-" else file, is_cut=True)
    session = Session(cut_from(game, whole), store, budget)
    session.current.save()
    sit(session, on_screen=True)
