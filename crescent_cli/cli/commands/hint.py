"""`crescent hint`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.search_flags import Query, query_options
from crescent_cli.cli.verdicts import STATUSES, print_answer, print_verdict


@click.command("hint")
@click.option(
    "--all", "all_moves", is_flag=True, help="Give the verdict on every legal move, or its chance."
)
@query_options
@options.format_option("text", "json", "svg")
def command(query: Query, all_moves: bool, output_format: str) -> None:
    """Give the next move of a win, and its purpose.

    With no win found, give the best try. Under a sight of 1 or 2, give a plan and its chance of
    winning, by the seen cards alone. --mode, --shuffles, --rules and --sight override the file.
    Exits with 0 for winnable, 3 for unknown and 4 for unwinnable.

    \b
    Examples:
      crescent hint game.yaml
      crescent hint game.yaml --all
      crescent hint --seed 42 --sight 2
      crescent hint game.yaml --at 30 --format json
    """
    from crescent_cli.analysis.advice import advise, answer_json
    from crescent_cli.formats.game import blaming_tableau
    from crescent_cli.solver.searcher import Searcher
    from crescent_cli.terminal.activity import SearchLine

    game, budget = query.load(), query.budget
    with blaming_tableau(game), SearchLine() as line:
        position = game.position()
        advice, solution = advise(position, Searcher(budget, line.count), all_moves)
    if output_format == "json":
        print_answer(game, answer_json(game, position, solution, advice))
    else:
        from crescent_cli.terminal.verdicts import hint_text

        is_svg = output_format == "svg"
        print_verdict(game, solution, hint_text(advice), budget, output_format, stderr=is_svg)
    click.get_current_context().exit(STATUSES[solution.verdict])
