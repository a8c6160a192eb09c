"""`crescent analyze`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import overrides
from crescent_cli.cli.output import heading, notice, print_json
from crescent_cli.cli.query import Query, query_options


@click.command("analyze")
@query_options
@options.format_option("text", "json")
def command(query: Query, output_format: str) -> None:
    """Report on a deal, and find the move that lost a game.

    Says whether the deal can be won, in which modes and with how few shuffles, what makes it
    hard, and its computed grade. If FILE has moves, a post-mortem says how long the game stayed
    winnable; --at N ends the game after N moves. --mode, --shuffles and --rules override FILE.

    \b
    Examples:
      crescent analyze --seed 42
      crescent analyze game.yaml
      crescent analyze game.pso --mode easy --format json
    """
    from crescent_cli.analysis.report import analyze
    from crescent_cli.render.terminal.activity import SearchLine
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.report import ReportView

    game = query.load()
    for sentence in overrides(game):
        if output_format == "json":
            notice(f"{sentence}.")
        else:
            click.echo(f"{sentence}.")
    with SearchLine() as line:
        analysis = analyze(game, progress=line.count, **query.budget.keywords)
    if output_format == "json":
        print_json(analysis.to_json())
    else:
        make_console().print(ReportView(analysis, query.budget, heading(game), not game.mid_game))
