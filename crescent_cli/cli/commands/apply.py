"""`crescent apply`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game, up_to
from crescent_cli.cli.output import check_output, print_game, write_game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.sentences import phrase, say


@click.command("apply")
@click.argument("files", type=options.FILE, nargs=-1, metavar="[FILE]...")
@click.option(
    "-m",
    "--move",
    "moves",
    multiple=True,
    metavar="MOVE",
    help="A move to play after the scripts; give it once for each move.",
)
@options.at_option
@options.game_option
@options.deal_options
@options.output_option(phrase("Save the whole game as a game file; with -, print only that file."))
@click.option(
    "--in-place",
    is_flag=True,
    help="Save into the first FILE, keeping its comments and other documents.",
)
@options.force_option
@options.format_option("board", "yaml", "json")
def command(
    files: tuple[str, ...],
    moves: tuple[str, ...],
    at: int | None,
    game_number: int | None,
    flags: DealFlags,
    output: str | None,
    in_place: bool,
    force: bool,
    output_format: str,
) -> None:
    """Play move scripts and moves, and print the final position.

    The scripts are played in order, then each -m. With --at, the scripts stop after N moves and
    -m goes on from there. If a move fails, nothing is written.

    \b
    Examples:
      crescent apply --seed 42 -m "7C -> 8C" -m "QD -> down" -o game.yaml
      crescent apply game.yaml -m shuffle --in-place
      crescent apply followed.yaml -m "{move: QD -> f, shows: {7: JC 8D}}"
      crescent apply saved.pso -o game.yaml
    """
    if in_place:
        if output is not None:
            raise click.UsageError(say("give either -o or --in-place, not both"))
        if not files or files[0] == "-":
            raise click.UsageError(say("--in-place needs a FILE to rewrite"))
        check_output(files[0], force=True)
    check_output(output, force)
    game = up_to(load_game(files, flags, game_number), at).followed_by(moves, name="--move")
    if in_place or output is not None:
        game.position()  # even a negative test, which could be written, has no final position
        write_game(game, output, force)
    if output != "-":
        print_game(game, output_format)
