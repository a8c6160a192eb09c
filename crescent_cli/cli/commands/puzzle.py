"""`crescent puzzle`."""

from __future__ import annotations

import click

from crescent_cli.analysis.topics import topic_word
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.cli import options, statuses
from crescent_cli.cli.output import write_text
from crescent_cli.errors import BadDealError, CrescentError
from crescent_cli.game.dealing import parse_seed
from crescent_cli.sentences import say
from crescent_cli.terminal.streams import is_typed, notice
from crescent_cli.words import listing


@click.command("puzzle")
@click.option("--seed", metavar="N", help="Which puzzle: 0 to 2^64-1.  [default: any]")
@options.daily_option
@click.option(
    "--theme",
    type=options.Named(TRAPS, topic_word),
    metavar="TRAP",
    cls=options.SaidOption,
    say_help=lambda: say("A trap of the strategy guide: {traps}.", traps=listing(TRAPS)),
)
@click.option(
    "--from",
    "games",
    type=click.Path(exists=True),
    multiple=True,
    metavar="PATH",
    help="Set one of the mistakes in this game file or folder. May be repeated.",
)
@options.rules_option
@options.format_option("board", "yaml")
def command(
    seed: str | None,
    daily: bool,
    theme: str | None,
    games: tuple[str, ...],
    rules: str | None,
    output_format: str,
) -> None:
    """Solve a position in which the natural move loses.

    Moves are typed as in `crescent play`, and judged as they are made. With --format yaml, the
    puzzle is printed instead, as a game file that ends on its position.

    \b
    Examples:
      crescent puzzle
      crescent puzzle --daily
      crescent puzzle --theme blocked-pile
      crescent puzzle --from my-games/
      crescent puzzle --seed 7 --format yaml > puzzle.yaml
    """
    from crescent_cli.analysis.puzzles import puzzle

    if games and rules:
        raise click.UsageError(say("--from takes no --rules: each game has its own"))
    seed = options.chosen_seed(seed, daily)
    try:
        seed = None if seed is None else parse_seed(seed)
    except BadDealError as error:
        raise click.BadParameter(str(error), param_hint="'--seed'") from None
    if is_typed():
        notice(say("Looking for a puzzle..."))
    try:
        found = puzzle(seed, rules=rules, theme=theme, games=games or None)
    except CrescentError:
        raise
    except ValueError as error:
        statuses.report_error(str(error))
        raise click.exceptions.Exit(statuses.UNKNOWN) from None
    if output_format == "yaml":
        write_text(found.game.to_yaml())
        return

    from crescent_cli.cli.playing import sit
    from crescent_cli.session.commands import NewPuzzle
    from crescent_cli.session.session import Session

    sit(Session(found, puzzles=NewPuzzle(rules=rules, theme=theme, games=games or None)))
