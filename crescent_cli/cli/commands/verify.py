"""`crescent verify`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.output import print_json
from crescent_cli.sentences import plural, say
from crescent_cli.words import counted, listing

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

    options.check_stdin_once(files)
    with StatusLine() as line:
        found = verify(
            *files,
            progress=lambda done: line.show(say("Checked {lines}", lines=counted(done, "line"))),
        )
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
            print(say("Proved: {sentence}.", sentence=sentence))
    for problem in found.problems:
        print_problem(problem, sys.stdout)
    print(*_totals(found))


def _totals(found: Verification) -> Iterator[str]:
    held = []
    if found.wins:
        held.append(plural("{count} winning line", "{count} winning lines", found.wins))
    if found.losses:
        held.append(plural("{count} certificate", "{count} certificates", found.losses))
    if held:
        count = found.wins + found.losses
        yield plural("{things} holds.", "{things} hold.", count, things=listing(held, "and"))
    else:
        yield say("Nothing was shown.")
    if found.refused:
        yield plural("{count} line refused.", "{count} lines refused.", found.refused)
    if found.uncertified:
        yield plural(
            "{count} loss came with no certificate.",
            "{count} losses came with no certificate.",
            found.uncertified,
        )
    if found.unknown:
        yield plural("{count} verdict unknown.", "{count} verdicts unknown.", found.unknown)
    if found.cut_short:
        yield plural(
            "{count} unfinished last line passed over.",
            "{count} unfinished last lines passed over.",
            found.cut_short,
        )
