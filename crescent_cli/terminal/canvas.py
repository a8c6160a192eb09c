"""A sheet of styled text that is written at any place, in any order."""

from __future__ import annotations

from collections import defaultdict

from rich.segment import Segment
from rich.style import Style

Line = list[Segment]


class Canvas:
    """Pieces must not overlap. Rows may be negative: the picture starts at the highest one."""

    def __init__(self) -> None:
        self._rows: defaultdict[int, dict[int, Segment]] = defaultdict(dict)

    def put(self, x: int, y: int, text: str, style: Style | None = None) -> int:
        """Write one-cell characters from column `x`; return the column after them."""
        self._rows[y][x] = Segment(text, style)
        return x + len(text)

    def lines(self) -> list[Line]:
        return [self._line(y) for y in range(min(self._rows), max(self._rows) + 1)]

    def _line(self, y: int) -> Line:
        line: Line = []
        column = 0
        for x, segment in sorted(self._rows[y].items()):
            if x > column:
                line.append(Segment(" " * (x - column)))
            line.append(segment)
            column = x + len(segment.text)
        return line
