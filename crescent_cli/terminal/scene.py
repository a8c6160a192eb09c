"""What fills the window: a heading, the board with the move list beside it, and a footer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rich.segment import Segment

from crescent_cli.sentences import say, shown
from crescent_cli.session.timeline import Timeline
from crescent_cli.terminal.board import fact_lines, move_facts, position_facts
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.layouts import ARCH_WIDTH, MOON_WIDTH, MarkedCard, Spread, arch_height
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, QUIET, VERDICT_STYLES
from crescent_cli.terminal.window import Window
from crescent_cli.words import verdict_name

_FOOTER_ROWS = 2
_NARROWEST_PANEL, _WIDEST_PANEL = 34, 64
_LONGEST_MOVE = len("KC down -> up")
_NARROWEST_BOARD = 40


def verdict_fact(verdict: str | None) -> Segment:
    """None is a verdict that is still being searched for."""
    if verdict is None:
        return Segment(say("thinking"), QUIET)
    return Segment(verdict_name(verdict), VERDICT_STYLES[verdict])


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
    marked: Sequence[MarkedCard] = ()
    message: Callable[[Window], list[Line]] = lambda _: []
    """Text at any width. It goes below the cards if it fits, else beside them, else in pages."""
    page: int = 0
    marks: Mapping[int, str] = field(default_factory=dict)
    """What stands before a move in the list, such as `??`."""

    def frame(self, window: Window, title: Line, footer: list[Line]) -> list[Line]:
        position, move = self.timeline.position(self.number), self.timeline.move(self.number)
        facts = [*move_facts(self.number, move, self.total), *position_facts(position)]
        heading = [title, *fact_lines([*facts, *self.more_facts], window.width, window.glyphs)]
        spread = Spread(position, move, window.glyphs, self.marked)
        message = self.message(window)
        lines = self._above(window, spread, [heading, heading[1:]], message + footer)
        if not lines and message:
            lines = self._beside_message(window, spread, heading, footer)
        # Every card matters more than the heading does, or than the whole message at once.
        for rows in range(min(len(message), window.height), min(len(message), 2) - 1, -1):
            below = window.page(message, rows, self.page) + footer
            lines = lines or self._above(window, spread, [heading[1:], []], below)
        if lines:
            return lines
        cut = [Segment(say("Enlarge the window to see every pile."), BAD)]
        footer = window.page(message, max(window.height // 2, 2), self.page) + footer
        room = max(window.height - len(footer) - 1, 0)
        lines = [*(heading[1:] + spread.rows(window.width))[:room], cut, *footer]
        return lines[-window.height :]

    def _above(
        self, window: Window, spread: Spread, headings: list[list[Line]], footer: list[Line]
    ) -> list[Line] | None:
        """The first heading that leaves room for the cards, the cards, and the footer."""
        footer = _blank(_FOOTER_ROWS - len(footer)) + footer
        for head in headings:
            rows = window.height - len(head) - len(footer)
            if body := self._body(window, spread, rows, rows + len(footer) - _FOOTER_ROWS):
                return head + body + footer
        return None

    def _beside_message(
        self, window: Window, spread: Spread, heading: list[Line], footer: list[Line]
    ) -> list[Line] | None:
        for head in (heading, heading[1:]):
            rows = window.height - len(head) - len(footer)
            for least, lay_out in (
                (ARCH_WIDTH, spread.arch),
                (MOON_WIDTH, spread.moon),
                (_NARROWEST_BOARD, spread.rows),
            ):
                panel = replace(window, width=min(window.width - least - 3, _WIDEST_PANEL))
                width = min(window.width - panel.width - 3, 128)
                if panel.width >= _NARROWEST_PANEL and len(cards := lay_out(width)) <= rows:
                    text = [
                        [Segment(" "), *line]
                        for line in panel.page(self.message(panel), rows, self.page)
                    ]
                    cards = _blank(min(rows - len(cards), 1)) + cards
                    return head + _side_by_side(window, cards, width, text, rows) + footer
        return None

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
        return _side_by_side(window, cards, min(width, 128), self._move_list(window, rows), rows)

    def _move_list(self, window: Window, rows: int) -> list[Line]:
        count = len(self.timeline.moves)
        first = max(min(self.number - rows // 2, count + 1 - rows), 0)
        lines: list[Line] = []
        for number in range(first, min(first + rows, count + 1)):
            move, mark = self.timeline.move(number), self.marks.get(number, "")
            text = f"{number or '':>{self._digits}} {shown(move) if move else say('start')}"
            if number == self.number:
                lines.append([Segment(f"{window.glyphs.pointer} {text}", ACCENT)])
            else:
                style = QUIET if number > self.number else None
                lines.append([Segment(f"{mark:2.2}", BOLD), Segment(text, style)])
        return lines

    @property
    def _digits(self) -> int:
        return max(len(str(len(self.timeline.moves))), 3)


def _side_by_side(
    window: Window, left: list[Line], width: int, right: list[Line], rows: int
) -> list[Line]:
    rule = Segment(f" {window.glyphs.rule}", QUIET)
    left, right = (lines + _blank(rows - len(lines)) for lines in (left, right))
    return [
        [*Segment.adjust_line_length(line, width), rule, *entry]
        for line, entry in zip(left, right, strict=True)
    ]


def _blank(count: int) -> list[Line]:
    return [[] for _ in range(count)]
