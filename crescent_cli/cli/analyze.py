"""`crescent analyze`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, overrides, up_to
from crescent_cli.cli.output import heading, notice, print_json
from crescent_cli.cli.search_flags import search_options
from crescent_cli.formats.terms import DealFlags


@click.command("analyze")
@click.argument("file", type=options.FILE, required=False)
@options.at_option
@options.game_option
@options.deal_options
@search_options
@options.format_option("text", "json")
def command(
    file: str | None,
    at: int | None,
    game_number: int | None,
    flags: DealFlags,
    effort: int | None,
    time_limit: float | None,
    memory: int,
    output_format: str,
) -> None:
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
    from crescent_cli.render.activity import SearchLine
    from crescent_cli.render.console import make_console
    from crescent_cli.render.report import ReportView

    game = up_to(load_game(file, flags, game_number, override=True), at)
    for sentence in overrides(game):
        if output_format == "json":
            notice(f"{sentence}.")
        else:
            click.echo(f"{sentence}.")
    with SearchLine() as line:
        analysis = analyze(
            game, effort=effort, time_limit=time_limit, memory=memory, progress=line.count
        )
    if output_format == "json":
        print_json(analysis.to_json())
    else:
        make_console().print(ReportView(analysis, heading(game), not game._setup.mid_game))
