"""`crescent hint`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import print_json
from crescent_cli.cli.search_flags import search_options
from crescent_cli.cli.verdicts import STATUSES, print_verdict, verdict_json
from crescent_cli.formats.terms import DealFlags


@click.command("hint")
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
    """Give the next move of a winning line.

    --mode, --shuffles and --rules override the file. Exits with 0 for winnable, 3 for unknown
    and 4 for unwinnable.

    \b
    Examples:
      crescent hint game.yaml
      crescent hint game.yaml --at 30 --format json
    """
    from crescent_cli.render.activity import SearchLine
    from crescent_cli.render.verdicts import hint_text
    from crescent_cli.solver import hint

    game = up_to(load_game(file, flags, game_number, override=True), at)
    with SearchLine() as line:
        solution = hint(
            game.position(),
            effort=effort,
            time_limit=time_limit,
            memory=memory,
            progress=line.count,
        )
    if output_format == "json":
        move = str(solution.moves[0]) if solution.moves else None
        print_json({"move": move, **verdict_json(game, solution)})
    else:
        print_verdict(game, solution, hint_text(solution), (effort, time_limit, memory))
    click.get_current_context().exit(STATUSES[solution.verdict])
