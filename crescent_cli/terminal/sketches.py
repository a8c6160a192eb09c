"""A few piles, each in a row with its top card last, as in the board's tightest layout."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from rich.segment import Segment

from crescent_cli.sentences import shown
from crescent_cli.session.sketches import Sketch
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.layouts import marked_card, wrapped_cards
from crescent_cli.terminal.theme import BOLD, QUIET, SUIT_STYLES
from crescent_cli.terminal.window import Window

_MARGIN, _GAP = 6, 5


def sketch_lines(window: Window, sketches: Sequence[Sketch]) -> list[Line]:
    """Side by side if there is room, and else one below the other."""
    panels = [_panel(window, each) for each in sketches]
    widths = [max(map(Segment.get_line_length, panel)) + _GAP for panel in panels]
    if sum(widths) - _GAP > window.width:
        return [line for panel in panels for line in ([], *panel)][1:]
    return [
        [
            *(s for at, line in enumerate(row[:-1]) for s in _padded(line, widths[at])),
            *(row[-1] or []),
        ]
        for row in zip_longest(*panels)
    ]


def _padded(line: Line | None, width: int) -> Line:
    return Segment.adjust_line_length(line or [], width)


def _panel(window: Window, sketch: Sketch) -> list[Line]:
    glyphs, marked = window.glyphs, {(pile, level) for _, pile, level in sketch.marks}

    def drawn(card: str, is_top: bool = True, is_marked: bool = False) -> Segment:
        if not card:
            return Segment("[  ]", QUIET)
        if is_marked:
            return marked_card(glyphs, card)
        face, style = glyphs.face(card), SUIT_STYLES[card[1]]
        return Segment(f"[{face}]", style + BOLD) if is_top else Segment(face, style)

    rows = {shown(name): [*map(drawn, tops)] for name, tops in sketch.foundations.items()}
    for pile, cards in sketch.piles.items():
        rows[str(pile)] = [
            drawn(card, level == len(cards), (pile, level) in marked)
            for level, card in enumerate(cards or [""], 1)
        ]
    lines = window.paragraph(sketch.label, QUIET)
    for name, row in rows.items():
        for index, part in enumerate(wrapped_cards(row, window.width - _MARGIN)):
            label = Segment(("" if index else name).rjust(_MARGIN - 2) + " ", QUIET)
            lines.append([label, *(each for card in part for each in (Segment(" "), card))])
    return lines
