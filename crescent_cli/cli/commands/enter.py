"""`crescent enter`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.commands import hint, play, solve
from crescent_cli.cli.output import print_game
from crescent_cli.game.view import Sight
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.streams import can_draw, is_typed, notice

if TYPE_CHECKING:
    from crescent_cli.entry.interview import Interview


@click.command("enter")
@click.argument("file", type=click.Path(readable=False), required=False, metavar="[FILE]")
@options.rules_option
@options.shuffles_option
@options.sight_option
@click.option("--top-first", is_flag=True, help="Type each pile from its playable card down.")
@options.output_option(phrase("Save here.  [default: FILE, or else position.yaml]"))
@options.force_option
def command(
    file: str | None,
    rules: str | None,
    shuffles: int | None,
    sight: Sight | None,
    top_first: bool,
    output: str | None,
    force: bool,
) -> None:
    """Type in a position from another program.

    Asks for the foundations, the shuffles left and then each pile, and saves after every answer.
    If FILE exists, goes on from there. With --sight 1 or 2 it asks only for the cards that show,
    and leads into `play`, which gives advice move by move.

    \b
    Examples:
      crescent enter
      crescent enter --sight 2
      crescent enter stuck.yaml --rules transfer
    """
    if "-" in (file, output):
        raise click.UsageError(
            say("the position is saved as it is typed, so it needs a file, not -")
        )
    if (output or file or "").lower().endswith(".json"):
        raise click.UsageError(say("a position is typed into a YAML file: give -o NAME.yaml"))

    from crescent_cli.entry.entry_file import open_entry
    from crescent_cli.entry.interview import Interview
    from crescent_cli.terminal.entry import enter_by_lines, enter_on_screen
    from crescent_cli.terminal.signals import unwinding_on_signals

    interview = Interview(*open_entry(file, output, force), rules, shuffles, top_first, sight)
    with unwinding_on_signals():
        try:
            (enter_on_screen if is_typed() and can_draw() else enter_by_lines)(interview)
        finally:
            _close(interview)
    path = f"./{interview.file.path}" if str(interview.file.path)[0] == "-" else interview.file.path
    if interview.ended_by in ("solve", "play"):
        asking = solve.command if interview.form.known.sight == "all" else hint.command
        chosen = asking if interview.ended_by == "solve" else play.command
        parent = click.get_current_context().parent  # whose settings name the help flags
        with chosen.make_context(interview.ended_by, [str(path)], parent) as context:
            chosen.invoke(context)
    elif not interview.form.known.position and not is_typed() and not interview.ended_by:
        statuses.report_error(say("the input ended before every card was in"))
        raise click.exceptions.Exit(statuses.FAULTY)


def _close(interview: Interview) -> None:
    from crescent_cli.formats.game import Game

    try:
        notices = interview.close()
    except OSError:
        click.echo(interview.file.text(interview.form))  # no typing is lost
        raise
    if (position := interview.form.known.position) and interview.ended_by != "play":
        print_game(Game(position), "board")
    for each in notices:
        notice(each)
