"""`crescent solve`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options
from crescent_cli.cli.output import (
    check_one_document,
    check_output,
    say_written,
    write_game,
    write_text,
)
from crescent_cli.cli.search_flags import Query, query_options
from crescent_cli.cli.verdicts import STATUSES, print_answer, print_verdict
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.streams import notice

if TYPE_CHECKING:
    from crescent_cli.solver.solution import Solution


@click.command("solve")
@click.option("--fewest-shuffles", is_flag=True, help="After a win, try again with fewer shuffles.")
@options.output_option(phrase("Write the game with its winning line to this file."))
@click.option(
    "--certificate",
    type=options.FILE,
    metavar="FILE",
    help="After a loss, write a proof that `crescent verify` checks.",
)
@options.force_option
@query_options
@options.format_option("text", "json", "svg")
def command(
    query: Query,
    fewest_shuffles: bool,
    output: str | None,
    certificate: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Find a winning line, or prove and explain a loss.

    The search goes on from the position after FILE's moves. --mode, --shuffles and --rules
    override the file. Exits with 0 for winnable, 3 for unknown and 4 for unwinnable. It looks at
    every card, whatever the sight: for advice by the seen cards alone, use `hint`.

    \b
    Examples:
      crescent solve --seed 42
      crescent solve game.yaml --at 30 -o won.yaml
      crescent solve game.yaml --mode easy --fewest-shuffles
      crescent solve lost.yaml --certificate lost.json
      crescent solve lost.yaml --format svg > why.svg
    """
    from crescent_cli.analysis.advice import answer_json
    from crescent_cli.formats.game import blaming_tableau
    from crescent_cli.solver.solve import solve
    from crescent_cli.terminal.activity import SearchLine

    check_one_document(output_format, {"-o": output, "--certificate": certificate})
    check_output(output, force)
    check_output(certificate, force)
    game = query.load()
    with blaming_tableau(game), SearchLine() as line:
        solution = solve(
            game,
            fewest_shuffles=fewest_shuffles,
            certify=certificate is not None,
            progress=line.count,
            **query.budget.keywords,
        )
    if output_format == "json":
        print_answer(game, answer_json(game, game.position(), solution))
    else:
        from crescent_cli.terminal.verdicts import line_text, win_text

        body = win_text(solution, fewest_shuffles)
        is_piped = output_format != "text" or "-" in (output, certificate)
        if not output and not is_piped:
            body += line_text(game.position(), solution.moves, game.move_count + 1)
        print_verdict(game, solution, body, query.budget, output_format, stderr=is_piped)
    if output and solution.verdict == "winnable":
        write_game(game.replace(moves=[*game.moves, *solution.moves], expect="won"), output, force)
    elif output:
        notice(say("Nothing was written, as there is no winning line."))
    if certificate is not None:
        _write_certificate(solution, certificate, force)
    click.get_current_context().exit(STATUSES[solution.verdict])


def _write_certificate(solution: Solution, path: str, force: bool) -> None:
    if solution.certificate:
        write_text(json.dumps(solution.certificate) + "\n", path, force)
        say_written(path)
    elif solution.verdict == "unwinnable":
        notice(
            say(
                "No certificate was written: "
                "none small enough to check was found within the limits."
            )
        )
    else:
        notice(say("No certificate was written, as no loss was proved."))
