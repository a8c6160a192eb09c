"""A survey's counts and bounds as a table."""

from __future__ import annotations

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.surveys.results import Survey, Tally, describe, percent, rules_of
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.theme import BOLD, QUIET

_HEADS = (
    phrase("rules"),
    phrase("shuffles"),
    phrase("deals"),
    phrase("winnable"),
    phrase("unwinnable"),
    phrase("unknown"),
    phrase("share winnable"),
)


@dataclass(frozen=True)
class SurveyView:
    survey: Survey

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(describe(self.survey), BOLD)
        yield Text()
        skip = int(len(rules_of(self.survey)) == 1)  # the heading has said which
        heads = tuple(map(say, _HEADS[skip:]))
        rows = [_row(tally)[skip:] for tally in self.survey.results]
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
            say(
                "The share is of deals that perfect play wins, as 95% Wilson bounds: "
                "unknowns count as losses for the low one and as wins for the high."
            ),
            QUIET,
        )


def _row(tally: Tally) -> tuple[str, ...]:
    counts = (tally.shuffles, tally.deals, tally.winnable, tally.unwinnable, tally.unknown)
    bounds = say(
        "{low} to {high}",
        low=percent(tally.low, tally.deals),
        high=percent(tally.high, tally.deals),
    )
    return tally.rules, *(f"{count:,}" for count in counts), bounds
