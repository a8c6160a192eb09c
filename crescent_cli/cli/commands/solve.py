"""`crescent solve`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.output import check_output, notice, print_json, write_game
from crescent_cli.cli.query import Query, query_options
from crescent_cli.cli.verdicts import STATUSES, print_verdict, verdict_json


@click.command("solve")
@click.option("--fewest-shuffles", is_flag=True, help="After a win, try again with fewer shuffles.")
@options.output_option("Write the game with its winning line to this file.")
@options.force_option
@query_options
@options.format_option("text", "json")
def command(
    query: Query, fewest_shuffles: bool, output: str | None, force: bool, output_format: str
) -> None:
    """Find a winning line, or prove that there is none.

    The search goes on from the position after FILE's moves. --mode, --shuffles and --rules
    override the file. Exits with 0 for winnable, 3 for unknown and 4 for unwinnable.

    \b
    Examples:
      crescent solve --seed 42
      crescent solve game.yaml --at 30 -o won.yaml
      crescent solve game.yaml --mode easy --fewest-shuffles
    """
    from crescent_cli.render.terminal.activity import SearchLine
    from crescent_cli.render.terminal.console import make_console
    from crescent_cli.render.terminal.verdicts import line_text, win_text
    from crescent_cli.solver.solve import solve

    if output == "-" and output_format == "json":
        raise click.UsageError("-o - and --format json both need standard output")
    check_output(output, force)
    game = query.load()
    position = game.position()
    with SearchLine() as line:
        solution = solve(
            position, fewest_shuffles=fewest_shuffles, progress=line.count, **query.budget.keywords
        )
    if output_format == "json":
        print_json(verdict_json(game, solution))
    else:
        body = win_text(solution, fewest_shuffles)
        if not output:
            body += line_text(solution.moves, game.move_count + 1, make_console().width)
        print_verdict(game, solution, body, query.budget, stderr=output == "-")
    if output and solution.verdict == "winnable":
        write_game(game.replace(moves=[*game.moves, *solution.moves], expect="won"), output, force)
    elif output:
        notice("Nothing was written, as there is no winning line.")
    click.get_current_context().exit(STATUSES[solution.verdict])
