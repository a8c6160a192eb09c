"""`crescent hint`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.output import print_json
from crescent_cli.cli.query import Query, query_options
from crescent_cli.cli.verdicts import STATUSES, print_verdict, verdict_json


@click.command("hint")
@query_options
@options.format_option("text", "json")
def command(query: Query, output_format: str) -> None:
    """Give the next move of a winning line.

    --mode, --shuffles and --rules override the file. Exits with 0 for winnable, 3 for unknown
    and 4 for unwinnable.

    \b
    Examples:
      crescent hint game.yaml
      crescent hint game.yaml --at 30 --format json
    """
    from crescent_cli.render.terminal.activity import SearchLine
    from crescent_cli.render.terminal.verdicts import hint_text
    from crescent_cli.solver.hints import hint

    game = query.load()
    with SearchLine() as line:
        solution = hint(game.position(), progress=line.count, **query.budget.keywords)
    if output_format == "json":
        move = str(solution.moves[0]) if solution.moves else None
        print_json({"move": move, **verdict_json(game, solution)})
    else:
        print_verdict(game, solution, hint_text(solution), query.budget)
    click.get_current_context().exit(STATUSES[solution.verdict])
