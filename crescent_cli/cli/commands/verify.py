"""`crescent verify`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.output import print_json
from crescent_cli.words import counted, plural

if TYPE_CHECKING:
    from crescent_cli.verifying import Verification


@click.command("verify")
@click.argument("files", metavar="FILE...", type=options.FILE, nargs=-1, required=True)
@options.format_option("text", "json")
def command(files: tuple[str, ...], output_format: str) -> None:
    """Check certificates of loss, and a survey's verdicts.

    FILE holds a certificate on each line, as `solve --certificate` writes one, or is a survey's
    file, whose winning lines are replayed. - is standard input. The solver takes no part.

    \b
    Examples:
      crescent solve --seed 4891 --certificate lost.json
      crescent verify lost.json
      crescent verify survey.jsonl --format json

    \b
    Exit status: 0 all that was checked holds, 1 something does not,
    2 a file cannot be read.
    """
    from crescent_cli.terminal.activity import StatusLine
    from crescent_cli.verifying import verify

    if files.count("-") > 1:
        raise click.UsageError("standard input can be read only once")
    with StatusLine() as line:
        found = verify(*files, progress=lambda done: line.show(f"Checked {done:,} lines"))
    if output_format == "json":
        print_json(found.to_json())
    else:
        _print_text(found)
    click.get_current_context().exit(statuses.OK if found.ok else statuses.FAULTY)


def _print_text(found: Verification) -> None:
    from crescent_cli.terminal.problems import print_problem
    from crescent_cli.verifying import MOST_SHOWN

    if found.losses <= MOST_SHOWN:
        for sentence in found.shown:
            print(f"Proved: {sentence}.")
    for problem in found.problems:
        print_problem(problem, sys.stdout)
    held = [(found.wins, "winning line"), (found.losses, "certificate")]
    checked = " and ".join(
        plural("{count} " + noun, "{count} " + noun + "s", count) for count, noun in held if count
    )
    verb = "holds" if found.wins + found.losses == 1 else "hold"
    sentences = [
        f"{checked} {verb}." if checked else "Nothing was shown.",
        found.refused and f"{counted(found.refused, 'line')} refused.",
        found.uncertified and f"{_losses(found.uncertified)} came with no certificate.",
        found.unknown
        and f"{plural('{count} verdict', '{count} verdicts', found.unknown)} unknown.",
        found.cut_short
        and f"{plural('{count} unfinished last line', '{count} unfinished last lines', found.cut_short)} passed over.",
    ]
    print(*filter(None, sentences))


def _losses(count: int) -> str:
    return "1 loss" if count == 1 else f"{count:,} losses"
