"""A survey's counts and bounds as a table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.surveys.results import percent
from crescent_cli.errors import counted
from crescent_cli.render.terminal.theme import BOLD, QUIET

if TYPE_CHECKING:
    from crescent_cli.analysis.surveys.results import Survey, Tally

_HEADS = ("shuffles", "deals", "winnable", "unwinnable", "unknown", "share winnable")


@dataclass(frozen=True)
class SurveyView:
    survey: Survey

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(describe(self.survey), BOLD)
        yield Text()
        rows = [_row(tally) for tally in self.survey.results]
        widths = [max(map(len, column)) for column in zip(_HEADS, *rows, strict=True)]
        if sum(widths) + 2 * (len(widths) - 1) <= options.max_width:
            for row in (_HEADS, *rows):
                cells = (cell.rjust(width) for cell, width in zip(row, widths, strict=True))
                yield Text("  ".join(cells), QUIET if row is _HEADS else "")
            yield Text()
        else:
            for row in rows:
                yield from (
                    Text(f"{head:<16}{cell}") for head, cell in zip(_HEADS, row, strict=True)
                )
                yield Text()
        yield Text(
            "The share is of deals that perfect play wins, as 95% Wilson bounds: unknowns count "
            "as losses for the low one and as wins for the high.",
            QUIET,
        )


def describe(survey: Survey) -> str:
    first, last = survey.first_seed, survey.last_seed
    noun = "PySolFC game" if survey.dealer == "pysol" else "Seed"
    seeds = f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"
    limits = [counted(survey.effort, "state")] if survey.effort else []
    limits += [f"{survey.time_limit:g} s"] if survey.time_limit else []
    return f"{seeds}, {survey.rules} rules, up to {' or '.join(limits)} a search"


def _row(tally: Tally) -> tuple[str, ...]:
    counts = (tally.shuffles, tally.deals, tally.winnable, tally.unwinnable, tally.unknown)
    bounds = f"{percent(tally.low, tally.deals)} to {percent(tally.high, tally.deals)}"
    return *(f"{count:,}" for count in counts), bounds
