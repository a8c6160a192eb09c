"""`crescent enter`."""

from __future__ import annotations

import os
import shlex
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.commands import play, solve
from crescent_cli.cli.output import check_output, print_game
from crescent_cli.errors import describe_os_error
from crescent_cli.game.rules import Rules
from crescent_cli.terminal.streams import can_draw, is_typed, notice
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.entry.interview import Interview


@click.command("enter")
@click.argument("file", type=click.Path(readable=False), required=False)
@options.rules_option
@options.shuffles_option
@click.option("--top-first", is_flag=True, help="Type each pile from its playable card down.")
@options.output_option("Save here.  [default: FILE, or else position.yaml]")
@options.force_option
def command(
    file: str | None,
    rules: str | None,
    shuffles: int | None,
    top_first: bool,
    output: str | None,
    force: bool,
) -> None:
    """Type in a position from another program.

    Asks for the foundations, the shuffles left and then each pile, and saves after every answer.
    If FILE exists, goes on from there.

    \b
    Examples:
      crescent enter
      crescent enter stuck.yaml --rules transfer
    """
    if "-" in (file, output):
        raise click.UsageError("the position is saved as it is typed, so it needs a file, not -")
    if (output or file or "").lower().endswith(".json"):
        raise click.UsageError("a position is typed into a YAML file: give -o NAME.yaml")
    interview = _interview(file, output, force, rules, shuffles, top_first)

    from crescent_cli.terminal.entry import enter_by_lines, enter_on_screen

    try:
        (enter_on_screen if is_typed() and can_draw() else enter_by_lines)(interview)
    finally:
        _say_where(interview)
    path = f"./{interview.file.path}" if str(interview.file.path)[0] == "-" else interview.file.path
    if interview.ended_by in ("solve", "play"):
        chosen = solve.command if interview.ended_by == "solve" else play.command
        with chosen.make_context(interview.ended_by, [str(path)]) as context:
            chosen.invoke(context)
    elif not interview.entry.known.position and not is_typed() and not interview.ended_by:
        statuses.report_error("the input ended before every card was in")
        raise click.exceptions.Exit(statuses.FAULTY)


def _interview(
    file: str | None,
    output: str | None,
    force: bool,
    rules: str | None,
    shuffles: int | None,
    top_first: bool,
) -> Interview:
    from crescent_cli.entry.entry_file import EntryFile
    from crescent_cli.entry.form import PositionForm
    from crescent_cli.entry.interview import Interview
    from crescent_cli.entry.partial import PartialPosition
    from crescent_cli.formats.reading.loading import load
    from crescent_cli.formats.writing.atomic import is_same_file

    known, target = PartialPosition(), EntryFile(output or file, force)
    is_in_place = False
    if file and (output or os.path.exists(file)):
        source = EntryFile(file)
        resumed = source.resume()
        known, was_top_first = resumed or (PartialPosition.of(load(file).position()), False)
        top_first |= was_top_first
        if (not output or is_same_file(file, output)) and (resumed or source.adopt(known)):
            target, is_in_place = source, True
        elif not output and not force:
            raise click.UsageError(f"{file} holds more than a position: give -o NEW.yaml")
    check_output(target.path, force or is_in_place)
    if shuffles is not None:
        known = replace(known, shuffles=shuffles)
    if rules:
        known = known.with_rules(Rules.of(rules))
    return Interview(PositionForm(known, top_first), target)


def _say_where(interview: Interview) -> None:
    from crescent_cli.entry.entry_file import EntryFile
    from crescent_cli.formats.game import Game

    known = interview.entry.known
    if not known.cards:
        return
    interview.save()
    if interview.unsaved:
        notice(f"Not saved in {describe_os_error(interview.unsaved)}.")
        interview.file = EntryFile(None)
        try:
            interview.file.save(known, interview.entry.top_first)
        except OSError:
            click.echo(interview.file.text(known, interview.entry.top_first))  # no typing is lost
            raise
    path = shlex.quote(str(interview.file.path))
    if not (position := known.position):
        left = counted(len(known.missing), "card")
        notice(f"Saved {path}, with {left} missing. To go on: crescent enter {path}")
        return
    if interview.ended_by != "play":
        print_game(Game(position), "board")
    notice(f"Saved {path}. `crescent solve {path}` solves it, and `crescent play {path}` plays it.")
