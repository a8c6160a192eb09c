"""`crescent analyze`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click
from click.exceptions import Exit

from crescent_cli.cli import options, statuses
from crescent_cli.cli.inputs import overrides, up_to
from crescent_cli.cli.output import check_output, print_json, write_game
from crescent_cli.cli.search_flags import Query, search_options
from crescent_cli.formats.game import Game, heading
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.writing.atomic import is_same_file
from crescent_cli.sentences import phrase, say
from crescent_cli.solver.budget import Budget
from crescent_cli.words import as_sentence

if TYPE_CHECKING:
    from crescent_cli.analysis.analyze import Analysis


@click.command("analyze")
@click.argument("files", type=options.FILE, nargs=-1, metavar="[FILES]...")
@click.option("--full", is_flag=True, help="For a played game, give the whole report.")
@options.at_option
@options.game_option
@options.deal_options
@search_options
@options.output_option(
    phrase("Write the game with the findings as its notes, and the win as a variation.")
)
@options.force_option
@options.format_option("text", "json")
def command(
    files: tuple[str, ...],
    full: bool,
    at: int | None,
    game_number: int | None,
    flags: DealFlags,
    budget: Budget,
    output: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Report on a deal, and find the move that lost a game.

    Says whether a deal can be won, in which modes and with how few shuffles, what makes it hard,
    and its computed grade. A file with moves gets one board and its lesson instead: the move that
    lost, the trap that it fell into, and the better play. --full gives both, and a whole win.
    --at N ends the game after N moves. --mode, --shuffles and --rules override the files. With
    `-o -` the annotated game takes the place of the report.

    A game with a sight gets a review instead: the chance of winning through the game, by the cards
    that had been seen, and the moves that cost most. --sight all gives the hindsight.

    \b
    Examples:
      crescent analyze --seed 42
      crescent analyze game.yaml --full
      crescent analyze game.yaml -o reviewed.yaml
      crescent analyze games/*.yaml
      crescent analyze game.yaml --sight 2
      crescent analyze game.pso --mode easy --format json
    """
    if output is not None and len(files) > 1:
        raise click.UsageError(say("-o writes one game: give one file with it"))
    options.check_stdin_once(files)
    check_output(output, force)
    queries = [Query(file, at, game_number, flags, budget) for file in files or [None]]
    if len(queries) > 1:
        raise Exit(_report_on_all(queries, output_format, full))
    whole = _load(queries[0])
    analysis = _report(queries[0], whole, None if output == "-" else output_format, full)
    if output is not None:
        game = analysis.annotated()
        if files and is_same_file(files[0], output):  # The moves after `--at` stay in their file.
            game = whole.replace(annotations=whole.annotations | game.annotations, notes=game.notes)
        write_game(game, output, force)


def _load(query: Query) -> Game:
    """With the moves after `--at` too."""
    return query._replace(at=None).load()


def _report_on_all(queries: list[Query], output_format: str, full: bool) -> int:
    """A faulty file does not stop the others. Gives the highest exit status."""
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.deal_report import summary

    console, status, summaries = make_console(), statuses.OK, []
    for query in queries:
        try:
            with statuses.exit_statuses():
                analysis = _report(query, _load(query), output_format, full, is_named=True)
        except Exit as ended:
            if ended.exit_code not in (statuses.FAULTY, statuses.USAGE):
                raise
            status = max(status, ended.exit_code)
        else:
            summaries.append(summary(str(query.file), analysis, console.encoding))
    if output_format == "text":
        for line in summaries:
            console.print(line)
    return status


def _report(
    query: Query, whole: Game, output_format: str | None, full: bool, *, is_named: bool = False
) -> Analysis:
    from crescent_cli.analysis.analyze import analyze, without_hindsight
    from crescent_cli.solver.searcher import Searcher
    from crescent_cli.terminal.activity import SearchLine
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.deal_report import ReportView
    from crescent_cli.terminal.finding import MOST_LINES

    game = up_to(whole, query.at)
    notes = [*overrides(game)]
    for sentence in notes:
        click.echo(as_sentence(sentence), err=output_format != "text")
    with SearchLine() as line:
        if game.sight == "all" or output_format == "json":
            analysis = analyze(game, progress=line.count, **query.budget.keywords)
        else:
            analysis = without_hindsight(game, Searcher(query.budget, line.count))
    if output_format == "json":
        print_json(({"path": query.file} if is_named else {}) | analysis.to_json())
    elif output_format == "text":
        names = query.file if is_named else None, heading(game)
        title, rows = ": ".join(filter(None, names)), None if full else MOST_LINES - len(notes)
        view = ReportView(analysis, query.budget, title, not game.mid_game, rows)
        make_console().print(view, *[""] * is_named)
    return analysis
