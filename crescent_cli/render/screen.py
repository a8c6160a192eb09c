"""A whole window: a heading, the board with the move list beside it, and a footer."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from crescent_cli.interactive.timeline import Timeline
from crescent_cli.render.board import fact_lines, move_facts, position_facts
from crescent_cli.render.canvas import Line
from crescent_cli.render.console import safe_text
from crescent_cli.render.layouts import ARCH_WIDTH, MOON_WIDTH, Table, arch_height
from crescent_cli.render.theme import ACCENT, BAD, BOLD, QUIET, Glyphs, glyphs_for

Fragments = list[tuple[str, str]]
"""Pieces of text, each after its style in words, such as "bold #0087ff"."""

FOOTER_ROWS = 2

_LONGEST_MOVE = len("KC down -> up")
_NARROWEST_BOARD = 40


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
        text = safe_text(text, self.encoding)
        # Safe text has no NUL, so that can stand for a space that must not break.
        text = re.sub("`[^`]*`", lambda quoted: quoted[0].replace(" ", "\0"), text)
        lines = textwrap.wrap(text, self.width, break_on_hyphens=False)
        plain = (style or Style()) + Style(bold=False)
        return [
            [
                Segment(part.replace("\0", " "), plain + BOLD if index % 2 else plain)
                for index, part in enumerate(re.split("`([^`]*)`", line))
            ]
            for line in lines
        ]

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


@dataclass(frozen=True)
class Scene:
    """Position `number` of a timeline.

    The arch is used only if it has room for `largest_piles`, so that the layout does not change
    from one move to the next.
    """

    timeline: Timeline
    number: int
    largest_piles: Sequence[int]
    total: int | None = None
    more_facts: Sequence[Segment] = ()
    needs_move_list: bool = True

    def frame(self, window: Window, title: Line, footer: list[Line]) -> list[Line]:
        position, move = self.timeline.position(self.number), self.timeline.move(self.number)
        facts = [*move_facts(self.number, move, self.total), *position_facts(position)]
        heading = [title, *fact_lines([*facts, *self.more_facts], window.width, window.glyphs)]
        table = Table(position, move, window.glyphs)
        # Every card matters more than the heading does.
        for head in (heading, heading[1:], []):
            rows = window.height - len(head) - len(footer)
            body = self._body(window, table, rows, rows + max(len(footer) - FOOTER_ROWS, 0))
            if body:
                return head + body + footer
        cut = [Segment("Enlarge the window to see every pile.", BAD)]
        room = max(window.height - len(footer) - 1, 0)
        lines = [*(heading[1:] + table.rows(window.width))[:room], cut, *footer]
        return lines[-window.height :]

    def _body(self, window: Window, table: Table, rows: int, usual_rows: int) -> list[Line] | None:
        """The roomiest arrangement that fits in `rows`, padded to fill them.

        There are `usual_rows` when no long message takes some away.
        """
        beside = window.width - _LONGEST_MOVE - self._digits - 5
        widths = [beside, window.width] if beside >= _NARROWEST_BOARD else [window.width]
        arch_rows = arch_height(self.largest_piles)
        for width in widths[:1] if self.needs_move_list else widths:
            arch = table.arch(width) if width >= ARCH_WIDTH and arch_rows <= usual_rows else []
            if 0 < len(arch) <= rows:
                # The arch grows upward, so it stands on a fixed floor.
                floor = min((usual_rows + arch_rows) // 2, rows)
                return self._placed(window, arch, width, rows, floor - len(arch))
        for width in widths:
            for cards in (table.moon(width) if width >= MOON_WIDTH else [], table.rows(width)):
                if len(cards) > rows:
                    cards = [line for line in cards if line]
                if 0 < len(cards) <= rows:
                    return self._placed(window, cards, width, rows, min(rows - len(cards), 1))
        return None

    def _placed(
        self, window: Window, cards: list[Line], width: int, rows: int, top: int
    ) -> list[Line]:
        cards = _blank(top) + cards + _blank(rows - top - len(cards))
        if width == window.width:
            return cards
        rule = Segment(f" {window.glyphs.rule}", QUIET)
        width = min(width, 128)
        return [
            [*Segment.adjust_line_length(line, width), rule, *entry]
            for line, entry in zip(cards, self._move_list(window, rows), strict=True)
        ]

    def _move_list(self, window: Window, rows: int) -> list[Line]:
        count = len(self.timeline.moves)
        first = max(min(self.number - rows // 2, count + 1 - rows), 0)
        lines: list[Line] = []
        for number in range(first, min(first + rows, count + 1)):
            move = self.timeline.move(number)
            text = f"{number or '':>{self._digits}} {move or 'start'}"
            if number == self.number:
                lines.append([Segment(f"{window.glyphs.pointer} {text}", ACCENT)])
            else:
                lines.append([Segment(f"  {text}", QUIET if number > self.number else None)])
        return lines + _blank(rows - len(lines))

    @property
    def _digits(self) -> int:
        return max(len(str(len(self.timeline.moves))), 3)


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
    return f"{colour}{' bold' * bool(style.bold)}{' reverse' * bool(style.reverse)}"


def _blank(count: int) -> list[Line]:
    return [[] for _ in range(count)]
