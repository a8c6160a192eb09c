"""`crescent deal`."""

from __future__ import annotations

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game
from crescent_cli.cli.output import check_output, notice, print_game, write_game
from crescent_cli.formats.terms import DealFlags
from crescent_cli.game.dealing import random_seed


@click.command("deal")
@options.deal_options
@options.output_option("Also save the deal as a game file; with -, print only that file.")
@options.force_option
@options.format_option("board", "yaml", "json")
def command(flags: DealFlags, output: str | None, force: bool, output_format: str) -> None:
    """Deal a game.

    A seed gives the same deal everywhere and for ever. With no --seed, one is picked and named.

    \b
    Examples:
      crescent deal --seed 42
      crescent deal --mode easy -o game.yaml
      crescent deal --dealer pysol --seed 32000 --format json
    """
    check_output(output, force)
    picked = flags.seed is None
    game = load_game(None, flags._replace(seed=random_seed()) if picked else flags)
    if picked:
        notice(f"Picked seed {game.seed}.")
    if output is not None:
        write_game(game, output, force)
    if output != "-":
        print_game(game, output_format)
