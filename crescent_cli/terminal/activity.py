"""Passing lines on a terminal's standard error that show how long work is getting on.

rich is imported only to draw, since a short `validate` cannot afford it.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from crescent_cli.sentences import say

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.live import Live

_REDRAW_EVERY = 0.1
_Line = TypeVar("_Line", bound="_PassingLine")


class _PassingLine:
    """Wiped at the end of each `with`. No thread redraws it, as a survey forks while it shows."""

    _PATIENCE = 0.0

    def __init__(self) -> None:
        self._live: Live | None = None
        self._due = time.monotonic() + self._PATIENCE if sys.stderr.isatty() else float("inf")

    def __enter__(self: _Line) -> _Line:
        return self

    def __exit__(self, *_: object) -> None:
        self.hide()

    def hide(self) -> None:
        """Take the line off the screen, until it is next shown."""
        if self._live:
            self._live.stop()
            self._live = None

    def _is_due(self) -> bool:
        return time.monotonic() >= self._due

    def _draw(self, line: RenderableType) -> None:
        if self._live is None:
            from rich.live import Live

            from crescent_cli.terminal.console import make_console

            console = make_console(stderr=True)
            if console.is_dumb_terminal:
                self._due = float("inf")
                return
            self._live = Live(
                console=console, auto_refresh=False, transient=True, redirect_stdout=False
            )
            self._live.start()
        self._live.update(line, refresh=True)
        self._due = time.monotonic() + _REDRAW_EVERY


class StatusLine(_PassingLine):
    """Shows the latest text, once the work has proved long."""

    _PATIENCE = 0.4

    def show(self, text: str) -> None:
        if self._is_due():
            from rich.text import Text

            from crescent_cli.terminal.theme import QUIET

            self._draw(Text(text, QUIET, no_wrap=True, overflow="crop"))


class SearchLine(StatusLine):
    """Its `count` is the `progress` argument of a search."""

    def __init__(self) -> None:
        super().__init__()
        self._began = time.monotonic()

    def count(self, states: int) -> None:
        spent = duration(time.monotonic() - self._began)
        self.show(
            say("Searching: {states:,} states in {time} (Ctrl-C stops)", states=states, time=spent)
        )


class _Bar(_PassingLine):
    """The time left goes by this run's pace, not by what an earlier run did."""

    _began: tuple[float, int] | None = None

    def _show(self, done: int, total: int, progress: Callable[[], str]) -> None:
        since, done_before = self._began = self._began or (time.monotonic(), done)
        if not self._is_due():
            return
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        from crescent_cli.terminal.theme import ACCENT, QUIET

        words = progress()
        if done > done_before:
            left = (total - done) * (time.monotonic() - since) / (done - done_before)
            words = say("{progress}, {time} left", progress=words, time=duration(left))
        row = Table.grid()
        row.add_column(max_width=30)
        row.add_column(no_wrap=True, overflow="crop")
        row.add_row(ProgressBar(total, done, 30, style=QUIET, complete_style=ACCENT), f" {words}")
        self._draw(row)


class SeedsBar(_Bar):
    def show(self, done: int, total: int) -> None:
        self._show(done, total, lambda: say("{done:,}/{total:,} seeds", done=done, total=total))


class FilesBar(_Bar):
    _PATIENCE = 0.5

    def show(self, done: int, total: int, games: int) -> None:
        self._show(
            done,
            total,
            lambda: say(
                "{done:,}/{total:,} files, {games:,} games", done=done, total=total, games=games
            ),
        )


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return say("{days:,} days", days=hours // 24)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
