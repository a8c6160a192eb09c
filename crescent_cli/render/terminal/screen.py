"""What fills the window: a heading, the board with the move list beside it, and a footer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.segment import Segment

from crescent_cli.render.terminal.board import fact_lines, move_facts, position_facts
from crescent_cli.render.terminal.canvas import Line
from crescent_cli.render.terminal.layouts import ARCH_WIDTH, MOON_WIDTH, Spread, arch_height
from crescent_cli.render.terminal.theme import ACCENT, BAD, QUIET
from crescent_cli.render.terminal.window import Window
from crescent_cli.session.timeline import Timeline

FOOTER_ROWS = 2

_LONGEST_MOVE = len("KC down -> up")
_NARROWEST_BOARD = 40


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
        spread = Spread(position, move, window.glyphs)
        # Every card matters more than the heading does.
        for head in (heading, heading[1:], []):
            rows = window.height - len(head) - len(footer)
            body = self._body(window, spread, rows, rows + max(len(footer) - FOOTER_ROWS, 0))
            if body:
                return head + body + footer
        cut = [Segment("Enlarge the window to see every pile.", BAD)]
        room = max(window.height - len(footer) - 1, 0)
        lines = [*(heading[1:] + spread.rows(window.width))[:room], cut, *footer]
        return lines[-window.height :]

    def _body(
        self, window: Window, spread: Spread, rows: int, usual_rows: int
    ) -> list[Line] | None:
        """The roomiest arrangement that fits in `rows`, padded to fill them.

        There are `usual_rows` when no long message takes some away.
        """
        beside = window.width - _LONGEST_MOVE - self._digits - 5
        widths = [beside, window.width] if beside >= _NARROWEST_BOARD else [window.width]
        arch_rows = arch_height(self.largest_piles)
        for width in widths[:1] if self.needs_move_list else widths:
            arch = spread.arch(width) if width >= ARCH_WIDTH and arch_rows <= usual_rows else []
            if 0 < len(arch) <= rows:
                # The arch grows upward, so it stands on a fixed floor.
                floor = min((usual_rows + arch_rows) // 2, rows)
                return self._placed(window, arch, width, rows, floor - len(arch))
        for width in widths:
            for cards in (spread.moon(width) if width >= MOON_WIDTH else [], spread.rows(width)):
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


def _blank(count: int) -> list[Line]:
    return [[] for _ in range(count)]
