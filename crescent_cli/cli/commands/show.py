"""`crescent show`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import print_game, write_text
from crescent_cli.formats.game import heading
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.position import Position
from crescent_cli.sentences import say


@click.command("show")
@click.argument("file", type=options.FILE, required=False, metavar="[FILE]")
@options.at_option
@options.game_option
@options.deal_options
@options.format_option("board", "json", "svg")
def command(
    file: str | None, at: int | None, game_number: int | None, flags: DealFlags, output_format: str
) -> None:
    """Show a position and its legal moves.

    FILE is a game file, a PySolFC save, or - for standard input.

    \b
    Examples:
      crescent show game.yaml
      crescent show game.yaml --at 12 --format json
      crescent show --seed 42 --format svg > deal.svg
    """
    game = up_to(load_game(file, flags, game_number), at)
    if output_format == "svg":
        from crescent_cli.web.svg import board_svg

        write_text(board_svg(game.position(), title=heading(game)))
        return
    print_game(game, output_format)
    if output_format == "board":
        _print_legal_moves(game.position())


def _print_legal_moves(position: Position) -> None:
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.steps import move_rows

    moves = position.legal_moves()
    click.echo()
    click.echo(say("Legal moves ({count}):", count=len(moves)) if moves else say("No legal moves."))
    for row in move_rows(moves, min(make_console().width, 100)):
        click.echo(row)
