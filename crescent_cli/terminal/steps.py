"""A line of play as a terminal shows it: numbered moves, under what they are for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text

from crescent_cli.terminal.theme import ACCENT, QUIET

if TYPE_CHECKING:
    from crescent_cli.analysis.steps import LineStep

_GAP = "  "


def steps_text(steps: Iterable[LineStep], first_number: int, width: int) -> list[Text]:
    """Rows that can be pasted back as moves: a heading ends in a colon, and no move is split."""
    rows: list[Text] = []
    number = first_number
    for step in steps:
        rows += [Text(_heading(step, width), QUIET), Text()]
        for move in step.moves:
            cell = Text.assemble(
                _GAP, (f"{number}. ", QUIET), (str(move), ACCENT if move.is_shuffle else "")
            )
            if len(rows[-1]) + len(cell) > width and rows[-1]:
                rows.append(Text())
            rows[-1] += cell
            number += 1
    return rows


def _heading(step: LineStep, width: int) -> str:
    """Too long for one row, it loses its end: the rest of it would not be read as a heading."""
    heading = step.heading
    if len(heading) >= width:
        heading = heading.partition(",")[0].replace(" foundation", "").replace("the ", "")
    return f"{heading[: width - 1]}:"
