"""`crescent check-engine`."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.output import check_one_document, check_output, print_json, write_game
from crescent_cli.errors import Problem
from crescent_cli.programs.conformance import DEFAULT_GAMES, DEFAULT_TIMEOUT, conformance_folder
from crescent_cli.sentences import say
from crescent_cli.terminal.streams import notice

if TYPE_CHECKING:
    from crescent_cli.programs.checking.check import EngineCheck
    from crescent_cli.programs.checking.program import ProgramError
    from crescent_cli.validation import Report


def _print_cases(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        click.echo(conformance_folder())
        ctx.exit()


@click.command("check-engine", context_settings={"allow_interspersed_args": False})
@click.argument("program", metavar="-- COMMAND...", nargs=-1, required=True)
@options.rules_option
@click.option(
    "--games",
    type=click.IntRange(min=0),
    default=DEFAULT_GAMES,
    show_default=True,
    metavar="N",
    help="Random games to play; each brings a dozen awkward positions too.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    metavar="N",
    help="Picks the games and positions.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=DEFAULT_TIMEOUT,
    show_default=True,
    metavar="S",
    help="Seconds that one reply may take.",
)
@click.option(
    "--cases",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_cases,
    help="Print the folder of the conformance cases, and exit.",
)
@options.output_option("On a disagreement, write the smallest game that shows it.")
@options.force_option
@options.format_option("text", "json", "github", "junit")
def command(
    program: tuple[str, ...],
    rules: str | None,
    games: int,
    seed: int,
    timeout: float,
    output: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Compare another program's rules with ours.

    COMMAND must read one JSON request a line, and answer each with the position after its moves
    and the legal moves there. docs/programs.md has the protocol, and examples/ two adapters.

    \b
    Examples:
      crescent check-engine -- node adapter.js
      crescent check-engine --rules transfer+to-pile -o bug.yaml -- python adapter.py

    \b
    Exit status: 0 they agree, 1 they do not,
    2 the program cannot be started, dies, hangs or answers nonsense.
    """
    from crescent_cli.programs.checking.check import check_engine
    from crescent_cli.programs.checking.program import ProgramError
    from crescent_cli.terminal.activity import StatusLine

    if not timeout > 0:
        raise click.BadParameter(
            say("{value} is not a number of seconds", value=timeout), param_hint="'--timeout'"
        )
    check_one_document(output_format, {"-o": output})
    check_output(output, force)
    try:
        with _signals_as_exits(), StatusLine() as line:
            check = check_engine(
                program,
                rules=rules or "basic",
                games=games,
                seed=seed,
                timeout=timeout,
                progress=lambda done: line.show(say("Checking: {count:,} requests", count=done)),
            )
    except ProgramError as error:
        _print_breakdown(error, program[0], output_format)
        raise click.exceptions.Exit(statuses.USAGE) from None
    _print_check(check, output_format, output)
    if check.game:
        if output:
            write_game(check.game, output, force)
        raise click.exceptions.Exit(statuses.FAULTY)


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """A cancelled job or a closed terminal must not leave the program running."""
    from crescent_cli.terminal.signals import ENDING_SIGNALS

    fatal = [number for number in ENDING_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _print_check(check: EngineCheck, output_format: str, output: str | None) -> None:
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.engine_check import check_view, verdict_line
    from crescent_cli.validation import Report

    console = make_console(stderr=output_format != "text" or output == "-")
    if output_format == "json":
        print_json(check.to_json())
    elif output_format != "text":
        *reports, last = check.reports
        if output and last.problems:  # an annotation should point at a file that there is
            last = Report(output, 1, [Problem(p.code, p.message, output) for p in last.problems])
        _print_reports([*reports, last], output_format)
    for part in [verdict_line(check)] if output_format == "json" else check_view(check):
        console.print(part, soft_wrap=not console.is_terminal)


def _print_breakdown(error: ProgramError, name: str, output_format: str) -> None:
    from crescent_cli.terminal.problems import Style
    from crescent_cli.validation import Report

    if output_format != "text":
        problem = Problem("bad-program", str(error), name)
        _print_reports([Report(name, 1, [problem], checked=False)], output_format)
    plain = Style.of(sys.stderr).plain
    statuses.report_error(plain(str(error)))
    if error.request:
        notice(say("The request was: {request}", request=error.request))
    if error.stderr:
        notice(say("Its standard error ends with:"))
        for line in error.stderr.splitlines():
            notice(f"  | {plain(line)}")


def _print_reports(reports: list[Report], output_format: str) -> None:
    from crescent_cli.terminal.problems import Style
    from crescent_cli.terminal.validation_formats import report_lines

    for line in report_lines(output_format, reports, Style.of(sys.stdout), "crescent check-engine"):
        print(line)
