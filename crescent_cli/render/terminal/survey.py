"""A survey's counts and bounds as a table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.seeds import split_seed
from crescent_cli.analysis.surveys.results import percent
from crescent_cli.errors import counted, listing
from crescent_cli.render.terminal.theme import BOLD, QUIET

if TYPE_CHECKING:
    from crescent_cli.analysis.surveys.results import Survey, Tally

_HEADS = ("rules", "shuffles", "deals", "winnable", "unwinnable", "unknown", "share winnable")


@dataclass(frozen=True)
class SurveyView:
    survey: Survey

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(describe(self.survey), BOLD)
        yield Text()
        skip = int(len(rules_of(self.survey)) == 1)  # the heading has said which
        heads, rows = _HEADS[skip:], [_row(tally)[skip:] for tally in self.survey.results]
        widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
        if sum(widths) + 2 * (len(widths) - 1) <= options.max_width:
            for row in (heads, *rows):
                cells = (cell.rjust(width) for cell, width in zip(row, widths, strict=True))
                yield Text("  ".join(cells), QUIET if row is heads else "")
            yield Text()
        else:
            for row in rows:
                yield from (
                    Text(f"{head:<16}{cell}") for head, cell in zip(heads, row, strict=True)
                )
                yield Text()
        yield Text(
            "The share is of deals that perfect play wins, as 95% Wilson bounds: unknowns count "
            "as losses for the low one and as wins for the high.",
            QUIET,
        )


def rules_of(survey: Survey) -> list[str]:
    return list(dict.fromkeys(tally.rules for tally in survey.results))


def describe(survey: Survey) -> str:
    first, last = survey.first_seed, survey.last_seed
    noun = "PySolFC game" if survey.dealer == "pysol" else "Seed"
    seeds = f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"
    deals = survey.results[0].deals
    if deals <= split_seed(last)[1] - split_seed(first)[1]:
        seeds = f"{deals:,} of {noun.replace('Seed', 'seed')}s {first} to {last}"
    limits = [counted(survey.effort, "state")] if survey.effort else []
    limits += [f"{survey.time_limit:g} s"] if survey.time_limit else []
    rules = listing(rules_of(survey), "and")
    return f"{seeds}, {rules} rules, up to {' or '.join(limits)} a search"


def _row(tally: Tally) -> tuple[str, ...]:
    counts = (tally.shuffles, tally.deals, tally.winnable, tally.unwinnable, tally.unknown)
    bounds = f"{percent(tally.low, tally.deals)} to {percent(tally.high, tally.deals)}"
    return tally.rules, *(f"{count:,}" for count in counts), bounds
