"""A count of the states searched, which appears only in a terminal and once a search is long."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE = 0.3


@contextmanager
def search_progress(doing: str = "Searching") -> Iterator[Callable[[int], None]]:
    """Gives the `progress` argument of a search, and takes the display away afterwards."""
    began = time.monotonic()
    status = None

    def report(states: int) -> None:
        nonlocal status
        seconds = time.monotonic() - began
        if seconds < _PATIENCE or not sys.stderr.isatty():
            return
        text = f"{doing}: {states:,} states, {seconds:.0f} s (Ctrl-C stops)"
        if status is None:
            from crescent_cli.render.console import make_console

            status = shown.enter_context(make_console(stderr=True).status(text, spinner="line"))
        status.update(text)

    with ExitStack() as shown:
        yield report
