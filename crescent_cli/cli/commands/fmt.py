"""`crescent fmt`."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.many_files import FilesCommand, files_options
from crescent_cli.cli.output import write_text
from crescent_cli.errors import printable, problem_in_flags
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.discovery import Found
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.streams import notice
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.formats.writing.fmt import Formatted

_REWROTE, _WOULD_REWRITE = phrase("Rewrote {path}."), phrase("Would rewrite {path}.")
_CHANGED = phrase("{changed:,} of {files} changed.")
_WOULD_CHANGE = phrase("{changed:,} of {files} would change.")


@click.command("fmt", cls=FilesCommand)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
@click.option("--diff", is_flag=True, help="Write nothing, and print what would change.")
@files_options
@partial(options.deal_options, with_sight=False)
def command(files: list[Found], check: bool, diff: bool, flags: DealFlags) -> None:
    """Rewrite the moves and cards of game files in full.

    All else stays as it is, and so does a game with a fault. PATH is a game file, a folder as
    for validate, or - to go from standard input to standard output. The deal flags say what a
    script with no deal is played on, and are not written.

    \b
    Examples:
      crescent fmt games
      crescent fmt --check --diff game.yaml

    \b
    Exit status: 0 done, 1 a game has a fault or --check found a change,
    2 a path cannot be read or written, or holds no game file.
    """
    from crescent_cli.formats.writing.fmt import format_each
    from crescent_cli.terminal.problems import print_problem

    is_dry = check or diff
    status = changed = seen = 0
    for found, result in zip(files, format_each(files, flags, is_dry), strict=True):
        for problem in result.problems:
            print_problem(problem_in_flags(problem))
        if diff:
            _print_diff(result)
        elif found.path == "-" and not check:
            click.echo(result.after, nl=False)
        if result.changed and (is_dry or found.path != "-"):
            notice(say(_WOULD_REWRITE if is_dry else _REWROTE, path=result.path))
        if result.problems or (check and result.changed):
            status = max(status, statuses.FAULTY if result.checked else statuses.USAGE)
        changed, seen = changed + result.changed, seen + result.checked
    if [found.path for found in files] != ["-"]:
        total = _WOULD_CHANGE if is_dry else _CHANGED
        notice(say(total, changed=changed, files=counted(seen, "file")))
    click.get_current_context().exit(status)


def _print_diff(result: Formatted) -> None:
    """Exact for `patch`, but on a terminal with nothing that could drive it."""
    from crescent_cli.formats.writing.fmt import patch_for

    if sys.stdout.isatty():
        lines = result.diff().split("\n")
        write_text("\n".join(printable(line.rstrip("\r").expandtabs()) for line in lines))
    else:
        click.echo(patch_for(result), nl=False)
