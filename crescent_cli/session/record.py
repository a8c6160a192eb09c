"""The player's own games: the files that hold them, and their record, made in the background."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from threading import Event

from crescent_cli.analysis.stats import Stats, stats
from crescent_cli.session.background import Background, heeding
from crescent_cli.solver.budget import Budget


def files_beside(paths: Iterable[str | None]) -> tuple[str, ...]:
    """The YAML files in the working folder, where new games are saved, and beside these files.

    None from a folder further down: the working one may be a whole home folder.
    """
    folders = {os.curdir, *(os.path.dirname(path) or os.curdir for path in paths if path)}
    files: dict[str, str] = {}
    for folder in sorted(folders):
        with suppress(OSError):
            for name in sorted(os.listdir(folder)):
                path = os.path.join(folder, name)
                is_yaml = name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")
                if is_yaml and os.path.isfile(path):
                    files.setdefault(os.path.realpath(path), path)
    return tuple(files.values())


class Record:
    def __init__(self, budget: Budget) -> None:
        self.files: tuple[str, ...] | None = None
        """Those whose record is wanted."""
        self.files_done = 0
        self.stats: Stats | None = None
        self.background = Background()
        self._budget = budget

    @property
    def is_awaited(self) -> bool:
        return self.files is not None and self.stats is None

    def go_over(self, files: tuple[str, ...] | None) -> None:
        """In place of whatever was wanted before."""
        self.background.forget()
        self.files, self.files_done, self.stats = files, 0, None

    def poll(self, wait: bool) -> None:
        if self.is_awaited:
            files = self.files or ()
            self.stats = self.background.result(files, lambda stop: self._made(files, stop), wait)

    def _made(self, files: tuple[str, ...], stop: Event) -> Stats:
        def count(done: int, *_: int) -> None:
            self.files_done = heeding(stop)(done)

        while left := [*filter(os.path.exists, files)]:
            with suppress(FileNotFoundError):  # one has gone even since
                return stats(*left, losses=True, progress=count, **self._budget.keywords)
        return Stats((), has_losses=True)
