"""A progress bar over files, which appears only in a terminal and once a run has proved long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5
_REDRAW_EVERY = 0.1


class FileProgress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self._is_shown = False

    def update(self, files: int, games: int) -> None:
        if time.monotonic() < self._due:
            return
        if self._bar is None:
            self._bar = _make_bar(self._total)
        self._bar.update(self._bar.task_ids[0], completed=files, games=games)
        if self._is_shown:
            self._bar.refresh()
        else:
            self._is_shown = True
            self._bar.start()
        self._due = time.monotonic() + _REDRAW_EVERY

    def hide(self) -> None:
        """Take the bar off the screen, until a later update."""
        if self._bar is not None and self._is_shown:
            self._is_shown = False
            self._bar.stop()


def _make_bar(total: int) -> Progress:
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    from crescent_cli.render.console import make_console
    from crescent_cli.render.theme import ACCENT, QUIET

    console = make_console(stderr=True)
    bar = Progress(
        BarColumn(bar_width=30, style=QUIET, complete_style=ACCENT),
        TextColumn("{task.completed:,}/{task.total:,} files, {task.fields[games]:,} games"),
        TimeRemainingColumn(compact=True),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=console.is_dumb_terminal,
    )
    bar.add_task("", total=total, games=0)
    return bar
