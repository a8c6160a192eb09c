"""`crescent solve`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import check_output, notice, print_json, write_game
from crescent_cli.cli.search_flags import search_options
from crescent_cli.cli.verdicts import STATUSES, print_verdict, verdict_json
from crescent_cli.formats.terms import DealFlags


@click.command("solve")
@click.argument("file", type=options.FILE, required=False)
@click.option("--fewest-shuffles", is_flag=True, help="After a win, try again with fewer shuffles.")
@options.output_option("Write the game with its winning line to this file.")
@options.force_option
@options.at_option
@options.game_option
@options.deal_options
@search_options
@options.format_option("text", "json")
def command(
    file: str | None,
    fewest_shuffles: bool,
    output: str | None,
    force: bool,
    at: int | None,
    game_number: int | None,
    flags: DealFlags,
    effort: int | None,
    time_limit: float | None,
    memory: int,
    output_format: str,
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
    from crescent_cli.render.activity import SearchLine
    from crescent_cli.render.console import make_console
    from crescent_cli.render.verdicts import line_text, win_text
    from crescent_cli.solver import solve

    if output == "-" and output_format == "json":
        raise click.UsageError("-o - and --format json both need standard output")
    game = up_to(load_game(file, flags, game_number, override=True), at)
    position = game.position()
    check_output(output, force)
    with SearchLine() as line:
        solution = solve(
            position,
            effort=effort,
            time_limit=time_limit,
            memory=memory,
            fewest_shuffles=fewest_shuffles,
            progress=line.count,
        )
    if output_format == "json":
        print_json(verdict_json(game, solution))
    else:
        body = win_text(solution, fewest_shuffles)
        if not output:
            body += line_text(solution.moves, game.move_count + 1, make_console().width)
        print_verdict(game, solution, body, (effort, time_limit, memory), stderr=output == "-")
    if output and solution.verdict == "winnable":
        write_game(game.replace(moves=[*game.moves, *solution.moves], expect="won"), output, force)
    elif output:
        notice("Nothing was written, as there is no winning line.")
    click.get_current_context().exit(STATUSES[solution.verdict])
