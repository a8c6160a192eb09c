"""`crescent stats`."""

from __future__ import annotations

from typing import Any

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.output import print_json
from crescent_cli.cli.search_flags import search_options
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget


@click.command("stats")
@click.argument("paths", metavar="[PATH]...", type=options.FILE, nargs=-1)
@click.option("--losses", is_flag=True, help="Also find what lost each game, and your weakness.")
@options.exclude_option
@search_options
@options.format_option("text", "json")
def command(paths: tuple[str, ...], output_format: str, budget: Budget, **arguments: Any) -> None:
    """Show your record: wins, streaks, puzzles and unfinished games.

    PATH is a game file or a folder of them, by default this folder. A win is clean if `play`
    noted no hint, undo or other help. A faulty file is skipped with a warning.

    \b
    Examples:
      crescent stats
      crescent stats games --losses
    """
    from crescent_cli.analysis.stats import stats
    from crescent_cli.terminal.activity import FilesBar
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.problems import print_problem
    from crescent_cli.terminal.stats import print_stats

    with FilesBar() as bar:
        first, *others = paths or (".",)
        record = stats(first, *others, progress=bar.show, **budget.keywords, **arguments)
    for problem in record.skipped:
        print_problem(problem, warning=True)
    if output_format == "json":
        print_json(record.to_json())
    elif record.games or record.puzzles or not record.skipped:
        print_stats(make_console(), record)
    if record.skipped and not (record.games or record.puzzles):
        statuses.report_error(say("no game could be read"))
        raise click.exceptions.Exit(statuses.FAULTY)
