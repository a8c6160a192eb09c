"""A terminal's window: text made to fit it, and lines in the form that it is handed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len, set_cell_size
from rich.console import Console, Group
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from crescent_cli.sentences import say
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.console import safe_text, wrapped
from crescent_cli.terminal.theme import ACCENT, BOLD, QUIET, Glyphs, glyphs_for

Fragments = list[tuple[str, str]]
"""Pieces of text, each after its style in words, such as "bold #0087ff"."""


@dataclass(frozen=True)
class Window:
    width: int
    height: int
    encoding: str

    @property
    def glyphs(self) -> Glyphs:
        return glyphs_for(self.encoding)

    def label(self, text: str, style: Style, width: int | None = None) -> Segment:
        """Users' text, cut short if it is wider than the window."""
        width = self.width if width is None else width
        text, more = safe_text(text[: 4 * self.width], self.encoding), self.glyphs.more
        if cell_len(text) > width:
            text = set_cell_size(text, max(width - len(more), 0)) + more
        return Segment(text, style)

    def paragraph(self, text: str, style: Style | None = None) -> list[Line]:
        """Wrapped text, in which a `quoted` move is bold and stays on one line."""
        lines = wrapped(safe_text(text, self.encoding), self.width)
        plain = (style or Style()) + Style(bold=False)
        return [
            [
                Segment(part, plain + BOLD if index % 2 else plain)
                for index, part in enumerate(re.split("`([^`]*)`", line))
            ]
            for line in lines
        ]

    def rendered(self, rows: Sequence[Text]) -> list[Line]:
        console = Console(width=self.width, height=self.height)
        return console.render_lines(Group(*rows), pad=False)

    def page(self, lines: list[Line], rows: int, number: int) -> list[Line]:
        """The lines, or one page of them if they take more than `rows`. The pages go round."""
        if len(lines) <= rows:
            return lines
        size = max(rows - 1, 1)
        count = -(-len(lines) // size)
        shown = lines[number % count * size :][:size]
        more = [
            Segment(
                say("Tab: more ({page} of {count})", page=number % count + 1, count=count), ACCENT
            )
        ]
        return [*shown, *([] for _ in range(size - len(shown))), more][:rows]

    def reading(self, blocks: Sequence[list[Line]], number: int, way_back: str) -> list[Line]:
        """One page of a text that fills the window. No block that fits on a page is parted."""
        rows = self.height - 1
        size, lines = max(rows - 1, 1), list[Line]()
        for block in blocks:
            room = -len(lines) % size
            lines += [[] for _ in range(room if len(block) >= room else 1)]
            lines += block
        shown = self.page(lines, rows, number)
        return [*shown, *([] for _ in range(rows - len(shown))), [self.label(way_back, QUIET)]]

    def legend(self, keys: Sequence[tuple[str, str]]) -> list[Line]:
        lines: list[Line] = [[]]
        for key, meaning in keys:
            entry = [
                Segment(key, BOLD),
                Segment(f" {meaning}" if key and meaning else meaning, QUIET),
            ]
            if Segment.get_line_length(lines[-1] + entry) > self.width:
                lines.append([])
            lines[-1] += [*entry, Segment("  ")]
        return [line[:-1] for line in lines]


def fragments(lines: list[Line]) -> Fragments:
    pieces: Fragments = []
    for line in lines:
        pieces += [(_in_words(segment.style), segment.text) for segment in line]
        pieces.append(("", "\n"))
    return pieces[:-1]


@cache
def _in_words(style: Style | None) -> str:
    if style is None:
        return ""
    colour = style.color.get_truecolor().hex if style.color else ""
    return " ".join([colour, *(name for name in ("bold", "reverse") if getattr(style, name))])
