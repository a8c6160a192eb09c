"""`crescent survey`."""

from __future__ import annotations

import os
import sys

import click

from crescent_cli.cli import options
from crescent_cli.cli.output import print_json, say_written
from crescent_cli.cli.search_flags import search_options
from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.rules import DEFAULT_MODE, MODES, RULE_SETS, parse_shuffles
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal.streams import notice

_MOST_JOBS = 1024


def _parse_counts(text: str) -> list[int]:
    from crescent_cli.analysis.seeds import spans_in

    counts = set()
    for span in spans_in(text):
        ends = [parse_shuffles(end) for end in span]
        counts |= set(range(min(ends), max(ends) + 1))
    return sorted(counts)


def _parse_rules(text: str) -> list[str]:
    from crescent_cli.analysis.surveys.entries import parse_rules_list

    return parse_rules_list(text)


@click.command("survey")
@click.option(
    "--seeds", required=True, metavar="A-B,...", help="Seeds, such as 1-1000 or 3,17,40-50."
)
@options.dealer_option
@options.mode_option
@click.option(
    "--shuffles",
    type=options.Parsed(_parse_counts),
    metavar="N,...",
    help="One number of shuffles or several, such as 3,6,9 or 0-9.",
)
@click.option(
    "--rules",
    type=options.Parsed(_parse_rules, RULE_SETS),
    metavar="RULES,...",
    help="One set of rules or several, such as basic,pysol,basic+reverse.  [default: the dealer's]",
)
@search_options
@options.output_option("Append a JSON line for each verdict, and go on from those already there.")
@click.option("--certify", is_flag=True, help="Add a certificate to each loss in the -o file.")
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="Processes to use.  [default: one a core]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster (extra: dask).")
@click.option(
    "--plot",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Draw win rate against shuffles, as .png, .svg or .pdf (extra: plot).",
)
@options.format_option("text", "json")
def command(
    seeds: str,
    dealer: str | None,
    mode: str | None,
    shuffles: list[int] | None,
    rules: list[str] | None,
    budget: Budget,
    output: str | None,
    certify: bool,
    jobs: int | None,
    scheduler: str | None,
    plot: str | None,
    output_format: str,
) -> None:
    """Solve many seeds, and say what share can be won.

    With -o, a survey that is stopped in any way goes on where it was when run again, and retries
    its unknowns if it is given more effort. With `-o -` the lines go to standard output and the
    counts to standard error.

    \b
    Examples:
      crescent survey --seeds 1-1000
      crescent survey --seeds 1-10000 --shuffles 3,6,9 -o deals.jsonl
      crescent survey --seeds 1-200 --shuffles 0-9 --plot rates.png
      crescent survey --seeds 3688,4891 --rules basic,pysol --certify -o lost.jsonl
    """
    from crescent_cli.analysis.extras import MissingExtraError
    from crescent_cli.analysis.surveys.plot import check_plot, plot_survey
    from crescent_cli.analysis.surveys.survey import survey
    from crescent_cli.terminal.activity import SeedsBar
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.survey import SurveyView

    _check_seeds(seeds, dealer or "crescent")
    if mode and shuffles and shuffles != [MODES[mode]]:
        message = say(
            "--shuffles contradicts `--mode {mode}`, which has {count}",
            mode=mode,
            count=MODES[mode],
        )
        raise click.UsageError(message)
    if jobs and scheduler is not None:
        raise click.UsageError(
            say("--jobs is for local processes: a --scheduler has its own workers")
        )
    if output and plot and os.path.realpath(output) == os.path.realpath(plot):
        raise click.UsageError(say("-o and --plot name the same file"))
    if certify and not output:
        notice(say("Without -o there is no file for certificates, so --certify makes none."))
    try:
        if plot is not None:
            check_plot(plot)
        with SeedsBar() as bar:
            found = survey(
                seeds=seeds,
                shuffles=shuffles or MODES[mode or DEFAULT_MODE],
                dealer=dealer,
                rules=rules,
                output=sys.stdout.buffer if output == "-" else output,
                certify=certify,
                jobs=jobs,
                scheduler=scheduler,
                **budget.keywords,
                progress=None if output == "-" and sys.stdout.isatty() else bar.show,
            )
    except MissingExtraError as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        if output and os.path.isfile(output):
            notice(
                say("What is done is in {path}; the same command goes on from there.", path=output)
            )
        raise
    if output_format == "json":
        print_json(found.to_json(), stderr=output == "-")
    else:
        make_console(stderr=output == "-").print(SurveyView(found))
    if plot is not None:
        plot_survey(found, plot)
        say_written(plot)


def _check_seeds(text: str, dealer: str) -> None:
    from crescent_cli.analysis.seeds import SeedList

    try:
        SeedList.parse(text, dealer)
    except BadDealError as error:
        message = say(
            "{text} is not a range such as 1-1000, or a list of them: {reason}",
            text=quote(text),
            reason=error,
        )
        raise click.BadParameter(message, param_hint="'--seeds'") from None
