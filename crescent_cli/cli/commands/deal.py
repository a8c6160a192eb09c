"""`crescent deal`."""

from __future__ import annotations

from typing import Any

import click

from crescent_cli.cli import options
from crescent_cli.cli.inputs import load_game
from crescent_cli.cli.output import check_output, print_game, write_game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.dealing import random_seed
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.streams import notice


@click.command("deal")
@options.deal_options
@click.option("--winnable", is_flag=True, help="Take the first deals from --seed up that are won.")
@click.option(
    "--grade",
    type=options.GRADE,
    help="With --winnable: only deals of this computed grade.",
)
@click.option(
    "--count", type=click.IntRange(min=1), metavar="N", help="With --winnable: how many deals."
)
@click.option("--solution", is_flag=True, help="With --winnable: add the winning moves.")
@click.option(
    "--effort",
    type=click.IntRange(min=1),
    metavar="STATES",
    help="With --winnable: states to search before passing a deal over.",
)
@options.output_option(phrase("Also save the deal as a game file; with -, print only that file."))
@options.force_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["board", "yaml", "json"], case_sensitive=False),
    help="What to print.  [default: board; yaml with --winnable]",
)
def command(
    flags: DealFlags,
    winnable: bool,
    output: str | None,
    force: bool,
    output_format: str | None,
    **wishes: Any,
) -> None:
    """Deal a game.

    A seed gives the same deal everywhere and for ever. With no --seed, one is picked and named.
    --winnable gives a YAML document for each deal, and exits with 3 if it finds too few.

    \b
    Examples:
      crescent deal --seed 42
      crescent deal --mode easy -o game.yaml
      crescent deal --dealer pysol --seed 32000 --format json
      crescent deal --winnable --grade tough --count 10 --solution -o tough.yaml
    """
    if not winnable and (given := [name for name, value in wishes.items() if value]):
        raise click.UsageError(say("{flag} needs --winnable", flag=f"--{given[0]}"))
    check_output(output, force)
    picked = flags.seed is None
    flags = flags._replace(seed=random_seed()) if picked else flags
    game = load_game(None, flags)
    if winnable:
        from crescent_cli.cli.deal_winnable import deal_winnable

        deal_winnable(flags, output, force, output_format, **wishes)
        return
    if picked:
        notice(say("Picked seed {seed}.", seed=game.seed))
    if output is not None:
        write_game(game, output, force)
    if output != "-":
        print_game(game, output_format or "board")
