"""A line of play as a terminal shows it: numbered moves, under what they are for."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import wrap
from typing import TYPE_CHECKING

from rich.text import Text

from crescent_cli.sentences import say, shown
from crescent_cli.terminal.theme import ACCENT, QUIET

if TYPE_CHECKING:
    from crescent_cli.analysis.steps import LineStep

_GAP = "  "


def steps_text(steps: Iterable[LineStep], first_number: int, width: int) -> list[Text]:
    """Rows that can be pasted back as moves: a heading ends in a colon, and no move is split."""
    rows: list[Text] = []
    number = first_number
    for step in steps:
        heading = wrap(say("{heading}:", heading=step.heading), max(width, 1))
        rows += [*(Text(row, QUIET) for row in heading), Text()]
        for move in step.moves:
            cell = Text.assemble(
                _GAP, (f"{number}. ", QUIET), (shown(move), ACCENT if move.is_shuffle else "")
            )
            if len(rows[-1]) + len(cell) > width and rows[-1]:
                rows.append(Text())
            rows[-1] += cell
            number += 1
    return rows


def move_rows(moves: Iterable[object], width: int, longest: int | None = None) -> list[str]:
    """Moves in indented columns, each with room for the longest of them, or for `longest`."""
    texts = list(map(shown, moves))
    column = (longest or max(map(len, texts), default=0)) + 3
    across = max(1, (width - len(_GAP)) // column)
    rows = (texts[start : start + across] for start in range(0, len(texts), across))
    return [_GAP + "".join(text.ljust(column) for text in row).rstrip() for row in rows]
