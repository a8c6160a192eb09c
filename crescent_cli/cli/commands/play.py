"""`crescent play`."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import check_output
from crescent_cli.cli.search_flags import search_options
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.game.dealing import random_seed
from crescent_cli.sentences import phrase, remembering, say
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal.streams import notice
from crescent_cli.typed_words import typed_form


@click.command("play")
@click.argument("file", type=options.FILE, required=False, metavar="[FILE]")
@options.deal_options
@click.option(
    "--winnable", is_flag=True, help="Start a deal that can be won: the first from --seed upward."
)
@click.option(
    "--grade",
    type=options.GRADE,
    help="Start a winnable deal of this grade.",
)
@click.option(
    "--indicator/--no-indicator",
    default=None,
    help="Show whether the game can still be won.  [default: as the game was left]",
)
@click.option("--web", is_flag=True, help="Play in a browser on this machine.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port for --web.  [default: 0, any free one]",
)
@click.option("--no-browser", is_flag=True, help="With --web, only print the address.")
@options.at_option
@options.game_option
@options.output_option(phrase("Save the game here, and leave FILE as it is."))
@options.force_option
@search_options
def command(
    file: str | None,
    flags: DealFlags,
    winnable: bool,
    grade: str | None,
    indicator: bool | None,
    web: bool,
    port: int | None,
    no_browser: bool,
    at: int | None,
    game_number: int | None,
    output: str | None,
    force: bool,
    budget: Budget,
) -> None:
    """Play a game in the terminal or a browser.

    Type a move such as `8C 14`, or `help` for the commands. With FILE, play goes on from its last
    move; without, a new game is dealt and saved as crescent-SEED.yaml. Moves and commands can
    also be piped in.

    \b
    Examples:
      crescent play --winnable --indicator
      crescent play --seed 42 --mode easy -o game.yaml
      crescent play game.yaml --web
    """
    from crescent_cli.cli.playing import cut_from, sit, store_for
    from crescent_cli.session.session import Session
    from crescent_cli.session.typed_lines import another_like

    if "-" in (file, output):
        raise click.UsageError(
            say("play reads moves from standard input and needs a real file, not -")
        )
    winnable = winnable or grade is not None
    is_new = file is None or (not os.path.lexists(file) and (flags.seed is not None or winnable))
    if is_new:
        if file is not None and output is not None:
            raise click.UsageError(
                say("{path} does not exist, and -o already names the new game", path=file)
            )
        file, output = None, output or file
    elif winnable:
        flag = "--grade" if grade else "--winnable"
        raise click.UsageError(
            say("{flag} deals a new game: name a file that does not exist yet", flag=flag)
        )
    check_output(output, force)
    if not web and (port is not None or no_browser):
        raise click.UsageError(say("--port and --no-browser go with --web"))
    # The port comes first, so that one in use leaves no new file behind.
    serve = _server(port or 0, not no_browser) if web else None

    if is_new and flags.seed is None:
        flags = flags._replace(seed=random_seed())
    whole = load_game(file, flags, game_number)
    if winnable:
        whole = _first_winnable(flags, grade, budget)
    game = up_to(whole, at)
    game.position()  # a faulty move is reported before any file is made
    is_cut = game is not whole
    store = store_for(game, file, output, is_cut=is_cut, force=force)
    session = Session(cut_from(game, whole) if is_cut else game, store, budget, indicator=indicator)
    if file is None or store.path != file or flags != NO_FLAGS:  # even if no move is made
        session.current.save()
    usual_deal = another_like(game, winnable=winnable, grade=grade)
    front = serve and partial(serve, session)
    sit(session, front=front, usual_deal=usual_deal, game_number=game_number)


def _server(port: int, open_browser: bool) -> Callable[..., None]:
    from crescent_cli.web.server import listen, serve_session

    def announce(address: str) -> None:
        notice(say("Play at this address, and press Ctrl-C here to stop:"))
        click.echo(address)

    click.get_current_context().with_resource(remembering())
    listener = click.get_current_context().with_resource(listen(port))
    return partial(serve_session, listener=listener, open_browser=open_browser, announce=announce)


def _first_winnable(flags: DealFlags, grade: str | None, budget: Budget) -> Game:
    from crescent_cli.analysis.winnable import first_winnable
    from crescent_cli.solver.searcher import Searcher

    if grade:
        notice(say("Looking for a {grade} deal that can be won...", grade=typed_form(grade)))
    else:
        notice(say("Looking for a deal that can be won..."))
    game = first_winnable(flags, grade, Searcher(budget))
    if game is None:
        statuses.report_error(
            say("no {grade} deal was found; try another --grade or --mode", grade=typed_form(grade))
            if grade
            else say("no winnable deal was found; allow more shuffles or more --effort")
        )
        raise click.exceptions.Exit(statuses.UNKNOWN)
    notice(say("Seed {seed} can be won.", seed=game.seed))
    return game
